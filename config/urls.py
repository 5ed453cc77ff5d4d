"""The site's URLs."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

urlpatterns = [
    path("admin/", admin.site.urls),
    # Five letters, so it would otherwise be taken for a room code.
    path("admin", RedirectView.as_view(pattern_name="admin:index")),
    path("", include("games.urls")),  # First, since "decks" has five letters too.
    path("", include("rooms.urls")),
]
handler404 = "rooms.views.errors.not_found"
