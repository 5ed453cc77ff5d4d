"""The URLs of hosts' own decks, and those that the games add to a room's."""

from django.urls import path, re_path

from games.decks.own.views import changes, new, pages
from games.fam.views import poster
from rooms.api import CODE_PATTERN

urlpatterns = [
    path("decks", pages.index, name="decks"),
    path("decks/new", new.new, name="new_deck"),
    path("decks/<slug:share_id>", pages.show, name="deck"),
    path("decks/<slug:share_id>.csv", pages.as_csv, name="deck_csv"),
    path("decks/<slug:share_id>/play", pages.play, name="deck_play"),
    path("decks/<slug:share_id>/copy", pages.copy, name="deck_copy"),
    path("decks/<slug:share_id>/change", changes.change, name="deck_change"),
    re_path(rf"^(?P<code>{CODE_PATTERN})/tree/(?P<match>[0-9]{{1,18}})\.svg$", poster),
]
