"""Every screen, reached by playing. Each story shows the screens it passes through."""

from tests.browser.scenes import (
    crowds,
    fam,
    fam_house_rules,
    groups,
    own_decks,
    parlour,
    stand_ins,
    undercover,
    undercover_house_rules,
)
from tests.browser.scenes.album import Album

__all__ = ["STORIES", "Album"]
_PLACES = (parlour, fam, fam_house_rules, undercover, undercover_house_rules, crowds, stand_ins)
_PLACES += (groups, own_decks)
STORIES = {story.__name__: story for place in _PLACES for story in place.STORIES}
