"""Whether there is enough to deal."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.decks.limits import FULL_TABLE
from games.models import IdentityCard


def enough(playable: int, needed: int) -> str:
    if playable >= needed:
        return _("Enough")
    warning = _("Too small for a full table: %(playable)s of %(needed)s")
    return format_html(
        '<strong class="too-small">{}</strong>', warning % {"playable": playable, "needed": needed}
    )


def card_warnings() -> list[str]:
    cards = IdentityCard.objects.playable()
    sizes = {
        _("Too few cards for a full table: %(playable)s of %(needed)s."): cards.count(),
        _("Too few children’s cards for a full table: %(playable)s of %(needed)s."): cards.filter(
            for_children=True
        ).count(),
    }
    return [
        warning % {"playable": playable, "needed": FULL_TABLE}
        for warning, playable in sizes.items()
        if playable < FULL_TABLE
    ]
