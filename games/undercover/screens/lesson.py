"""The four cards that teach Undercover before a room's first game."""

from dataclasses import replace

from games.undercover.moves import SetUp
from games.undercover.screens.parts import Sketch
from rooms.contract.parts import LessonCard
from rooms.contract.words import _

FOX, PANDA, RABBIT, PIG = 1, 7, 18, 22

LESSON = (
    LessonCard(
        Sketch(
            ((FOX, _("Kite")), (PANDA, _("Kite")), (RABBIT, _("Balloon")), (PIG, _("No word"))),
            "held",
        ),
        _("Get a secret word"),
        _("Most share it. A Decoy’s is similar, and they don’t know. An Undercover has none."),
    ),
    LessonCard(
        Sketch(
            # Translators: This, “String” and “Sky” are clues for “Kite”.
            ((FOX, _("Windy")), (PANDA, _("String")), (RABBIT, _("Sky")), (PIG, _("Um… fun?"))),
            "spoken",
        ),
        _("Give one clue"),
        _("Prove you know the word without giving it away."),
    ),
    LessonCard(
        Sketch(
            # Translators: Three players vote for the player called Pig.
            ((FOX, _("Pig!")), (PANDA, _("Pig!")), (RABBIT, _("Pig!")), (PIG, _("Who, me?"))),
            "pointed",
        ),
        _("Vote someone out"),
        _("All at once, with no discussing."),
    ),
    LessonCard(
        Sketch(
            ((FOX, _("Caught!")), (PANDA, _("One guess")), (RABBIT, _("Shh!")), (PIG, _("Bird?"))),
            "spoken",
            disguised=True,
        ),
        _("Catch every Undercover"),
        _("They win by lasting until they match your numbers, or by guessing the word."),
    ),
)


def lesson(options: SetUp) -> tuple[LessonCard, ...]:
    """Rewords the cards that a house rule would contradict. The rules are taught at the deal."""
    word, clue, vote, winning = LESSON
    if options.typed_clues:
        clue = replace(clue, title=_("Type one clue"))
    if options.discussion:
        vote = replace(vote, text=_("Talk it over first, then vote all at once."), narrated=False)
    if options.last_round:
        text = _("They win by lasting to the end, matching your numbers or guessing the word.")
        winning = replace(winning, text=text, narrated=False)
    return word, clue, vote, winning
