"""The languages that a deck can be in, and the choice of one for a room."""

from collections.abc import Collection

from django.conf import settings

from rooms.contract.moves import Refused
from rooms.contract.words import _

ENGLISH = "en"
# English decks mark what only one country knows. Plain "en" leaves all of that out.
COUNTRIES = {"en-gb": "gb", "en-us": "us"}
_COUNTRY_NAMES = {"en-gb": "English (UK)", "en-us": "English (US)"}


def choices() -> list[tuple[str, str]]:
    return [(code, str(name)) for code, name in settings.LANGUAGES]


def name_of(code: str) -> str:
    return dict(choices()).get(code, code)


def check(tag: str) -> None:
    if of_decks(tag) not in dict(choices()):
        raise Refused(_("That isn’t one of the choices."))


def of_decks(tag: str) -> str:
    """Returns the language of the decks that a room's choice is played with."""
    return ENGLISH if tag in COUNTRIES else tag


def known_in(tag: str) -> tuple[str, ...]:
    """Returns the `known_in` marks that a room's choice allows. They matter only in English."""
    if of_decks(tag) != ENGLISH:
        return "", *COUNTRIES.values()
    return "", COUNTRIES.get(tag, "")


def on_offer(stocked: Collection[str]) -> dict[str, str]:
    """Returns what a host can choose, given the languages that have something to deal."""
    offered: dict[str, str] = {}
    for code, name in choices():
        if code in stocked:
            offered |= {code: name} | (_COUNTRY_NAMES if code == ENGLISH else {})
    return offered


def nearest(tag: str, offered: Collection[str]) -> str:
    """Returns the choice for a host whose device asks for `tag`, or else the site's own."""
    site = settings.LANGUAGE_CODE
    wanted = (tag, tag.partition("-")[0], of_decks(site), site.partition("-")[0], ENGLISH, *offered)
    return next((each for each in wanted if each in offered), ENGLISH)
