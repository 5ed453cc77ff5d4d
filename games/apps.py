"""The games app, which registers both games and seeds the shipped decks after each migrate."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Decks")

    def ready(self) -> None:
        from games.decks.own.in_groups import GroupDecks
        from games.decks.seeding.after_migrate import seed_database
        from games.fam.game import Fam
        from games.undercover.game import Undercover
        from rooms import shelf

        shelf.register(Fam())
        shelf.register(Undercover())
        shelf.register_decks(GroupDecks())
        post_migrate.connect(seed_database, sender=self)
