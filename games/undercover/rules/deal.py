"""The rules for dealing: how many of each role there are, and who gets which."""

from dataclasses import dataclass, replace
from random import Random

from games.undercover.moves import SetUp
from games.undercover.rules import house
from games.undercover.state import Pair, Peeking, Role, Story, Way
from rooms.contract.moves import Refused
from rooms.contract.table import Table
from rooms.contract.words import Text, _

FEWEST, MOST = 3, 20


@dataclass(frozen=True)
class Counts:
    players: int
    undercovers: int
    decoys: int

    @property
    def civilians(self) -> int:
        return self.players - self.undercovers

    @property
    def regulars(self) -> int:
        return self.civilians - self.decoys

    @property
    def broken_limit(self) -> Text | None:
        if self.undercovers < 1:
            return _("A game needs at least one Undercover.")
        if self.decoys < 0:
            return _("The number of Decoys can’t be less than none.")
        if self.civilians <= self.undercovers:
            return _("There must be more Civilians than Undercovers. Choose fewer Undercovers.")
        if self.regulars <= self.decoys:
            return _("There must be more Regulars than Decoys. Choose fewer Decoys.")
        return None


def suggested(players: int) -> Counts:
    decoys = 0 if players <= 4 else 1 if players <= 9 else 2 if players <= 15 else 3
    return Counts(players, undercovers=1 if players <= 7 else 2, decoys=decoys)


def counts(options: SetUp, players: int) -> Counts:
    usual = suggested(players)
    return Counts(
        players,
        usual.undercovers if options.undercovers is None else options.undercovers,
        usual.decoys if options.decoys is None else options.decoys,
    )


def usual_way(table: Table) -> Way:
    return Way.POINT if table.shares_a_phone and not table.apart else Way.ON_PHONES


def way(options: SetUp, table: Table) -> Way:
    """Returns how the table will vote. Nobody can point on a call."""
    return Way.ON_PHONES if table.apart else options.way or usual_way(table)


def problem(options: SetUp, players: int) -> Text | None:
    """Returns the first limit that these options break, if any."""
    chosen = counts(options, players)
    return chosen.broken_limit or house.broken_limit(options, players, chosen.undercovers)


def deal(pair: Pair, options: SetUp, table: Table, rng: Random) -> Peeking:
    if limit := problem(options, len(table.seats)):
        raise Refused(limit)
    chosen = counts(options, len(table.seats))
    roles = [Role.UNDERCOVER] * chosen.undercovers + [Role.DECOY] * chosen.decoys
    roles += [Role.REGULAR] * chosen.regulars
    rng.shuffle(roles)
    if rng.getrandbits(1):
        pair = replace(pair, word=pair.decoy, decoy=pair.word)
    cast = dict(zip(table.seats, roles, strict=True))
    rules = house.deal(options, table.seats, rng)
    return Peeking(Story(pair, cast, way(options, table), house=rules, stretch=table.stretch))
