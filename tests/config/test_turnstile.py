import asyncio

from config.turnstile import Turnstile
from tests.support.sockets import runs_async


@runs_async
async def test_a_crowd_of_requests_is_served_a_few_at_a_time_even_if_some_fail():
    inside, crowds = set(), []

    async def page(number, _receive, _send):
        inside.add(number)
        await asyncio.sleep(0)
        crowds.append(len(inside))
        inside.remove(number)
        assert number % 2

    turnstile = Turnstile(page, at_once=3)
    await asyncio.gather(*(turnstile(n, None, None) for n in range(20)), return_exceptions=True)
    assert (len(crowds), max(crowds)) == (20, 3)
