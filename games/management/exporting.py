"""What the three export commands share."""

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from games.decks.groups import Group, find_group
from games.management.output import Utf8Command


class ExportCommand(Utf8Command):
    def write(self, csv: str) -> None:
        self.stdout.write(csv, ending="")

    def named(self, model: type[Group], name: str) -> Group:
        groups = model.objects.all()
        if group := find_group(groups, name.strip()):
            return group
        raise CommandError(
            _("There is no %(kind)s called “%(name)s”. There are: %(names)s.")
            % {"kind": model._meta.verbose_name, "name": name, "names": "; ".join(map(str, groups))}
        )
