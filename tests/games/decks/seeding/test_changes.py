"""An upgrade reworks what an earlier release shipped, except where an admin got there first."""

from collections import Counter
from zipfile import ZipFile

import pytest
from django.db import transaction

from games.decks.seeding.catalogue import FOLDER
from games.decks.seeding.loader import load_language
from games.models import (
    KNOWN_TO_CHILDREN,
    Category,
    Identity,
    IdentityCard,
    Pack,
    Shipped,
    Slot,
    WordPair,
)
from tests.games.decks.lists import FIVE, card, stored_cards
from tests.support.server import ROOT

pytestmark = pytest.mark.django_db

REWORKED = [*FIVE[:3], "Judi Dench", "Mo Farah"]
PAIR_COLUMNS = "word,decoy,word_also,decoy_also,hard_to_rhyme,known_in"
CARD_COLUMNS = f"{','.join(Slot.values)},for_children,known_in"
BEFORE = {
    "packs.csv": "file,name,for_children\nhome,Home,",
    "pairs/home.csv": f"{PAIR_COLUMNS}\nFax,Telegram,,,,\nTorch,Lamp,,,,",
    "categories.csv": "name,file\n" + ",\n".join(map(str, Slot.labels)) + ",\nPoet,poets",
    "identities/poets.csv": "name,for_children\nSappho,\nOvid,",
    "cards.csv": f"{CARD_COLUMNS}\n{','.join(FIVE)},,",
}
AFTER = {
    "pairs/home.csv": f"{PAIR_COLUMNS}\nTorch,Lamp,Flashlight,,yes,gb",
    "identities/poets.csv": "name,for_children\nSappho,",
    "cards.csv": f"{CARD_COLUMNS}\n{','.join(REWORKED)},,gb",
    "changes.csv": f"""kind,group,old,new
pair,home,Fax;Telegram;;;;,
pair,home,Torch;Lamp;;;;,Torch;Lamp;Flashlight;;yes;gb
card,,{";".join(FIVE)};;,{";".join(REWORKED)};;gb
name,poets,Ovid;,""",
}


@pytest.fixture
def ship(tmp_path):
    """Loads a small first release. Calling it replaces some of its files, and loads again."""

    def ship(files):
        for name, text in files.items():
            (tmp_path / "en" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "en" / name).write_text(text, "utf-8")
        load_language(tmp_path / "en")

    ship(BEFORE)
    return ship


def retired():
    pairs = WordPair.objects.filter(retired=True).values_list("word", flat=True)
    return {*pairs, *Identity.objects.filter(retired=True).values_list("name", flat=True)}


def torch():
    stored = WordPair.objects.filter(key="lamp/torch")
    return stored.values_list("word_also", "hard_to_rhyme", "known_in").get()


def everything_dealt():
    pairs = WordPair.objects.playable().values_list(
        *PAIR_COLUMNS.split(","), "pack__name", "pack__for_children", "pack__opt_in"
    )
    cards = IdentityCard.objects.playable().values_list(
        *(f"{slot}__name" for slot in Slot.values), "for_children", "known_in"
    )
    names = Identity.objects.playable().values_list("name", "category__name", "known_in")
    return [Counter(rows) for rows in (pairs, cards, names, names.filter(KNOWN_TO_CHILDREN))]


def test_the_first_release_upgraded_deals_exactly_what_a_fresh_install_does(tmp_path):
    with transaction.atomic():
        load_language(FOLDER / "en")
        fresh = everything_dealt()
        transaction.set_rollback(True)
    with ZipFile(ROOT / "tests/releases/0.1-decks.zip") as first_release:
        first_release.extractall(tmp_path / "en")
    load_language(tmp_path / "en")
    first_pairs = set(WordPair.objects.values_list("pk", flat=True))
    load_language(FOLDER / "en")
    assert everything_dealt() == fresh
    now = set(WordPair.objects.values_list("pk", flat=True))
    assert first_pairs < now
    assert len(now - first_pairs) >= 600


def test_untouched_rows_are_retired_marked_and_swapped(ship):
    ship(AFTER)
    assert retired() == {"Fax", "Ovid", "Tom Hanks", "Pelé"}
    assert torch() == ("Flashlight", True, "gb")
    assert stored_cards() == [REWORKED]
    assert IdentityCard.objects.playable().get().known_in == "gb"


