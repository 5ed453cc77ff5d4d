"""Django's in-memory cache, made to let go of what has expired."""

import time
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

_SWEEP_EVERY_SECONDS = 10


class SweptCache(LocMemCache):
    """Deletes expired entries as new ones are stored.

    Django waits until one is asked for again, which a rate limit's count for a past minute never
    is. They would fill the cache, and then push out counts that still matter.
    """

    _swept_at = 0.0  # On the class, because each thread has its own instance.

    def _set(self: Any, *entry: Any, **options: Any) -> None:
        """Is called with the cache's lock held."""
        now = time.time()
        if abs(now - SweptCache._swept_at) > _SWEEP_EVERY_SECONDS:
            SweptCache._swept_at = now
            for key in [key for key, ends in self._expire_info.items() if ends and ends <= now]:
                self._delete(key)
        super()._set(*entry, **options)  # type: ignore[misc]
