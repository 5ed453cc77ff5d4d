"""What the screens of a round share: its number, its format's card and how the last one ended."""

from dataclasses import replace

from games.undercover import moves
from games.undercover.rules.rounds import CHARADES_SECONDS
from games.undercover.screens.parts import FORMATS, FormatCard, PromptWithCard
from games.undercover.state import Format, Story
from rooms.contract.parts import Parts, Screen, Tap
from rooms.contract.table import People, Viewer
from rooms.contract.words import Text, _, ngettext

WHY_CLUES = _("Show that you know the word, without giving it away to an Undercover.")
_TYPED = {
    Format.CLUE_WORD: _("Type one word related to yours."),
    Format.CHARADES: _("Show your word in up to three emoji."),
    Format.RHYMING_WORD: _("Type a word that rhymes with yours, but not your word."),
    Format.VERB_ROUND: _("Type an action that goes with your word."),
}


def format_card(story: Story) -> FormatCard:
    """Returns this round's card, worded for typed clues or slower clocks if the game has them."""
    card = FORMATS[story.rounds[-1].format]
    if story.house.typed_clues:
        return replace(card, rule=_TYPED[card.format])
    if card.format is Format.CHARADES:
        seconds = CHARADES_SECONDS * story.stretch
        rule = ngettext(
            "Act it out in %(count)s second. No sounds!",
            "Act it out in %(count)s seconds. No sounds!",
            seconds,
        )
        return replace(card, rule=rule)
    return card


def with_the_format(shown: Screen, story: Story, viewer: Viewer) -> Screen:
    drawn = format_card(story)
    if viewer.on_tv:
        return shown._replace(prompt=PromptWithCard.of(shown.prompt, drawn))
    return shown._replace(board=(drawn, *shown.board))


def after_the_format(board: Parts) -> int:
    """Returns the place on a phone's board that is just under the format's card."""
    return next((at + 1 for at, part in enumerate(board) if isinstance(part, FormatCard)), 0)


def eyebrow(story: Story, *, with_format: bool = False) -> Text:
    number, last = len(story.rounds), story.house.last_round
    if not with_format:
        if last:
            return _("Round %(number)s of %(last)s", number=number, last=last)
        return _("Round %(number)s", number=number)
    name = FORMATS[story.rounds[-1].format].name
    if last:
        return _("Round %(number)s of %(last)s · %(format)s", number=number, last=last, format=name)
    return _("Round %(number)s · %(format)s", number=number, format=name)


def opening_hint(story: Story, people: People) -> Text:
    exit = story.ended_last_round
    if exit is None and story.house.discussion:
        return _("One clue each, in this order. Then we talk.")
    if exit is None:
        return _("One clue each, in this order. Then we vote.")
    if exit.guess:
        return _("%(name)s guessed wrong, so on we go: one clue each.", name=people[exit.seat])
    return _("%(name)s is out, and on we go: one clue each.", name=people[exit.seat])


def end_the_clues(story: Story) -> Tap:
    label = _("Time to talk") if story.house.discussion else _("Time to vote")
    return Tap(label, moves.CallVote(), "main")


def skip_the_clues(story: Story) -> Tap:
    label = _("Skip to the talk") if story.house.discussion else _("Skip to the vote")
    return Tap(label, moves.CallVote())
