"""A room of bots that may be split into tables, and may have watchers who pick in its polls."""

import asyncio
from contextlib import suppress

from tests.bots.minds import Host, Player
from tests.bots.phone import Unanswered
from tests.bots.table import Table
from tests.support.pages import Page


class Crowd(Table):
    """`players` sit at each of its `tables`. If it `is_kept`, its host makes a group of it."""

    def __init__(self, urls, game, players, *, tables, watchers, is_kept, **how):
        super().__init__(urls, game, players * tables, **how)
        self._size, self.tables, self.is_kept = players, tables, is_kept
        self.watchers = [self._phone(f"Watcher {n}", n) for n in range(watchers)]

    async def play(self):
        try:
            return await super().play()
        finally:
            for phone in self.watchers:
                await phone.close()

    async def _open_room(self, tv):
        code = await super()._open_room(tv)
        tv.path = f"/{code}/tv"
        while self.tables > 1:
            form = Page((await tv.load(tv.path)).text).form("set_table_size")
            if await self._tap(tv, form.data(size=str(self._size))):
                break
        while self.is_kept and "keep_group" in (page := Page((await tv.load(tv.path)).text)).verbs:
            await self._tap(tv, page.form("keep_group").data(name=f"Group {code}"))
        return code

    def _bots(self, code):
        for number, phone in enumerate(self.watchers):
            query = f"?table={number % self.tables + 1}" if self.tables > 1 else ""
            yield self._pick_in_each_poll(phone, f"/{code}/watch{query}", self._own_chance())
        yield from super()._bots(code)

    def _mind(self, phone):
        if self.tables == 1:
            return super()._mind(phone)
        if phone is self.phones[0]:
            return RoomHost(self._players, self._options, self._own_chance())
        return TablePlayer(phone.name, self._own_chance())

    def _winner(self):
        if self.tables == 1:
            return super()._winner()
        return self.phones[0].screen.page.headline

    async def _pick_in_each_poll(self, phone, path, rng):
        """A watcher never changes its mind, so whichever copy of a pick comes last is right."""
        await self._open_page(phone, path)
        screen, picked = phone.screen, set()
        while not screen.page.is_over:
            screen.changed.clear()
            ballots = [form.data() for form in screen.page.forms_for("pick")]
            if not ballots or ballots[0]["poll"] in picked:
                await screen.changed.wait()
                continue
            ballot = rng.choice(ballots)
            while ballot["poll"] not in picked:
                await phone.live.wait()
                with suppress(Unanswered):
                    await phone.tap(ballot)
                    picked.add(ballot["poll"])
                await asyncio.sleep(0.05)


class RoomHost(Host):
    """Deals, and then leaves every table to its own host."""

    def is_done(self, page):
        return page.headline == "Every table has finished"


class TablePlayer(Player):
    """Plays, and runs the game too if this phone is its table's host."""

    def __init__(self, name, rng):
        super().__init__(name, rng)
        self._as_host = Host(players=0, options={}, rng=rng)

    def choose(self, page):
        return super().choose(page) or self._as_host.choose(page)
