"""What one browser is showing, and so which regions it needs next.

A first page load, a reconnect and a recovery all begin with an empty canvas.
"""

from dataclasses import replace
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString

from rooms.contract.parts import Moment, Parts
from rooms.contract.sharing import shared
from rooms.drawing import draw
from rooms.screens.page import Page

# A drawn form holds one of these where the browser's own hidden fields go, so that one drawing
# serves every viewer. Typed text cannot forge them: it is escaped.
TIMELY, ANYTIME = "<!--timely-->", "<!--anytime-->"


def fragment(name: str, parts: Parts) -> str:
    return f'<div id="{name}" hx-swap-oob="outerMorph">{"".join(map(draw, parts))}</div>'


class Canvas:
    def __init__(self, csrf_token: str) -> None:
        self._csrf = (
            f'<input type="hidden" name="csrfmiddlewaretoken" value="{escape(csrf_token)}">'
        )
        self._shown: dict[str, Parts] = {}
        self._steps = {TIMELY: "", ANYTIME: ""}
        self._with_forms: dict[str, set[str]] = {TIMELY: set(), ANYTIME: set()}
        self._moment = (0, "")

    def paint(self, page: Page) -> dict[str, SafeString]:
        """The regions that differ from those last painted."""
        first = not self._shown
        self._step_to(TIMELY, page.timely_step)
        self._step_to(ANYTIME, page.anytime_step)
        changed = {
            name: self._draw(name, parts)
            for name, parts in page.regions.items()
            if parts != self._shown.get(name)
        }
        self._shown = dict(page.regions)
        if page.moment and (page.deal, page.moment.key) != self._moment:
            self._moment = page.deal, page.moment.key
            if not first:
                changed["moment"] = _flash(page.moment, page.deal)
        return changed

    def tick(self, faces: Parts) -> str:
        if faces == self._shown.get("dials"):
            return ""
        self._shown["dials"] = faces
        return _dials(faces)

    def notice(self, parts: Parts, anytime_step: str = "") -> SafeString:
        """The answer to a tap: empty if it was accepted. A blank canvas must be told the step."""
        if anytime_step:
            self._step_to(ANYTIME, anytime_step)
        return self._draw("notice", parts)

    def _step_to(self, kind: str, step: str) -> None:
        """Forms drawn for the step before are stale, so their regions must be sent again."""
        if step != self._steps[kind]:
            self._steps[kind] = step
            for name in self._with_forms[kind]:
                self._shown.pop(name, None)

    def _draw(self, name: str, parts: Parts) -> SafeString:
        html = fragment(name, parts)
        for kind, step in self._steps.items():
            if kind in html:
                self._with_forms[kind].add(name)
                fields = f'{self._csrf}<input type="hidden" name="step" value="{step}">'
                html = html.replace(kind, fields)
            else:
                self._with_forms[kind].discard(name)
        return SafeString(html)


@shared
def _dials(faces: Parts) -> str:
    return fragment("dials", faces)


@lru_cache(maxsize=8)
def _flash(moment: Moment, deal: int) -> SafeString:
    """Its id must be new, or the last game's final flash would stand in for this one's."""
    return SafeString(fragment("moment", (replace(moment, key=f"{deal}-{moment.key}"),)))
