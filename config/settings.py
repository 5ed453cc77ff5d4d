"""The only settings file. What may differ between servers comes from the environment."""

import os
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port

from config import environment
from config.data_dir import data_dir, secret_key

django_stubs_ext.monkeypatch()  # Lets `ModelAdmin[Room]` and its like be written.

# A wheel carries templates/ and static/ inside this package; a clone has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = data_dir()
# A server has stored its key by now. A command such as `check` may run with no data folder.
SECRET_KEY = environment.secret_key() or secret_key(DATA_DIR, keep=False)
DEBUG = environment.debug()
LOAD_SHIPPED_DECKS = True
LIMITS = environment.limits()
GROUPS = environment.switch("PARLOUR_GROUPS", default=True)
OWN_DECKS = environment.switch("PARLOUR_OWN_DECKS", default=True)
METRICS_TOKEN = environment.metrics_token()

PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
# A laptop at a party is reached by whatever address the Wi-Fi gave it.
ALLOWED_HOSTS = [split_domain_port(urlsplit(PUBLIC_URL).netloc)[0] or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
HTTPS = PUBLIC_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains is for the owner of the domain to choose.
    "security.W021",  # So is HSTS preloading.
    "security.W019",  # The practice table shows our own pages in frames.
]

PAGES_AT_ONCE = 8
LARGEST_REQUEST = 64 * 1024
# Well above the importer's 5 MB, so that a list a little too long gets the importer's own advice.
LARGEST_ADMIN_REQUEST = DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024
# The paths that take uploads, and so have that limit.
UPLOAD_PATHS = ("/admin/", "/decks/", "/groups/load")

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# Wrong passwords count by address, not by user, or a stranger could lock the admin out.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_CLIENT_IP_CALLABLE = "config.logins.address_to_count"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_CALLABLE = "config.logins.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

INSTALLED_APPS = [
    "daphne",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "config.backups",
    "rooms",
    "games",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "rooms.views.language.DeviceLanguageMiddleware",
    "config.middleware.KnownHost",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "rooms.views.errors.RefusalMiddleware",
    "config.middleware.ContentSecurityPolicy",
    "axes.middleware.AxesMiddleware",
]
CSRF_FAILURE_VIEW = "rooms.views.errors.csrf_failure"
CSRF_COOKIE_HTTPONLY = True
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
X_FRAME_OPTIONS = "SAMEORIGIN"
# Browsers ignore this header on plain http, and log an error for it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

TEMPLATES = [
    # For the admin.
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates" / "django"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    # For players. Every move draws parts, and Jinja does that several times faster.
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {"environment": "rooms.rendering.jinja.environment"},
    },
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
if _postgresql := environment.postgresql():
    # Twelve connections are four for the sockets' threads, and one for each of PAGES_AT_ONCE.
    # The pool doubles its wait after each failure to reconnect. A short `reconnect_timeout` resets
    # that wait, so that play resumes promptly after a long outage.
    _pool = {"min_size": 1, "max_size": 12, "max_idle": 60, "timeout": 5, "reconnect_timeout": 5}
    _options = {"connect_timeout": 5, **_postgresql.get("OPTIONS", {}), "pool": _pool}
    DATABASES["default"] = {**_postgresql, "ENGINE": "config.postgresql", "OPTIONS": _options}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, Any] = {
    "default": {
        "BACKEND": "channels.layers.InMemoryChannelLayer",
        # By default a group forgets its members after a day, and a room may stay open for longer.
        "CONFIG": {"group_expiry": sys.maxsize},
    }
}
# The cache holds only the rate limits' counters.
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "config.cache.SweptCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},  # A busy room has about 30 entries.
    }
}
if REDIS_URL := environment.redis_url():
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {
            "pool_class": "config.redis_pool.SharedPool",
            "socket_timeout": 0.5,
            "socket_connect_timeout": 0.5,
        },
    }
    CHANNEL_LAYERS["default"] = {
        # Unlike channels_redis.core, this one outlives a restart of Redis.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "health_check_interval": 30}]},
    }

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

LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("pt-br", "Português"),
    ("it", "Italiano"),
    ("id", "Indonesia"),
    ("zh-hans", "简体中文"),
    ("ja", "日本語"),
    ("ru", "Русский"),
    ("hi", "हिन्दी"),
    ("ar", "العربية"),
]
# For a device that asks for none of those, and for the admin.
LANGUAGE_CODE = environment.language(dict(LANGUAGES)) or "en-gb"
LOCALE_PATHS = [Path(__file__).parent / "locale"]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = HTTPS
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {} if DEBUG else {"()": "config.logs.OneLine"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line"},
        "metrics": {"class": "rooms.live.metrics.ErrorCounter", "level": "ERROR"},
    },
    "root": {"handlers": ["stderr", "metrics"], "level": "WARNING"},
    "loggers": {
        "rooms": {"level": "INFO"},
        "django": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}
