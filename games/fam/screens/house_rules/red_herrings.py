"""What the table is told of the red herrings: how many at first, and which ones at the end."""

from dataclasses import dataclass

from games.fam.state import Cast
from rooms.contract.parts import HouseRule, Note, Part, Parts
from rooms.contract.words import ngettext


@dataclass(frozen=True, slots=True)
class WashingLine(Part):
    """The red herrings, pegged out for everyone to see."""

    template = "fam/house_rules/washing_line.html"
    herrings: tuple[str, ...]


def rule(count: int) -> HouseRule:
    return HouseRule(
        ngettext("%(count)s red herring", "%(count)s red herrings", count),
        ngettext(
            "The list has %(count)s extra identity that nobody chose.",
            "The list has %(count)s extra identities that nobody chose.",
            count,
        ),
    )


def warning(cast: Cast) -> Parts:
    if not cast.red_herrings:
        return ()
    text = ngettext(
        "%(count)s identity in the list is a red herring: nobody chose it.",
        "%(count)s identities in the list are red herrings: nobody chose them.",
        len(cast.red_herrings),
    )
    return (Note(text),)


def reveal(herrings: tuple[str, ...]) -> Parts:
    return (WashingLine(herrings),) if herrings else ()


def shown(cast: Cast) -> tuple[str, ...]:
    return tuple(map(cast.shown, cast.red_herrings))
