"""What every template may use to draw parts, labels and forms."""

from dataclasses import fields
from zlib import crc32

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rooms import drawing
from rooms.contract.parts import Badge, Label, Part, Parts, Prompt, Sheet, Tap
from rooms.contract.table import Person
from rooms.screens.parts import Chip, Close

register = template.Library()
register.filter("say", drawing.say)
register.filter("plain", drawing.plain)


@register.filter
def draw(parts: Part | Parts) -> SafeString:
    return SafeString("".join(map(drawing.draw, parts if isinstance(parts, tuple) else [parts])))


@register.filter
def label(value: Label | Badge) -> SafeString:
    if isinstance(value, Badge):
        return drawing.draw(Chip(value.person, value.caption))
    return drawing.draw(Chip(value)) if isinstance(value, Person) else drawing.say(value)


@register.filter
def dom_id(value: object) -> str:
    """An id that lasts as long as its question does.

    A morph keeps typed text and open sheets where ids match, and starts afresh where they don't.
    """
    key: object = value
    match value:
        case Tap():
            key = drawing.plain(value.label), value.move.verb(), vars(value.move), _names(value)
        case Sheet():
            key = drawing.plain(value.title), [dom_id(p) for p in value.parts if isinstance(p, Tap)]
        case Prompt():
            key = drawing.plain(value.title), drawing.plain(value.eyebrow or "")
    return f"x{crc32(repr(key).encode()):x}"


@register.filter
def hidden_fields(tap: Tap) -> list[tuple[str, object]]:
    given = [(f.name, getattr(tap.move, f.name)) for f in fields(tap.move)]
    return [(name, value) for name, value in given if name not in _names(tap) and value is not None]


@register.filter
def inputs(tap: Tap) -> SafeString:
    form = dom_id(tap)
    return SafeString(
        "".join(
            render_to_string(
                each.template,
                {"input": each, "id": f"{form}-{each.name}", "value": getattr(tap.move, each.name)},
            )
            for each in tap.inputs
        )
    )


@register.simple_tag
def close_button(sheet: str) -> SafeString:
    return drawing.draw(Close(sheet))


def _names(tap: Tap) -> list[str]:
    return [each.name for each in tap.inputs]
