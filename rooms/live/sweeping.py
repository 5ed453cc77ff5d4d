import asyncio
import logging

from rooms import expiry
from rooms.live.database import in_database

logger = logging.getLogger(__name__)
_EVERY_SECONDS = 600


async def sweep_forever() -> None:
    """The server's stand-in for cron."""
    while True:
        try:
            while await in_database(expiry.sweep):
                pass
        except Exception:
            logger.exception("idle rooms will be swept next time")
        await asyncio.sleep(_EVERY_SECONDS)
