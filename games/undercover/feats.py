"""Finds what was notable in a finished game, for the awards that end an evening."""

from collections import Counter
from collections.abc import Iterator

from games.undercover.state import Finished, State, Story
from rooms.contract.game import Feat
from rooms.contract.words import _, ngettext

_FEWEST_WRONG_VOTES = 2  # One stray vote makes nobody a suspect.


def feats(state: State) -> tuple[Feat, ...]:
    if not isinstance(state, Finished):
        return ()
    story = state.story
    return *_bluffs(story), *_right_guesses(story), *_right_votes(story), *_wrong_votes(story)


def votes_survived(story: Story) -> Counter[int]:
    """Counts the votes that each Undercover came through. A round cut short had no vote."""
    survived: Counter[int] = Counter()
    hiding = [seat for seat in story.roles if story.is_undercover(seat)]
    for exit in story.exits:
        hiding = [seat for seat in hiding if seat != exit.seat]
        if exit.by_vote:
            survived.update(hiding)
    return survived


def _bluffs(story: Story) -> Iterator[Feat]:
    for seat, rounds in votes_survived(story).items():
        detail = ngettext(
            "Lasted %(count)s round with no word.", "Lasted %(count)s rounds with no word.", rounds
        )
        yield Feat(_("Longest bluff"), seat, rounds, detail)


def _right_guesses(story: Story) -> Iterator[Feat]:
    for exit in story.exits:
        if exit.guessed_right:
            yield Feat(_("Mind reader"), exit.seat, 1, _("Was caught, and guessed the word."))


def _right_votes(story: Story) -> Iterator[Feat]:
    """Counts each Civilian's votes for an Undercover, whether or not the table agreed."""
    right = Counter(
        voter
        for exit in story.exits
        for voter, suspect in exit.votes.items()
        if story.is_undercover(suspect) and not story.is_undercover(voter)
    )
    for seat, votes in right.items():
        detail = ngettext(
            "Voted for an Undercover in %(count)s round of one game.",
            "Voted for an Undercover in %(count)s rounds of one game.",
            votes,
        )
        yield Feat(_("Sharpest eye"), seat, votes, detail)


def _wrong_votes(story: Story) -> Iterator[Feat]:
    against = Counter(suspect for exit in story.exits for suspect in exit.votes.values())
    for seat, votes in against.items():
        if votes >= _FEWEST_WRONG_VOTES and not story.is_undercover(seat):
            detail = ngettext(
                "Drew %(count)s vote, and was innocent all along.",
                "Drew %(count)s votes, and was innocent all along.",
                votes,
            )
            yield Feat(_("The usual suspect"), seat, votes, detail)
