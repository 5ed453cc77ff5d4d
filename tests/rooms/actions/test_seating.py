import pytest

from rooms.state import members
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def scores(room):
    rows = Guest(f"/{room.code}/evening").page.dom.css(".scoreboard li")
    return [(row.css_first("bdi").text(), int(row.css_first(".points").text())) for row in rows]


def test_swapping_who_sits_out_at_a_full_table_keeps_it_full():
    room = FamRoom(16)
    room.tv.taps("sit_out", seats=[1])
    room.deal().tv.taps("sit_out", seats=[5])
    assert set(room.state.hands) == set(range(1, 17)) - {5}


def test_someone_who_rejoins_under_the_same_name_has_one_row_of_points():
    room = UndercoverRoom().start().finish()
    winner = room.living("regular")[0]
    first = dict(scores(room))[winner.name]
    winner.taps("leave")
    room.guests.remove(winner)
    back = room.join(winner.name.lower())
    room.tv.taps("deal")
    while room.state.story.is_undercover(back.seat):
        room.tv.taps("redeal")
    room.tv.taps("start_anyway")
    room.finish()
    assert first > 0
    assert len(scores(room)) == 5
    second = room.stored.results[-1].points[back.seat]
    assert dict(scores(room))[back.name] == first + second > first


def test_the_host_can_let_a_removed_player_back_with_their_name_and_points():
    room = UndercoverRoom().start().finish()
    before = sorted(scores(room))
    room.tv.taps("lock")
    room.tv.taps("remove", seat=room.ana.seat)
    assert "the host can let you back in" in room.ana.page.text()
    room.tv.taps("let_back")
    assert "Ana" in room.ana.page.text("#bar")
    assert sorted(scores(room)) == before
    assert "let_back" not in room.tv.page.verbs


@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
@pytest.mark.parametrize("left_first", [False, True])
def test_a_removed_players_name_is_gone_from_every_page(kind, left_first):
    room = kind(6, names=[*NAMES[:5], "Rudeword"]).start().finish()
    paths = [room.tv.path, room.ana.path, f"/{room.code}/evening"]
    paths += [
        f"/{room.code}/{link.href}" for link in room.stored.game.keepsakes(room.stored.match.id)
    ]

    def showing():
        return [path for path in paths if b"Rudeword" in room.ana.client.get(path).content]

    if left_first:
        room.rudeword.taps("leave")
    assert showing() == paths
    room.tv.taps("remove", seat=6)
    assert showing() == []
    assert "Rudeword" not in room.tv.page.html


def test_a_player_who_only_went_home_can_be_removed_and_stay_in_the_scores():
    room = UndercoverRoom().start().finish()
    room.tv.taps("remove", seat=room.ana.seat, keep_name=1)
    assert "Ana" in dict(scores(room))


def test_a_player_who_is_sitting_out_is_told_so_and_can_come_back_in():
    room = UndercoverRoom()
    room.tv.taps("sit_out", seats=[room.ana.seat])
    assert room.ana.page.headline == "Taking a break"
    room.start()
    assert "You’re sitting out." in room.ana.page.text()
    assert "You can play the next one" not in room.ana.page.text()
    assert "You can play the next one" in room.ana.taps("sit_in").text()
    room.finish().tv.taps("deal")
    assert room.ana.page.secret


def test_nobody_counts_themselves_into_a_game_that_is_full():
    room = FamRoom(16)
    room.tv.taps("sit_out", seats=[room.ana.seat])
    assert "has its 15 players" in room.ana.tries("sit_in").notice


def test_an_emptied_room_that_can_take_no_more_joins_gives_the_true_reason(monkeypatch):
    monkeypatch.setattr(members, "MOST_SEATS_EVER", 2)
    room = UndercoverRoom(2)
    for guest in room.guests:
        guest.taps("leave")
    assert "has been joined 2 times" in room.stranger().post({"name": "Cleo"}).notice


def test_a_removed_stranger_cannot_come_back_or_look():
    room = FamRoom(2)
    room.tv.taps("remove", seat=room.ben.seat)
    for path in (room.ben.path, room.tv.path, f"{room.ben.path}/evening"):
        assert room.ben.client.get(path).status_code == 403
    assert (
        "removed"
        in Guest("/", client=room.ben.client).post({"code": room.code, "name": "B"}).notice
    )
    assert list(room.stored.players) == [1]


def test_a_latecomer_watches_and_is_in_the_next_game():
    room = UndercoverRoom(3).start()
    late = room.join("Zoë")
    assert "You’re watching this game." in late.page.text()
    assert late.page.headline == room.tv.page.headline
    assert late.page.secret == ""
    room.finish().tv.taps("deal")
    assert late.page.secret


def test_in_a_room_too_large_for_the_game_the_host_picks_who_sits_out():
    room = FamRoom(16)
    assert room.tv.tries("deal").notice.startswith(
        "FAM is for up to 15 players. Choose 1 to sit out"
    )
    room.tv.taps("sit_out", seats=[2])
    assert set(room.deal().state.hands) == set(range(1, 17)) - {2}


def test_someone_who_never_chooses_can_sit_this_game_out():
    room = FamRoom().deal()
    for guest in room.guests[1:]:
        guest.taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    assert room.tv.taps("sit_out", seats=[1]).headline.startswith("Phones down")


def test_names_and_seat_order_can_be_changed():
    room = UndercoverRoom(3)
    room.ben.taps("rename", name="Benny")
    assert "already here" in room.tv.tries("rename", seat=1, name="benny").notice
    assert room.tv.taps("reseat", seat=3, place=1).texts(".roster bdi") == ["Cleo", "Ana", "Benny"]
    assert list(room.deal().state.story.roles) == [3, 1, 2]