@pytest.mark.parametrize(
    "edit",
    [{"word": "FAX"}, {"decoy_also": "Wire"}, {"hard_to_rhyme": True}, {"known_in": "us"}],
    ids=str,
)
def test_a_flat_pair_that_was_edited_stays_in_play(ship, edit):
    WordPair.objects.filter(word="Fax").update(**edit)
    ship(AFTER)
    assert WordPair.objects.playable().count() == 2


def test_a_moved_pair_stays_in_play_and_still_gets_its_marks(ship):
    WordPair.objects.update(pack=Pack.objects.create(name="Mine"))
    ship(AFTER)
    assert WordPair.objects.playable().count() == 2
    assert torch() == ("Flashlight", True, "gb")


def test_renaming_a_pack_or_playing_a_pair_is_not_an_edit_of_the_pair(ship):
    Pack.objects.update(name="Indoors")
    WordPair.objects.update(civilian_wins=3, flagged=1)
    ship(AFTER)
    assert "Fax" in retired()


def test_an_edited_field_is_kept_while_the_others_are_updated(ship):
    WordPair.objects.update(word_also="Maglite")
    ship(AFTER)
    assert torch() == ("Maglite", True, "gb")


def test_a_pair_that_was_turned_round_does_not_accept_the_other_words_name(ship):
    WordPair.objects.filter(word="Torch").update(word="Lamp", decoy="Torch")
    ship(AFTER)
    assert torch() == ("", True, "gb")


@pytest.mark.parametrize("fresh_install", [False, True])
def test_what_an_admin_undoes_stays_undone_in_later_upgrades(ship, fresh_install):
    if fresh_install:
        for model in [IdentityCard, Category, Pack, Shipped]:
            model.objects.all().delete()
    ship(AFTER)
    WordPair.objects.update(retired=False, word_also="", hard_to_rhyme=False, known_in="")
    Identity.objects.update(retired=False)
    ship({"identities/poets.csv": "name\nSappho\nRumi"})
    assert (retired(), torch()) == (set(), ("", False, ""))


def test_deleted_rows_stay_away(ship):
    for model in [WordPair, IdentityCard, Identity]:
        model.objects.all().delete()
    ship(AFTER)
    assert (WordPair.objects.count(), stored_cards(), retired()) == (0, [], set())


@pytest.mark.parametrize("edit", [{"name": "OVID"}, {"for_children": True}], ids=str)
def test_a_dropped_name_that_was_edited_stays_in_play(ship, edit):
    Identity.objects.filter(key="ovid").update(**edit)
    ship(AFTER)
    assert Identity.objects.get(key="ovid").in_play


def test_a_dropped_name_that_was_moved_stays_in_play(ship):
    Identity.objects.filter(key="ovid").update(category=Category.objects.create(name="Roman"))
    ship(AFTER)
    assert Identity.objects.get(key="ovid").in_play


@pytest.mark.parametrize("edit", [{"for_children": True}, {"retired": True}], ids=str)
def test_an_edited_card_keeps_its_names(ship, edit):
    IdentityCard.objects.update(**edit)
    ship(AFTER)
    assert (stored_cards(), retired()) == ([FIVE], {"Fax", "Ovid"})
    assert IdentityCard.objects.get().known_in == ""


@pytest.mark.parametrize("edit", [{"name": "Pele"}, {"retired": True}], ids=str)
def test_a_card_with_an_edited_name_keeps_its_names(ship, edit):
    Identity.objects.filter(name="Pelé").update(**edit)
    before = stored_cards()
    ship(AFTER)
    assert stored_cards() == before


def test_a_card_that_was_given_another_name_keeps_its_names(ship):
    musicians = Category.objects.get(slot=Slot.MUSICIAN)
    IdentityCard.objects.update(musician=musicians.identities.create(name="Cher"))
    ship(AFTER)
    assert stored_cards() == [[*FIVE[:2], "Cher", *FIVE[3:]]]


def test_a_swap_never_takes_a_name_from_the_admins_card(ship):
    mine = ["Tintin", "Plato", "Sting", "Judi Dench", "Usain Bolt"]
    card(mine)
    ship(AFTER)
    assert stored_cards() == [[*FIVE[:4], "Mo Farah"], mine]
    assert "Tom Hanks" not in retired()


def test_changes_from_two_releases_are_made_in_turn(ship):
    dropped = f"\ncard,,{';'.join(REWORKED)};;gb,"
    ship(AFTER | {"changes.csv": AFTER["changes.csv"] + dropped})
    assert stored_cards() == [REWORKED]
    assert IdentityCard.objects.get().retired
