"""Every dead end is a plain sentence and a way on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rooms.contract.words import Text, _


def shut_out(request: HttpRequest, reason: Text, status: int, code: str = "") -> HttpResponse:
    return render(request, "shut_out.html", {"reason": reason, "code": code}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return shut_out(request, _("There’s nothing at this address."), 404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = _("That form was out of date, or cookies are off. Go back, reload and try again.")
    return shut_out(request, text, 403)
