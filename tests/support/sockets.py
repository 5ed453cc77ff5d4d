"""A page's socket, against the real ASGI application in this process."""

import asyncio
from functools import wraps
from urllib.parse import urlencode

from channels.testing import WebsocketCommunicator

from config.asgi import application
from tests.support.pages import Page, step_menu

PATIENCE = 20


def runs_async(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Socket:
    def __init__(self, guest, origin="http://testserver"):
        cookies = "; ".join(f"{name}={each.value}" for name, each in guest.client.cookies.items())
        headers = {"host": "testserver", "cookie": cookies, "origin": origin}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items() if value]
        path, _, query = guest.path.partition("?")
        self.communicator = WebsocketCommunicator(application, f"{path}/live?{query}", encoded)
        self.regions, self.last, self.heard = {}, set(), []

    async def __aenter__(self):
        assert (await self.communicator.connect(PATIENCE))[0]
        await self.until(lambda page: page.headline)
        return self

    async def __aexit__(self, *_):
        await self.communicator.disconnect(timeout=PATIENCE)

    async def is_refused(self):
        accepted, _ = await self.communicator.connect(PATIENCE)
        await self.__aexit__()
        return not accepted

    @property
    def page(self):
        return Page(f"<main>{''.join(self.regions.values())}</main>")

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(self.page):
                self._hear(await self.communicator.receive_from(PATIENCE))

    async def closes(self):
        async with asyncio.timeout(PATIENCE):
            while (message := await self.communicator.receive_output(PATIENCE)).get(
                "text"
            ) is not None:
                self._hear(message["text"])
        return message.get("code")

    async def send(self, data):
        await self.communicator.send_to(
            text_data=data if isinstance(data, str) else urlencode(data)
        )

    async def answer_to(self, data):
        self.regions.pop("notice", None)
        await self.send(data)
        await self.until(lambda _: "notice" in self.regions)
        return self.page.notice

    async def taps(self, verb, **values):
        """Every socket is sent a move before its tap is answered, so this one is up to date."""
        while not self.communicator.output_queue.empty():
            self._hear(await self.communicator.receive_from())
        await self.until(lambda page: verb in page.verbs)
        return await self.answer_to(self.page.form(verb, **values).data(**values))

    def _hear(self, text):
        if text.strip():
            self.heard.append(text)
            regions = {node.id: node.html for node in Page(text).dom.css("[hx-swap-oob]")}
            self.regions |= regions
            step_menu(self.regions)
            self.last = set(regions)
