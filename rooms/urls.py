"""The URLs of the home page and of a room's pages."""

from django.urls import path, register_converter
from django.urls.converters import StringConverter
from django.views.generic import RedirectView

from rooms.access import codes
from rooms.views import evening, health, home, practice, room, sounds, stage


class CodeConverter(StringConverter):
    regex = codes.PATTERN


register_converter(CodeConverter, "code")

urlpatterns = [
    path("", home.home, name="home"),
    path("host", home.host, name="host"),
    path("privacy", home.privacy, name="privacy"),
    path("healthz", health.healthz),
    path("sounds/<slug:place>.json", sounds.index, name="sounds"),
    path("<code:code>", room.room_page, {"on_tv": False}, name="player"),
    path("<code:code>/", RedirectView.as_view(pattern_name="player")),
    path("<code:code>/tv", room.room_page, {"on_tv": True}, name="tv"),
    path("<code:code>/stage", stage.framed, name="stage"),
    path("<code:code>/watch", stage.watch, name="watch"),
    path("<code:code>/evening", evening.evening, name="evening"),
    path("<code:code>/practice", practice.practice, name="practice"),
]
