"""One whole game: a host on the room page, and a bot on each phone."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tests.bots.minds import Host, Player
from tests.bots.phone import Phone, Unanswered
from tests.support.pages import Page

_TAP_AGAIN_SECONDS = 1


class Unplayable(Exception):
    """Its message is one line for whoever started the bots."""


@dataclass(frozen=True)
class Result:
    code: str
    winner: str
    moves: int


def play_game(urls, game="fam", players=6, **how):
    """Plays to the end and returns a `Result`, or raises `Unplayable`. `Table` explains `how`."""
    return asyncio.run(Table(urls, game, players, **how).play())


class Table:
    """`urls` is a server's address, or a list of them to spread the bots over.

    `between_moves(count)` is called in a thread after each accepted tap, and no tap is begun until
    it returns. `options` fills in the host's set-up form. The bots outwait a server that is down,
    and give up after `patience` seconds without a move.
    """

    def __init__(
        self,
        urls,
        game,
        players,
        *,
        ssl=None,
        between_moves=None,
        options=None,
        seed=None,
        patience=60,
        phone=Phone,
    ):
        urls = [url.rstrip("/") for url in ([urls] if isinstance(urls, str) else urls)]
        self._game, self._players, self._options = game, players, options or {}
        self._size = players  # At each table.
        self._between_moves, self._patience, self._rng = between_moves, patience, Random(seed)
        self._phone = lambda name, n: phone(
            name, urls[n % len(urls) :] + urls[: n % len(urls)], ssl
        )
        self._still = asyncio.Lock()
        self.moves, self._refusal = 0, ""
        self.phones = [self._phone("Host", 0)]

    async def play(self):
        self._moved_at = time.monotonic()
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._background = [self._tasks.create_task(self._watch())]
                result = await self._play()
                for task in self._background:
                    task.cancel()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
        finally:
            for phone in self.phones:
                await phone.close()
        return result

    async def _play(self):
        tv = self.phones[0]
        code = await self._open_room(tv)
        self.phones += [self._phone(f"Bot {n}", n) for n in range(1, self._players + 1)]
        await asyncio.wait([self._tasks.create_task(bot) for bot in self._bots(code)])
        return Result(code, self._winner(), self.moves)

    def _bots(self, code):
        for phone in self.phones:
            path = f"/{code}/tv" if phone is self.phones[0] else f"/{code}"
            yield self._sit(phone, path, self._mind(phone))

    def _mind(self, phone):
        if phone is self.phones[0]:
            return Host(self._players, self._options, self._own_chance())
        return Player(phone.name, self._own_chance())

    def _winner(self):
        endings = {phone.screen.page.headline for phone in self.phones}
        if len(endings) > 1:
            raise Unplayable(f"The screens disagree about who won: {sorted(endings)}")
        return endings.pop()

    def _own_chance(self):
        return Random(self._rng.random())

    async def _open_room(self, tv):
        home = Page((await tv.load("/")).text)
        if not (token := home.dom.css_first("[name=csrfmiddlewaretoken]")):
            raise Unplayable("That address answers, but not with Parlour’s home page.")
        form = {"csrfmiddlewaretoken": token.attributes["value"], "game": self._game}
        opened = await tv.load("/host", form)
        if not opened.is_redirect:
            raise Unplayable(f"No room was opened: {Page(opened.text).headline}")
        path = opened.headers["Location"]
        sizes = Page((await tv.load(path)).text).text(".eyebrow")
        fewest, most = map(int, re.findall(r"\d+", sizes))
        if not fewest <= self._size <= most:
            raise Unplayable(f"{self._size} can’t play {sizes.replace(' · ', ': it is for ')}.")
        return path.split("/")[1]

    async def _open_page(self, phone, path):
        phone.path = path
        await phone.load(path)
        self._background.append(self._tasks.create_task(phone.stay_live()))

    async def _sit(self, phone, path, mind):
        await self._open_page(phone, path)
        screen, spent = phone.screen, None
        while not mind.is_done(screen.page):
            screen.changed.clear()
            form = mind.choose(screen.page)
            if form is None or form["step"] == spent:
                await screen.changed.wait()
            elif await self._tap(phone, form):
                spent = form["step"]
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_TAP_AGAIN_SECONDS):
                        await screen.changed.wait()
                await phone.live.wait()

    async def _tap(self, phone, form):
        async with self._still:
            pass
        try:
            refusal = await phone.tap(form)
        except Unanswered:
            return False
        if refusal:
            self._refusal = f"{phone.name} was last told “{refusal}”"
            return False
        async with self._still:
            self.moves += 1
            if self._between_moves:
                await asyncio.to_thread(self._between_moves, self.moves)
            self._moved_at, self._refusal = time.monotonic(), ""
        return True

    async def _watch(self):
        while True:
            async with self._still:
                left = self._moved_at + self._patience - time.monotonic()
            if left <= 0:
                raise Unplayable(self._why_stuck())
            await asyncio.sleep(left)

    def _why_stuck(self):
        headline = self.phones[0].screen.page.headline
        trouble = next((phone.trouble for phone in self.phones if phone.trouble), "")
        clues = (headline and f"the room page says “{headline}”", self._refusal, trouble)
        return f"Stuck after {self.moves} moves: {'; '.join(filter(None, clues))}"
