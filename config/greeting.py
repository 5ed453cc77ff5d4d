"""What the server prints when it starts."""

import sys
from contextlib import suppress

import segno
from django.conf import settings

from config.logins import create_first_admin
from rooms import addresses

_EVERYWHERE = ("0.0.0.0", "::")


def greet(host: str, port: int) -> None:
    url = _url(host, port)
    with suppress(UnicodeEncodeError):  # Not every console has the blocks to draw it with.
        segno.make(url, micro=False).terminal(compact=True, border=2)
    print(f"Parlour is at {url}")
    if addresses.is_this_machine(host) and host not in _EVERYWHERE and not settings.PUBLIC_URL:
        print("Only this machine can reach it. Leave out --host to let phones in.")
    if settings.HTTPS and not settings.TRUSTED_PROXIES:
        print("Set PARLOUR_TRUSTED_PROXIES, or all visitors will share the limits of one address.")
    print(f"Its data is in {settings.DATA_DIR}")
    if password := create_first_admin():
        print(f"Curate the decks at {url}/admin/ as user admin, password {password}")
        print("The password is shown only this once. To reset it: parlour changepassword admin")
    sys.stdout.flush()


def _url(host: str, port: int) -> str:
    if settings.PUBLIC_URL or host in _EVERYWHERE:
        return addresses.for_phones(f"localhost:{port}")
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
