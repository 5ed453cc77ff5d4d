"""How often one address, device or room may do things. Real parties never come near these.

The counts are in Redis when there is one, and so hold across processes.
"""

from enum import Enum
from functools import cache

from django.conf import settings
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter

from rooms.contract.moves import Refused
from rooms.contract.words import Text, _

# An open socket is counted again this often, so a minute's count covers every socket that is open.
SOCKET_LEASE_SECONDS = 60


class OverLimit(Refused):
    pass


class Limit(Enum):
    WRONG_CODES = "300/10 minutes", _("Too many wrong codes from here. Try again in ten minutes.")
    NEW_ROOMS = "300/hour", _("Too many new rooms from here. Try again in an hour.")
    TAPS = "600/minute", _("That’s too many taps. Wait a minute and try again.")
    DEVICE_SOCKETS = "200/minute", _("This device has too many pages open.")
    ROOM_SOCKETS = "2000/minute", _("This room has too many pages open.")

    def __init__(self, rate: str, refusal: Text) -> None:
        self._default, self._refusal = rate, refusal

    @property
    def rate(self) -> RateLimitItem:
        return _parse(settings.LIMITS.get(self.name.lower(), self._default))

    def check(self, who: object) -> None:
        """Refuses if the limit has been reached, without counting."""
        self._ask(who, counting=False)

    def count(self, who: object) -> None:
        self._ask(who, counting=True)

    def _ask(self, who: object, *, counting: bool) -> None:
        ask = limiter().hit if counting else limiter().test
        try:
            allowed = ask(self.rate, self.name, str(who))
        except StorageError:
            return  # A party goes on while Redis restarts.
        if not allowed:
            raise OverLimit(self._refusal)


_parse = cache(parse)


@cache
def limiter() -> FixedWindowRateLimiter:
    if not settings.REDIS_URL:
        return FixedWindowRateLimiter(storage_from_string("memory://"))
    patience = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    storage = storage_from_string(settings.REDIS_URL, wrap_exceptions=True, **patience)
    return FixedWindowRateLimiter(storage)
