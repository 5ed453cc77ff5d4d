"""Undercover's house rules, alone and combined, keep every secret and always reach an end."""

from contextlib import suppress
from random import Random

import pytest

from games.undercover import moves
from games.undercover.rules.house import ghosts
from games.undercover.state import Finished, Voting, Way
from rooms import models
from rooms.contract.moves import Refused
from rooms.contract.parts import Note, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import _
from tests.games.table import Onlooker
from tests.games.undercover.table import Table
from tests.proofs.disguises import disguise
from tests.proofs.test_secrecy import Leak, prove
from tests.proofs.wander import RARE

RULES = {
    "typed_clues": True,
    "typist": 2,
    "discussion": 1,
    "spoken_guess": True,
    "no_charades": True,
    "last_round": 4,
    "ghosts": True,
    "lovers": True,
    "avenger": True,
}
TYPED = {
    moves.Clue: [moves.Clue("Hot"), moves.Clue("🔥")],
    moves.TypeGuess: [moves.TypeGuess("Urn")] * 4 + [moves.TypeGuess("Kettle")],
}


def onlookers(table):
    """The TV with and without the controls, each phone, and a shared one, put down and held."""
    story = table.story
    left = {*story.gone, *(exit.seat for exit in story.exits if exit.how == "left")}
    seated = [seat for seat in story.roles if seat not in left]
    shared = [Viewer(me, frozenset(seated[:3]), True, shared=True) for me in (None, *seated[:1])]
    return seated, [table.host, table.tv, *map(table.at, seated)] + [
        Onlooker(table, viewer) for viewer in shared
    ]


def seen_by(viewer, state, table):
    """Everything of a game that a room shows to `viewer`, or acts on for them."""
    game = table.game
    mine = [(s in game.waiting_for(state), game.is_idle(state, s)) for s in sorted(viewer.seats)]
    request = game.wants_redeal(state) if viewer.is_host else None
    screen = game.screen(state, viewer, table.people)
    return screen, mine, request, game.dials(state), game.poll(state), game.question(state)


def check(table, viewers):
    state, story = table.state, table.story
    for viewer in (each.viewer for each in viewers):
        twin = disguise(state, viewer, False, table.rng)
        if seen_by(viewer, state, table) != seen_by(viewer, twin, table):
            raise Leak(f"{viewer} in {state.phase}")
    assert table.game.codec.load(table.game.codec.dump(state)) == state
    assert len({exit.seat for exit in story.exits}) == len(story.exits)
    assert len(story.rounds) <= (story.house.last_round or len(story.roles))
    if isinstance(state, Voting):
        assert set(state.votes) < set(ghosts.voters(story))


def tap_something(table, viewers):
    """A tap that a screen offers must be accepted, unless something has to be filled in."""
    rng, offers = table.rng, {}
    for who in viewers:
        for tap in who.sees(Tap):
            offers.setdefault(tap.move.verb(), []).append((who, tap))
    assert offers or table.deadline
    weights = {verb: 0.06 if verb in RARE else 1 for verb in offers}
    if "clue" in offers:
        weights["call_vote"] = 0.1
    verb = rng.choices([*weights, None], [*weights.values(), 0.5 if table.deadline else 0])[0]
    if verb is None:
        table.wait(table.deadline - table.now)
        return
    who, tap = rng.choice(offers[verb])
    if verb == "tie":
        who.taps(moves.Tie(tuple(rng.sample(table.state.suspects, 2))))
    elif tap.inputs:
        with suppress(Refused):
            who.taps(rng.choice(TYPED[type(tap.move)]))
    else:
        who.taps(tap.move)


def play(seed, **rules):
    """Plays a random game with leavers, and returns the phases and the ways out that came up."""
    rng, seen = Random(seed), set()
    table = Table.dealt(
        rng.randint(6, 8), seed=seed, undercovers=2, way=rng.choice(list(Way)), **rules
    )
    for _step in range(600):
        seated, viewers = onlookers(table)
        check(table, viewers)
        seen |= {table.state.phase, *(exit.how for exit in table.story.exits)}
        if isinstance(table.state, Finished):
            assert set(table.points) == set(table.everyone)
            return seen
        if rng.random() < 0.02:
            table.at(rng.choice(seated)).leaves()
        else:
            tap_something(table, viewers)
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_alone(rule):
    for seed in range(2):
        play(seed, **{rule: RULES[rule]})


def test_random_combinations():
    rng, seen = Random(1), play(0, **RULES)
    for seed in range(20):
        seen |= play(seed, **{rule: on for rule, on in RULES.items() if rng.random() < 0.6})
    assert seen >= {"typing", "discussing", "avenging", "heartbroken", "taken", "left"}


def test_real_pages_and_the_move_log_with_every_rule_on(parlour):
    on = {name: "on" if value is True else value for name, value in RULES.items()}
    assert {"typing", "discussing", "finished"} <= prove("undercover", 5, whole_pages=False, **on)
    assert "Myclue" not in str(list(models.Move.objects.values()))


def the_lovers_are_named(state, people):
    return (Note(_("%(names)s", names=tuple(people[s] for s in state.story.house.lovers))),)


def the_avenger_is_named(state, people):
    return (Note(_("%(name)s", name=people[state.story.house.avenger])),)


@pytest.mark.parametrize("leak", [the_lovers_are_named, the_avenger_is_named])
def test_a_leak_put_in_on_purpose_is_caught(leak, monkeypatch):
    monkeypatch.setattr("games.undercover.screens.house.bulletins.of", leak)
    with pytest.raises(Leak):
        play(0, **RULES)
