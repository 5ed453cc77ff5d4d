"""The warnings that the lists show about a deck that is too small."""

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import languages
from games.decks.curation.minimum_sizes import FULL_TABLE, PAIRS_FOR_AN_EVENING
from games.models import Category, IdentityCard, IdentityCards


def size_verdict(playable: int, needed: int) -> str:
    if playable >= needed:
        return _("Enough")
    warning = _("Too small for a full table: %(playable)s of %(needed)s")
    return _highlighted(warning % {"playable": playable, "needed": needed})


def pack_verdict(playable: int) -> str:
    """Says how long a pack lasts. One pair is enough for a table of any size."""
    if playable >= PAIRS_FOR_AN_EVENING:
        return _("Enough")
    if not playable:
        return _highlighted(_("Nothing to deal"))
    repeats = ngettext("Repeats after %s game", "Repeats after %s games", playable)
    return _highlighted(repeats % playable)


def _highlighted(warning: str) -> str:
    return format_html('<strong class="too-small">{}</strong>', warning)


def card_warnings() -> list[str]:
    """Warns of each language that a host can choose for FAM, if it has too few cards."""
    offered = set(Category.objects.filter(retired=False).values_list("language", flat=True))
    offered.update(IdentityCard.objects.values_list("language", flat=True))
    return [
        warning if language == languages.ENGLISH else f"{name}: {warning}"
        for language, name in languages.choices()
        if language in (offered or {languages.ENGLISH})
        for warning in _too_few(IdentityCard.objects.for_a_room_in(language))
    ]


def _too_few(cards: IdentityCards) -> list[str]:
    for_children = cards.filter(for_children=True)
    decks = {
        _("Too few cards for a full table: %(playable)s of %(needed)s."): cards,
        _("Too few children’s cards for a full table: %(playable)s of %(needed)s."): for_children,
    }
    return [
        warning % {"playable": playable, "needed": FULL_TABLE}
        for warning, deck in decks.items()
        if (playable := deck.count()) < FULL_TABLE
    ]
