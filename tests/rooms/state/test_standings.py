from rooms.state.standings import standings


def test_a_tie_goes_to_the_best_game_then_to_the_latest_and_is_otherwise_shared():
    first, second = {1: 5, 2: 7, 3: 3, 4: 5, 5: 9}, {1: 5, 2: 3, 3: 7, 4: 5, 5: 1, 6: 11}
    ranked = [(each.place, each.seat) for each in standings([first, second])]
    assert ranked == [(1, 6), (2, 5), (3, 3), (4, 2), (5, 1), (5, 4)]


def test_the_table_that_was_dealt_last_has_no_advantage():
    ranked = standings([{1: 9, 2: 0}, {3: 9, 4: 0}])
    assert [each.seat for each in ranked if each.place == 1] == [1, 3]
