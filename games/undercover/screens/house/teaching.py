"""Teaches the house rules that are on: in full at the deal, and behind a button after it."""

from collections.abc import Iterator

from games.undercover.rules.house import typed_clues
from games.undercover.screens.house.parts import Bulletin, Bulletins, CaseNotes, Picture
from games.undercover.screens.parts import FORMATS, Desk
from games.undercover.state import Finished, Peeking, State, Story
from rooms.contract.parts import HouseRule, Screen, Sheet
from rooms.contract.sharing import shared
from rooms.contract.table import People, Viewer
from rooms.contract.words import Text, _, ngettext

TITLES: dict[Picture, Text] = {
    "typed": _("Typed clues"),
    "talk": _("Discussion"),
    "spoken": _("Spoken last guess"),
    "formats": _("Chosen formats"),
    "quick": _("Quick game"),
    "ghost": _("Ghosts"),
    "lovers": _("Lovers"),
    "avenger": _("The Avenger"),
}
SPOKEN_GUESS = _("A caught Undercover says their guess aloud. Whoever holds the phone types it.")
GHOSTS = _("Players who are out give no clues, but go on voting.")
LOVERS = _("Two cards name each other. When one Lover goes out, so does the other.")
AVENGER = _("One card says Avenger. If voted out, that player takes another along.")


def add(shown: Screen, state: State, viewer: Viewer, people: People) -> Screen:
    if isinstance(state, Finished):
        return shown
    notes = _notes(state.story, people)
    if isinstance(state, Peeking):
        others = tuple(part for part in shown.board if not isinstance(part, Desk))
        if viewer.me is None or viewer.me in state.ready:
            return shown._replace(board=(notes, *others))
        # The card comes first, and fills a phone, so the rules' names say what is under it.
        names = Bulletins(
            tuple(Bulletin(rule, TITLES[rule]) for rule in notes.pictures), small=True
        )
        return shown._replace(board=(names, *others, notes))
    sheet = Sheet(_("House rules"), _("This game’s house rules"), (notes,))
    if viewer.on_tv:
        return shown._replace(taps=(sheet, *shown.taps))
    return shown._replace(board=(*shown.board, sheet))


@shared
def _notes(story: Story, people: People) -> CaseNotes:
    texts = dict(_texts(story, people))
    return CaseNotes(tuple(HouseRule(TITLES[rule], texts[rule]) for rule in texts), tuple(texts))


def _texts(story: Story, people: People) -> Iterator[tuple[Picture, Text]]:
    house = story.house
    if house.typed_clues:
        yield "typed", typed(typed_clues.SECONDS * story.stretch)
    if house.typist is not None:
        yield (
            "typed",
            _("%(name)s types a clue in turn, and the rest speak.", name=people[house.typist]),
        )
    if house.discussion:
        yield "talk", _discussion(house.discussion * story.stretch)
    if house.spoken_guess:
        yield "spoken", SPOKEN_GUESS
    if house.dropped_formats:
        yield "formats", _formats(story)
    if house.last_round:
        yield "quick", _quick_game(house.last_round)
    if house.ghosts:
        yield "ghost", GHOSTS
    if house.lovers:
        yield "lovers", LOVERS
    if house.avenger is not None:
        yield "avenger", AVENGER


def typed(seconds: int) -> Text:
    return ngettext(
        "In turn, type a clue within %(count)s second, or pass.",
        "In turn, type a clue within %(count)s seconds, or pass.",
        seconds,
    )


def _discussion(minutes: int) -> Text:
    return ngettext(
        "After the clues, talk for %(count)s minute. Then vote.",
        "After the clues, talk for %(count)s minutes. Then vote.",
        minutes,
    )


def _formats(story: Story) -> Text:
    match [FORMATS[format].name for format in story.house.dropped_formats]:
        case [one]:
            return _("Out of the draw: %(one)s.", one=one)
        case [one, other]:
            return _("Out of the draw: %(one)s and %(other)s.", one=one, other=other)
    return _("Every round is Clue Word.")


def _quick_game(last_round: int) -> Text:
    return _("If an Undercover is still in after round %(last)s, they win.", last=last_round)
