"""Who adopted whom."""

from dataclasses import dataclass
from functools import cached_property

from rooms.contract.table import Seat


@dataclass(frozen=True)
class Families:
    """`adoptions` are (adopted, by) pairs, earliest first. A seat nobody adopted is a Head."""

    seats: tuple[Seat, ...]
    adoptions: tuple[tuple[Seat, Seat], ...] = ()

    @cached_property
    def _parents(self) -> dict[Seat, Seat]:
        return dict(self.adoptions)

    @cached_property
    def heads(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self._parents)

    def head_of(self, seat: Seat) -> Seat:
        return self.head_of(self._parents[seat]) if seat in self._parents else seat

    def adoptees(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(adopted for adopted, by in self.adoptions if by == seat)

    def members(self, seat: Seat) -> tuple[Seat, ...]:
        """`seat` and everyone in the branch below."""
        return (seat, *(member for child in self.adoptees(seat) for member in self.members(child)))

    def adopt(self, head: Seat, *, by: Seat) -> "Families":
        return Families(self.seats, (*self.adoptions, (head, by)))

    def successor(self, seat: Seat) -> Seat | None:
        """Who would take over if `seat` is a Head and left: their earliest adoptee."""
        return next(iter(self.adoptees(seat)), None) if seat in self.heads else None

    def without(self, leaver: Seat) -> "Families":
        heir = self.successor(leaver)
        adoptions: list[tuple[Seat, Seat]] = []
        for adopted, by in self.adoptions:
            if adopted == leaver:
                # The branch moves up, and dates from when it joined this Family.
                adoptions += [(child, by) for child in self.adoptees(leaver)]
            elif by != leaver:
                adoptions.append((adopted, by))
            elif heir is not None and adopted != heir:
                adoptions.append((adopted, heir))
        return Families(tuple(seat for seat in self.seats if seat != leaver), tuple(adoptions))
