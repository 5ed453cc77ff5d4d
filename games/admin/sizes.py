"""Whether there is enough to deal."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.decks.enough import FULL_TABLE
from games.models import IdentityCard


def size_verdict(playable: int, needed: int) -> str:
    if playable >= needed:
        return _("Enough")
    warning = _("Too small for a full table: %(playable)s of %(needed)s")
    return format_html(
        '<strong class="too-small">{}</strong>', warning % {"playable": playable, "needed": needed}
    )


def card_warnings() -> list[str]:
    cards = IdentityCard.objects.playable()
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
