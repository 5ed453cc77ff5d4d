from rooms.state.standings import standings


def test_a_tie_goes_to_the_best_game_then_to_the_latest_and_is_otherwise_shared():
    first, second = {1: 5, 2: 7, 3: 3, 4: 5, 5: 9}, {1: 5, 2: 3, 3: 7, 4: 5, 5: 1, 6: 11}
    ranked = [(each.place, each.seat) for each in standings([first, second])]
    assert ranked == [(1, 6), (2, 5), (3, 3), (4, 2), (5, 1), (5, 4)]
