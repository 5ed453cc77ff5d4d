"""Getting the data directory ready: tables, shipped content and the first admin."""

import secrets

import django
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError


def prepare() -> None:
    django.setup()
    try:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        cause = str(error).strip().splitlines()[0]
        raise ImproperlyConfigured(
            f"Can't use the database (data: {settings.DATA_DIR}): {cause}"
        ) from None


def first_admin_password() -> str | None:
    """Creates the user `admin` if there are no users yet."""
    users = get_user_model().objects
    if users.exists():
        return None
    password = secrets.token_urlsafe(12)
    users.create_superuser("admin", password=password)
    return password
