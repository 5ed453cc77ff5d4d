"""What the server prints when it starts."""

import sys
from contextlib import suppress

import segno
from django.conf import settings

from config.preparing import first_admin_password
from rooms import addresses


def greet(host: str, port: int) -> None:
    bracketed = f"[{host}]" if ":" in host else host
    everywhere = host in ("0.0.0.0", "::")
    url = addresses.for_phones(f"localhost:{port}") if everywhere else f"http://{bracketed}:{port}"
    url = settings.PUBLIC_URL or url
    with suppress(UnicodeEncodeError):
        segno.make(url, micro=False).terminal(compact=True, border=2)
    print(f"Parlour is at {url}")
    if addresses.is_this_machine(host) and not everywhere and not settings.PUBLIC_URL:
        print("Only this machine can reach it. Leave out --host to let phones in.")
    if settings.HTTPS and not settings.TRUSTED_PROXIES:
        print("Set PARLOUR_TRUSTED_PROXIES, or all visitors will share the limits of one address.")
    print(f"Its data is in {settings.DATA_DIR}")
    if password := first_admin_password():
        print(f"Curate the decks at {url}/admin/ as user admin, password {password}")
        print("The password is shown only this once. To reset it: parlour changepassword admin")
    sys.stdout.flush()
