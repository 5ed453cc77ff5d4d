"""Own decks at the table, in both games."""

from random import Random

import pytest

from games.fam.game import Fam
from games.undercover.game import Undercover
from rooms.live.database import in_database
from rooms.live.registry import hubs
from tests.games.decks.own.desk import GLOSSARY, JOKE_ROWS, JOKES, RIVERS, make, office
from tests.proofs.wander import wander
from tests.support.party import FamRoom, Guest, UndercoverRoom
from tests.support.sockets import Socket, runs_async

JOKE_PAIRS = {frozenset(row) for row in JOKE_ROWS}


def choose(room, text=JOKES, kind="pairs", name="Our jokes", **options):
    deck = make(text, kind, name, room.tv.client)
    room.tv.taps("set_up", decks=[deck.deck.pk], **options)
    return deck


def pair(room):
    dealt = room.state.story.pair
    return frozenset((dealt.word.text, dealt.decoy.text))


def pairs(room, count):
    dealt = [pair(room.deal())]
    while len(dealt) < count:
        room.tv.taps("redeal")
        dealt.append(pair(room))
    return dealt


def cards(room):
    return [[row.identity for row in hand.card.rows] for hand in room.state.hands.values()]


def test_each_games_set_up_offers_the_decks_that_it_can_play(parlour):
    room = UndercoverRoom(0)
    kinds = {"pairs": JOKES, "words": GLOSSARY, "identities": office(9)}
    ids = [str(make(text, kind, kind, room.tv.client).deck.pk) for kind, text in kinds.items()]
    assert room.tv.page.form("set_up").choices["decks"] == ids[:2]
    assert room.tv.taps("switch_game").form("set_up").choices["decks"] == ids[2:]


def test_a_deck_alone_deals_each_of_its_pairs_and_is_then_used_up(parlour):
    room = UndercoverRoom(3)
    choose(room)
    assert set(pairs(room, 3)) == JOKE_PAIRS
    room.tv.taps("start_anyway")
    room.finish().tv.taps("deal")
    assert "Your own words are used up." in room.tv.page.text()
    [use_the_packs] = [form for form in room.tv.page.forms if form.label == "Use the packs"]
    room.tv.post(use_the_packs.data())
    assert room.deal().state.story.pair.id is not None


def test_a_deck_mixed_in_is_dealt_among_the_packs_with_no_repeat(parlour):
    room = UndercoverRoom(3)
    choose(room, mix_in=True)
    dealt = pairs(room, 9)
    assert len(set(dealt)) == 9
    assert set(dealt) > JOKE_PAIRS


def test_a_vocabulary_list_gives_the_decoy_another_of_its_words(parlour):
    room = UndercoverRoom(5)
    choose(room, GLOSSARY, "words", decoys=1)
    first, second = pairs(room, 2)
    assert first | second == set(RIVERS)
    assert room.living("decoy")[0].page.secret == room.state.story.pair.decoy.text


def test_one_word_is_too_few_to_deal(parlour):
    room = UndercoverRoom(3)
    choose(room, "erosion", "words")
    assert "too few words to deal" in room.tv.tries("deal").notice


def test_meanings_show_at_the_end_and_never_before(parlour):
    room = UndercoverRoom(5)
    choose(room, GLOSSARY, "words", decoys=1)
    room.deal()
    for stored in wander(room, Random(1), most=1000):
        if stored.under_way:
            for guest in room.tv, *room.guests:
                html = guest.sees(stored).html
                assert not any(meaning in html for meaning in RIVERS.values())
    meanings = {RIVERS[word] for word in pair(room)}
    for guest in room.tv, room.ana, room.watcher():
        assert set(guest.page.texts(".meaning")) == meanings


def test_tables_get_different_words_from_one_list(parlour):
    room = UndercoverRoom(6)
    room.tv.taps("set_table_size", size=3)
    choose(room, GLOSSARY, "words")
    room.deal()
    assert pair(room.table(1)) | pair(room.table(2)) == set(RIVERS)


def test_a_deck_too_small_for_every_table_is_refused_and_deals_at_none(parlour):
    room = UndercoverRoom(6)
    room.tv.taps("set_table_size", size=3)
    choose(room, "Gravy / Custard")
    room.tv.taps("deal")
    assert room.tv.tries("deal").notice == "Your own words are used up."
    assert "too few pairs for every table" in room.forge(room.tv, "deal", repeat=True).notice
    assert not room.stored.matches


