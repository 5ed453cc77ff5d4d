"""Opens a room and seats its players, through the real pages."""

import asyncio
from itertools import cycle

from tests.bench.fam_room import FamRoom
from tests.bench.room import SCREENS, Failed
from tests.bots.phone import Phone
from tests.support.pages import Page

_PATIENCE = 60


async def seated_room(server, players=SCREENS - 1, languages=("en",), game="fam"):
    tv = Phone("Host", [server.url])
    opened = await _submit(tv, "/", "/host", game=game)
    code = opened.headers["Location"].split("/")[1]
    phones = [Phone(f"{code} {number}", [server.url]) for number in range(players)]
    for phone in phones:
        await _submit(phone, f"/{code}", f"/{code}", name=phone.name)
    cookies = [
        f"{phone.cookie_header}; django_language={language}"
        for phone, language in zip((tv, *phones), cycle(languages))
    ]
    return await FamRoom(server.port, code, cookies).open()


async def _submit(phone, page, action, **fields):
    try:
        async with asyncio.timeout(_PATIENCE):
            token = Page((await phone.load(page)).text).dom.css_first("[name=csrfmiddlewaretoken]")
            form = {"csrfmiddlewaretoken": token.attributes["value"], **fields}
            response = await phone.load(action, form)
    except TimeoutError:
        raise Failed(f"Gave up on {action}: {phone.trouble}") from None
    finally:
        await phone.close()
    if not response.is_redirect:
        raise Failed(f"{action} answered {response.status_code}: {Page(response.text).text()}")
    return response
