"""Typed clues: everyone types in turn against a clock, or one player types while others speak.

A lone typist has no clock, because nobody taps between spoken clues to say whose turn it is.
"""

from dataclasses import replace

import regex

from games.undercover.state import Acting, Clues, Format, State, Story, TypedClue, Typing
from rooms.contract.clock import Clock
from rooms.contract.moves import Refused, must_speak_for, not_now
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.typed import tidy
from rooms.contract.words import _

SECONDS = 45
LONGEST_CLUE = 30
MOST_EMOJI = 3
# How an emoji starts: a picture, a flag or a keycap.
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}{2}|[\d#*]\uFE0F?\u20E3")

Giving = Clues | Acting | Typing


def begin(story: Story, scene: Scene) -> Typing | Clues | None:
    return next_turn(story, scene) if story.house.typed_clues else None


def next_turn(story: Story, scene: Scene) -> Typing | Clues:
    for seat in story.speaking_order:
        if not _has_typed(story, seat):
            return Typing(story, seat, Clock.start(scene.allow(SECONDS), scene.now))
    return Clues(story, acted=True)


def speakers(story: Story) -> tuple[Seat, ...]:
    """Returns the speaking order without a lone typist, who doesn't mime either."""
    return tuple(seat for seat in story.speaking_order if seat != story.house.typist)


def typist(state: State) -> Seat | None:
    """Returns who can type a clue now, if anyone."""
    if isinstance(state, Typing):
        return state.typist
    story, seat = state.story, state.story.house.typist
    if seat is None or not isinstance(state, Clues | Acting):
        return None
    return seat if seat in story.living and not _has_typed(story, seat) else None


def give(state: Giving, typed: str, by: Viewer, scene: Scene) -> Giving:
    """Takes a clue. It is never compared with a word, since a refusal would give that away."""
    seat = typist(state)
    if seat is None or seat not in by.seats:
        raise Refused(_("It isn’t your turn to type a clue."))
    text = tidy(typed, most=LONGEST_CLUE)
    if state.story.rounds[-1].format is Format.CHARADES:
        text = _emoji(text)
    return _add(state, TypedClue(seat, text), scene)


def pass_turn(state: Giving, by: Viewer, scene: Scene) -> Giving:
    if (seat := typist(state)) is None:
        raise not_now()
    must_speak_for(by, seat)
    return _add(state, TypedClue(seat), scene)


def time_up(typing: Typing, scene: Scene) -> Giving:
    return _add(typing, TypedClue(typing.typist), scene)


def hide(story: Story, number: int, seat: Seat) -> Story:
    """Erases a clue from the round with this number, so that no page or recap can show it."""
    clues = story.rounds[number - 1].clues if 1 <= number <= len(story.rounds) else ()
    if not any(clue.seat == seat and clue.text for clue in clues):
        raise Refused(_("There’s no such clue to hide."))
    hidden = TypedClue(seat, hidden=True)
    return _with_clues(story, number, tuple(hidden if c.seat == seat else c for c in clues))


def _has_typed(story: Story, seat: Seat) -> bool:
    return any(clue.seat == seat for clue in story.rounds[-1].clues)


def _emoji(text: str) -> str:
    characters = regex.findall(r"\X", text.replace(" ", ""))
    if len(characters) > MOST_EMOJI or not all(map(_EMOJI.match, characters)):
        raise Refused(_("In Charades, type up to three emoji and nothing else."))
    return "".join(characters)


def _add(state: Giving, clue: TypedClue, scene: Scene) -> Giving:
    rounds = state.story.rounds
    story = _with_clues(state.story, len(rounds), (*rounds[-1].clues, clue))
    return next_turn(story, scene) if isinstance(state, Typing) else replace(state, story=story)


def _with_clues(story: Story, number: int, clues: tuple[TypedClue, ...]) -> Story:
    rounds = list(story.rounds)
    rounds[number - 1] = replace(rounds[number - 1], clues=clues)
    return replace(story, rounds=tuple(rounds))
