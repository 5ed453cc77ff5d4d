"""Times one room on each server. They take turns, so a drift in speed affects all alike."""

import asyncio
from dataclasses import dataclass, field
from math import ceil

from tests.bench.machine import cpu_seconds

_MOVES_A_TURN = 25
_WARM_UP_TURNS = 2
# What a server does after the last screen has changed is part of the move's cost too.
_BETWEEN_MOVES = 0.005


def percentile(samples, percent):
    return sorted(samples)[ceil(len(samples) * percent / 100) - 1]


@dataclass
class Costs:
    latencies: list = field(default_factory=list)
    cpu: float = 0
    bytes: int = 0

    def figures(self):
        moves = len(self.latencies)
        return {
            "p50_ms": 1000 * percentile(self.latencies, 50),
            "p99_ms": 1000 * percentile(self.latencies, 99),
            "cpu_ms": 1000 * self.cpu / moves,
            "kb_per_move": self.bytes / moves / 1024,
        }


async def measure(contenders, moves):
    rooms = {contender: await contender.one_room() for contender in contenders}
    costs = {contender: Costs() for contender in contenders}
    for turn in range(-_WARM_UP_TURNS, ceil(moves / _MOVES_A_TURN)):
        for contender, room in rooms.items():
            await _take_turn(contender.server, room, costs[contender] if turn >= 0 else Costs())
    for room in rooms.values():
        room.close()
    return {contender.name: cost.figures() for contender, cost in costs.items()}


async def _take_turn(server, room, costs):
    for _ in range(_MOVES_A_TURN):
        await room.ready()
        await time_move(server, room, costs)


async def time_move(server, room, costs, rest=_BETWEEN_MOVES):
    cpu, received = cpu_seconds(server), room.bytes
    costs.latencies.append(await room.move())
    await asyncio.sleep(rest)
    costs.cpu += cpu_seconds(server) - cpu
    costs.bytes += room.bytes - received
