"""A screen to examine, the album that a story collects them in, and hard names to try."""

from dataclasses import dataclass, field

from rooms.rendering.regions import fragment
from rooms.screens import page

WIDEST = [f"{'W' * 18}{letter}{letter}" for letter in "ABCDEFGHJKMNOPQRSUXZ"]
WORLDLY = ["Zoë", "李雷", "محمد", "O'Brien", "Mary Jane", "👩‍👩‍👧", "<b>Al</b>", "Ngozi", "Søren"]
LONG_NAMES = [
    "Christopher",
    "Maximiliana",
    "Konstantinopoulos",
    "BARTHOLOMEW",
    "Oluwadamilola",
    "Al",
]
LONGEST_IDENTITY = "W" * 40


@dataclass
class Scene:
    name: str
    html: str
    on_tv: bool = False
    press: tuple = ()
    hold: bool = False
    moment: str = ""
    offline: bool = False
    film: bool = False  # Whether `make screens` also keeps a strip of its animation.
    frames: dict = field(default_factory=dict)
    on_laptop: bool = False  # Whether a player's page has a layout for wide screens too.

    @property
    def is_live(self):
        return 'id="bar"' in self.html


class Album(list):
    def show(self, name, guest, html=None, **how):
        on_tv = guest.path.partition("?")[0].endswith("/tv")
        name = f"{name}-{'tv' if on_tv else 'phone'}"
        self.append(Scene(name, html or guest.page.html, on_tv, **how))

    def both(self, name, room, guest):
        self.show(name, room.tv)
        self.show(name, guest)

    def moment(self, name, room, guest):
        html = guest.page.html
        moment = page.page(room.stored, guest.visitor, ()).moment
        self.show(name, guest, html, film=True, moment=fragment("moment", (moment,)))
