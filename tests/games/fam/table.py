from games.fam import moves
from games.fam.game import Fam
from games.fam.rules import house_rules
from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.screens.parts import ReadAloud, Street
from games.fam.state import (
    Asking,
    Card,
    Gathering,
    HouseRulesOn,
    Reading,
    Row,
    ScreenReading,
    Timer,
)
from rooms.contract.parts import Secret
from tests.games import table

CARDS = [
    Card(tuple(Row(f"Kind {kind}", f"Star {number}{kind}") for kind in "abcde"), number)
    for number in range(1, 19)
]
MANUAL = Timer(automatic=False)


class Player(table.Player):
    @property
    def card(self):
        return self.table.state.hands[self].card

    @property
    def identity(self):
        (secret,) = self.sees(Secret)
        return secret.secret

    def asks(self, head):
        self.taps(moves.Ask(head))

    def guesses(self, head, guess="Elvis"):
        """Asks, and types the guess if it has to be typed."""
        self.asks(head)
        if self.table.is_typing:
            self.taps(moves.TypeGuess(guess))

    def answers(self, *, correct):
        self.taps(moves.Answer(correct))

    def misses(self, head):
        self.guesses(head)
        head.answers(correct=False)

    def unmasks(self, head):
        self.guesses(head)
        head.answers(correct=True)

    def adopts(self, *heads):
        """Gets the turn if need be, and skips gather time."""
        if self.table.turn != self:
            self.table.turn.misses(self)
        for head in heads:
            self.unmasks(head)
            if self.table.is_gathering:
                self.table.host.taps(moves.SkipGather())

    def is_aged(self, age):
        self.taps(moves.GiveAge(self, age))


class Table(table.Table):
    game = Fam()
    Player = Player

    def __init__(self, players=6, *, timer=None, cards=CARDS, seed=1, **on):
        super().__init__(players, seed)
        self.deal(cards, timer, **on)

    def deal(self, cards, timer=None, **on):
        """`on` holds the house rules."""
        on, timer = HouseRulesOn(**on), timer or Timer()
        self.state = house_rules.deal(on, cards, self.everyone, timer, None, self.rng)
        return self

    @property
    def turn(self):
        return self.at(self.state.turn.guesser)

    @property
    def reader(self):
        return self.at(self.state.reader)

    @property
    def is_gathering(self):
        return isinstance(getattr(self.state, "turn", None), Gathering)

    @property
    def is_typing(self):
        turn = getattr(self.state, "turn", None)
        return isinstance(turn, Asking) and turn.typing

    def admit(self, seat):
        self.state = self.game.admit(self.state, seat)

    def lock_in(self):
        for seat in self.waiting_for:
            self.at(seat).taps(moves.LockIn(0))
        self.host.taps(moves.EveryoneHere())
        return self

    def read(self, names=100):
        """What the Reader says in their next few taps, or what the TV shows next."""
        heard = []
        while len(heard) < names and isinstance(self.state, ScreenReading):
            self.wait(self.deadline - self.now)
            heard += [part.says for part in self.tv.sees(Billboard)]
        while len(heard) < names and isinstance(self.state, Reading):
            reader = self.reader
            reader.taps(moves.ReadNext())
            heard += [part.identity for part in reader.sees(ReadAloud)]
        return heard

    def start(self):
        self.lock_in().read()
        self.host.taps(moves.StartWith(self.ana))
        return self

    def run_out_the_endgame(self):
        self.host.taps(moves.StartEndgame())
        self.wait(300)


class RecordedTable(Table):
    """Dealt from the database, which then hears of every move as it would in a room."""

    def __init__(self, evening):
        table.Table.__init__(self, len(evening.seats.seats), seed=1)
        self._state, self.match = evening.deal(), evening.match

    @property
    def state(self):
        return self._state

    @state.setter
    def state(self, after):
        self.game.record(self.match, self._state, after)
        self._state = after


def written(branch):
    below = " ".join(map(written, branch.adoptees))
    return f"{branch.person.name}({below})" if below else branch.person.name


def trees(onlooker):
    """The Families on a screen, written like `Ana(Ben(Cleo) Dad)`."""
    (street,) = onlooker.sees(Street, sheets=False)
    return [written(family.head) for family in street.families]
