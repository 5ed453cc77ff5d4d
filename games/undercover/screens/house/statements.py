"""Lays out the typed clues as witness statements: a slip for each player, a line for each round.

A phone lists them all. A TV can't scroll, so it shows the latest rounds that fit, and keeps the
earlier ones behind a button.
"""

from collections.abc import Sequence
from math import ceil

from games.undercover import moves
from games.undercover.rules.house import typed_clues
from games.undercover.screens.house.parts import Blot, ClueLine, Statement, Statements
from games.undercover.screens.parts import Dossier, Suspects
from games.undercover.state import Ballot, Format, InRound, State, Story, TypedClue, Typing
from rooms.contract.parts import Parts, Screen, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import People, Seat, Viewer
from rooms.contract.words import Text, _

_LINES_ON_TV = 17
_LETTERS_ACROSS_TV = 88
_LONGEST_SHORT_NAME = 12


def add(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    house = state.story.house
    if not state.story.rounds or (not house.typed_clues and house.typist is None):
        return shown
    has_line_up = isinstance(state, InRound) and any(isinstance(p, Suspects) for p in shown.board)
    board = shown.board
    if has_line_up and house.typed_clues:  # The slips are in speaking order, and take its place.
        board = tuple(part for part in board if not isinstance(part, Suspects))
    if not viewer.on_tv:
        every = _for_hosts(state, people) if viewer.is_host else all_of(state, people)
        at = next((n + 1 for n, part in enumerate(board) if isinstance(part, Dossier)), len(board))
        return shown._replace(board=(*board[:at], *every, *board[at:]))

    rounds = _rounds(state.story)
    fitting = _how_many_fit(state, people) if has_line_up else 0
    behind, in_view = rounds[: len(rounds) - fitting], rounds[len(rounds) - fitting :]
    taps = shown.taps
    if earlier := _statements(state, behind, people, may_hide=viewer.is_host):
        label = _("Earlier clues") if in_view else _("The clues")
        taps = (Sheet(label, label, earlier), *taps)
    board += _statements(state, in_view, people, may_hide=viewer.is_host)
    return shown._replace(board=board, taps=taps)


@shared
def all_of(state: State, people: People) -> Parts:
    return _statements(state, _rounds(state.story), people, may_hide=False)


def _for_hosts(state: State, people: People) -> Parts:
    return _statements(state, _rounds(state.story), people, may_hide=True)


def _rounds(story: Story) -> range:
    return range(1, len(story.rounds) + 1)


def _statements(state: State, rounds: range, people: People, *, may_hide: bool) -> Parts:
    """Returns the slips for these rounds. In the current one, a slip may still be blank."""
    story, typist = state.story, typed_clues.typist(state)
    is_current = isinstance(state, InRound) and len(story.rounds) in rounds
    lines: dict[Seat, list[ClueLine]] = {}
    for number in rounds:
        for clue in story.rounds[number - 1].clues:
            lines.setdefault(clue.seat, []).append(_line(clue, number, story, people, may_hide))
    lit: Sequence[Seat] = state.tied if is_current and isinstance(state, Ballot) else ()
    if is_current and typist is not None:
        lit = (typist,) if isinstance(state, Typing) else ()
        blank = ClueLine((), round=rounds[-1], kind="awaited" if lit else "to-come")
        lines.setdefault(typist, []).append(blank)
    living = story.speaking_order
    slips = tuple(
        Statement(
            tuple(lines.get(seat, ())),
            person=people[seat],
            lit=seat in lit,
            stamp=None if seat in living else _stamp(story, seat),
        )
        for seat in (*living, *(exit.seat for exit in story.exits))
        if seat in lines or (is_current and story.house.typed_clues and seat in living)
    )
    return (Statements(slips, across=_across(slips), has_buttons=may_hide),) if slips else ()


def _line(clue: TypedClue, number: int, story: Story, people: People, may_hide: bool) -> ClueLine:
    if not clue.text:
        return ClueLine((), round=number, kind="hidden" if clue.hidden else "passed")
    blot: Parts = ()
    if may_hide:
        label = _("Hide %(name)s’s clue in round %(round)s", name=people[clue.seat], round=number)
        blot = (Blot(label, moves.HideClue(number, clue.seat)),)
    is_emoji = story.rounds[number - 1].format is Format.CHARADES
    return ClueLine(blot, round=number, kind="emoji" if is_emoji else "typed", text=clue.text)


def _stamp(story: Story, seat: Seat) -> Text:
    return _("Undercover") if story.is_undercover(seat) else _("Out")


def _across(slips: Sequence[Statement]) -> int:
    """Chooses how many slips stand in a row, so that the rows are few, even and wide enough."""
    has_long_name = any(len(slip.person.name) > _LONGEST_SHORT_NAME for slip in slips)
    most = 3 if len(slips) <= 6 else 4 if has_long_name or len(slips) <= 12 else 5
    return ceil(len(slips) / ceil(len(slips) / most))


def _how_many_fit(state: State, people: People) -> int:
    """Counts the latest rounds that a TV has room for. Under a line-up, that is one."""
    story = state.story
    if not story.house.typed_clues:
        return 1
    across = 4 if len(story.roles) > 6 else 3
    room = _LINES_ON_TV // ceil(len(story.roles) / across) - 1
    fitting = 0
    for round in reversed(story.rounds):
        longest = max((len(clue.text) for clue in round.clues), default=0)
        room -= max(1, ceil(longest * across / _LETTERS_ACROSS_TV))
        fitting += room >= 0
    return max(1, fitting)
