import pytest

from games.fam import moves
from games.fam.game import Fam
from games.fam.screens.house_rules.red_herrings import WashingLine
from games.models import Category, Identity
from rooms.contract.parts import Note
from tests.games.evening import Evening
from tests.games.fam.table import CARDS, Table
from tests.games.table import refused, said
from tests.support.party import FamRoom, Guest


def names(cards):
    return {row.identity for card in cards for row in card.rows}


@pytest.mark.parametrize("screen_reads", [False, True])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_they_are_read_among_the_rest_and_the_table_is_told_how_many(count, screen_reads):
    table = Table(red_herrings=count, screen_reads=screen_reads).lock_in()
    (told,) = table.tv.sees(Note)
    assert said(told.text).startswith(f"{count} identit")
    heard = table.read()
    assert heard == heard[: 6 + count] * 2
    assert len(set(heard) - {player.identity for player in table.everyone}) == count


def test_none_was_ever_on_a_players_card():
    table, held = Table(red_herrings=3), set()
    table.admit(7)
    for _ in range(20):
        held |= names(hand.card for hand in table.state.hands.values())
        table.ana.taps(moves.NewCard())
    assert len(held) == 5 * (len(CARDS) - 3)
    assert held.isdisjoint(table.lock_in().state.cast.red_herrings)


def test_none_is_a_name_that_somebody_wrote_in():
    table = Table(cards=CARDS[:7], red_herrings=3)
    *taken, a, b, c = sorted(names(table.state.set_aside))
    for player, name in zip(table.everyone, taken, strict=False):
        player.taps(moves.WriteIn(name.upper()))
    assert sorted(table.lock_in().state.cast.red_herrings) == [a, b, c]


def test_a_red_herring_is_not_a_player():
    table = Table(red_herrings=1).lock_in()
    with refused("isn’t in this game"):
        table.host.taps(moves.NameReader(-1))
    table.read(3)
    table.reader.leaves()
    table.read()
    table.host.taps(moves.StartWith())
    assert len(table.state.families.heads) == 5


def test_the_reveal_shows_them_after_the_families():
    table = Table(red_herrings=2).start()
    assert not table.tv.sees(WashingLine)
    table.ana.adopts(*table.everyone[1:])
    assert table.tv.screen.board[-1] == WashingLine(table.state.cast.red_herrings)
    assert table.ben.sees(WashingLine)


def test_in_a_challenge_they_are_from_its_category(parlour):
    category = Category.objects.first()
    Identity.objects.bulk_create(
        Identity(category=category, name=f"Extra {n}", key=f"extra{n}") for n in range(30)
    )
    dealt = Evening(Fam(), 6).deal(moves.SetUp(challenge=category.pk, red_herrings=3))
    assert {row.category for card in dealt.set_aside for row in card.rows} == {category.name}


def test_a_room_is_not_dealt_them_again(parlour):
    evening, options = Evening(Fam(), 6), moves.SetUp(red_herrings=3)
    first, second = evening.deal(options), evening.deal(options)
    again = names([*second.set_aside, *(hand.card for hand in second.hands.values())])
    assert again.isdisjoint(names(first.set_aside))
    assert not second.repeats


def test_the_recap_and_the_poster_show_them_last(parlour):
    room = FamRoom().start(red_herrings=2).finish()
    cast = room.state.cast
    for path in ("evening", f"tree/{room.stored.match.id}.svg"):
        html = Guest(f"/{room.code}/{path}").page.html
        last_player = max(map(html.index, cast.identities.values()))
        assert all(html.index(herring) > last_player for herring in cast.red_herrings)


def test_the_set_up_refuses_four_and_a_deck_with_no_card_to_spare(parlour):
    room = FamRoom(7)
    assert "up to 3 red herrings" in room.tv.tries("set_up", red_herrings=4).notice
    room.tv.taps("set_up", cards="children", red_herrings=1)
    assert "no card to spare" in room.forge(room.tv, "deal").notice
