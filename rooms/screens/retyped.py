"""After a refused plain POST, the page comes back with what was typed still in its form."""

from dataclasses import replace

from rooms.contract.moves import Move
from rooms.contract.parts import Group, Part, Parts, Sheet, Tap
from rooms.screens.page import Page


def keeping(page: Page, move: Move) -> Page:
    return page._replace(regions={name: _all(parts, move) for name, parts in page.regions.items()})


def _all(parts: Parts, move: Move) -> Parts:
    return tuple(_keeping(part, move) for part in parts)


def _keeping(part: Part, move: Move) -> Part:
    if isinstance(part, Group | Sheet):
        return replace(part, parts=_all(part.parts, move))
    if isinstance(part, Tap) and type(part.move) is type(move):
        typed = {input.name: getattr(move, input.name) for input in part.inputs}
        if replace(part.move, **typed) == move:
            return replace(part, move=move)
    return part
