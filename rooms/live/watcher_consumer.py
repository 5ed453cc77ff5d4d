"""The consumer for a watcher's page."""

from urllib.parse import parse_qs

from django.db import Error

from rooms import models
from rooms.access import lookup
from rooms.access.rate_limits import Limit, OverLimit
from rooms.actions import watching
from rooms.contract.moves import Refused
from rooms.live import handshake
from rooms.live.audience import Audience, audience_of
from rooms.live.database import in_database
from rooms.live.page_consumer import PageConsumer
from rooms.live.registry import hubs
from rooms.rendering.regions import SentRegions, SharedRegions
from rooms.screens.parts import Notice
from rooms.state.audience import WatcherState
from rooms.state.visitor import Visitor


class WatcherConsumer(PageConsumer):
    watcher: WatcherState
    _audience: Audience | None = None
    _stage: SharedRegions | None = None
    _version = 0

    def leave(self) -> None:
        if self._audience:
            self._audience.leave(self)

    async def connect(self) -> None:
        caller = handshake.read(self.scope, on_tv=True)
        if caller is None:
            await self.close()
            return
        self.visitor = caller.visitor
        self._sent = SentRegions(caller.csrf_token, self.visitor.language)
        code = self.scope["url_route"]["kwargs"]["code"].upper()
        try:
            async with hubs.watcher_handshakes:
                found = await in_database(_find_and_count, code, self.visitor)
                self._audience = audience = audience_of(found.id)
                await audience.enter(found, self)
                self.watcher = await in_database(watching.enter, audience.room, self.visitor)
        except (Refused, models.Room.DoesNotExist, Error):
            await self.close()
            return
        await self._start()
        await self.show(audience)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answers each tap before it reads the next, so that every one gets its own answer."""
        if text_data and (audience := self._audience) and self._open:
            await self._answer(audience, await audience.tap(self, parse_qs(text_data)))

    async def show(self, audience: Audience) -> None:
        """Sends whatever has changed since this page was last served."""
        if not self._open:
            return
        room = audience.room
        if room.switches.no_watchers or room.has_removed(self.visitor):
            await self.send_away()
        elif self.is_silent:
            await self._hang_up()
        else:
            view = room.seen_by(self.visitor)
            stage = audience.stage(view.at_table, self.visitor.language)
            changed = stage.since(self._version if stage is self._stage else 0)
            self._stage, self._version = stage, stage.version
            own = self._sent.region("taps", audience.own_taps(view, self.watcher))
            await self._send(changed + own)

    async def _answer(self, audience: Audience, outcome: WatcherState | Refused) -> None:
        if isinstance(outcome, WatcherState):
            self.watcher = outcome
        await self.show(audience)
        notice = (Notice(outcome.reason),) if isinstance(outcome, Refused) else ()
        await self._send(self._sent.notice(notice))
        if isinstance(outcome, OverLimit):
            await self._hang_up()


def _find_and_count(code: str, visitor: Visitor) -> lookup.FoundRoom:
    found = lookup.find_room(code, visitor, watching=True)
    Limit.DEVICE_SOCKETS.count(visitor.key or visitor.address)
    Limit.WATCHER_SOCKETS.count(found.id)
    return found
