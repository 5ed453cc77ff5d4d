"""The real server, set to let one address open as many rooms as a whole site's visitors would."""

from django.conf import settings
from django.core.signals import request_started

from config.cli import main


def allow_many_rooms(**_):
    """Settings cannot be touched until the command has chosen the data directory."""
    settings.LIMITS["new_rooms"] = 100_000


if __name__ == "__main__":
    request_started.connect(allow_many_rooms)
    main()
