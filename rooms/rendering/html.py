"""Renders parts and sentences as HTML. Every cache here has the language in its key."""

from contextvars import ContextVar
from functools import cache, lru_cache
from html import escape
from typing import cast

import regex
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from jinja2 import Environment, Template

from rooms.contract import sharing
from rooms.contract.parts import Part
from rooms.contract.table import Person
from rooms.contract.words import Text, Value, _, ngettext
from rooms.rendering import cldr

_MOST_NAMES = 5
_OFFLINE = _("offline")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# Asking Django for its active language, or changing it, would add a twentieth to every move.
_drawing_in = ContextVar("drawing_in", default="")
# Each entry holds its part, so that no other object can be given the same id meanwhile.
_just_drawn: dict[tuple[int, str], tuple[Part, SafeString]] = {}
_MOST_JUST_DRAWN = 256


def active_language() -> str:
    """Returns the language of the part that is being drawn, or else of the request."""
    return _drawing_in.get() or get_language()


def draw(part: Part) -> SafeString:
    """Renders a part in the active language."""
    return draw_in(active_language(), part)


def draw_in(language: str, part: Part) -> SafeString:
    """Renders a part. One that many screens share is found by its id, as hashing it is slow."""
    drawn = _just_drawn.get((id(part), language))
    if drawn is None:
        if len(_just_drawn) >= _MOST_JUST_DRAWN:
            _just_drawn.clear()
        drawn = _just_drawn[id(part), language] = part, _find_or_render(language, part)
    return drawn[1]


def _find_or_render(language: str, part: Part) -> SafeString:
    """Looks among the room's own parts, which other rooms can't push out, and then the recent."""
    render = _render_cached if part.is_html_cached else _render
    if (slot := part.cache_slot) is None:
        return render(language, part)
    return sharing.latest((type(part), slot, language), render, language, part)


def _render(language: str, part: Part) -> SafeString:
    before = _drawing_in.set(language)
    try:
        return _compact(_template(part.template).render(part=part))
    finally:
        _drawing_in.reset(before)


# A template sees only its part, so equal parts can share one result.
_render_cached = lru_cache(maxsize=2048)(_render)


def _compact(html: str) -> SafeString:
    """Escapes all but ASCII, unless that is longer by much, as in Russian or Arabic.

    One emoji makes Python store a whole string at four bytes a character.
    """
    escaped = html if html.isascii() else html.encode("ascii", "xmlcharrefreplace").decode()
    return SafeString((escaped if len(escaped) < 1.2 * len(html) else html).strip())


def say(value: Value) -> SafeString:
    """Renders a value as HTML. Typed text is escaped, and can't change the direction around it."""
    return _said(value, active_language())


@lru_cache(maxsize=4096, typed=True)
def _said(value: Value, language: str) -> SafeString:
    return SafeString(_say(value, language))


def _say(value: Value, language: str) -> str:
    match value:
        case Text():
            values = {name: _say(each, language) for name, each in value.values}
            return escape(_pattern(value, language)) % values
        case Person():
            return f'<bdi class="who">{escape(value.name)}</bdi>'
        case tuple():
            names = [_say(person, language) for person in cast("tuple[Person, ...]", value)]
            return _list(names, language)
        case str():
            return f"<bdi>{escape(value)}</bdi>"
    return cldr.number(value, language)


def avatar(person: Person) -> SafeString:
    """Renders a player's character, which the stylesheets draw from its colour and animal."""
    return SafeString(f'<span class="avatar c{person.colour} a{person.avatar}"></span>')


def chip(person: Person, caption: Value = "") -> SafeString:
    """Renders a player's animal and name. It skips Jinja for speed, as a screen may hold forty."""
    named = f"<bdi>{escape(person.name)}</bdi>"
    if caption:
        named += f' <small class="caption">{say(caption)}</small>'
    if person.away:
        named += f" <small>{say(_OFFLINE)}</small>"
    return SafeString(
        f'<span class="chip{" away" if person.away else ""}">'
        f"{avatar(person)}"
        f'<span class="named">{named}</span></span>'
    )


def plain(value: Value) -> str:
    """Renders a value as plain text, for a terminal, the admin, or text that is stored."""
    return _plain(value, active_language(), isolate=False)


def isolated(value: Value) -> str:
    """Renders a value for an attribute, a title or an option, where there can be no `<bdi>`."""
    return _plain(value, active_language(), isolate=True)


def isolate(typed: str, around: str) -> str:
    """Marks off typed text with invisible characters, if it or its sentence runs right to left."""
    is_mixed = not (typed + around).isascii() and _RIGHT_TO_LEFT.search(typed + around)
    return f"\N{FIRST STRONG ISOLATE}{typed}\N{POP DIRECTIONAL ISOLATE}" if is_mixed else typed


def _plain(value: Value, language: str, *, isolate: bool) -> str:
    match value:
        case Text():
            pattern = _pattern(value, language)
            values = {name: _plain(each, language, isolate=isolate) for name, each in value.values}
            return pattern % (_apart(values, pattern) if isolate else values)
        case Person():
            return value.name
        case tuple():
            return _list([person.name for person in cast("tuple[Person, ...]", value)], language)
    return str(value)


def _apart(values: dict[str, str], pattern: str) -> dict[str, str]:
    return {
        name: each if each.isdigit() else isolate(each, pattern) for name, each in values.items()
    }


def compile_templates() -> None:
    """Compiles every template at start-up, so that no move waits for one."""
    for name in _jinja().list_templates(filter_func=lambda name: not name.startswith("django/")):
        _jinja().get_template(name)


@cache
def _template(name: str) -> Template:
    return _jinja().get_template(name)


def _jinja() -> Environment:
    jinja: Environment = cast(Jinja2, engines["jinja2"]).env
    return jinja


def _pattern(text: Text, language: str) -> str:
    count = int(str(dict(text.values)["count"])) if text.plural else 1
    return translate(language, text.message, text.plural, count)


@lru_cache(maxsize=16384)
def translate(language: str, message: str, plural: str | None = None, count: int = 1) -> str:
    with translation.override(language):
        if plural:
            return translation.ngettext(message, plural, count)
        return translation.gettext(message)


def _list(names: list[str], language: str) -> str:
    if len(names) > _MOST_NAMES:
        others = ngettext("%(count)s other", "%(count)s others", len(names) - _MOST_NAMES + 1)
        names = [*names[: _MOST_NAMES - 1], _say(others, language)]
    return cldr.listed(names, language)
