"""Joins FAM's rules and screens to the room and the deck."""

from games.fam import deck, records, rules, screens
from games.fam.moves import MOVES, TURN_SECONDS, SetUp
from games.fam.rules import choosing, leaving, timers
from games.fam.screens import box, ending
from games.fam.state import Snapshot, State, Timer
from rooms.contract.codec import Codec
from rooms.contract.game import Briefing, Game
from rooms.contract.moves import Refused
from rooms.contract.parts import Link, Note, Parts
from rooms.contract.table import People, Scene, Table
from rooms.contract.words import _


class Fam(Game[State, SetUp]):
    key = "fam"
    box = box.BOX
    moves = MOVES
    default_options = SetUp()
    codec = Codec(Snapshot)

    play = staticmethod(rules.play)
    players = staticmethod(rules.players)
    admit = staticmethod(choosing.admit)
    leave = staticmethod(leaving.leave)
    question = staticmethod(rules.question)
    waiting_for = staticmethod(rules.waiting_for)
    deadline = staticmethod(timers.deadline)
    expire = staticmethod(timers.expire)
    is_deserted = staticmethod(timers.is_deserted)
    points = staticmethod(rules.points)
    screen = staticmethod(screens.screen)
    dials = staticmethod(screens.dials)
    record = staticmethod(records.record)

    def setup(self, options: SetUp, table: Table) -> Briefing:
        return box.setup(options, table, deck.categories(), deck.size(options))

    def choose(self, before: SetUp, asked: SetUp) -> SetUp:
        if asked.seconds not in TURN_SECONDS:
            raise Refused(_("A turn lasts 30, 60 or 90 seconds."))
        return asked

    def deal(self, room: int, options: SetUp, table: Table, scene: Scene) -> State:
        cards = deck.draw(room, options, scene.rng)
        challenge = None if options.challenge is None else cards[0].rows[0].category
        timer = Timer(options.timer == "automatic", options.seconds)
        return choosing.deal(cards, table.seats, timer, challenge, scene.rng)

    def recap(self, match: int, snapshot: str, people: People) -> Parts:
        street = records.final_street(match, people)
        winners = tuple(family.head.person.seat for family in street.families if family.lit)
        poster = Link(_("Save the Family tree as a poster"), f"tree/{match}.svg")
        return Note(ending.winners(winners, people)), street, poster
