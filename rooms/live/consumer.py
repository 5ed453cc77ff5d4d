"""The consumer for a player's page or the room page, which sends fragments and receives taps."""

import time
from urllib.parse import parse_qs

from django.db import Error

from rooms import models
from rooms.access import lookup
from rooms.access.rate_limits import SOCKET_RECOUNT_SECONDS, Limit, OverLimit
from rooms.contract.moves import Refused
from rooms.contract.parts import Parts
from rooms.live import handshake
from rooms.live.database import in_database, soon
from rooms.live.hub import Hub
from rooms.live.page_consumer import PageConsumer
from rooms.live.registry import hubs
from rooms.rendering.regions import SentRegions
from rooms.screens import join, page, stage
from rooms.screens.parts import TRY_AGAIN, Notice
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import database_errors
from rooms.storage.database_errors import DAMAGED


class RoomConsumer(PageConsumer):
    hub: Hub | None = None

    def __init__(self, *, on_tv: bool, on_stage: bool = False) -> None:
        super().__init__()
        self._on_tv, self._on_stage = on_tv, on_stage
        self._frame: page.Frame | None = None
        self._drawn = ""
        self._counted_at = time.monotonic()
        self._is_over_limit = False

    def leave(self) -> None:
        if self.hub:
            hubs.leave(self.hub, self)

    async def connect(self) -> None:
        caller = handshake.read(self.scope, on_tv=self._on_tv, on_stage=self._on_stage)
        if caller is None:
            await self.close()
            return
        self.visitor = caller.visitor
        self._sent = SentRegions(caller.csrf_token, self.visitor.language)
        self._code = self.scope["url_route"]["kwargs"]["code"].upper()
        try:
            async with hubs.handshake_slots:
                found = await in_database(_find_and_count, self._code, self.visitor)
                self.hub = await hubs.enter(found, self)
        except (Refused, models.Room.DoesNotExist, Error):
            await self.close()
            return
        if self.hub.room.has_removed(self.visitor):
            await self.close()
            return
        await self._start()
        await self.hub.welcome(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Handles a tap's form, or an empty message, which answers a heartbeat."""
        if not text_data or self.hub is None or not self._open:
            return
        try:
            outcome = await self.hub.tap(self.visitor, parse_qs(text_data))
            notice = join.notice(outcome.refusal, outcome.move)
        except models.Room.DoesNotExist:
            await self.send_away()
            return
        except OverLimit as refusal:
            await self._send(self._sent.notice((Notice(refusal.reason),)))
            await self._hang_up()  # So that its other queued taps are dropped too.
            return
        except Error as error:
            notice = (Notice(DAMAGED if database_errors.is_damage(error) else TRY_AGAIN),)
        await self._send(self._sent.notice(notice))

    async def draw(self, room: RoomState, faces: Parts) -> None:
        if not self._open:
            return
        if self._on_stage:
            shown = stage.for_a_player(room, self.visitor, self._frame)
        else:
            shown = page.page(room, self.visitor, faces, self._frame)
        lost_seat = self._frame and self._frame.viewer.seats and not shown.frame.viewer.seats
        self._frame = shown.frame
        if lost_seat or room.code != self._code or room.has_removed(self.visitor):
            await self.send_away()
        else:
            self._drawn += "".join(self._sent.changes(shown).values())

    async def tick(self, faces: Parts) -> None:
        if self._open and self.hub and self._frame and self._frame.has_entered:
            if self.hub.room.matches:  # Each table has its own clocks.
                faces = page.clock_faces(self.hub.room.seen_by(self.visitor))
            self._drawn += self._sent.tick(faces)

    async def deliver(self) -> None:
        drawn, self._drawn = self._drawn, ""
        await self._send(drawn)

    async def check(self) -> None:
        """Hangs up on a page that is silent, or that is one too many."""
        if self.is_silent or self._is_over_limit:
            await self._hang_up()
        elif self.hub and time.monotonic() - self._counted_at > SOCKET_RECOUNT_SECONDS:
            self._counted_at = time.monotonic()
            soon(self._count_again, self.hub.room.id)

    def _count_again(self, room_id: int) -> None:
        """Runs on a database thread, so that no tick waits for it. The next check may hang up."""
        try:
            _count_socket(room_id, self.visitor)
        except OverLimit:
            self._is_over_limit = True


def _find_and_count(code: str, visitor: Visitor) -> lookup.FoundRoom:
    found = lookup.find_room(code, visitor)
    _count_socket(found.id, visitor)
    return found


def _count_socket(room_id: int, visitor: Visitor) -> None:
    Limit.DEVICE_SOCKETS.count(visitor.key or visitor.address)
    Limit.ROOM_SOCKETS.count(room_id)
