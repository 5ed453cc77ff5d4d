"""FAM in the lobby: its title and description, and the host's set-up form."""

from collections.abc import Mapping
from dataclasses import replace

from games.decks import screens as own_words
from games.decks.screens import OwnWords
from games.fam import length
from games.fam.moves import TURN_SECONDS, SetUp
from games.fam.rules import choosing, scoring
from games.fam.rules.house_rules import red_herrings
from games.fam.screens import house_rules
from games.fam.screens.house_rules import screen_reads, typed_guesses
from games.fam.screens.lesson import LESSON
from rooms.contract.game import Box, Briefing
from rooms.contract.parts import Check, Note, Parts, Select, Sheet, Tap, TextBox
from rooms.contract.table import Table
from rooms.contract.words import Text, _, ngettext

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
# Translators: No red herrings.
_HERRINGS = tuple((count, str(count) if count else _("None")) for count in red_herrings.COUNTS)
_HOUSE_RULES = (
    Check("screen_reads", screen_reads.RULE.title, screen_reads.RULE.text),
    Check("typed_guesses", typed_guesses.RULE.title, typed_guesses.RULE.text),
    Select("red_herrings", _("Red herrings: extra identities that nobody chose"), _HERRINGS),
)
_CHIP_IN = (TextBox("first", _("Someone everybody here has heard of")),)


def setup(
    options: SetUp,
    table: Table,
    categories: Mapping[int, str],
    cards: int,
    own: OwnWords = own_words.NONE,
    own_names: int = 0,
    languages: Mapping[str, str] | None = None,
) -> Briefing:
    summary = _summary(options, table, categories, own)
    lengths = tuple(
        (n, ngettext("%(count)s second", "%(count)s seconds", n * table.stretch))
        for n in TURN_SECONDS
    )
    inputs = (
        *own_words.language_input(languages, options.language),
        Select("timer", _("Timer"), tuple(TIMERS.items())),
        Select("seconds", _("Each turn"), lengths),
        Select("cards", _("Cards"), tuple(CARDS.items())),
        Select("challenge", _("Or a Category Challenge"), ((None, _("No")), *categories.items())),
        *own_words.inputs(own, _("Each phone adds a few names."), _("Mix with the cards")),
    )
    shown = replace(options, decks=own.still_here(options))
    save = Tap(
        _("Save"), shown, "main", inputs + _HOUSE_RULES, fold=(len(inputs), _("House rules"))
    )
    parts = (save, *own_words.link_to_make_one(own))
    form = Sheet(_("Set-up: %(summary)s", summary=summary), _("Set up FAM"), parts)
    problem = _problem(options, len(table.seats), cards)
    notes: Parts = ()
    if own.are_used(options) and not options.mix_in:
        problem, notes = _own_cards(own_names, len(table.seats) + options.red_herrings)
    briefing = Briefing(summary, (form,), problem, length.minutes(options, table), notes)
    if options.chip_in:
        return own_words.with_chipping_in(briefing, own, _("Chip in a name"), _CHIP_IN)
    return briefing


def _own_cards(names: int, cards: int) -> tuple[Text | None, Parts]:
    """Returns why the players' own names can't be dealt, or a note if the cards will be small."""
    if names < cards:
        more = cards - names
        return ngettext(
            "Add at least %(count)s more name.", "Add at least %(count)s more names.", more
        ), ()
    size = choosing.card_size(names, cards)
    smaller = ngettext(
        "There are too few names for five each, so a card will have %(count)s name.",
        "There are too few names for five each, so a card will have %(count)s names.",
        size,
    )
    return None, (Note(smaller),) if size < choosing.ROWS else ()


def _summary(options: SetUp, table: Table, categories: Mapping[int, str], own: OwnWords) -> Text:
    deck = CARDS[options.cards]
    if options.challenge is not None:
        category = categories.get(options.challenge, "?")
        deck = _("Category Challenge: %(category)s", category=category)
        if options.cards == "children":
            deck = _("Children’s Category Challenge: %(category)s", category=category)
    if own.are_used(options) and options.mix_in:
        deck = _("%(first)s · %(second)s", first=deck, second=own.summary(options))
    elif own.are_used(options):
        deck = _("Category Challenge: %(category)s", category=own.summary(options))
    timer, seconds = TIMERS[options.timer], options.seconds * table.stretch
    summary = _("%(deck)s · %(seconds)s s · %(timer)s", deck=deck, seconds=seconds, timer=timer)
    for rule in house_rules.each_on(options.house_rules):
        summary = _("%(summary)s · %(rule)s", summary=summary, rule=rule.title)
    return summary


def _problem(options: SetUp, players: int, cards: int) -> Text | None:
    if cards < players:
        return ngettext(
            "That deck has cards for only %(cards)s of your %(count)s player. "
            "Choose another, or add more in the admin.",
            "That deck has cards for only %(cards)s of your %(count)s players. "
            "Choose another, or add more in the admin.",
            players,
            cards=cards,
        )
    if cards == players and options.red_herrings:
        return _("That deck has no card to spare for red herrings. Please choose another.")
    return None
