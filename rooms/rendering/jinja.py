"""Sets up Jinja for the players' templates. The admin uses Django's own template language."""

from collections.abc import MutableMapping
from datetime import datetime
from functools import lru_cache
from typing import Any
from zlib import crc32

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from rooms.contract.parts import Badge, Label, Part, Parts, Prompt, Sheet, Tap
from rooms.contract.table import Person
from rooms.rendering import cldr, html
from rooms.rendering.whitespace import StripIndentation


def environment(**options: Any) -> Environment:
    # A misspelt name must fail: a test that a secret is absent would pass on a blank page.
    options["undefined"] = StrictUndefined
    jinja = _Environment(**options, extensions=[StripIndentation])
    jinja.filters.update(say=html.say, plain=html.isolated, draw=_draw, label=_label)
    jinja.filters.update(dom_id=_dom_id, avatar=html.avatar, date=_date, format=_format)
    jinja.globals = {
        "_": lambda message: _escaped(html.active_language(), message),
        "ngettext": lambda *forms: _escaped(html.active_language(), *forms),
        "language": lambda: translation.get_supported_language_variant(html.active_language()),
        "direction": lambda: "rtl" if translation.get_language_bidi() else "ltr",
        "languages": dict(settings.LANGUAGES),
        "back_here": _back_here,
        "static": static,
        "url": lambda name, *args: reverse(name, args=args),
    }
    return jinja


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns a plain dict. Copying Jinja's ChainMap doubles the cost of a small part."""
        return {**self.globals, **(d or {})}


@lru_cache(maxsize=8192)
def _escaped(language: str, message: str, plural: str | None = None, count: int = 1) -> Markup:
    return escape(html.translate(language, message, plural, count))


def _format(sentence: Markup, **values: object) -> Markup:
    """Fills a translated sentence in, with its language's numbers and any typed text kept apart."""

    def written(value: object) -> object:
        if isinstance(value, int):
            return cldr.number(value, html.active_language())
        return html.isolate(value, sentence) if type(value) is str else value

    return sentence % {name: written(value) for name, value in values.items()}


def _back_here(request: HttpRequest) -> str:
    """Returns the address to load in a new language. One that only takes posts can't be loaded."""
    return request.get_full_path() if request.method == "GET" else ""


def _draw(parts: Part | Parts) -> SafeString:
    return SafeString("".join(map(html.draw, parts if isinstance(parts, tuple) else [parts])))


def _date(when: datetime) -> SafeString:
    """Renders a date in UTC, which a script then moves to the device's own time zone."""
    return format_html(
        '<time datetime="{}">{}</time>', when.isoformat("T", "seconds"), date_format(when)
    )


def _label(value: Label | Badge) -> SafeString:
    if isinstance(value, Badge):
        return html.chip(value.person, value.caption)
    return html.chip(value) if isinstance(value, Person) else html.say(value)


def _dom_id(value: object) -> str:
    """Returns an element id that stays the same for as long as the element means the same.

    When htmx morphs a region, it keeps typed text and open sheets where ids match, and resets the
    rest.
    """
    key: object = value
    match value:
        case Tap():
            asked = [each.name for each in value.inputs]
            key = html.say(value.label), value.move.verb(), vars(value.move), asked
        case Sheet():
            taps = [_dom_id(part) for part in value.parts if isinstance(part, Tap)]
            key = html.say(value.title), taps
        case Prompt():
            key = html.say(value.title), html.say(value.eyebrow or "")
    return f"x{crc32(repr(key).encode()):x}"
