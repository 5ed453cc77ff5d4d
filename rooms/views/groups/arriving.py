"""The two ways in which a group comes to a new device: by its secret link, or as a file."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rooms.access import cookies, groups
from rooms.access.identity import visitor_of
from rooms.access.rate_limits import OverLimit
from rooms.actions.groups import file_format, secret_link
from rooms.actions.groups.upload import upload
from rooms.contract.moves import Refused
from rooms.contract.words import _


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def unlock(request: HttpRequest) -> HttpResponse:
    groups.must_be_on()
    if request.method != "POST":
        return _page(request, "groups/unlock.html")
    try:
        link, alone = request.POST.get("link", ""), "alone" in request.POST
        return redirect("group", secret_link.use(link, visitor_of(request), alone=alone).slug)
    except Refused as refusal:
        return _page(request, "groups/unlock.html", refusal)


@require_http_methods(["GET", "HEAD", "POST"])
@cookies.with_device
def load(request: HttpRequest) -> HttpResponse:
    groups.must_be_on()
    if request.method != "POST":
        return _page(request, "groups/load.html")
    try:
        if not (files := request.FILES.getlist("file")):
            raise Refused(_("Choose a group’s file first."))
        return redirect("group", upload(files[0].read(), visitor_of(request)).slug)
    except Refused as refusal:
        return _page(request, "groups/load.html", refusal)


def _page(request: HttpRequest, template: str, refusal: Refused | None = None) -> HttpResponse:
    context = {"refusal": refusal, "megabytes": file_format.MOST_MEGABYTES}
    return render(request, template, context, status=429 if isinstance(refusal, OverLimit) else 200)
