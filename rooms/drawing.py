"""From parts to HTML, and from sentences to the server's language."""

from functools import cache, lru_cache
from html import escape

from django.template import Context, Engine, Template
from django.utils import translation
from django.utils.safestring import SafeString

from rooms.contract.parts import Part
from rooms.contract.table import Person
from rooms.contract.words import Text, Value

_MOST_NAMES = 5


@lru_cache(maxsize=8192)
def draw(part: Part) -> SafeString:
    """A part holds all that its template may use, so equal parts share one drawing."""
    return SafeString(
        _template(part.template).render(Context({"part": part}, use_l10n=False)).strip()
    )


def say(value: Value) -> SafeString:
    """HTML, with everything a user typed escaped and kept from turning the text around it."""
    match value:
        case Text():
            values = {name: say(each) for name, each in value.values}
            return SafeString(escape(_translate(value)) % values)
        case Person():
            return SafeString(f'<bdi class="who">{escape(value.name)}</bdi>')
        case tuple():
            return SafeString(_list([say(person) for person in value]))
        case str():
            return SafeString(f"<bdi>{escape(value)}</bdi>")
    return SafeString(str(value))


def plain(value: Value) -> str:
    """Text, for attributes, titles and options."""
    match value:
        case Text():
            return _translate(value) % {name: plain(each) for name, each in value.values}
        case Person():
            return value.name
        case tuple():
            return _list([plain(person) for person in value])
    return str(value)


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(name)


def _translate(text: Text) -> str:
    count = int(str(dict(text.values)["count"])) if text.plural else 1
    return _look_up(text.message, text.plural, count)


@cache
def _look_up(message: str, plural: str | None, count: int) -> str:
    """A server speaks one language, so a translation is as lasting as a drawing."""
    return translation.ngettext(message, plural, count) if plural else translation.gettext(message)


def _list(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    if len(names) > _MOST_NAMES:
        others = translation.gettext("%(count)s others") % {"count": len(names) - _MOST_NAMES + 1}
        names = [*names[: _MOST_NAMES - 1], others]
    most = translation.gettext(", ").join(names[:-1])
    return translation.gettext("%(most)s and %(last)s") % {"most": most, "last": names[-1]}
