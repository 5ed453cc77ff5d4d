"""What either game's lobby shows of its decks: their language, hosts' own, and chipping in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from games.decks.limits import MOST_CHIP_INS
from games.decks.moves import ChipIn, TakeOut
from rooms.contract.game import Briefing
from rooms.contract.parts import Check, Checks, Group, Input, Link, Note, Parts, Select, Sheet, Tap
from rooms.contract.table import Seat
from rooms.contract.words import Text, _

NOBODY_HAS_CHIPPED_IN = _("Waiting for everyone to chip in, on their phones.")


class OwnOptions(Protocol):
    """The options that both games have for words that the players bring."""

    @property
    def decks(self) -> tuple[int, ...]: ...
    @property
    def chip_in(self) -> bool: ...


@dataclass(frozen=True)
class OwnWords:
    """The names of the decks on offer in a room, and what each player has waiting to be dealt."""

    decks: Mapping[int, str] = field(default_factory=dict)
    may_make_decks: bool = False
    waiting: Mapping[Seat, Sequence[str]] = field(default_factory=dict, repr=False)

    def still_here(self, options: OwnOptions) -> tuple[int, ...]:
        return tuple(id for id in self.decks if id in options.decks)

    def are_used(self, options: OwnOptions) -> bool:
        return options.chip_in or bool(self.still_here(options))

    def summary(self, options: OwnOptions) -> Text | str:
        names = " + ".join(self.decks[id] for id in self.still_here(options))
        if not options.chip_in:
            return names
        chipping = _("Everyone chips in")
        return _("%(first)s · %(second)s", first=names, second=chipping) if names else chipping


NONE = OwnWords()


def language_input(on_offer: Mapping[str, str] | None, chosen: str) -> tuple[Input, ...]:
    """Asks for the decks' language. The chosen one stays a choice even if it has no decks left."""
    choices = dict(on_offer or {})
    choices.setdefault(chosen, chosen)
    return (Select("language", _("The language to play in"), tuple(choices.items())),)


def inputs(own: OwnWords, ask: Text, mix: Text) -> tuple[Input, ...]:
    decks = (Checks("decks", _("Your own decks"), tuple(own.decks.items())),) if own.decks else ()
    return (
        *decks,
        Check("chip_in", _("Everyone chips in"), ask),
        Check("mix_in", mix, _("Otherwise your own decks, and what is chipped in, play alone.")),
    )


def link_to_make_one(own: OwnWords) -> Parts:
    return (Link(_("Make a deck of your own"), "/decks/new"),) if own.may_make_decks else ()


def with_chipping_in(
    briefing: Briefing, own: OwnWords, title: Text, boxes: tuple[Input, ...]
) -> Briefing:
    """Adds the form to every player's phone, and a player's own entries to theirs alone."""
    count = sum(map(len, own.waiting.values()))
    so_far = _("Chipped in so far: %(count)s. An author may recognise their own.", count=count)
    rules = _(
        "Up to %(most)s each. Nobody else sees them until they are dealt. "
        "You may recognise your own.",
        most=MOST_CHIP_INS,
    )
    form = Group((Note(rules), Tap(_("Chip in"), ChipIn(), "main", boxes)), "stationery", title)
    private = {seat: (_take_back(entries),) for seat, entries in own.waiting.items()}
    return replace(briefing, notes=(*briefing.notes, Note(so_far)), asking=(form,), private=private)


def _take_back(entries: Sequence[str]) -> Sheet:
    taps = tuple(Tap(entry, TakeOut(place)) for place, entry in enumerate(entries))
    label = _("Yours so far: %(count)s", count=len(entries))
    return Sheet(label, _("Tap one to take it back"), (Group(taps, "list"),))
