"""What one browser is showing, and so which regions it needs next.

A first page load, a reconnect and a recovery all begin with an empty canvas.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString

from rooms.contract.parts import Moment, Parts
from rooms.drawing import draw
from rooms.screens.page import Page

# A drawn form holds one of these where the browser's own hidden fields go, so that one drawing
# serves every viewer. Typed text cannot forge them: it is escaped.
TIMELY, ANYTIME = "<!--timely-->", "<!--anytime-->"


@dataclass(frozen=True, slots=True)
class _Region:
    parts: Parts
    html: SafeString
    timely: bool
    anytime: bool


@lru_cache(maxsize=4096)
def _region(name: str, parts: Parts) -> _Region:
    html = f'<div id="{name}" hx-swap-oob="outerMorph">{"".join(map(draw, parts))}</div>'
    return _Region(parts, SafeString(html), TIMELY in html, ANYTIME in html)


def fragment(name: str, parts: Parts) -> SafeString:
    """A region without forms."""
    return _region(name, parts).html


@lru_cache(maxsize=16)
def _flash(moment: Moment, deal: int) -> SafeString:
    """Its id must be new, or the last game's final flash would stand in for this one's."""
    return fragment("moment", (replace(moment, key=f"{deal}-{moment.key}"),))


class Canvas:
    def __init__(self, csrf_token: str) -> None:
        self._csrf = (
            f'<input type="hidden" name="csrfmiddlewaretoken" value="{escape(csrf_token)}">'
        )
        self._shown: dict[str, _Region] = {}
        self._steps = ("", "")
        self._moment = (0, "")

    def paint(self, page: Page) -> dict[str, SafeString]:
        """The regions that differ from those last painted."""
        first = not self._shown
        timely, anytime = page.timely_step != self._steps[0], page.anytime_step != self._steps[1]
        self._steps = (page.timely_step, page.anytime_step)
        changed = {}
        for name, parts in page.regions.items():
            was = self._shown.get(name)
            now = self._shown[name] = was if was and was.parts == parts else _region(name, parts)
            if now is not was or (timely and now.timely) or (anytime and now.anytime):
                changed[name] = self._stamp(now.html) if now.timely or now.anytime else now.html
        if page.moment and (page.deal, page.moment.key) != self._moment:
            self._moment = page.deal, page.moment.key
            if not first:
                changed["moment"] = _flash(page.moment, page.deal)
        return changed

    def tick(self, faces: Parts) -> str:
        region = _region("dials", faces)
        if self._shown.get("dials") is region:
            return ""
        self._shown["dials"] = region
        return region.html

    def notice(self, parts: Parts) -> SafeString:
        """The answer to a tap: empty if it was accepted."""
        return self._stamp(fragment("notice", parts))

    def _stamp(self, html: str) -> SafeString:
        for marker, step in zip((TIMELY, ANYTIME), self._steps, strict=True):
            if marker in html:
                html = html.replace(
                    marker, f'{self._csrf}<input type="hidden" name="step" value="{step}">'
                )
        return SafeString(html)
