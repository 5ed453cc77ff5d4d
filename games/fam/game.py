"""FAM as a `Game`: it connects the pure rules and screens to the deck and the database."""

from dataclasses import replace

from games import seen
from games.fam import deck, polls, records, rules, screens, stand_in
from games.fam.moves import MOVES, TURN_SECONDS, SetUp
from games.fam.rules import choosing, house_rules, leaving, scoring, timers
from games.fam.rules.house_rules.red_herrings import COUNTS
from games.fam.screens import box, ending, lesson
from games.fam.screens.house_rules import red_herrings
from games.fam.state import Finished, Snapshot, State, Timer
from rooms.contract.codec import Codec
from rooms.contract.game import Briefing, Feat, Game, Preset
from rooms.contract.moves import Refused
from rooms.contract.parts import LessonCard, Lineup, Link, Note, Parts
from rooms.contract.table import People, Scene, Table
from rooms.contract.words import _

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
        return box.setup(options, table, deck.categories(), deck.size(options))

    def options_for(self, preset: Preset) -> SetUp:
        return PRESETS.get(preset, self.default_options)

    def lesson(self, options: SetUp) -> tuple[LessonCard, ...]:
        return lesson.lesson(options.house_rules)

    def choose(self, before: SetUp, asked: SetUp) -> SetUp:
        if asked.seconds not in TURN_SECONDS:
            raise Refused(_("A turn lasts 30, 60 or 90 seconds."))
        if asked.red_herrings not in COUNTS:
            raise Refused(_("There can be up to %(most)s red herrings.", most=COUNTS[-1]))
        return asked

    def deal(self, room: int, options: SetUp, table: Table, scene: Scene) -> State:
        cards = deck.draw(room, options, scene.rng)
        challenge = None if options.challenge is None else cards[0].rows[0].category
        timer = Timer(options.timer == "automatic", options.seconds)
        state = house_rules.deal(
            options.house_rules, cards, table.seats, timer, challenge, scene.rng
        )
        dealt = set(records.keys_dealt(state))
        return replace(state, repeats=not dealt.isdisjoint(seen.keys_in(room)))

    def feats(self, state: State) -> tuple[Feat, ...]:
        return state.tally.feats(state.families.seats) if isinstance(state, Finished) else ()

    def keepsakes(self, match: int) -> tuple[Link, ...]:
        return (Link(_("Save the poster"), f"tree/{match}.svg", download=True),)

    def recap(self, match: int, snapshot: str, people: People) -> Parts:
        street = records.final_street(match, people)
        winners = tuple(family.head.person.seat for family in street.families if family.lit)
        gone = ending.leavers(records.leavers(match), people)
        tree: Parts = (street, Lineup(gone)) if gone else (street,)
        herrings = red_herrings.reveal(records.red_herrings(match))
        return Note(ending.winners(winners, people)), *tree, *herrings, *self.keepsakes(match)
