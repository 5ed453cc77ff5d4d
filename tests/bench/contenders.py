"""The three servers, each with its way of making rooms."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.bench.copies import copy_rooms
from tests.bench.fam_room import FamRoom
from tests.bench.floor_room import FloorRoom
from tests.bench.machine import ON_SERVER_CORE
from tests.bench.peer_room import PeerRoom
from tests.bench.seating import seated_room
from tests.support.server import Server

_PEER = Path(__file__).with_name("peer")


class Parlour:
    sends_ticks = True

    def __init__(self, folder, name="parlour", module="config", languages=("en",), **environment):
        self.name, self._languages = name, languages
        command = (*ON_SERVER_CORE, sys.executable, "-m", module)
        self.server = Server(folder / name, command=command, **environment)
        self.original = None

    async def one_room(self):
        return await seated_room(self.server, languages=self._languages)

    async def prepare_crowds(self):
        """Pauses a game in its endgame, whose clock ticks even while a guess awaits its answer."""
        self.original = room = await self.one_room()
        await room.ready()
        await room.host_taps("start_endgame")
        await room.next_tick()
        await room.host_taps("pause")
        room.close()

    def crowd(self, rooms):
        copies = copy_rooms(self.server, self.original.code, rooms)
        return [FamRoom(self.server.port, code, cookies) for code, cookies in copies]


class Floor:
    name, sends_ticks = "floor", True

    def __init__(self, folder, ticking_like):
        command = (*ON_SERVER_CORE, sys.executable, "-m", "tests.bench.floor_server")
        self.server, self._parlour = Server(folder / self.name, command=command), ticking_like

    async def one_room(self):
        return await FloorRoom(self.server.port).open()

    def crowd(self, rooms):
        return [FloorRoom(self.server.port, self._parlour.original.tick_size) for _ in range(rooms)]


class Peer:
    name, sends_ticks = "peer", False

    def __init__(self, folder):
        command = (*ON_SERVER_CORE, "node", str(_PEER / "server.js"))
        self.server = Server(folder / self.name, command=command, NODE_ENV="production")

    async def one_room(self):
        return await PeerRoom(self.server.port).open()

    def crowd(self, rooms):
        return [PeerRoom(self.server.port) for _ in range(rooms)]


def install_peer():
    """Returns why the peer must be left out, if it must."""
    if not (shutil.which("node") and shutil.which("npm")):
        return "Node is not installed (apt-get install nodejs npm)"
    if (_PEER / "node_modules" / "boardgame.io").is_dir():
        return None
    print("Installing boardgame.io, this once", file=sys.stderr)
    command = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
    failed = subprocess.run(command, cwd=_PEER, capture_output=True).returncode
    return "`npm install` failed in tests/bench/peer" if failed else None
