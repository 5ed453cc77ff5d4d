"""Tracks the regions last sent to a page, so that only those that change are sent again.

A first load, a reconnect and a recovery all start from nothing sent, and so get every region.
"""

from dataclasses import replace
from functools import lru_cache

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rooms.contract.parts import Moment, Parts
from rooms.contract.sharing import shared
from rooms.rendering.html import draw_in
from rooms.screens.page import Page

# Placeholders in a form for a page's own CSRF token and step, so that one rendering of the form
# serves every viewer. Typed text is escaped, and so can't contain them.
TIMELY, ANYTIME = "<!--timely-->", "<!--anytime-->"
_MENU = "options"


def fragment(name: str, parts: Parts, language: str = "") -> str:
    """Renders a region, by default in the language of the request that is being answered."""
    language = language or get_language()
    html = "".join([draw_in(language, part) for part in parts])
    return f'<div id="{name}" hx-swap-oob="outerMorph">{html}</div>'


class SentRegions:
    """What one page has been sent."""

    def __init__(self, csrf_token: str, language: str = "") -> None:
        self._language = language or get_language()
        self._csrf = (
            f'<input type="hidden" name="csrfmiddlewaretoken" value="{escape(csrf_token)}">'
        )
        self._shown: dict[str, Parts] = {}
        self._steps = {TIMELY: "", ANYTIME: ""}
        self._with_forms: dict[str, set[str]] = {TIMELY: set(), ANYTIME: set()}
        self._moment = (0, "")

    def changes(self, page: Page) -> dict[str, SafeString]:
        """Returns the HTML of the regions that differ from those last sent."""
        first = not self._shown
        self._step_to(TIMELY, page.timely_step)
        keeps_its_menu = self._step_past_the_menu(page)
        changed = {
            name: self._draw(name, parts)
            for name, parts in page.regions.items()
            if parts != self._shown.get(name)
        }
        if keeps_its_menu:
            changed["step"] = _step(page.anytime_step)
        self._shown |= page.regions
        if page.moment and (page.deal, page.moment.key) != self._moment:
            self._moment = page.deal, page.moment.key
            if not first:
                changed["moment"] = _flash(page.moment, page.deal, self._language)
        return changed

    def region(self, name: str, parts: Parts) -> str:
        """Returns the HTML of one region, if it has changed."""
        if parts == self._shown.get(name):
            return ""
        self._shown[name] = parts
        return self._draw(name, parts)

    def tick(self, faces: Parts) -> str:
        """Returns the HTML of the clocks, if they have changed."""
        if faces == self._shown.get("dials"):
            return ""
        self._shown["dials"] = faces
        return _dials(faces, self._language)

    def notice(self, parts: Parts, anytime_step: str = "", timely_step: str = "") -> SafeString:
        """Returns the answer to a tap, which is empty if the tap was accepted.

        Pass the steps if no page has been sent yet, since the answer may hold a form.
        """
        if anytime_step:
            self._step_to(ANYTIME, anytime_step)
            self._step_to(TIMELY, timely_step)
        return self._draw("notice", parts)

    def _step_to(self, kind: str, step: str) -> None:
        """Notes a new step, and forgets the regions whose forms carry the old one."""
        if step != self._steps[kind]:
            self._steps[kind] = step
            for name in self._with_forms[kind]:
                self._shown.pop(name, None)

    def _step_past_the_menu(self, page: Page) -> bool:
        """Notes a page's step, and returns whether that is all that has changed in its menu.

        The menu is large and every tap changes its step, so then only the step is sent.
        """
        if page.anytime_step == self._steps[ANYTIME]:
            return False
        menu = self._shown.get(_MENU)
        self._step_to(ANYTIME, page.anytime_step)
        if menu is None or _MENU in self._shown or menu != page.regions.get(_MENU):
            return False
        self._shown[_MENU] = menu
        return True

    def _draw(self, name: str, parts: Parts) -> SafeString:
        html = fragment(name, parts, self._language)
        for kind, step in self._steps.items():
            if kind in html:
                self._with_forms[kind].add(name)
                fields = f'{self._csrf}<input type="hidden" name="step" value="{step}">'
                html = html.replace(kind, fields)
            else:
                self._with_forms[kind].discard(name)
        return SafeString(html)


def _step(step: str) -> SafeString:
    return SafeString(f'<div id="step" hx-swap-oob="outerMorph" hidden>{step}</div>')


@shared
def _dials(faces: Parts, language: str) -> str:
    return fragment("dials", faces, language)


@lru_cache(maxsize=32)
def _flash(moment: Moment, deal: int, language: str) -> SafeString:
    """Renders a moment. Its id includes the deal, so that the same one plays again next game."""
    return SafeString(fragment("moment", (replace(moment, key=f"{deal}-{moment.key}"),), language))


class SharedRegions:
    """One rendering of a page that holds no form, for any number of sockets.

    A socket keeps only the `version` that it was last sent.
    """

    def __init__(self, language: str = "") -> None:
        self.version = 0
        self._sent = SentRegions("", language)
        self._latest: dict[str, tuple[int, str]] = {}
        self._since: dict[int, str] = {}

    def show(self, page: Page) -> None:
        if changed := self._sent.changes(page):
            self.version += 1
            self._latest |= {name: (self.version, html) for name, html in changed.items()}
            self._since = {}

    def since(self, version: int) -> str:
        """Returns the regions that have changed since `version`. At 0, it leaves out any moment."""
        if version not in self._since:
            self._since[version] = "".join(
                html
                for name, (changed, html) in self._latest.items()
                if changed > version and (version or name != "moment")
            )
        return self._since[version]
