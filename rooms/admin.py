"""Rooms and groups can be listed and deleted. No page here reads a match or a player's name."""

from collections.abc import Sequence
from datetime import UTC, datetime

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.timesince import timesince
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from rooms.models import Group, Room
from rooms.rendering import html
from rooms.shelf import GAMES
from rooms.storage import expiry, groups


@admin.register(Room)
class RoomAdmin(admin.ModelAdmin[Room]):
    list_display = ["code", "playing", "seats", "idle_for", "locked", "practice"]
    list_display_links = None
    fields = ["code"]
    search_fields = ["code"]
    ordering = ["-changed_at"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        seated = Count("players", filter=Q(players__device__isnull=False))
        return super().get_queryset(request).annotate(seated=seated)

    @admin.display(description=_("game"), ordering="game")
    def playing(self, room: Room) -> str:
        return html.plain(GAMES[room.game].box.title)

    @admin.display(description=_("players"), ordering="seated")
    def seats(self, room: Room) -> int:
        return int(vars(room)["seated"])

    @admin.display(description=_("idle for"), ordering="-changed_at")
    def idle_for(self, room: Room) -> str:
        return timesince(datetime.fromtimestamp(room.changed_at, UTC))

    @admin.action(description=_("Close the selected rooms for good"), permissions=["close"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> HttpResponse | None:
        if "confirmed" not in request.POST:
            context = {**self.admin_site.each_context(request), "opts": self.opts, "rooms": rooms}
            context["title"] = _("Close these rooms for good?")
            return TemplateResponse(request, "admin/rooms/close.html", context)
        chosen = Room.objects.filter(pk__in=list(rooms.values_list("pk", flat=True)))
        self.log_deletions(request, chosen)
        count = expiry.close(chosen, by_admin=True)
        message = ngettext("Closed %(count)s room.", "Closed %(count)s rooms.", count)
        self.message_user(request, message % {"count": count})
        return None

    def has_close_permission(self, request: HttpRequest) -> bool:
        return super().has_delete_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Room | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Room | None = None) -> bool:
        """Hides the Delete action, whose page would list everything in the room."""
        return False


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin[Group]):
    list_display = ["name", "people", "keeps_results", "unused_for"]
    list_display_links = None
    fields = ["name"]
    search_fields = ["name", "slug"]
    ordering = ["-used_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).annotate(size=Count("members"))

    @admin.display(description=_("people"), ordering="size")
    def people(self, group: Group) -> int:
        return int(vars(group)["size"])

    @admin.display(description=_("unused for"), ordering="-used_at")
    def unused_for(self, group: Group) -> str:
        return timesince(datetime.fromtimestamp(group.used_at, UTC))

    def get_deleted_objects(
        self, objs: Sequence[Group] | QuerySet[Group], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Lists only the groups, and not the thousands of rows in them."""
        return [group.name for group in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        groups.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group in queryset:
            groups.delete(group)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return False
