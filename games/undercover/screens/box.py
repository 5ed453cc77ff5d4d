"""Undercover in the lobby: its title and description, and the host's set-up form."""

from collections.abc import Mapping
from dataclasses import replace

from games.decks import screens as own_words
from games.decks.screens import OwnWords
from games.undercover.moves import SetUp
from games.undercover.rules import deal, length, scoring
from games.undercover.screens.house import set_up
from games.undercover.screens.lesson import LESSON
from games.undercover.state import Way
from rooms.contract.game import Box, Briefing, UsedUp
from rooms.contract.parts import Checks, Input, Select, Sheet, Tap, TextArea, TextBox
from rooms.contract.table import Table
from rooms.contract.words import Text, _, ngettext

BOX = Box(
    # Translators: The game's name, and the role that has no word. One word must do for both.
    title=_("Undercover"),
    icon="🕵️",
    blurb=_("Everyone gets the same secret word. Well, nearly everyone."),
    fewest=deal.FEWEST,
    most=deal.MOST,
    deal_label=_("Deal the words"),
    lesson=LESSON,
    scoring=_(
        "Each round, a Civilian scores %(round)s for voting for an Undercover, and an Undercover "
        "%(round)s for surviving. Winners get %(win)s, and one gets %(clinching)s more: whoever "
        "guessed the word, or else was first in the last vote.",
        round=scoring.GOOD_ROUND,
        win=scoring.WIN,
        clinching=scoring.CLINCHING,
    ),
    rules_template="undercover/rules.html",
    place="undercover",
    on_one_phone=True,
)
# Translators: Voting by pointing a finger.
WAYS = {Way.POINT: _("Pointing"), Way.ON_PHONES: _("On phones")}
_CHIP_IN = (TextBox("first", _("A word")), TextBox("second", _("Another that is a bit like it")))
_NO_PAIRS = _("There are no word pairs to deal. Choose other packs, or add some in the admin.")


def setup(
    options: SetUp,
    table: Table,
    packs: Mapping[int, str],
    has_pairs: bool,
    own: OwnWords = own_words.NONE,
    languages: Mapping[str, str] | None = None,
) -> Briefing:
    counts = deal.counts(options, len(table.seats))
    summary = _(
        "%(undercovers)s · %(decoys)s",
        undercovers=ngettext("%(count)s Undercover", "%(count)s Undercovers", counts.undercovers),
        decoys=ngettext("%(count)s Decoy", "%(count)s Decoys", counts.decoys),
    )
    inputs = own_words.language_input(languages, options.language) + _inputs(table, packs, own)
    if own.are_used(options):
        summary = _("%(first)s · %(second)s", first=summary, second=own.summary(options))
    if options.own_pairs:
        summary = _("%(counts)s · Own pairs", counts=summary)
        choices = ((1, _("Keep playing with them")), (0, _("Forget them, and use the packs")))
        inputs += (Select("keep_own_pairs", _("Your own pairs are saved"), choices),)
    if on := set_up.how_many(options):
        house_rules = ngettext("%(count)s house rule", "%(count)s house rules", on)
        summary = _("%(counts)s · %(house_rules)s", counts=summary, house_rules=house_rules)
    fold = len(inputs), _("House rules")
    inputs += set_up.inputs(options, table, counts.undercovers)
    # The form never shows the saved pairs, because it is usually opened on the TV.
    shown = replace(options, own_pairs="", keep_own_pairs=True, decks=own.still_here(options))
    form = Tap(_("Save"), shown, "main", inputs, fold=fold)
    problem = deal.problem(options, counts.players) or (None if has_pairs else _empty(options, own))
    parts = (form, *own_words.link_to_make_one(own))
    briefing = Briefing(
        summary,
        (Sheet(_("Set-up: %(summary)s", summary=summary), _("Set up Undercover"), parts),),
        problem,
        None if problem else length.minutes(options, table),
    )
    if options.chip_in:
        return own_words.with_chipping_in(briefing, own, _("Chip in a pair"), _CHIP_IN)
    return briefing


def _empty(options: SetUp, own: OwnWords) -> Text:
    if options.chip_in:
        return own_words.NOBODY_HAS_CHIPPED_IN
    too_few = _("That deck has too few words to deal. Add some, or choose another.")
    return too_few if own.are_used(options) else _NO_PAIRS


def used_up(options: SetUp, fresh: SetUp | None) -> UsedUp:
    """Asks the host what to do with a used-up deck. `fresh` are options with unseen pairs."""
    text, other = _("The pairs in these packs are used up."), _("Use the usual mix")
    if options.own_pairs:
        text, other = _("Your own pairs are used up."), _("Forget them, and use the packs")
    elif options.decks or options.chip_in:
        text, other = _("Your own words are used up."), _("Use the packs")
    return UsedUp(text, _("Play a pair again"), (Tap(other, fresh, "main"),) if fresh else ())


def _inputs(table: Table, packs: Mapping[int, str], own: OwnWords) -> tuple[Input, ...]:
    usual = deal.suggested(len(table.seats))
    ways = ((None, _suggest(WAYS[deal.usual_way(table)])), *WAYS.items())
    return (
        _count("undercovers", _("Undercovers"), usual.undercovers, fewest=1),
        _count("decoys", _("Decoys"), usual.decoys, fewest=0),
        *(() if table.apart else (Select("way", _("Voting"), ways),)),
        Checks("packs", _("Packs (tick none for the usual mix)"), tuple(packs.items())),
        *own_words.inputs(own, _("Each phone adds a few pairs."), _("Mix with the packs")),
        TextArea(
            "own_pairs",
            _("Or use your own pairs"),
            _("One pair a line, like Kettle / Teapot. Whoever wrote them has an edge."),
        ),
    )


def _count(name: str, label: Text, usual: int, fewest: int) -> Select:
    numbers = ((number, str(number)) for number in range(fewest, deal.MOST // 2))
    return Select(name, label, ((None, _suggest(usual)), *numbers))


def _suggest(choice: int | Text) -> Text:
    return _("Suggested: %(choice)s", choice=choice)
