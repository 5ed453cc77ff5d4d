"""FAM in the lobby: its title and description, and the host's set-up form."""

from collections.abc import Mapping

from games.fam import length
from games.fam.moves import TURN_SECONDS, SetUp
from games.fam.rules import choosing, scoring
from games.fam.rules.house_rules import red_herrings
from games.fam.screens import house_rules
from games.fam.screens.house_rules import screen_reads, typed_guesses
from games.fam.screens.lesson import LESSON
from rooms.contract.game import Box, Briefing
from rooms.contract.parts import Check, Select, Sheet, Tap
from rooms.contract.table import Table
from rooms.contract.words import Text, _

BOX = Box(
    title=_("FAM"),
    icon="🎭",
    blurb=_("Be someone famous. Guess who is who, and grow your Family."),
    fewest=choosing.FEWEST,
    most=choosing.MOST,
    deal_label=_("Deal the cards"),
    lesson=LESSON,
    scoring=_(
        "Each Head you adopt scores %(adoption)s. "
        "The winning Head gets %(head)s, and the rest of their Family %(family)s each.",
        adoption=scoring.ADOPTION,
        family=scoring.WINNING_FAMILY,
        head=scoring.WINNING_HEAD,
    ),
    rules_template="fam/rules.html",
    place="fam",
)
TIMERS = {"automatic": _("Automatic timer"), "manual": _("Manual timer")}
CARDS = {"all": _("All cards"), "children": _("Children’s cards")}
_HERRINGS = tuple((count, str(count) if count else _("None")) for count in red_herrings.COUNTS)
_HOUSE_RULES = (
    Check("screen_reads", screen_reads.RULE.title, screen_reads.RULE.text),
    Check("typed_guesses", typed_guesses.RULE.title, typed_guesses.RULE.text),
    Select("red_herrings", _("Red herrings: extra identities that nobody chose"), _HERRINGS),
)


def setup(options: SetUp, table: Table, categories: Mapping[int, str], cards: int) -> Briefing:
    summary = _summary(options, table, categories)
    lengths = tuple((n, _("%(count)s seconds", count=n * table.stretch)) for n in TURN_SECONDS)
    inputs = (
        Select("timer", _("Timer"), tuple(TIMERS.items())),
        Select("seconds", _("Each turn"), lengths),
        Select("cards", _("Cards"), tuple(CARDS.items())),
        Select("challenge", _("Or a Category Challenge"), ((None, _("No")), *categories.items())),
    )
    save = Tap(
        _("Save"), options, "main", inputs + _HOUSE_RULES, fold=(len(inputs), _("House rules"))
    )
    form = Sheet(_("Set-up: %(summary)s", summary=summary), _("Set up FAM"), (save,))
    problem = _problem(options, len(table.seats), cards)
    return Briefing(summary, (form,), problem, length.minutes(options, table))


def _summary(options: SetUp, table: Table, categories: Mapping[int, str]) -> Text:
    deck = CARDS[options.cards]
    if options.challenge is not None:
        category = categories.get(options.challenge, "?")
        deck = _("Category Challenge: %(category)s", category=category)
        if options.cards == "children":
            deck = _("Children’s Category Challenge: %(category)s", category=category)
    timer, seconds = TIMERS[options.timer], options.seconds * table.stretch
    summary = _("%(deck)s · %(seconds)s s · %(timer)s", deck=deck, seconds=seconds, timer=timer)
    for rule in house_rules.each_on(options.house_rules):
        summary = _("%(summary)s · %(rule)s", summary=summary, rule=rule.title)
    return summary


def _problem(options: SetUp, players: int, cards: int) -> Text | None:
    if cards < players:
        return _(
            "That deck has cards for only %(cards)s of your %(players)s players. "
            "Choose another, or add more in the admin.",
            cards=cards,
            players=players,
        )
    if cards == players and options.red_herrings:
        return _("That deck has no card to spare for red herrings. Please choose another.")
    return None
