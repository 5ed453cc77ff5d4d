from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import re_path

from rooms.live.consumer import RoomConsumer


class Nowhere(AsyncWebsocketConsumer):
    """Channels raises, and so answers 500, for a socket with no route."""

    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


_CONSUMERS: dict[str, Any] = {
    r"^(?P<code>[A-Za-z]{5})/live$": RoomConsumer.as_asgi(on_tv=False),
    r"^(?P<code>[A-Za-z]{5})/tv/live$": RoomConsumer.as_asgi(on_tv=True),
    "": Nowhere.as_asgi(),
}
_ROUTES: list[Any] = [re_path(route, consumer) for route, consumer in _CONSUMERS.items()]
sockets = URLRouter(_ROUTES)
