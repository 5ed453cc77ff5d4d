"""The proofs of secrecy and fairness, for FAM's house rules alone and together."""

import logging
from itertools import permutations
from random import Random

import pytest

from games.fam import moves
from games.fam.rules.house_rules import red_herrings
from games.fam.screens.house_rules import screen_reads
from rooms import models
from rooms.contract.parts import Note
from rooms.contract.words import _
from tests.games.fam.table import CARDS, Table
from tests.proofs.test_fairness import is_uniform, replayed
from tests.proofs.test_secrecy import SECRETS, Leak, prove

EACH = {"screen_reads": "on", "red_herrings": 2, "typed_guesses": "on"}
WAYS = {name: {name: value} for name, value in EACH.items()} | {"together": EACH}


@pytest.mark.parametrize("on", WAYS.values(), ids=WAYS)
def test_no_viewer_can_tell_the_real_secrets_from_others_and_no_log_holds_one(on, parlour, caplog):
    caplog.set_level(logging.DEBUG, "rooms")
    # With seed 1 the endgame's clock cuts the guessing short, which only typed guesses change.
    phases = prove("fam", 0 if "typed_guesses" in on else 1, whole_pages=on is EACH, **on)
    assert phases >= {"screen_reading" if "screen_reads" in on else "reading", "play", "finished"}
    written = caplog.text + str(list(models.Move.objects.values()))
    assert ("type_guess" in written) == ("typed_guesses" in on)
    assert not SECRETS.search(written)


def the_next_identity_is_in_the_page(state):
    return (Note(_("%(next)s", next=screen_reads.identity_at(state, state.position + 1))),)


def a_red_herring_is_marked(state):
    return (Note(_("!")),) * (state.order[state.position % len(state.order)] < 0)


@pytest.mark.parametrize("leak", [the_next_identity_is_in_the_page, a_red_herring_is_marked])
def test_a_leak_put_in_on_purpose_is_caught(leak, parlour, monkeypatch):
    monkeypatch.setattr(screen_reads, "progress", leak)
    with pytest.raises(Leak, match="screen_reading"):
        prove("fam", 0, whole_pages=False, **EACH)


@pytest.mark.parametrize("screen_reads", [False, True])
def test_a_red_herring_is_as_likely_to_be_read_at_any_place(screen_reads):
    table = Table(2, red_herrings=2, screen_reads=screen_reads)
    for player in table.everyone:
        player.taps(moves.LockIn(0))
    draw = replayed(table, table.lock_in, lambda: table.state.order)
    assert is_uniform(draw, list(permutations([1, 2, -1, -2])))


def test_which_name_on_its_card_becomes_the_red_herring():
    table = Table(2, red_herrings=1)
    (card,) = table.state.set_aside
    draw = replayed(table, table.lock_in, lambda: table.state.cast.red_herrings[0])
    assert is_uniform(draw, [row.identity for row in card.rows])


def test_which_of_the_freshest_cards_is_set_aside():
    rng = Random(1)
    assert is_uniform(lambda: red_herrings.set_aside(CARDS, 6, 1, rng)[1][0], CARDS[:7])
