"""Refuses a request that is too large, before its body is read.

This is done in Twisted, because Daphne stores a whole body before it calls any middleware.
"""

from django.conf import settings
from django.utils.translation import gettext as _
from twisted.web.http import HTTPChannel

# Closing at once would show a browser that is still sending a network error, not the 413 page.
_LINGER_SECONDS = 5


class SizeLimitedChannel(HTTPChannel):  # type: ignore[misc]
    _refused = False

    def allHeadersReceived(self) -> None:
        uploads = self._path.decode("latin-1").startswith(settings.UPLOAD_PATHS)
        self._limit = settings.LARGEST_ADMIN_REQUEST if uploads else settings.LARGEST_REQUEST
        self._streamed = 0
        if self.length is not None and self.length > self._limit:
            self._refuse()
            return
        # Django reads forms itself. Twisted would do so first, and on the event loop.
        self.requests[-1]._parsePOSTFormSubmission = False
        super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self.length is None and not self._refused:  # Chunked, so it stated no length.
            self._streamed += len(data)
            if self._streamed > self._limit:
                self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        self._refused = True
        sentence = _("That is too much to send at once: the limit here is %(size)d KB.")
        body = f"{sentence % {'size': self._limit // 1024}}\n".encode()
        headers = [
            (b"Content-Type", b"text/plain; charset=utf-8"),
            (b"Content-Length", b"%d" % len(body)),
            (b"Connection", b"close"),
        ]
        self.writeHeaders(b"HTTP/1.1", b"413", b"Content Too Large", headers)
        self.write(body)
        self.callLater(_LINGER_SECONDS, self.transport.loseConnection)
