"""Undercover as a `Game`: it connects the pure rules and screens to the deck and the database."""

from dataclasses import replace
from functools import cache
from threading import Thread

from games import languages, seen
from games.decks.moves import LOBBY_MOVES
from games.decks.own import access, lobby
from games.models import Kind
from games.spelling import pair_key
from games.undercover import deck, feats, record_book, rules, screens, stand_in
from games.undercover.moves import MOVES, SetUp
from games.undercover.rules import deal, leaving, polls, redeal, scoring
from games.undercover.rules.judge import dictionary
from games.undercover.rules.judge.languages import LANGUAGES
from games.undercover.screens import box, ending, lesson
from games.undercover.screens.house import bulletins, statements
from games.undercover.state import Finished, LastGuess, Snapshot, State
from rooms.contract.codec import Codec
from rooms.contract.game import Briefing, Game, Preset, UsedUp
from rooms.contract.moves import Move
from rooms.contract.parts import Parts
from rooms.contract.table import People, Scene, Seat, Table, Viewer


class Undercover(Game[State, SetUp]):
    key = "undercover"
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
    leave = staticmethod(leaving.leave)
    question = staticmethod(rules.question)
    waiting_for = staticmethod(rules.waiting_for)
    deadline = staticmethod(rules.deadline)
    expire = staticmethod(rules.expire)
    points = staticmethod(scoring.points)
    wants_redeal = staticmethod(redeal.request)
    poll = staticmethod(polls.poll)
    is_idle = staticmethod(polls.is_idle)
    poll_answers = staticmethod(polls.answers)
    feats = staticmethod(feats.feats)
    screen = staticmethod(screens.screen)
    lesson = staticmethod(lesson.lesson)
    dials = staticmethod(screens.dials)

    def setup(self, options: SetUp, table: Table) -> Briefing:
        own = lobby.own_words(table.room, options, deck.KINDS)
        packs, has_pairs = deck.packs(options.language), deck.has_pairs(table.room, options)
        return box.setup(options, table, packs, has_pairs, own, deck.languages_on_offer())

    def options_for(self, preset: Preset) -> SetUp:
        return SetUp(typed_clues=preset is Preset.PUB)  # A pub is too loud for spoken ones.

    def language_of(self, options: SetUp) -> str:
        return options.language

    def in_language(self, options: SetUp, language: str) -> SetUp:
        nearest = languages.nearest(language, deck.languages_on_offer())
        is_same = languages.of_decks(nearest) == languages.of_decks(options.language)
        return replace(options, language=nearest, packs=options.packs if is_same else ())

    def choose(self, before: SetUp, asked: SetUp) -> SetUp:
        languages.check(asked.language)
        if languages.of_decks(asked.language) != languages.of_decks(before.language):
            here = deck.packs(asked.language)
            asked = replace(asked, packs=tuple(pack for pack in asked.packs if pack in here))
        typed = deck.own_pairs(asked)
        kept = before.own_pairs if asked.keep_own_pairs else ""
        return asked if typed else replace(asked, own_pairs=kept)

    def options_saved(self, room: int, options: SetUp) -> None:
        access.give_to_room(room, deck.KINDS, options.decks)

    def options_to_keep(self, options: SetUp) -> SetUp:
        return replace(options, typist=None, chip_in=False)

    def play_in_lobby(self, room: int, options: SetUp, move: Move, by: Viewer) -> None:
        lobby.play(room, options, Kind.PAIRS, move, by)

    def used_up(self, room: int, options: SetUp) -> UsedUp | None:
        if not deck.is_used_up(room, options):
            return None
        without_own = replace(options, own_pairs="", keep_own_pairs=False, decks=(), chip_in=False)
        wider = (without_own, replace(without_own, packs=()))
        return box.used_up(options, next((o for o in wider if not deck.is_used_up(room, o)), None))

    def deal(self, room: int, options: SetUp, table: Table, scene: Scene) -> State:
        return deal.deal(deck.draw(room, options, scene.rng), options, table, scene.rng)

    def players(self, state: State) -> tuple[Seat, ...]:
        return tuple(state.story.roles)

    def record(self, match: int, before: State | None, after: State) -> None:
        if before is None:
            pair = after.story.pair
            seen.remember(match, [pair_key(pair.word.text, pair.decoy.text)])
        if isinstance(after, LastGuess):
            _start_loading_dictionary(after.story.pair.language)
        if isinstance(after, Finished):
            deck.count_result(before, after)

    def redealt(self, state: State) -> None:
        deck.count_redeal(state.story.pair)

    def recap(self, match: int, snapshot: str, people: People) -> Parts:
        state = self.codec.load(snapshot)
        if not isinstance(state, Finished):
            return ()
        house_rules = (*bulletins.of(state, people), *statements.all_of(state, people))
        return ending.recap(state, people) + house_rules


@cache
def _start_loading_dictionary(code: str) -> None:
    """Loads it while the guess is typed, since the judge runs under the room's lock."""
    if (language := LANGUAGES.get(code)) and language.dictionary:
        Thread(target=dictionary.load, args=[language], daemon=True).start()
