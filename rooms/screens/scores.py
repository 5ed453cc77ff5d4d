"""The scoreboard, which adds up all of a room's games."""

from collections import Counter

from rooms.contract.parts import Badge, Link, Parts, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import Seat
from rooms.contract.words import Text, _
from rooms.screens.parts import Score, Scoreboard, Winnings
from rooms.shelf import GAMES
from rooms.state.room import RoomState
from rooms.state.standings import standings
from rooms.state.visitor import Visitor

MOST_ON_A_TV = 12


def finished_games(room: RoomState) -> list[Counter[Seat]]:
    """Returns each finished game's points, under each person's latest seat."""
    games = []
    for result in room.results:
        if result.points is None:
            continue
        points: Counter[Seat] = Counter()
        for seat, won in result.points.items():
            player = room.members.latest[seat]
            if not player.name_hidden:
                points[player.seat] += won
        games.append(points)
    return games


@shared
def ranked(room: RoomState) -> tuple[Score, ...]:
    """Returns the score of everyone who has finished a game, best first."""
    return tuple(
        Score(place, room.people[seat], points, games[-1])
        for place, seat, points, games in standings(finished_games(room))
    )


def totals(room: RoomState) -> Counter[Seat]:
    return Counter({score.person.seat: score.points for score in ranked(room)})


def badge(room: RoomState, seat: Seat) -> Badge:
    """Returns a player with their points so far, lit if they lead."""
    for score in ranked(room):
        if score.person.seat == seat:
            leads = score.place == 1 and score.points > 0
            return Badge(score.person, score.in_words, "lit" if leads else "")
    return Badge(room.people[seat])


def winnings(room: RoomState, seat: Seat | None) -> Parts:
    """Tells a player what they scored in the game that they have just finished."""
    for score in ranked(room):
        if score.person.seat == seat:
            return (Winnings(score.latest, score.place, len(ranked(room))),)
    return ()


def scoreboard(room: RoomState, *, on_tv: bool = False) -> Scoreboard:
    """Returns everyone's scores, or for a TV, which can't scroll, only the leaders'."""
    scores = ranked(room)
    shown = scores[:MOST_ON_A_TV] if on_tv else scores
    return Scoreboard(shown, scoring(), len(scores) - len(shown))


def scoring() -> tuple[tuple[Text, Text], ...]:
    """Returns each game's title, and how its points are won."""
    return tuple((game.box.title, game.box.scoring) for game in GAMES.values())


def sheet(room: RoomState, visitor: Visitor) -> Parts:
    """Returns the Scores button. Its link to the recaps says which page to come back to."""
    query = ""
    if room.practice and visitor.seat is not None:
        query = f"?seat={visitor.seat}"
    elif visitor.on_tv and (device := room.devices.get(visitor.key)) and room.seats_on(device):
        query = "?from=tv"
    return _sheet(room, query, visitor.on_tv)


@shared
def _sheet(room: RoomState, query: str, on_tv: bool) -> Parts:
    if all(result.points is None for result in room.results):
        return ()
    recaps = Link(_("Recaps of every game"), f"/{room.code}/evening{query}")
    return (Sheet(_("Scores"), _("The evening so far"), (scoreboard(room, on_tv=on_tv), recaps)),)
