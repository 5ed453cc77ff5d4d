"""The screens for a caught Undercover's guess and the end, and the round-by-round recap."""

from dataclasses import replace

from games.undercover import moves
from games.undercover.rules.house import spoken_guess
from games.undercover.screens import scenes
from games.undercover.screens.cards import being_out, out_so_far
from games.undercover.screens.cork_board import CorkBoard, cork_board
from games.undercover.screens.parts import (
    FORMATS,
    MOST_IN_A_ROW,
    Banner,
    Chapter,
    Photograph,
    PromptWithCard,
    Rounds,
    Suspects,
    Words,
)
from games.undercover.state import Ending, Exit, Finished, LastGuess, Role, Story
from rooms.contract.parts import (
    Badge,
    Note,
    Parts,
    Prompt,
    Screen,
    Sheet,
    Tap,
    TextBox,
    confirm,
)
from rooms.contract.sharing import shared
from rooms.contract.table import People, Viewer
from rooms.contract.words import Text, _

_MOST_ROUNDS_ON_TV = 4
ENDINGS = {
    Ending.ALL_CAUGHT: _("Every Undercover is out."),
    # Translators: “They” are the Undercovers.
    Ending.OVERPOWERED: _("They have overpowered the rest."),
    Ending.WORD_GUESSED: _("An Undercover guessed the word."),
    Ending.OUTLASTED: _("They lasted to the end of the last round."),
    Ending.NOBODY_LEFT: _("Nobody is left, so the Civilians have lost."),
}


def last_guess(state: LastGuess, viewer: Viewer, people: People) -> Screen:
    name = people[state.guesser]
    caught = _("%(name)s was Undercover!", name=name)
    moment = scenes.caught(name)
    question = _("Go on without a guess from %(name)s?", name=name)
    tools = (confirm(_("Record a forfeit"), question, _("No guess"), moves.Forfeit()),)
    if not spoken_guess.may_type(state, viewer):
        hint = _("One right guess, and the Undercovers win. Don’t say the word!")
        banner = Banner(caught, hint, line="last-guess", music="tense")
        board: Parts
        if viewer.on_tv:
            board = (_caught_on_the_board(state, people),)
        else:
            story = state.story
            board = (*being_out(story, viewer), Photograph(name), *out_so_far(story, people))
        return Screen(banner, board, tools=tools, moment=moment)
    if state.checking:
        prompt = Prompt(_("Is it spelt right?"), _("You only get one guess."), music="tense")
        taps = (
            Tap(_("Change it"), moves.ChangeGuess()),
            Tap(_("That’s my guess"), moves.ConfirmGuess(), "main"),
        )
        return Screen(prompt, (Words(((_("Your guess"), state.draft),)),), taps, tools, moment)
    prompt = Prompt(
        _("Caught! What’s the word?"),
        _("Guess right and you still win."),
        my_turn=True,
        music="tense",
    )
    box = TextBox("guess", _("Your guess"))
    if state.story.house.spoken_guess:
        # Translators: “They” is the one Undercover who was caught.
        hint = _("They say one guess aloud. Type it for them.")
        prompt = replace(prompt, title=caught, hint=hint)
        box = replace(box, label=_("%(name)s’s guess", name=name))
        if viewer.me == state.guesser:
            prompt = replace(prompt, hint=_("Say your one guess aloud, and type it."))
    # Translators: A button, which sends the guess.
    guess = Tap(_("Guess"), moves.TypeGuess(state.draft), "main", (box,))
    return Screen(prompt, (guess,), tools=tools, moment=moment)


