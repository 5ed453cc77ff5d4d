"""Makes Daphne look through all of its connections less often.

With 10,000 sockets each look pauses every room for 20 ms, and Daphne looks three times every two
seconds. The price is that a crashed consumer's socket closes up to three seconds late, and a
handshake times out up to ten seconds late.
"""

import asyncio

from daphne.server import Server

# Each is added to the wait that Daphne itself sets before its next look.
_APPLICATIONS_WAIT_SECONDS = 2
_TIMEOUTS_WAIT_SECONDS = 8


class UnhurriedServer(Server):  # type: ignore[misc]
    def application_checker(self) -> None:
        """Frees closed connections, and logs any exception that ended one."""
        look = super().application_checker
        asyncio.get_running_loop().call_later(_APPLICATIONS_WAIT_SECONDS, look)

    def timeout_checker(self) -> None:
        look = super().timeout_checker
        asyncio.get_running_loop().call_later(_TIMEOUTS_WAIT_SECONDS, look)
