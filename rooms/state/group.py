"""The group that a room is playing as, and the limits on a group."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rooms.contract.moves import Refused
from rooms.contract.table import Person
from rooms.contract.words import Text, _, ngettext
from rooms.state import names

LONGEST_NAME = 40
MOST_PEOPLE = 200
MOST_GAMES = 10_000
MOST_PER_DEVICE = 50


class NoSuchGroup(Refused):
    """Refuses a group that is gone, or a stranger, who must not be able to tell which."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "Only a group’s own people can see its page, on the phones that they play on. "
                "Or it may have been deleted."
            )
        )


class MembersName(Refused):
    """Refuses the name of someone in the group, to a phone that isn't known to be theirs."""

    def __init__(self, member: int, person: Person) -> None:
        super().__init__(_("%(name)s is already in this group. Pick another name.", name=person))
        self.member = member


@dataclass(frozen=True)
class GroupState:
    """A group's `people` by their ids, whose phone each device is, and which devices host it."""

    id: int
    slug: str
    name: str
    keeps_results: bool
    games: int
    people: Mapping[int, Person]
    phones: Mapping[str, int]
    hosts: frozenset[str]

    def member_named(self, name: str) -> int | None:
        alike = (id for id, person in self.people.items() if names.look_alike(name, person.name))
        return next(alike, None)

    def lets_in(self, key: str) -> bool:
        """Whether this device may see the group's page."""
        return key in self.hosts or key in self.phones


def at_limits(people: int, games: int) -> Iterable[Text]:
    """Says what a group of this size can no longer keep."""
    if people >= MOST_PEOPLE:
        yield ngettext(
            "This group has its %(count)s person, so newcomers aren’t kept. "
            "Its host can remove some.",
            "This group has its %(count)s people, so newcomers aren’t kept. "
            "Its host can remove some.",
            MOST_PEOPLE,
        )
    if games >= MOST_GAMES:
        yield ngettext(
            "This group has its %(count)s game, so new ones aren’t kept. "
            "Its host can delete old evenings.",
            "This group has its %(count)s games, so new ones aren’t kept. "
            "Its host can delete old evenings.",
            MOST_GAMES,
        )
