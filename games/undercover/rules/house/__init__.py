"""The house rules, one to a module.

The rulebook's steps ask them at fixed points, and they never call back. A rule that is off gives
the rulebook's answer, or None, so no step tests whether one is on, and any of them combine.

    which formats can be drawn      chosen_formats.in_the_draw
    when a round begins             typed_clues.begin
    when the host calls the vote    discussion.begin
    who votes                       ghosts.voters
    who types the last guess        spoken_guess.may_type
    when a player has gone out      lovers.follower, then avenger.turn
    when nobody has won a round     quick_game.ending
"""

from random import Random

from games.undercover.moves import SetUp
from games.undercover.rules.house import avenger, chosen_formats, discussion, lovers, quick_game
from games.undercover.state import House
from rooms.contract.table import Seat
from rooms.contract.words import Text


def broken_limit(options: SetUp, players: int, undercovers: int) -> Text | None:
    """Returns why the chosen house rules can't be played at this table, if they can't."""
    return (
        discussion.broken_limit(options)
        or quick_game.broken_limit(options, players, undercovers)
        or lovers.broken_limit(options, players)
        or avenger.broken_limit(options, players)
    )


def deal(options: SetUp, seats: tuple[Seat, ...], rng: Random) -> House:
    """Settles a game's house rules. House roles are drawn without regard to any other role."""
    return House(
        typed_clues=options.typed_clues,
        typist=options.typist if options.typist in seats and not options.typed_clues else None,
        discussion=options.discussion,
        spoken_guess=options.spoken_guess,
        dropped_formats=chosen_formats.dropped(options),
        last_round=options.last_round,
        ghosts=options.ghosts,
        lovers=tuple(sorted(rng.sample(seats, 2))) if options.lovers else (),
        avenger=rng.choice(seats) if options.avenger else None,
    )
