"""The only settings file. What may differ between servers comes from the environment."""

import os
from pathlib import Path
from typing import Any

from config.data_dir import open_data_dir, secret_key

# A wheel carries templates/ and static/ inside this package; a clone has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = open_data_dir()
SECRET_KEY = secret_key(DATA_DIR)
DEBUG = os.environ.get("PARLOUR_DEBUG") == "1"
PUBLIC_URL = os.environ.get("PARLOUR_PUBLIC_URL", "").rstrip("/")
# A laptop at a party is reached by whatever address the Wi-Fi gave it.
ALLOWED_HOSTS = ["*"]
LOAD_SHIPPED_DECKS = True

INSTALLED_APPS = [
    "daphne",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rooms",
    "games",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.policy.ContentSecurityPolicy",
]
CSRF_FAILURE_VIEW = "rooms.views.errors.csrf_failure"
CSRF_COOKIE_HTTPONLY = True
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
X_FRAME_OPTIONS = "SAMEORIGIN"
# Browsers ignore this header on plain http, and log an error for it.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "rooms.templatetags.parts"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "parlour.sqlite3",
        "OPTIONS": {
            # SQLite ignores select_for_update; taking its write lock up front stands in for it.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA secure_delete=ON",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
# The `parlour` server collects hashed, compressed copies; anything else serves the sources.
if os.environ.get("PARLOUR_COLLECTED") == "1":
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
        "staticfiles": {"BACKEND": "config.storage.HashedStorage"},
    }
else:
    SERVESTATIC_USE_FINDERS = True
    SERVESTATIC_AUTOREFRESH = True

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
