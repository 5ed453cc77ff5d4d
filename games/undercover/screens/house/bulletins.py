"""Says what a house rule has just done or is about to do, and unmasks house roles at the end."""

from collections.abc import Iterator

from games.undercover.rules.house import ghosts, lovers, quick_game
from games.undercover.screens.house.parts import Bulletin, Bulletins
from games.undercover.state import (
    Acting,
    Avenging,
    Ballot,
    Clues,
    Finished,
    InRound,
    LastGuess,
    State,
    Story,
    Typing,
)
from rooms.contract.parts import Parts, Screen
from rooms.contract.sharing import shared
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def add(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    return shown._replace(board=(*of(state, people), *shown.board))


@shared
def of(state: State, people: People) -> Parts:
    lines = tuple(_lines(state, people))
    return (Bulletins(lines),) if lines else ()


def _lines(state: State, people: People) -> Iterator[Bulletin]:
    story = state.story
    match state:
        case Clues() | Acting() | Typing() if not story.rounds[-1].clues:
            yield from _followers(story, len(story.rounds) - 1, people)
        case LastGuess() | Avenging():
            yield from _followers(story, len(story.rounds), people)
        case Ballot() if ghosts.voters(story) != story.living:
            yield Bulletin("ghost", _("The Ghosts vote too."))
        case Finished():
            yield from _house_roles(story, people)
    if isinstance(state, InRound) and quick_game.is_last_round(story):
        yield Bulletin("quick", _("Last round! If an Undercover survives it, they win."))


def _followers(story: Story, round: int, people: People) -> Iterator[Bulletin]:
    for exit in (exit for exit in story.exits if exit.round == round):
        name, avenger = people[exit.seat], story.house.avenger
        if exit.how == "heartbroken" and (lover := lovers.lover_of(story, exit.seat)):
            text = _("%(name)s loved %(lover)s, and is out too.", name=name, lover=people[lover])
            yield Bulletin("lovers", text)
        if exit.how == "taken" and avenger:
            text = _("%(avenger)s took %(name)s along.", avenger=people[avenger], name=name)
            yield Bulletin("avenger", text)


def _house_roles(story: Story, people: People) -> Iterator[Bulletin]:
    if pair := tuple(people[seat] for seat in story.house.lovers):
        yield Bulletin("lovers", _("%(names)s were the Lovers.", names=pair))
    if story.house.avenger is not None:
        yield Bulletin("avenger", _("%(name)s was the Avenger.", name=people[story.house.avenger]))
