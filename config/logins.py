import logging

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


def locked_out(request: HttpRequest, *_details: object) -> HttpResponse:
    """What django-axes answers to an address that has had its share of wrong passwords."""
    logger.warning("admin login refused: too many wrong passwords")
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    sentence = _("Too many wrong passwords. Try again in %(minutes)d minutes.")
    return HttpResponse(
        sentence % {"minutes": seconds // 60},
        "text/plain; charset=utf-8",
        status=429,
        headers={"Retry-After": seconds},
    )
