"""The URLs of a room's sockets."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from rooms.access import codes
from rooms.live.consumer import RoomConsumer
from rooms.live.watcher_consumer import WatcherConsumer


class Nowhere(AsyncWebsocketConsumer):
    """Closes a socket at any other URL, for which Channels would answer with a 500."""

    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


_CONSUMERS: dict[str, Any] = {
    rf"^(?P<code>{codes.PATTERN})/live$": RoomConsumer.as_asgi(on_tv=False),
    rf"^(?P<code>{codes.PATTERN})/tv/live$": RoomConsumer.as_asgi(on_tv=True),
    rf"^(?P<code>{codes.PATTERN})/stage/live$": RoomConsumer.as_asgi(on_tv=True, on_stage=True),
    rf"^(?P<code>{codes.PATTERN})/watch/live$": WatcherConsumer.as_asgi(),
    "": Nowhere.as_asgi(),
}
_ROUTES: list[Any] = [re_path(route, consumer) for route, consumer in _CONSUMERS.items()]
sockets = URLRouter(_ROUTES)
