"""Rate limits for an address, a device or a room, set well above what a real party does.

The counts are kept in Django's cache, which is Redis wherever there are several processes.
"""

from contextlib import suppress
from enum import Enum
from hashlib import blake2s

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from rooms.contract.moves import Refused
from rooms.contract.words import Text, _
from rooms.state import time_and_chance

# An open socket is counted again this often, so a minute's count covers every socket that is open.
SOCKET_RECOUNT_SECONDS = 60


class OverLimit(Refused):
    """Refuses a request that is past a limit."""


class Limit(Enum):
    """Each limit's most events, its period in seconds, and the refusal past it."""

    WRONG_CODES = 300, 600, _("Too many wrong codes from here. Try again in ten minutes.")
    NEW_ROOMS = 300, 3600, _("Too many new rooms from here. Try again in an hour.")
    NEW_GROUPS = 100, 3600, _("Too many new groups from here. Try again in an hour.")
    GROUP_FILES = 30, 3600, _("Too many group files from here. Try again in an hour.")
    NEW_DECKS = 300, 3600, _("Too many new decks from here. Try again in an hour.")
    LISTS = 1200, 3600, _("Too many lists from here. Try again in an hour.")
    TAPS = 600, 60, _("That’s too many taps. Wait a minute and try again.")
    DEVICE_SOCKETS = 200, SOCKET_RECOUNT_SECONDS, _("This device has too many pages open.")
    ROOM_SOCKETS = 2000, SOCKET_RECOUNT_SECONDS, _("This room has too many pages open.")
    NEW_WATCHERS = 10_000, 3600, _("Too many have come to watch this room. Try again in an hour.")
    WATCHER_SOCKETS = 8000, SOCKET_RECOUNT_SECONDS, _("This room has too many pages open.")

    def __init__(self, most: int, seconds: int, refusal: Text) -> None:
        self._most, self._seconds, self._refusal = most, seconds, refusal

    @property
    def most(self) -> int:
        return int(settings.LIMITS.get(self.name.lower(), self._most))

    def check(self, who: object) -> None:
        """Refuses if the limit has been reached, without counting."""
        with suppress(RedisError):  # A party goes on while Redis restarts.
            if cache.get(self._key(who), 0) >= self.most:
                raise OverLimit(self._refusal)

    def count(self, who: object) -> None:
        """Counts one event for `who`, and refuses it if it is past the limit."""
        with suppress(RedisError, ValueError):  # `incr` raises if the count was just evicted.
            if self._add_one(self._key(who)) > self.most:
                raise OverLimit(self._refusal)

    def _add_one(self, key: str) -> int:
        try:
            return cache.incr(key)
        except ValueError:  # It is the period's first.
            return 1 if cache.add(key, 1, self._seconds) else cache.incr(key)

    def _key(self, who: object) -> str:
        """Returns this period's cache key for `who`, hashed so that no address is kept."""
        window = time_and_chance.now() // self._seconds
        return blake2s(f"{settings.SECRET_KEY} {self.name} {window} {who}".encode()).hexdigest()
