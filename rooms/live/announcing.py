"""Telling every process that a room has a new revision.

It is only a hint: a channel layer may drop it, and the pulse then finds the revision by itself.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import suppress

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from rooms.party import Party
from rooms.writer import Outcome

logger = logging.getLogger(__name__)
_PATIENCE = 1


async def announce(party: Party) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(_PATIENCE):
            message = {"type": "revision", "revision": party.revision}
            await layer.group_send(_group(party.id), message)
    except Exception as error:  # The move is stored, so its tap must not be reported as failed.
        logger.warning("room=%s announcement lost: %s", party.id, type(error).__name__)


def announced(outcome: Outcome) -> Outcome:
    """For views, which are not async."""
    if outcome.changed:
        async_to_sync(announce)(outcome.party)
    return outcome


async def revisions(room: int) -> AsyncGenerator[int, None]:
    """One channel per live room, not per socket: the in-memory layer scans them all each time."""
    layer = get_channel_layer()
    assert layer is not None
    # While Redis is down this fails first: each failed `new_channel` would leave a queue behind.
    await layer.group_send("nobody", {"type": "nothing"})
    channel = await layer.new_channel()
    try:
        await layer.group_add(_group(room), channel)
        while True:
            yield (await layer.receive(channel))["revision"]
    finally:
        with suppress(Exception):
            await layer.group_discard(_group(room), channel)


def _group(room: int) -> str:
    return f"room.{room}"
