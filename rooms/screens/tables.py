"""The screens of a room that is split into tables: who sits where, and how each game stands."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rooms.contract.parts import (
    Group,
    Link,
    Part,
    Parts,
    Prompt,
    Screen,
    Select,
    Sheet,
    Tap,
    confirm,
)
from rooms.contract.sharing import shared
from rooms.contract.table import Person, Viewer
from rooms.contract.words import Text, _, ngettext
from rooms.screens import finale, scores
from rooms.screens.parts import Score
from rooms.state import moves, tables
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

LEADERS = 10
_COLUMNS, _LINES = 5, 10  # What the lobby's wall holds on a TV.
ALL_TABLES = Link(_("All tables"), "?")
RESUME_ALL = Tap(_("Resume every table"), moves.PauseTables(paused=False), "main")
_END_ALL = confirm(
    _("End all games"),
    _("End every table’s game, and go back to the lobby?"),
    _("End them"),
    moves.EndTables(),
)


class Seated(NamedTuple):
    person: Person
    sitting_out: bool = False


@dataclass(frozen=True, slots=True)
class PlaceCard(Part):
    """A table's number and its players."""

    template = "room/parts/place_card.html"
    number: int
    players: tuple[Seated, ...]


@dataclass(frozen=True, slots=True)
class SeatingPlan(Part):
    template = "room/parts/seating_plan.html"
    cards: tuple[PlaceCard, ...]

    @property
    def is_crowded(self) -> bool:
        """Whether a TV has too little room to give each table a column."""
        longest = max(len(card.players) for card in self.cards)
        return ceil(len(self.cards) / _COLUMNS) * (longest + 1) > _LINES


@dataclass(frozen=True, slots=True)
class TableProgress(Part):
    """How one table's game stands, in the words of its own room page."""

    template = "room/parts/table_progress.html"
    number: int
    players: tuple[Person, ...]
    stage: Text | None
    headline: Text
    is_over: bool


@dataclass(frozen=True, slots=True)
class Overview(Part):
    """Every table's progress, beside the evening's leaders."""

    template = "room/parts/overview.html"
    tables: tuple[TableProgress, ...]
    leaders: tuple[Score, ...]


def seating_plan(room: RoomState, viewer: Viewer) -> SeatingPlan:
    """Returns every table for the room page, and for a phone its own first."""
    cards = _cards(room)
    if viewer.on_tv:
        return SeatingPlan(cards)
    own = own_table(room, viewer)
    return SeatingPlan(tuple(sorted(cards, key=lambda card: card.number != own)))


def welcome(room: RoomState, viewer: Viewer, table: int, eyebrow: Text) -> Prompt:
    """Tells a player in the lobby where they sit, and who will run that table's game."""
    host = room.members.table_hosts[table]
    hint = _("%(name)s hosts this table. Go and find them.", name=room.people[host])
    if host in viewer.seats:
        hint = _("You host this table, so your phone moves its game along.")
    elif room.switches.apart:
        hint = _("%(name)s hosts this table.", name=room.people[host])
    return Prompt(_("You’re at table %(number)s", number=table), hint, eyebrow)


def own_table(room: RoomState, viewer: Viewer) -> int | None:
    return room.members.table_of.get(min(viewer.seats, default=0))


def overview(room: RoomState, visitor: Visitor, viewer: Viewer) -> Screen:
    playing = sum(view.under_way for view in room.views)
    title = ngettext("%(count)s table is playing", "%(count)s tables are playing", playing)
    prompt = Prompt(title, _("Each table plays on its own phones."))
    if room.held:
        hint = _("Every clock has stopped until the host resumes.")
        prompt = Prompt(_("Paused"), hint, cue="buzzer", line="paused", music="silence")
    elif not playing:
        prompt = Prompt(_("Every table has finished"), line="scores")
    others = scores.sheet(room, visitor)
    if not viewer.is_host:
        return Screen(prompt, (_overview(room),), (Group(others),) if others else ())
    *quiet, main = controls(room)
    return Screen(prompt, (_overview(room),), (Group((*others, *quiet)), main))


def controls(room: RoomState) -> Parts:
    """Returns the host's buttons for all the tables at once, the likeliest last."""
    if room.held:
        return _END_ALL, RESUME_ALL
    if not room.under_way:
        lobby = Tap(_("Back to the lobby"), moves.EndTables())
        again = Tap(_("Play again at every table"), moves.StartTables(), "main")
        return *rearranging(room), *finale.offer(room), lobby, again
    free = not all(view.under_way for view in room.views)
    start = (Tap(_("Deal at the free tables"), moves.StartTables()),) if free else ()
    return _END_ALL, *start, Tap(_("Pause every table"), moves.PauseTables(paused=True))


def are_in_the_lobby(room: RoomState) -> bool:
    """Whether the lobby offers tables on its screen, as it does once one is not enough."""
    return room.is_split or len(room.table.seats) > room.game.box.most


def rearranging(room: RoomState) -> Parts:
    """Returns the host's sheet for the size of the tables, and for who sits at which."""
    # Translators: Players at each table.
    sizes = ((n, _("About %(count)s at each", count=n)) for n in tables.SIZES)
    size = Select("size", _("Tables"), ((0, _("One, unless it’s a crowd")), *sizes))
    parts: Parts = (Tap(_("Save"), moves.SetTableSize(room.switches.table_size), "main", (size,)),)
    if room.members.tables:
        parts += (Tap(_("Reshuffle everyone"), moves.Reshuffle()), moving(room))
    return (Sheet(_("Tables"), _("Who plays with whom?"), parts),)


def moving(room: RoomState) -> Tap:
    players = ((seat, room.people[seat]) for seat in room.players)
    who = Select("seat", _("Move a player"), ((None, _("Choose…")), *players))
    numbers = tuple((n, _("Table %(number)s", number=n)) for n in room.members.tables)
    # Translators: Labels the table that a player is moved to.
    table = Select("table", _("To"), numbers)
    return Tap(_("Move"), moves.MoveToTable(), inputs=(who, table))


@shared
def _cards(room: RoomState) -> tuple[PlaceCard, ...]:
    return tuple(
        PlaceCard(n, tuple(Seated(room.people[s], room.players[s].sitting_out) for s in seats))
        for n, seats in room.members.tables.items()
    )


@shared
def _overview(room: RoomState) -> Overview:
    leaders = tuple(score for score in scores.scoreboard(room).scores[:LEADERS] if score.points)
    return Overview(
        tuple(_progress(room.at(n), n) for n in room.matches if room.at(n).seats), leaders
    )


def _progress(room: RoomState, number: int) -> TableProgress:
    match = room.matches[number]
    prompt = room.game.screen(match.state, room.in_game(Viewer(on_tv=True)), room.people).prompt
    headline = prompt.title if match.paused_at is None else _("Paused")
    players = tuple(room.people[seat] for seat in room.seats)
    return TableProgress(number, players, prompt.eyebrow, headline, not room.under_way)
