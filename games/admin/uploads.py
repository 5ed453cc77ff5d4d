"""A list kept between its preview and its import.

Each is a session of its own: every process can reach it, it expires, and it does not weigh on
the curator's other requests.
"""

from base64 import b64decode, b64encode

from django.contrib.sessions.backends.db import SessionStore

_KEPT_SECONDS = 24 * 60 * 60


def keep(data: bytes) -> str:
    SessionStore.clear_expired()
    store = SessionStore()
    store["list"] = b64encode(data).decode()
    store.set_expiry(_KEPT_SECONDS)
    store.create()
    return str(store.session_key)


def fetch(ticket: str) -> bytes | None:
    kept = SessionStore(ticket).get("list")
    return b64decode(kept) if kept else None


def forget(ticket: str) -> None:
    SessionStore(ticket).delete()