@pytest.mark.parametrize(("names", "size"), [(6, 1), (14, 2), (29, 4), (30, 5)])
def test_a_small_deck_of_names_makes_smaller_cards_and_set_up_says_so(parlour, names, size):
    room = FamRoom(6)
    choose(room, office(names), "identities", "Our office")
    lobby = room.tv.page.text()
    assert "Category Challenge: Our office" in lobby
    assert (f"so a card will have {size} name" in lobby) == (size < 5)
    dealt = cards(room.deal())
    assert [len(card) for card in dealt] == [size] * 6
    everyone = {name for card in dealt for name in card}
    assert len(everyone) == size * 6
    assert everyone <= set(office(names).split())


def test_a_game_with_one_name_each_and_a_red_herring_plays_to_its_end(parlour):
    room = FamRoom(6)
    deck = choose(room, office(6), "identities", red_herrings=1)
    assert "Add at least 1 more name." in room.tv.tries("deal").notice
    deck.press("Add", text="Clerk6x")
    ending = room.start().finish().ana.page
    assert ending.is_over
    assert "flag_dud" not in ending.verbs
    assert all(name in room.tv.page.html for name in office(7).split())


def test_names_mixed_in_are_spread_over_full_cards(parlour):
    room = FamRoom(6)
    choose(room, office(6), "identities", mix_in=True)
    dealt = cards(room.deal())
    assert [len(set(card)) for card in dealt] == [5] * 6
    assert [sum(name.startswith("Clerk") for name in card) for card in dealt] == [1] * 6


@pytest.mark.parametrize(
    ("game", "text", "kind"),
    [(UndercoverRoom, JOKES, "pairs"), (FamRoom, office(30), "identities")],
    ids=[Undercover.key, Fam.key],
)
class TestInEitherGame:
    def test_no_room_page_lists_a_decks_words_or_its_link(self, parlour, game, text, kind):
        room = game(6)
        deck = choose(room, text, kind)
        private = [deck.deck.share_id, *(cell for row in deck.rows for cell in row if cell)]
        public = room.tv, Guest(room.tv.path), room.watcher()
        assert "Our jokes" in room.tv.page.text()
        pages = [guest.page for guest in (*public, room.host_phone, room.ana)]
        room.deal()
        for page in *pages, *(guest.page for guest in public):
            assert not [each for each in private if each in page.html]

    def test_a_deck_that_is_not_the_hosts_is_refused(self, parlour, game, text, kind):
        room = game(6)
        players = make(text, kind, client=room.ana.client).deck
        other_game = (office(9), "identities") if kind == "pairs" else (JOKES, "pairs")
        wrong_kind = make(*other_game, client=room.tv.client).deck
        for id in make(text, kind).deck.pk, players.pk, wrong_kind.pk, 9999:
            refused = room.forge(room.tv, "set_up", timely=False, decks=id)
            assert refused.notice == "One of those decks is no longer here. Choose again."
            assert room.stored.options.decks == ()

    def test_a_deleted_deck_finishes_its_game_and_gives_way(self, parlour, game, text, kind):
        room = game(6)
        deck = choose(room, text, kind)
        room.start()
        deck.press("Delete it")
        assert room.finish().tv.page.is_over
        assert "Our jokes" not in room.tv.taps("to_lobby").html
        room.deal(mix_in=False)
        assert ("Kettle" if kind == "pairs" else "Star") in str(room.state)

    def test_a_deck_stays_when_its_host_hands_over(self, parlour, game, text, kind):
        room = game(6)
        choose(room, text, kind)
        room.tv.taps("hand_over", seat=room.ana.seat)
        assert "Our jokes" in room.ana.taps("set_up").text()


def test_pairs_typed_into_set_up_still_play_alone_and_become_no_deck(parlour):
    room = UndercoverRoom(3)
    assert "Gravy" not in room.tv.taps("set_up", own_pairs=JOKES).html
    assert set(pairs(room, 3)) == JOKE_PAIRS
    assert not Guest("/decks", client=room.tv.client).page.dom.css(".entries a")


@runs_async
async def test_an_open_lobby_follows_its_hosts_decks(live_room):
    room = await live_room(lambda: UndercoverRoom(3))
    async with Socket(room.tv) as tv:
        deck = await in_database(lambda: make(client=room.tv.client))
        await hubs.reconcile()
        await tv.until(lambda page: "Our jokes" in page.html)
        await in_database(lambda: deck.press("Delete it"))
        await hubs.reconcile()
        await tv.until(lambda page: "Our jokes" not in page.html)
        assert "decks" not in tv.page.form("set_up").choices
