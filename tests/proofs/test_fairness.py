"""Every draw is uniform: Pearson's chi-square over seeded games, at one false alarm in 10,000."""

import ast
from collections import Counter
from itertools import combinations, permutations, product
from math import sqrt
from random import Random, SystemRandom
from statistics import NormalDist

import pytest

from games.fam import moves as fam
from games.seen import freshest_first
from games.undercover import moves as undercover
from games.undercover.state import Format, Way
from rooms import models
from rooms.actions import tables
from rooms.state import moves, time_and_chance
from tests.games.fam.table import CARDS
from tests.games.fam.table import Table as FamTable
from tests.games.undercover.table import Table as UndercoverTable
from tests.support.party import UndercoverRoom
from tests.support.server import ROOT

DRAWS_PER_OUTCOME = 200
SIX = range(1, 7)


def is_uniform(draw, outcomes, times=DRAWS_PER_OUTCOME):
    counts = Counter(draw() for _ in range(times * len(outcomes)))
    assert set(counts) <= set(outcomes)
    chi_square = sum((counts[each] - times) ** 2 for each in outcomes)
    freedom = len(outcomes) - 1
    # Wilson and Hilferty's approximation to the critical value.
    spread = 2 / (9 * freedom)
    limit = freedom * (1 - spread + NormalDist().inv_cdf(0.9999) * sqrt(spread)) ** 3
    return chi_square / times < limit


def replayed(table, act, look):
    """A draw that makes the same move again and again from where `table` stands."""
    start = table.state

    def draw():
        table.state = start
        act()
        return look()

    return draw


def test_the_check_passes_a_fair_shuffle_and_fails_the_naive_one():
    rng = Random(1)

    def naive():
        order = [0, 1, 2, 3]
        for place in range(4):
            other = rng.randrange(4)
            order[place], order[other] = order[other], order[place]
        return tuple(order)

    orders = list(permutations(range(4)))
    assert is_uniform(lambda: tuple(rng.sample(range(4), 4)), orders)
    assert not is_uniform(naive, orders)


def test_the_check_fails_a_draw_that_picks_one_seat_twice_as_often():
    rng = Random(1)
    assert not is_uniform(lambda: rng.choices(SIX, [2, 1, 1, 1, 1, 1])[0], SIX)


def test_roles_and_which_half_is_the_word():
    table = UndercoverTable("RRRRR")

    def draw():
        story = table.deal().story
        seat_of = {role: seat for seat, role in story.roles.items()}
        return seat_of["undercover"], seat_of["decoy"], story.pair.word.text, story.pair.decoy.text

    seats = permutations(range(1, 6), 2)
    halves = list(permutations(["Kettle", "Teapot"]))
    assert is_uniform(draw, [two + words for two in seats for words in halves])


def test_the_lovers_and_the_avenger_whatever_their_other_roles():
    table = UndercoverTable("RRRRRR")

    def draw():
        story = table.deal(lovers=True, avenger=True).story
        (undercover,) = filter(story.is_undercover, story.roles)
        return story.house.lovers, story.house.avenger, undercover

    # Every triple of the three would take too many deals, so each two are checked together.
    draws = [draw() for _ in range(DRAWS_PER_OUTCOME * 15 * 6)]
    kinds = list(combinations(SIX, 2)), SIX, SIX
    for one, other in combinations(range(3), 2):
        pairs = ((each[one], each[other]) for each in draws)
        assert is_uniform(pairs.__next__, list(product(kinds[one], kinds[other])))


def test_the_format_among_those_that_the_host_left_in():
    table = UndercoverTable("URRRR", dropped_formats=(Format.CHARADES,)).start().open_vote()
    draw = replayed(
        table, lambda: table.host.taps(undercover.VoteOut(5)), lambda: table.story.rounds[1].format
    )
    assert is_uniform(draw, list(set(Format) - {Format.CHARADES}))


def test_who_starts_the_first_round_undercovers_included():
    table = UndercoverTable("UUDRRR")
    assert is_uniform(replayed(table, table.start, lambda: table.story.rounds[0].starter), SIX)


