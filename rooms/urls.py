"""The URLs of the home page, and of a group's and a room's pages."""

from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter
from django.views.generic import RedirectView
from django.views.i18n import set_language

from rooms.access import codes
from rooms.views import evening, health, home, metrics, practice, room, sounds, stage
from rooms.views.groups import arriving, hosting, pages


class CodeConverter(StringConverter):
    regex = codes.PATTERN


class IdConverter(IntConverter):
    """A number that is small enough to be a row's id."""

    regex = "[0-9]{1,18}"


register_converter(CodeConverter, "code")
register_converter(IdConverter, "id")

_IN_A_GROUP = [
    path("people/<id:id>", pages.person_page, name="group_person"),
    path("evenings/<id:id>", pages.evening_page, name="group_evening"),
    path("posters/<id:id>.svg", pages.poster, name="group_poster"),
    path("forget", pages.forget_this_phone, name="group_forget"),
    path("play", hosting.play, name="group_play"),
    path("settings", hosting.settings_page, name="group_settings"),
    path("download", hosting.download_file, name="group_download"),
    path("people/<id:id>/change", hosting.change_person, name="group_change_person"),
    path("evenings/<id:id>/delete", hosting.delete_evening, name="group_delete_evening"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("host", home.host, name="host"),
    path("language", set_language, name="set_language"),
    path("privacy", home.privacy, name="privacy"),
    path("groups/load", arriving.load, name="group_load"),
    path("groups/unlock", arriving.unlock, name="group_unlock"),
    path("groups/<slug:slug>", pages.group_page, name="group"),
    path("groups/<slug:slug>/", include(_IN_A_GROUP)),
    path("healthz", health.healthz),
    path("metrics", metrics.metrics),
    path("sounds/<slug:place>.json", sounds.index, name="sounds"),
    path("<code:code>", room.room_page, {"on_tv": False}, name="player"),
    path("<code:code>/", RedirectView.as_view(pattern_name="player")),
    path("<code:code>/tv", room.room_page, {"on_tv": True}, name="tv"),
    path("<code:code>/stage", stage.framed, name="stage"),
    path("<code:code>/watch", stage.watch, name="watch"),
    path("<code:code>/evening", evening.evening, name="evening"),
    path("<code:code>/practice", practice.practice, name="practice"),
]
