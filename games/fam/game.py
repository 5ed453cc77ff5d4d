"""FAM as a `Game`: it connects the pure rules and screens to the deck and the database."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from games import languages, seen
from games.decks.moves import LOBBY_MOVES
from games.decks.own import access, lobby
from games.fam import (
    deck,
    own_names,
    polls,
    poster_file,
    record_book,
    records,
    rules,
    screens,
    stand_in,
)
from games.fam.moves import MOVES, TURN_SECONDS, SetUp
from games.fam.rules import choosing, house_rules, leaving, scoring, timers
from games.fam.rules.house_rules.red_herrings import COUNTS
from games.fam.screens import box, ending, lesson
from games.fam.screens.house_rules import red_herrings
from games.fam.screens.parts import Street, street
from games.fam.state import Finished, Snapshot, State, Timer
from games.models import Kind
from rooms.contract.codec import Codec
from rooms.contract.game import Briefing, Feat, Game, Preset
from rooms.contract.groups import Poster
from rooms.contract.moves import Move, Refused
from rooms.contract.parts import LessonCard, Lineup, Link, Note, Parts
from rooms.contract.table import People, Scene, Seat, Table, Viewer
from rooms.contract.words import _, ngettext

PRESETS = {
    Preset.PUB: SetUp(screen_reads=True, typed_guesses=True),
    Preset.CALL: SetUp(screen_reads=True),
}


class Fam(Game[State, SetUp]):
    key = "fam"
    box = box.BOX
    moves = MOVES
    default_options = SetUp()
    codec = Codec(Snapshot)
    stand_ins = stand_in.STAND_INS
    lobby_moves = LOBBY_MOVES
    performances = staticmethod(record_book.performances)
    state_to_keep = staticmethod(record_book.state_to_keep)
    holds_together = staticmethod(record_book.holds_together)
    record_book = record_book.RECORD_BOOK

    play = staticmethod(rules.play)
    players = staticmethod(rules.players)
    admit = staticmethod(choosing.admit)
    leave = staticmethod(leaving.leave)
    question = staticmethod(rules.question)
    waiting_for = staticmethod(rules.waiting_for)
    deadline = staticmethod(timers.deadline)
    expire = staticmethod(timers.expire)
    is_deserted = staticmethod(timers.is_deserted)
    points = staticmethod(scoring.points)
    poll = staticmethod(polls.poll)
    is_idle = staticmethod(polls.is_idle)
    poll_answers = staticmethod(polls.answers)
    screen = staticmethod(screens.screen)
    dials = staticmethod(screens.dials)
    record = staticmethod(records.record)

    def setup(self, options: SetUp, table: Table) -> Briefing:
        own = lobby.own_words(table.room, options, own_names.KINDS)
        names = len(own_names.names(table.room, options) or ())
        categories, cards = deck.categories(options.language), deck.size(options)
        return box.setup(options, table, categories, cards, own, names, deck.languages_on_offer())

    def options_for(self, preset: Preset) -> SetUp:
        return PRESETS.get(preset, self.default_options)

    def lesson(self, options: SetUp) -> tuple[LessonCard, ...]:
        return lesson.lesson(options.house_rules)

    def language_of(self, options: SetUp) -> str:
        return options.language

    def in_language(self, options: SetUp, language: str) -> SetUp:
        nearest = languages.nearest(language, deck.languages_on_offer())
        is_same = languages.of_decks(nearest) == languages.of_decks(options.language)
        return replace(options, language=nearest, challenge=options.challenge if is_same else None)

    def choose(self, before: SetUp, asked: SetUp) -> SetUp:
        languages.check(asked.language)
        is_same = languages.of_decks(asked.language) == languages.of_decks(before.language)
        if not is_same and asked.challenge not in deck.categories(asked.language):
            asked = replace(asked, challenge=None)
        if asked.seconds not in TURN_SECONDS:
            raise Refused(_("A turn lasts 30, 60 or 90 seconds."))
        if asked.red_herrings not in COUNTS:
            raise Refused(
                ngettext(
                    "There can be up to %(count)s red herring.",
                    "There can be up to %(count)s red herrings.",
                    COUNTS[-1],
                )
            )
        return asked

    def options_saved(self, room: int, options: SetUp) -> None:
        access.give_to_room(room, own_names.KINDS, options.decks)

    def options_to_keep(self, options: SetUp) -> SetUp:
        return replace(options, chip_in=False)

    def play_in_lobby(self, room: int, options: SetUp, move: Move, by: Viewer) -> None:
        lobby.play(room, options, Kind.IDENTITIES, move, by)

    def deal(self, room: int, options: SetUp, table: Table, scene: Scene) -> State:
        cards = deck.draw(room, options, len(table.seats), scene.rng)
        challenge = None
        if cards[0].id is None:
            challenge = " + ".join(sorted({row.category for card in cards for row in card.rows}))
        timer = Timer(options.timer == "automatic", options.seconds)
        state = house_rules.deal(
            options.house_rules, cards, table.seats, timer, challenge, scene.rng
        )
        repeats = not set(records.keys_dealt(state)).isdisjoint(seen.keys_in(room))
        if repeats:
            deck.start_again(room, options)
        return replace(state, repeats=repeats)

    def feats(self, state: State) -> tuple[Feat, ...]:
        return state.tally.feats(state.families.seats) if isinstance(state, Finished) else ()

    def keepsakes(self, match: int) -> tuple[Link, ...]:
        return (Link(_("Save the poster"), f"tree/{match}.svg", download=True),)

    def recap(self, match: int, snapshot: str, people: People) -> Parts:
        grown = records.final_street(match, people)
        story = _story(grown, records.leavers(match), records.red_herrings(match), people)
        return *story, *self.keepsakes(match)

    def past_recap(self, snapshot: str, people: People) -> Parts:
        state = self.codec.load(snapshot)
        return _story(*_ending(state, people), people) if isinstance(state, Finished) else ()

    def poster(self, state: State, people: People) -> Poster | None:
        if not isinstance(state, Finished):
            return None
        draw = partial(poster_file.draw, *_ending(state, people), people)
        return Poster(poster_file.FILE_NAME, draw)


def _ending(state: Finished, people: People) -> tuple[Street, Mapping[Seat, str], tuple[str, ...]]:
    """Returns a finished game's Families, its leavers' identities and its red herrings."""
    revealed, stayed = state.cast.revealed, state.cast.identities
    gone = {seat: identity for seat, identity in revealed.items() if seat not in stayed}
    grown = street(state.families, people, state.winners, revealed)
    return grown, gone, red_herrings.shown(state.cast)


def _story(
    grown: Street, leavers: Mapping[Seat, str], herrings: tuple[str, ...], people: People
) -> Parts:
    winners = tuple(family.head.person.seat for family in grown.families if family.lit)
    gone = ending.leavers(leavers, people)
    tree: Parts = (grown, Lineup(gone)) if gone else (grown,)
    return Note(ending.winners(winners, people)), *tree, *red_herrings.reveal(herrings)