def finished(state: Finished, viewer: Viewer, people: People) -> Screen:
    eyebrow = _("You won!") if viewer.me in state.winners else _("Game over")
    prompt = Prompt(_winners(state), ENDINGS[state.ending], eyebrow)
    moment = scenes.the_end(state, prompt.title, people)
    guesses = tuple(
        Tap(
            _("%(name)s: “%(guess)s”", name=people[exit.seat], guess=exit.guess or ""),
            moves.CountIt(exit.seat),
        )
        for exit in state.countable
    )
    question = _("A typo, or another name for it? Tap the guess, and the Undercovers win.")
    taps: Parts = ()
    if viewer.is_host and state.counted is not None:
        taps = (Tap(_("Undo “Count it”"), moves.UndoCountIt()),)
    elif viewer.is_host and guesses:
        # Translators: Accept a wrong guess as right.
        taps = (Sheet(_("Count it"), question, guesses),)
    words, roles, rounds = _all_revealed(state, people)
    board: Parts = (words, roles, rounds)
    if viewer.on_tv:
        prompt, board = PromptWithCard.of(prompt, words), (rounds, roles)
        # Both would fit on a TV only with names too small to read.
        if len(roles.badges) > MOST_IN_A_ROW or len(rounds.chapters) > _MOST_ROUNDS_ON_TV:
            board = (roles,)
            taps += (Sheet(_("The rounds"), _("Round by round"), (rounds,)),)
    if viewer.seats and state.story.pair.id is not None:
        thanks, flag = (
            Note(_("Flagged as a dud.")),
            Tap(_("Flag this pair as a dud"), moves.FlagDud()),
        )
        board += (thanks if state.flagged else flag,)
    return Screen(prompt, board, taps, moment=moment)


def recap(state: Finished, people: People) -> Parts:
    result = _("%(winners)s %(how)s", winners=_winners(state), how=ENDINGS[state.ending])
    return (Note(result), *_all_revealed(state, people))


def _caught_on_the_board(state: LastGuess, people: People) -> CorkBoard:
    story = state.story
    (exit,) = (exit for exit in story.exits if exit.seat == state.guesser)
    there = {*story.living, exit.seat, *exit.votes, *exit.votes.values()}
    seats = [seat for seat in story.roles if seat in there]
    return cork_board(seats, exit.votes, (exit.seat,), people, caught=True)


def _winners(state: Finished) -> Text:
    return _("The Undercovers win!") if state.undercovers_won else _("The Civilians win!")


@shared
def _all_revealed(state: Finished, people: People) -> tuple[Words, Suspects, Rounds]:
    story = state.story
    words = [(_("The word"), story.pair.word.text)]
    if Role.DECOY in story.roles.values():
        words.append((_("The Decoy word"), story.pair.decoy.text))
    roles = tuple(
        Badge(
            people[seat],
            _("Undercover") if story.is_undercover(seat) else _("Civilian"),
            "lit" if seat in state.winners else "",
        )
        for seat in story.roles
    )
    out = tuple(exit.seat for exit in story.exits)
    undercovers = tuple(filter(story.is_undercover, story.roles))
    decoys = tuple(seat for seat, role in story.roles.items() if role is Role.DECOY)
    suspects = Suspects(roles, "one-by-one", out, undercovers, decoys)
    meanings = story.pair.word.meaning, story.pair.decoy.meaning
    return Words(tuple(words), meanings[: len(words)]), suspects, Rounds(_chapters(story, people))


def _chapters(story: Story, people: People) -> tuple[Chapter, ...]:
    chapters = []
    for number, round in enumerate(story.rounds, start=1):
        exits = [exit for exit in story.exits if max(exit.round, 1) == number]
        lines = tuple(line for exit in exits for line in _lines(exit, people))
        chapters.append(Chapter(FORMATS[round.format], lines))
    return tuple(chapters)


def _lines(exit: Exit, people: People) -> tuple[Text, ...]:
    name = people[exit.seat]
    went = {
        "voted": _("%(name)s was voted out.", name=name),
        "drawn": _("%(name)s was drawn out.", name=name),
        "left": _("%(name)s left.", name=name),
        "heartbroken": _("%(name)s followed their Lover out.", name=name),
        "taken": _("The Avenger took %(name)s along.", name=name),
    }[exit.how]
    if exit.guess is None:
        return (went,)
    if exit.guessed_right:
        return went, _("Guessed “%(guess)s”: right!", guess=exit.guess)
    return went, _("Guessed “%(guess)s”: wrong.", guess=exit.guess)
