"""What only a group's host can do: play again, change it, share it, download it and delete it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rooms.access import cookies
from rooms.access.groups import Access
from rooms.access.identity import visitor_of
from rooms.access.rate_limits import Limit
from rooms.actions.groups import editing, secret_link
from rooms.actions.groups.download import download
from rooms.actions.groups.play_again import play_again
from rooms.contract.moves import Refused, not_now
from rooms.screens.parts import qr_code
from rooms.state.group import NoSuchGroup
from rooms.storage import expiry, groups
from rooms.views.groups.in_group import for_hosts
from rooms.views.groups.pages import render_person


@require_POST
@for_hosts
def play(request: HttpRequest, access: Access) -> HttpResponse:
    visitor = visitor_of(request)
    room = play_again(access.group, visitor, brisk=cookies.prefers_brisk(request))
    plays_here = room.switches.apart or room.devices[visitor.key].passed_round
    return redirect("player" if plays_here else "tv", room.code)


@require_http_methods(["GET", "HEAD", "POST"])
@for_hosts
def settings_page(request: HttpRequest, access: Access) -> HttpResponse:
    if request.method != "POST":
        return _settings(request, access)
    group, visitor = access.group, visitor_of(request)
    try:
        match request.POST.get("do"):
            case "rename":
                editing.rename(group, request.POST.get("name", ""))
            case "keep_results" | "keep_no_results" as choice:
                editing.keep_results(group, keep=choice == "keep_results")
            case "make_link":
                return _settings(request, access, link=secret_link.replace(group, visitor))
            case "host_alone":
                secret_link.host_alone(group, visitor)
                return redirect("group_settings", group.slug)
            case "delete":
                groups.delete(group)
                return redirect("home")
            case _:
                raise not_now()
    except NoSuchGroup:
        raise
    except Refused as refusal:
        return _settings(request, access, refusal)
    return redirect("group", group.slug)


def _settings(
    request: HttpRequest, access: Access, refusal: Refused | None = None, link: str = ""
) -> HttpResponse:
    context = {
        "group": access.group,
        "typed": request.POST.get("name", access.group.name),
        "refusal": refusal,
        "link": link,
        "qr": link and qr_code(link),
        "other_hosts": access.group.devices.filter(is_host=True).count() - 1,
        "months": expiry.UNUSED_MONTHS,
    }
    return render(request, "groups/settings.html", context)


@require_POST
@for_hosts
def change_person(request: HttpRequest, access: Access, id: int) -> HttpResponse:
    group = access.group
    member = get_object_or_404(group.members, pk=id)
    try:
        match request.POST.get("do"):
            case "rename":
                editing.rename_member(group, member, request.POST.get("name", ""))
            case "merge":
                into = request.POST.get("into", "")[:15]
                member = editing.merge(group, member, int(into) if into.isdecimal() else None)
            case "remove":
                editing.remove(group, member)
                return redirect("group", group.slug)
            case _:
                raise not_now()
    except Refused as refusal:
        return render_person(request, access, member, refusal)
    return redirect("group_person", group.slug, member.pk)


@require_POST
@for_hosts
def delete_evening(request: HttpRequest, access: Access, id: int) -> HttpResponse:
    editing.delete_evening(access.group, get_object_or_404(access.group.evenings, pk=id))
    return redirect("group", access.group.slug)


@require_safe
@for_hosts
def download_file(request: HttpRequest, access: Access) -> HttpResponse:
    Limit.GROUP_FILES.count(visitor_of(request).address)
    name = f"{slugify(access.group.name, allow_unicode=True) or 'group'}.parlour"
    saved_as = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(download(access.group), "application/octet-stream", headers=saved_as)
