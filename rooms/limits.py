"""How often one address, device or room may do things. Real parties never come near these.

The counts are in Django's cache, which is Redis wherever there are several processes.
"""

from contextlib import suppress
from enum import Enum
from hashlib import blake2s

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from rooms import world
from rooms.contract.moves import Refused
from rooms.contract.words import Text, _

# An open socket is counted again this often, so a minute's count covers every socket that is open.
SOCKET_LEASE_SECONDS = 60


class OverLimit(Refused):
    pass


class Limit(Enum):
    """How many, in how many seconds, and what to say past that."""

    WRONG_CODES = 300, 600, _("Too many wrong codes from here. Try again in ten minutes.")
    NEW_ROOMS = 300, 3600, _("Too many new rooms from here. Try again in an hour.")
    TAPS = 600, 60, _("That’s too many taps. Wait a minute and try again.")
    DEVICE_SOCKETS = 200, SOCKET_LEASE_SECONDS, _("This device has too many pages open.")
    ROOM_SOCKETS = 2000, SOCKET_LEASE_SECONDS, _("This room has too many pages open.")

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
        key = self._key(who)
        with suppress(RedisError, ValueError):  # `incr` raises if the count was just evicted.
            if (1 if cache.add(key, 1, self._seconds) else cache.incr(key)) > self.most:
                raise OverLimit(self._refusal)

    def _key(self, who: object) -> str:
        """Scrambled, so that no address is kept."""
        window = world.now() // self._seconds
        return blake2s(f"{settings.SECRET_KEY} {self.name} {window} {who}".encode()).hexdigest()
