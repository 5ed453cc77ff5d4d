"""The four cards that teach FAM before a room's first game."""

from games.fam.screens.house_rules.screen_reads import Billboard
from games.fam.screens.scenes import Picture
from games.fam.state import HouseRulesOn
from rooms.contract.parts import LessonCard
from rooms.contract.words import _

LESSON = (
    LessonCard(
        Picture("disguises"),
        _("Be someone famous"),
        _("Pick a secret identity on your phone."),
    ),
    LessonCard(
        Picture("reader"),
        _("Hear the list twice"),
        _("Remember it. It never comes back."),
    ),
    LessonCard(
        Picture("guess"),
        _("Guess who is who"),
        _("Right? They join your Family and you go again. Wrong? It’s their turn."),
    ),
    LessonCard(
        Picture("move"),
        _("Be the last Family"),
        _("Adopt a Head of Household and you get their whole Family too."),
    ),
)
_SEE_THE_LIST = LessonCard(
    Billboard(_("The wizard")), _("See the list twice"), LESSON[1].text, narrated=False
)


def lesson(on: HouseRulesOn) -> tuple[LessonCard, ...]:
    return (LESSON[0], _SEE_THE_LIST, *LESSON[2:]) if on.screen_reads else LESSON
