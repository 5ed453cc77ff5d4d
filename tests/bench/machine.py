"""Pins processes to cores, and measures their CPU time and memory."""

import asyncio
import os
import resource
import time
from contextlib import suppress
from pathlib import Path

import psutil

_CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = _CORES[0], _CORES[-1]
ON_SERVER_CORE = ("taskset", "--cpu-list", str(SERVER_CORE))
# A cluster has every core but the load's, or shares that too if it would be left with only one.
CLUSTER_CORES = _CORES[:-1] if len(_CORES) > 2 else _CORES


def become_the_load():
    """Returns how many files this process and its servers may each have open."""
    os.sched_setaffinity(0, {LOAD_CORE})
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    return min(hard, 65536)


def describe():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(": ")[1] for line in lines if line.startswith("model name")), "CPU")
    cores = f"server on core {SERVER_CORE}, load on core {LOAD_CORE}"
    if SERVER_CORE == LOAD_CORE:
        cores = "server and load SHARE ONE CORE"
    return f"{model}; {cores}; load average {os.getloadavg()[0]:.1f} at the start"


def cpu_seconds(server):
    """Reads a server's CPU clock (see clock_getcpuclockid), as /proc has only 10 ms steps."""
    return time.clock_gettime((~server.process.pid << 3) | 2)


def family(service):
    """Returns a service's process and its children."""
    parent = psutil.Process(service.process.pid)
    return [parent, *parent.children()]


def family_cpu_seconds(service):
    """Adds up the CPU time of a service and its children, those that have ended included."""
    seconds = 0
    for process in family(service):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def memory(server):
    return psutil.Process(server.process.pid).memory_info().rss


async def until_idle(server, most_seconds=20):
    """Waits until a server is idle, so that one trial's clean-up doesn't slow the next."""
    for _ in range(most_seconds * 4):
        before = cpu_seconds(server)
        await asyncio.sleep(0.25)
        if cpu_seconds(server) - before < 0.02:
            return
