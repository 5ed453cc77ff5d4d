"""FAM in the lobby: its title and description, and the host's set-up form."""

from collections.abc import Mapping

from games.fam.moves import TURN_SECONDS, SetUp
from games.fam.rules import choosing, scoring
from games.fam.screens.lesson import LESSON
from rooms.contract.game import Box, Briefing
from rooms.contract.parts import Select, Sheet, Tap
from rooms.contract.table import Table
from rooms.contract.words import _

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


def setup(options: SetUp, table: Table, categories: Mapping[int, str], cards: int) -> Briefing:
    deck = CARDS[options.cards]
    if options.challenge is not None:
        category = categories.get(options.challenge, "?")
        deck = _("Category Challenge: %(category)s", category=category)
        if options.cards == "children":
            deck = _("Children’s Category Challenge: %(category)s", category=category)
    timer = TIMERS[options.timer]
    summary = _(
        "%(deck)s · %(seconds)s s · %(timer)s", deck=deck, seconds=options.seconds, timer=timer
    )
    lengths = tuple((n, _("%(count)s seconds", count=n)) for n in TURN_SECONDS)
    inputs = (
        Select("timer", _("Timer"), tuple(TIMERS.items())),
        Select("seconds", _("Each turn"), lengths),
        Select("cards", _("Cards"), tuple(CARDS.items())),
        Select("challenge", _("Or a Category Challenge"), ((None, _("No")), *categories.items())),
    )
    problem = None
    if cards < len(table.seats):
        problem = _(
            "That deck has cards for only %(cards)s of your %(players)s players. "
            "Choose another, or add more in the admin.",
            cards=cards,
            players=len(table.seats),
        )
    form = Sheet(
        _("Set-up: %(summary)s", summary=summary),
        _("Set up FAM"),
        (Tap(_("Save"), options, "main", inputs),),
    )
    return Briefing(summary, (form,), problem)
