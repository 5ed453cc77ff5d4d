import asyncio
from itertools import count

from tests.bench.room import Room

_numbers = count()


class FloorRoom(Room):
    def __init__(self, port, tick_size=0):
        super().__init__(port)
        self._path, self._tick_size, self._posts = f"/{next(_numbers)}", tick_size, None

    async def ready(self):
        if self._posts is None:
            self._answers, self._posts = await asyncio.open_connection("127.0.0.1", self.port)

    async def move(self):
        post = f"POST {self._path} HTTP/1.1\r\nHost: floor\r\nContent-Length: 0\r\n\r\n"
        seconds = await self._timed(self._posts.write, post.encode())
        await self._answers.readuntil(b"\r\n\r\n")
        return seconds

    def close(self):
        super().close()
        if self._posts:
            self._posts.close()

    async def _connect(self, wire):
        await wire.open(self.port, f"{self._path}?{self._tick_size}")

    def _heard(self, wire, text):
        wire.beat()
        if text.startswith("m"):
            self._shown(wire)
        else:
            self.ticks += 1
