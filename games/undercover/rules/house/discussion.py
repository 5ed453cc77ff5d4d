"""Discussion: some minutes of talk, on a clock, between the clues and the vote."""

from games.undercover.moves import SetUp
from games.undercover.state import Discussing, Story
from rooms.contract.clock import Clock
from rooms.contract.table import Scene
from rooms.contract.words import Text, _

MINUTES = (1, 2, 3)


def broken_limit(options: SetUp) -> Text | None:
    if options.discussion and options.discussion not in MINUTES:
        return _("A discussion lasts 1, 2 or 3 minutes.")
    return None


def begin(story: Story, scene: Scene) -> Discussing | None:
    if not story.house.discussion:
        return None
    return Discussing(story, Clock.start(scene.allow(story.house.discussion * 60), scene.now))
