"""The house rules' part of the host's set-up form."""

from games.undercover.moves import SetUp
from games.undercover.rules.house import (
    avenger,
    chosen_formats,
    discussion,
    lovers,
    quick_game,
    typed_clues,
)
from games.undercover.screens.house import teaching
from games.undercover.screens.house.teaching import TITLES
from rooms.contract.parts import Check, Input, Select
from rooms.contract.table import Table
from rooms.contract.words import Text, _, ngettext

_MOST_ROUNDS = 10


def inputs(options: SetUp, table: Table, undercovers: int) -> tuple[Input, ...]:
    typists = ((person.seat, person) for person in table.people)
    talks = ((each, _minutes(each * table.stretch)) for each in discussion.MINUTES)
    return (
        Check("typed_clues", TITLES["typed"], teaching.typed(typed_clues.SECONDS * table.stretch)),
        Check("spoken_guess", TITLES["spoken"], _("For one phone: it needn’t be passed.")),
        Check("ghosts", TITLES["ghost"], _("Players who are out go on voting.")),
        Check(
            "lovers",
            TITLES["lovers"],
            _("Two players go out together. For %(fewest)s or more.", fewest=lovers.FEWEST),
        ),
        Check(
            "avenger",
            TITLES["avenger"],
            _("One player takes another along. For %(fewest)s or more.", fewest=avenger.FEWEST),
        ),
        Check("no_charades", _("No Charades")),
        Check("no_rhyming_word", _("No Rhyming Word")),
        Check("no_verb_round", _("No Verb Round")),
        Select("discussion", TITLES["talk"], ((0, _("No discussion")), *talks)),
        _last_round(options, quick_game.fewest_rounds(len(table.seats), undercovers)),
        Select("typist", _("Typed clues for one player"), ((None, _("Nobody")), *typists)),
    )


def how_many(options: SetUp) -> int:
    """Counts the house rules that are on."""
    on = (
        options.typed_clues or options.typist is not None,
        options.discussion,
        options.spoken_guess,
        chosen_formats.dropped(options),
        options.last_round is not None,
        options.ghosts,
        options.lovers,
        options.avenger,
    )
    return sum(map(bool, on))


def _minutes(count: int) -> Text:
    return ngettext("%(count)s minute", "%(count)s minutes", count)


def _last_round(options: SetUp, fewest: int) -> Select:
    """Offers the lengths that the table may play, and the saved one even if it no longer may."""
    numbers = set(range(fewest, max(fewest, _MOST_ROUNDS) + 1))
    if options.last_round is not None:
        numbers.add(options.last_round)
    lengths = ((n, _("End after round %(number)s", number=n)) for n in sorted(numbers))
    return Select("last_round", TITLES["quick"], ((None, _("Play to the end")), *lengths))
