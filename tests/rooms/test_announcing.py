import pytest
from channels.layers import get_channel_layer
from redis import RedisError

from rooms.live import announcing
from tests.support.server import free_port
from tests.support.sockets import runs_async


@runs_async
async def test_trying_to_listen_while_redis_is_down_leaves_nothing_behind(settings):
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    hosts = [f"redis://127.0.0.1:{free_port()}"]
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": backend, "CONFIG": {"hosts": hosts}}}
    with pytest.raises(RedisError):
        await anext(announcing.revisions(1))
    assert get_channel_layer().channels == {}
