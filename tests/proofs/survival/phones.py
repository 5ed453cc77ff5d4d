"""Phones on a bad network, which write down every tap they send and every one confirmed."""

import asyncio
from contextlib import suppress

from tests.bots.phone import Phone, Unanswered

_LONGEST_DELAY = 0.3
_LATEST_ECHO = 2


class UnluckyPhone(Phone):
    def __init__(self, name, urls, ssl, *, rng, tally):
        super().__init__(name, urls, ssl)
        self.sent, self.confirmed = [], []
        self._rng, self._tally, self._echoes = rng, tally, []

    async def close(self):
        await asyncio.gather(*self._echoes)
        await super().close()

    async def by_socket(self, form):
        return await self._noted(form, super().by_socket)

    async def by_post(self, form):
        return await self._noted(form, super().by_post)

    async def tap(self, form):
        mishaps = (self._doubled, self._raced, self._delayed, self._echoed, self._cut)
        # Joining again is harmless and so is accepted again; it has no step to put to the test.
        if form["do"] == "join" or self._rng.random() < 0.4:
            return await super().tap(form)
        mishap = self._rng.choice(mishaps)
        self._tally[mishap.__name__.lstrip("_")] += 1
        return await mishap(form)

    async def _doubled(self, form):
        send = self._rng.choice((self.by_socket, self.by_post))
        return await _best_of(send(form), send(form))

    async def _raced(self, form):
        """A socket would always win without the POST's head start."""
        return await _best_of(self.by_post(form), self._late(0.02, self.by_socket, form))

    async def _delayed(self, form):
        return await self._late(_LONGEST_DELAY, super().tap, form)

    async def _echoed(self, form):
        """A second copy turns up when the game has moved on."""
        self._echoes.append(asyncio.create_task(self._echo(form)))
        return await super().tap(form)

    async def _cut(self, form):
        """The socket dies without a goodbye, around the moment that the tap leaves."""
        if self.socket:
            when = self._rng.uniform(0, 0.01)
            asyncio.get_running_loop().call_later(when, self.socket.transport.abort)
        return await super().tap(form)

    async def _echo(self, form):
        with suppress(Unanswered):
            await self._late(_LATEST_ECHO, super().tap, form)

    async def _late(self, seconds, send, form):
        await asyncio.sleep(self._rng.uniform(0, seconds))
        return await send(form)

    async def _noted(self, form, send):
        self.sent.append(form)
        refusal = await send(form)
        if refusal:
            self._tally["refused"] += 1
        else:
            self.confirmed.append(form)
        return refusal


async def _best_of(*copies):
    """Accepted if either copy was."""
    refusals = []
    for copy in asyncio.as_completed(copies):
        with suppress(Unanswered):
            refusals.append(await copy)
    if not refusals:
        raise Unanswered
    return min(refusals, key=len)