@pytest.mark.parametrize("spent", [Format.CLUE_WORD, Format.CHARADES])
def test_the_starter_and_format_of_a_later_round(spent):
    table = UndercoverTable("URRRR").start()
    table.rig_round(spent, table.ana)
    table.open_vote()
    draw = replayed(
        table,
        lambda: table.host.taps(undercover.VoteOut(5)),
        lambda: (table.story.rounds[1].format, table.story.rounds[1].starter),
    )
    formats = set(Format) - {spent} | {Format.CLUE_WORD}
    assert is_uniform(draw, [(format, seat) for format in formats for seat in range(1, 5)])


def test_the_draw_after_two_ties():
    table, tie = UndercoverTable(way=Way.POINT).start(), undercover.Tie((1, 3, 4))
    table.open_vote().host.taps(tie)
    table.wait(3)
    draw = replayed(table, lambda: table.host.taps(tie), lambda: table.state.out)
    assert is_uniform(draw, tie.between)


def test_the_order_of_rows_on_a_card():
    table = FamTable(2, cards=CARDS[:2])

    def places():
        rows = table.deal(CARDS[:2]).state.hands[1].card.rows
        return rows.index(CARDS[0].rows[0]), rows.index(CARDS[0].rows[4])

    assert is_uniform(places, list(permutations(range(5), 2)))


def all_locked_in(players):
    table = FamTable(players)
    for player in table.everyone:
        player.taps(fam.LockIn(0))
    return table


def test_the_reader_among_those_present():
    table = all_locked_in(7)
    table.offline = {table.grandma}
    assert is_uniform(replayed(table, table.lock_in, lambda: table.state.reader), SIX)


def test_the_reading_order_whatever_the_seats_and_lock_in_times():
    table = all_locked_in(4)
    draw = replayed(table, table.lock_in, lambda: table.state.order)
    assert is_uniform(draw, list(permutations(table.everyone)))


def test_the_drawn_starter():
    table = FamTable().lock_in()
    table.read()
    draw = replayed(table, lambda: table.host.taps(fam.StartWith()), lambda: table.turn)
    assert is_uniform(draw, SIX)


@pytest.mark.parametrize("cause", [lambda t: t.wait(30), lambda t: t.ana.leaves()])
def test_the_random_pass_among_the_other_heads(cause):
    table = FamTable().start()
    table.ben.adopts(table.cleo)
    table.ana.adopts()
    now = table.now

    def act():
        table.now = now
        cause(table)

    assert is_uniform(replayed(table, act, lambda: table.turn), [2, 4, 5, 6])


def test_who_sits_together_after_a_reshuffle_wherever_they_sat_before(parlour):
    room = UndercoverRoom(7)
    room.tv.taps("set_table_size", size=3)
    before = room.stored
    at_the_larger = models.Player.objects.filter(device__table=1).order_by("seat")

    def draw():
        tables.apply(before, moves.Reshuffle())
        return tuple(at_the_larger.values_list("seat", flat=True))

    # There are fewer draws than elsewhere, since each one is stored.
    assert is_uniform(draw, list(combinations(range(1, 8), 4)), times=30)


def test_which_unseen_entry_a_deck_deals_first(db):
    rng = Random(1)
    assert is_uniform(lambda: freshest_first(0, "abc", list, rng)[0], "abc")


def test_live_games_draw_from_the_systems_random_source():
    assert type(time_and_chance.rng) is SystemRandom


def test_no_rule_screen_or_room_has_a_random_source_of_its_own():
    own = set()
    for folder in "games/fam", "games/undercover", "rooms":
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(func=ast.Name(id="Random" | "SystemRandom")):
                        own.add(path)
                    case ast.alias(name="random"):
                        own.add(path)
                    case ast.ImportFrom(module="random", names=names):
                        own.update(path for each in names if each.name != "Random")
    assert own == {ROOT / "rooms/state/time_and_chance.py"}
