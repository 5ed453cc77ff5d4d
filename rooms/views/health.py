import asyncio

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from rooms import models

_PATIENCE = 2


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    checks = {"database": models.Room.objects.exists, "channel layer": async_to_sync(_send)}
    for name, check in checks.items():
        try:
            check()
        except Exception:
            return HttpResponse(f"The {name} is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


async def _send() -> None:
    layer = get_channel_layer()
    assert layer is not None
    async with asyncio.timeout(_PATIENCE):
        await layer.group_send("health", {"type": "health"})
