"""Chosen formats: the host takes any format but Clue Word out of the draw."""

from games.undercover.moves import SetUp
from games.undercover.state import Format, Story


def dropped(options: SetUp) -> tuple[Format, ...]:
    is_dropped = {
        Format.CHARADES: options.no_charades,
        Format.RHYMING_WORD: options.no_rhyming_word,
        Format.VERB_ROUND: options.no_verb_round,
    }
    return tuple(format for format in is_dropped if is_dropped[format])


def in_the_draw(story: Story) -> list[Format]:
    return [format for format in Format if format not in story.house.dropped_formats]
