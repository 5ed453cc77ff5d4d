import pytest

from games.undercover.game import Undercover
from rooms.contract.game import Feat
from rooms.contract.words import _
from rooms.models import Match
from tests.support.party import FamRoom, UndercoverRoom

pytestmark = pytest.mark.usefixtures("parlour")


def test_the_evening_can_be_ended_once_a_game_is_finished_and_has_a_podium():
    room = FamRoom()
    assert "end_evening" not in room.tv.page.verbs
    room.start()
    for guesser, asked in ((room.ben, room.cleo), (room.ben, room.dad), (room.eve, room.felix)):
        room.adopt(guesser, asked)
    room.adopt(room.ana, room.ben)
    room.adopt(room.ana, room.eve)
    room.tv.taps("end_evening")
    for guest in (room.tv, room.dad):
        assert guest.page.texts(".podium bdi") == ["Ana", "Ben", "Eve"]


@pytest.fixture
def awarded(monkeypatch):
    """Plays a game for each list of (award, seat, score), and returns who wins each award."""

    def evening(*games, remove=None):
        room, feats = UndercoverRoom(), {}
        for number, game in enumerate(games):
            room.deal() if number == 0 else room.tv.taps("deal")
            room.tv.taps("start_anyway")
            feats[room.finish().state.story.pair] = [Feat(_(a), s, n, _("")) for a, s, n in game]
        monkeypatch.setattr(Undercover, "feats", lambda _self, state: feats[state.story.pair])
        room.tv.taps("deal")  # A game that is abandoned has no feats to ask for.
        room.tv.taps("to_lobby")
        if remove:
            room.tv.taps("remove", seat=remove)
        awards = room.tv.taps("end_evening").dom.css(".awards > li")
        return {a.css_first("h2").text(): [b.text() for b in a.css(".named > bdi")] for a in awards}

    return evening


def test_an_award_goes_to_the_best_feat_of_all_the_finished_games(awarded):
    first, second = [("Bluff", 1, 2), ("Eye", 2, 1)], [("Bluff", 3, 3), ("Eye", 4, 1)]
    assert awarded(first, second) == {"Bluff": ["Cleo"], "Eye": ["Ben", "Dad"]}


def test_no_award_goes_to_a_crowd_or_to_someone_who_was_removed(awarded):
    feats = [*(("Eye", seat, 1) for seat in (2, 3, 4, 5)), ("Bluff", 1, 3), ("Bluff", 2, 2)]
    assert awarded(feats, remove=1) == {"Bluff": ["Ben"]}


def test_the_headline_crowns_the_winner_and_a_big_tie_is_counted_instead_of_listed():
    room = FamRoom(12).start().finish()
    tv = room.tv.taps("end_evening")
    assert tv.headline == "Ana wins the evening!"
    assert tv.texts(".step b") == ["1st", "2nd"]
    assert (len(tv.texts(".place-2 bdi")), tv.text(".others")) == (5, "and 6 others")
    assert room.ben.page.text(".hint") == "You’re number 2 of 12, with 5 points."


@pytest.mark.parametrize(
    ("points", "headline"),
    [([3, 3, 1], "Ana and Ben share the crown!"), ([3, 3, 3], "3 players share the crown!")],
)
def test_players_who_cannot_be_split_share_the_crown(points, headline):
    room = UndercoverRoom(3).start().finish()
    Match.objects.update(points=dict(enumerate(points, start=1)))
    assert room.tv.taps("end_evening").headline == headline
