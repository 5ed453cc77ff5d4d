"""The floor: bare Daphne, answering a POST by sending a ready-made 3 KB to the room's sockets."""

import argparse
import asyncio
from collections import defaultdict

from daphne.server import Server

MOVE = {"type": "websocket.send", "text": "m" * 3072}
rooms = defaultdict(set)
clocks = {}


async def application(scope, receive, send):
    await receive()
    if scope["type"] == "websocket":
        await watch(scope["path"], int(scope["query_string"]), receive, send)
        return
    await broadcast(scope["path"], MOVE)
    await send({"type": "http.response.start", "status": 204, "headers": []})
    await send({"type": "http.response.body"})


async def watch(room, tick_size, receive, send):
    await send({"type": "websocket.accept"})
    await send(MOVE)
    rooms[room].add(send)
    if tick_size and room not in clocks:
        clocks[room] = asyncio.create_task(tick(room, tick_size))
    while (await receive())["type"] != "websocket.disconnect":
        pass
    rooms[room].discard(send)


async def tick(room, size):
    message = {"type": "websocket.send", "text": "t" * size}
    while rooms[room]:
        await asyncio.sleep(1)
        await broadcast(room, message)


async def broadcast(room, message):
    for send in list(rooms[room]):
        await send(message)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port")
    endpoint = f"tcp:port={parser.parse_known_args()[0].port}:interface=127.0.0.1:backlog=2048"
    Server(application, [endpoint], ping_interval=120).run()
