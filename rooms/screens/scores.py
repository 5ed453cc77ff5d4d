"""The scoreboard, across all of a room's games."""

from collections import Counter

from rooms.contract.parts import Link, Parts, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.party import Party
from rooms.screens.parts import Score, Scoreboard
from rooms.shelf import GAMES


def totals(party: Party) -> Counter[Seat]:
    points: Counter[Seat] = Counter()
    for result in party.results:
        points.update(result.points or {})
    return points


def scoreboard(party: Party) -> Scoreboard:
    points = totals(party)
    scores = tuple(
        Score(1 + sum(other > won for other in points.values()), party.people[seat], won)
        for seat, won in sorted(points.items(), key=lambda score: (-score[1], score[0]))
    )
    return Scoreboard(scores, tuple((g.box.title, g.box.scoring) for g in GAMES.values()))


@shared
def sheet(party: Party) -> Parts:
    if all(result.points is None for result in party.results):
        return ()
    recaps = Link(_("Recaps of every game"), f"/{party.code}/evening")
    return (Sheet(_("Scores"), _("The evening so far"), (scoreboard(party), recaps)),)
