"""The real server, which on SIGUSR1 starts the sweep that it would run within ten minutes."""

import asyncio
import signal

from config.cli import main

_sweeps = []


def sweep(*_):
    from rooms.live.sweeper import sweep_forever  # Django is not set up until the server starts.

    loop = asyncio.get_running_loop()
    _sweeps.append(asyncio.run_coroutine_threadsafe(sweep_forever(), loop))


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, sweep)
    main()
