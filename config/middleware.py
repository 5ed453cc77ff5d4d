"""Django middleware for the content security policy and the Host header."""

from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.utils.deprecation import MiddlewareMixin


class ContentSecurityPolicy(MiddlewareMixin):
    """Adds a policy that forbids inline scripts and styles, and anything from another host."""

    POLICY = (
        "default-src 'self'; base-uri 'none'; object-src 'none'; "
        "form-action 'self'; frame-ancestors 'self'"
    )

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Safari 15 doesn't count the site's own WebSocket as 'self' (WebKit bug 201591).
        connect = " ".join(["connect-src 'self'", *_socket_origins(request)])
        response.headers.setdefault("Content-Security-Policy", f"{self.POLICY}; {connect}")
        return response


def _socket_origins(request: HttpRequest) -> list[str]:
    origins = []
    if settings.PUBLIC_URL:
        origins = [settings.PUBLIC_URL.replace("http", "ws", 1)]
    else:
        with suppress(DisallowedHost):  # Raised for anything but a name or address and a port.
            # Both schemes, because a proxy may have added TLS without saying so.
            origins = [f"{scheme}://{request.get_host()}" for scheme in ("ws", "wss")]
    return [origin for origin in origins if "[" not in origin]  # A policy can't name IPv6.


class KnownHost(CommonMiddleware):
    """Django's `CommonMiddleware`, except that two pages are served under any Host header.

    A health check, or Prometheus, calls the machine by its own address, not by the site's name.
    """

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        is_for_a_machine = request.path in ("/healthz", "/metrics")
        return None if is_for_a_machine else super().process_request(request)
