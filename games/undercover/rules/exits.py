"""The rules for voting a player out, a caught Undercover's guess, and the endings."""

from dataclasses import replace

from games.undercover import moves
from games.undercover.rules import rounds
from games.undercover.rules.house import avenger, lovers, quick_game, spoken_guess
from games.undercover.rules.judge import is_right
from games.undercover.state import (
    Ending,
    Exit,
    Finished,
    LastGuess,
    Pointing,
    State,
    Story,
    Tally,
)
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Scene, Seat, Viewer
from rooms.contract.typed import tidy
from rooms.contract.words import _

LONGEST_GUESS = 60
HIDDEN_GUESS = "•••"


def vote_out(state: Pointing | Tally, seat: Seat, scene: Scene) -> State:
    if seat not in (state.suspects if isinstance(state, Pointing) else (state.out,)):
        raise Refused(_("That player can’t be voted out now."))
    drawn = isinstance(state, Tally) and len(state.leaders) > 1
    votes = state.votes if isinstance(state, Tally) else {}
    exit = Exit(seat, len(state.story.rounds), "drawn" if drawn else "voted", votes=votes)
    return put_out(state.story, exit, scene)


def put_out(story: Story, exit: Exit, scene: Scene) -> State:
    story = replace(story, exits=(*story.exits, exit))
    return LastGuess(story, exit.seat) if story.is_undercover(exit.seat) else go_on(story, scene)


def go_on(story: Story, scene: Scene) -> State:
    """Goes on from an exit and its guess. The end is checked once nobody else is to follow."""
    if follower := lovers.follower(story):
        return put_out(story, follower, scene)
    return avenger.turn(story) or end_round(story, scene)


def end_round(story: Story, scene: Scene) -> State:
    end = ending(story) or quick_game.ending(story)
    return Finished(story, end) if end else rounds.begin(story, scene)


def ending(story: Story) -> Ending | None:
    if not story.living:
        return Ending.NOBODY_LEFT
    undercovers = sum(story.is_undercover(seat) for seat in story.living)
    civilians = len(story.living) - undercovers
    if undercovers >= civilians:
        return Ending.OVERPOWERED
    return None if undercovers else Ending.ALL_CAUGHT


def last_guess(state: LastGuess, move: Move, by: Viewer, scene: Scene) -> State:
    if not spoken_guess.may_type(state, by):
        raise Refused(_("Only the Undercover who was caught can guess."))
    match move:
        case moves.TypeGuess(guess):
            return replace(state, draft=tidy(guess, most=LONGEST_GUESS), checking=True)
        case moves.ChangeGuess():
            return replace(state, checking=False)
        case moves.ConfirmGuess() if state.checking:
            right = is_right(state.draft, state.story.pair)
            # Refusing a rude guess could block the real word, or else give away which that is.
            shown = HIDDEN_GUESS if scene.must_hide(state.draft) else state.draft
            story = _with_guess(state.story, state.guesser, shown, right)
            return Finished(story, Ending.WORD_GUESSED) if right else go_on(story, scene)
    raise not_now()


def count_it(finished: Finished, guesser: Seat) -> Finished:
    for exit in finished.countable:
        if exit.seat == guesser:
            story = _with_guess(finished.story, guesser, exit.guess, right=True)
            return replace(finished, story=story, ending=Ending.WORD_GUESSED, counted=guesser)
    raise Refused(_("There’s no such guess to count."))


def undo_count_it(finished: Finished, guesser: Seat) -> Finished:
    guess = next(exit.guess for exit in finished.story.exits if exit.seat == guesser)
    story = _with_guess(finished.story, guesser, guess, right=False)
    return replace(finished, story=story, ending=Ending.ALL_CAUGHT, counted=None)


def hide_guess(finished: Finished, guesser: Seat) -> Finished:
    """Blots out a guess. It stays as right or wrong as it was."""
    for exit in finished.story.exits:
        if exit.seat == guesser and exit.guess not in (None, HIDDEN_GUESS):
            story = _with_guess(finished.story, guesser, HIDDEN_GUESS, exit.guessed_right)
            return replace(finished, story=story)
    raise Refused(_("There’s no such guess to hide."))


def _with_guess(story: Story, guesser: Seat, guess: str | None, right: bool) -> Story:
    exits = tuple(
        replace(exit, guess=guess, guessed_right=right) if exit.seat == guesser else exit
        for exit in story.exits
    )
    return replace(story, exits=exits)
