"""Warns the curator when a saved pair or identity is also in another group of its language."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import Identity, WordPair


def warn_of_duplicates(request: HttpRequest, saved: WordPair | Identity) -> None:
    group = "pack" if isinstance(saved, WordPair) else "category"
    language = {f"{group}__language": getattr(saved, group).language}
    twins = type(saved)._default_manager.filter(key=saved.key, **language).exclude(pk=saved.pk)
    for other in twins.values_list(f"{group}__name", flat=True):
        messages.warning(
            request, _("%(entry)s is also in “%(other)s”.") % {"entry": saved, "other": other}
        )
