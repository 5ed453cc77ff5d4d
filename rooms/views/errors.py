"""Error pages, each of which says what went wrong and offers a way on."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from rooms.access.lookup import CodeChanged
from rooms.access.rate_limits import OverLimit
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _
from rooms.rendering.regions import fragment
from rooms.screens.parts import TRY_AGAIN, Notice
from rooms.state.visitor import DeviceRemoved, Forbidden
from rooms.storage import database_errors


class RefusalMiddleware(MiddlewareMixin):
    """Turns an uncaught `Refused`, or a database error, into an error page."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, CodeChanged) and error.still_asking:
            hint = _("Your request still stands. This page opens once the host agrees.")
            return _error_page(request, error.reason, 404, waiting=hint)
        if isinstance(error, DeviceRemoved):
            hint = _("If that was a mistake, the host can let you back in from their menu.")
            return _error_page(request, error.reason, 403, waiting=hint)
        if isinstance(error, Refused):
            return _error_page(request, error.reason, status_of(error))
        if isinstance(error, Error):
            database_errors.report(error)
            damaged = database_errors.is_damage(error)
            return _error_page(request, database_errors.DAMAGED if damaged else TRY_AGAIN, 503)
        return None


def status_of(refusal: Refused) -> int:
    if isinstance(refusal, OverLimit):
        return 429
    return 403 if isinstance(refusal, Forbidden) else 404


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_page(request, _("There’s nothing at this address."), 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("That form was out of date, or cookies are off. Go back, reload and try again.")
    return _error_page(request, text, 403)


def _error_page(
    request: HttpRequest, reason: Text, status: int, waiting: Text | None = None
) -> HttpResponse:
    """Draws the error page. With `waiting`, it says that and reloads until the way is clear."""
    if "HX-Request" in request.headers:
        response = HttpResponse(fragment("notice", (Notice(reason),)), status=status)
    else:
        asked_for = request.resolver_match.kwargs if request.resolver_match else {}
        context = {"reason": reason, "code": asked_for.get("code", ""), "status": status}
        response = render(
            request, "pages/error.html", {**context, "waiting": waiting}, status=status
        )
    add_never_cache_headers(response)
    return response
