"""The admin's pages for the decks. Matches have none, so that no live secret can be read here."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin import cards, categories, identities, own_decks, packs, pairs  # noqa: F401

admin.site.site_header = admin.site.site_title = _("Parlour")
admin.site.index_title = _("Admin")
admin.site.enable_nav_sidebar = False  # The lists need the whole width of the page.
admin.site.index_template = "admin/welcome.html"
