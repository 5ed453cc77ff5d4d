"""Counts what each Head did in a game of FAM, and turns the counts into feats for the awards."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from rooms.contract.game import Feat
from rooms.contract.table import Seat
from rooms.contract.words import _, ngettext


@dataclass(frozen=True)
class Tally:
    """`run` counts the right guesses that the guesser has made since the turn came to them."""

    run: int = 0
    longest_runs: Mapping[Seat, int] = field(default_factory=dict)
    most_adopted_at_once: Mapping[Seat, int] = field(default_factory=dict)
    wrong_guesses_at: Mapping[Seat, int] = field(default_factory=dict)

    def right_guess(self, guesser: Seat, adopted: int) -> "Tally":
        return replace(
            self,
            run=self.run + 1,
            longest_runs=_at_least(self.longest_runs, guesser, self.run + 1),
            most_adopted_at_once=_at_least(self.most_adopted_at_once, guesser, adopted),
        )

    def wrong_guess(self, asked: Seat) -> "Tally":
        wrong = self.wrong_guesses_at
        return replace(self, wrong_guesses_at={**wrong, asked: wrong.get(asked, 0) + 1})

    def feats(self, stayed: Container[Seat]) -> tuple[Feat, ...]:
        """Returns a feat for each count of two or more, except those of players who left."""
        runs = (
            Feat(
                _("On a roll"),
                seat,
                n,
                ngettext(
                    "%(count)s adoption in a row in FAM", "%(count)s adoptions in a row in FAM", n
                ),
            )
            for seat, n in self.longest_runs.items()
        )
        disguises = (
            Feat(
                _("Best disguise"),
                seat,
                n,
                ngettext("Fooled %(count)s guess in FAM", "Fooled %(count)s guesses in FAM", n),
            )
            for seat, n in self.wrong_guesses_at.items()
        )
        vans = (
            Feat(_("Fullest van"), seat, n, _("Adopted %(count)s with one guess in FAM", count=n))
            for seat, n in self.most_adopted_at_once.items()
        )
        return tuple(f for f in (*runs, *disguises, *vans) if f.score > 1 and f.seat in stayed)


def _at_least(counts: Mapping[Seat, int], seat: Seat, count: int) -> Mapping[Seat, int]:
    return {**counts, seat: max(count, counts.get(seat, 0))}
