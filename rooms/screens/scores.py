"""The scoreboard, which adds up all of a room's games."""

from collections import Counter

from rooms.contract.parts import Link, Parts, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.screens.parts import Score, Scoreboard
from rooms.shelf import GAMES
from rooms.state.room import RoomState
from rooms.state.standings import standings
from rooms.state.visitor import Visitor


def _by_game(room: RoomState) -> list[Counter[Seat]]:
    """Returns each finished game's points, under each person's latest seat."""
    games = []
    for result in room.results:
        points: Counter[Seat] = Counter()
        for seat, won in (result.points or {}).items():
            player = room.members.latest[seat]
            if not player.name_hidden:
                points[player.seat] += won
        games.append(points)
    return games


def totals(room: RoomState) -> Counter[Seat]:
    return Counter({each.seat: each.points for each in standings(_by_game(room))})


def scoreboard(room: RoomState) -> Scoreboard:
    scores = tuple(Score(place, room.people[s], won) for place, s, won in standings(_by_game(room)))
    return Scoreboard(scores, tuple((g.box.title, g.box.scoring) for g in GAMES.values()))


def sheet(room: RoomState, visitor: Visitor) -> Parts:
    """Returns the Scores button. Its link to the recaps says which page to come back to."""
    query = ""
    if room.practice and visitor.seat is not None:
        query = f"?seat={visitor.seat}"
    elif visitor.on_tv and (device := room.devices.get(visitor.key)) and room.seats_on(device):
        query = "?from=tv"
    return _sheet(room, query)


@shared
def _sheet(room: RoomState, query: str) -> Parts:
    if all(result.points is None for result in room.results):
        return ()
    recaps = Link(_("Recaps of every game"), f"/{room.code}/evening{query}")
    return (Sheet(_("Scores"), _("The evening so far"), (scoreboard(room), recaps)),)
