"""Quick game: the Undercovers win if one of them is still in after the last round."""

from games.undercover.moves import SetUp
from games.undercover.state import Ending, Story
from rooms.contract.words import Text, ngettext

_LARGE_TABLE = 12


def fewest_rounds(players: int, undercovers: int) -> int:
    """Returns the shortest game that leaves the Civilians a fair chance, as found by simulation."""
    return 2 * undercovers - (players < _LARGE_TABLE)


def broken_limit(options: SetUp, players: int, undercovers: int) -> Text | None:
    fewest = fewest_rounds(players, undercovers)
    if options.last_round is None or options.last_round >= fewest:
        return None
    return ngettext(
        "With this many players and Undercovers, a quick game needs at least %(count)s round.",
        "With this many players and Undercovers, a quick game needs at least %(count)s rounds.",
        fewest,
    )


def is_last_round(story: Story) -> bool:
    return len(story.rounds) == story.house.last_round


def ending(story: Story) -> Ending | None:
    return Ending.OUTLASTED if is_last_round(story) else None
