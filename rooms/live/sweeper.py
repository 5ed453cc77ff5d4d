"""Deletes idle rooms and unused groups in the background, so that a server needs no cron job."""

import asyncio
import logging

from rooms.live.database import in_database
from rooms.storage import expiry

logger = logging.getLogger(__name__)
_EVERY_SECONDS = 600


async def sweep_forever() -> None:
    """Sweeps now, and every ten minutes after."""
    while True:
        try:
            for sweep in expiry.sweep, expiry.sweep_unused:
                while await in_database(sweep):
                    pass
        except Exception:
            logger.exception("idle rooms will be swept next time")
        await asyncio.sleep(_EVERY_SECONDS)
