"""Gives each device its own language. The picker posts to Django's `set_language`."""

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation


class DeviceLanguageMiddleware(LocaleMiddleware):
    """Django's `LocaleMiddleware`, except in the admin, which keeps to the site's language."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path_info.startswith("/admin/"):
            translation.deactivate()
        else:
            super().process_request(request)
