"""An upgrade adds what is new, and leaves the admins' work alone."""

import shutil

import pytest
from django.contrib.auth.models import Group

from games.decks.curation.minimum_sizes import FULL_CHALLENGE
from games.decks.seeding.after_migrate import seed_database
from games.decks.seeding.loader import load
from games.models import Category, Identity, IdentityCard, Pack, Shipped, Slot, WordPair
from tests.games.decks.lists import (
    FIVE,
    OTHER_FIVE,
    card,
    identity,
    pair,
    stored_cards,
    stored_pairs,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def upgrade(tmp_path):
    """Loads a small first release. Calling it adds a line to a file, and loads again."""
    files = {
        "packs.csv": "file,name,for_children\nmusic,Music,yes",
        "pairs/music.csv": "word,decoy,word_also,decoy_also,hard_to_rhyme\nHarp,Lyre,Clarsach,,yes",
        "categories.csv": "name,file\n" + ",\n".join(map(str, Slot.labels)) + ",\nPoet,poets",
        "identities/poets.csv": "name,for_children\nSappho,",
        "childrens-names.csv": "name,row_on_a_card\nPingu,character",
        "cards.csv": f"{','.join(Slot.values)},for_children\n{','.join(FIVE)},yes",
    }
    for name, text in files.items():
        (tmp_path / "en" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "en" / name).write_text(text, "utf-8")
    load(tmp_path)

    def upgrade(name, line):
        (tmp_path / "en" / name).write_text(f"{files.get(name, 'word,decoy')}\n{line}", "utf-8")
        load(tmp_path)

    return upgrade


def names(category):
    return list(Identity.objects.filter(category__name=category).values_list("name", flat=True))


def test_a_first_load_stores_everything(upgrade):
    harp = WordPair.objects.get()
    assert (harp.word_also, harp.hard_to_rhyme, harp.pack.for_children) == ("Clarsach", True, True)
    assert stored_cards() == [FIVE]
    assert IdentityCard.objects.get().for_children
    assert names("Poet") == ["Sappho"]


def test_english_keeps_the_ledger_keys_of_the_first_release(upgrade):
    keys = set(Shipped.objects.values_list("key", flat=True))
    pack, poets = Pack.objects.get(), Category.objects.get(name="Poet")
    assert {f"pack:music#{pack.pk}", f"category:poets#{poets.pk}"} < keys
    assert {"pair:harp/lyre", "identity:poets:sappho", "identity:actor:tomhanks"} < keys


def test_another_language_gets_its_own_rows_even_if_they_read_the_same(upgrade, tmp_path):
    Identity.objects.update(for_children=False)
    shutil.copytree(tmp_path / "en", tmp_path / "es")
    load(tmp_path)
    assert sorted(WordPair.objects.values_list("pack__language", flat=True)) == ["en", "es"]
    spanish = IdentityCard.objects.get(language="es")
    assert [each.category.language for each in spanish.identities] == ["es"] * 5
    assert Identity.objects.get(for_children=True) == spanish.character


def test_a_pack_that_was_given_another_language_gains_no_english_pairs(upgrade):
    Pack.objects.update(language="fr")
    upgrade("pairs/music.csv", "Flute,Oboe")
    assert stored_pairs() == [("Music", "Harp", "Lyre")]


def test_a_pair_that_was_edited_and_moved_is_not_loaded_again(upgrade):
    harp = WordPair.objects.get()
    harp.decoy, harp.pack = "Zither", Pack.objects.create(name="Mine")
    harp.save()
    upgrade("pairs/music.csv", "Flute,Oboe")
    assert stored_pairs() == [("Mine", "Harp", "Zither"), ("Music", "Flute", "Oboe")]


def test_new_pairs_follow_a_renamed_pack_and_not_its_old_name(upgrade):
    Pack.objects.update(name="Tunes")
    Pack.objects.create(name="Music")
    upgrade("pairs/music.csv", "Flute,Oboe")
    assert stored_pairs() == [("Tunes", "Harp", "Lyre"), ("Tunes", "Flute", "Oboe")]


def test_a_deleted_pack_stays_away_even_when_it_gains_pairs(upgrade):
    Pack.objects.all().delete()
    upgrade("pairs/music.csv", "Flute,Oboe")
    assert not Pack.objects.exists()


def test_a_new_pair_that_the_admin_already_has_is_not_doubled(upgrade):
    pair("oboe", "flute")
    upgrade("pairs/music.csv", "Flute,Oboe")
    assert stored_pairs() == [("Music", "Harp", "Lyre"), ("Mine", "oboe", "flute")]


def test_a_new_pack_joins_the_admins_own_of_that_name_in_any_case(upgrade):
    pair("Bus", "Tram", pack="TOWN")
    upgrade("pairs/town.csv", "Inn,Pub")
    upgrade("packs.csv", "town,Town,")
    assert stored_pairs()[1:] == [("TOWN", "Bus", "Tram"), ("TOWN", "Inn", "Pub")]


def test_a_deleted_identity_stays_away_and_a_renamed_category_grows(upgrade):
    Identity.objects.filter(name="Sappho").delete()
    Category.objects.filter(name="Poet").update(name="Bard")
    upgrade("identities/poets.csv", "Rumi")
    assert (names("Bard"), names("Poet")) == (["Rumi"], [])


def test_an_upgrade_marks_childrens_names_once_and_leaves_an_admins_edits(upgrade):
    def marked():
        return [each.name for each in Identity.objects.filter(for_children=True)]

    assert marked() == ["Pingu"]
    Identity.objects.filter(name="Sappho").update(name="SAPPHO", retired=True)
    upgrade("identities/poets.csv", "Sappho,yes\nAesop,yes\nOvid,")
    upgrade("childrens-names.csv", "Pelé,sports_star")
    assert marked() == ["Aesop", "Pelé", "Pingu", "SAPPHO"]
    assert Identity.objects.get(name="SAPPHO").retired
    Identity.objects.update(for_children=False)
    upgrade("identities/poets.csv", "Sappho,yes\nAesop,yes\nOvid,yes")
    assert marked() == ["Ovid"]


def test_a_deleted_card_stays_away(upgrade):
    IdentityCard.objects.all().delete()
    upgrade("cards.csv", ",".join(OTHER_FIVE))
    assert stored_cards() == [OTHER_FIVE]


def test_a_new_card_takes_the_loose_identity_that_the_admin_has(upgrade):
    sting = identity("STING", Slot.MUSICIAN)
    upgrade("cards.csv", ",".join(OTHER_FIVE))
    assert IdentityCard.objects.latest("pk").musician == sting


def test_a_new_card_never_takes_an_identity_from_the_admins_card(upgrade):
    mine = ["Tintin", "Plato", "Sting", "Mae West", "Usain Bolt"]
    card(mine)
    upgrade("cards.csv", ",".join(OTHER_FIVE))
    assert stored_cards() == [FIVE, mine]
    assert names("Character") == ["Asterix", "Pingu", "Tintin"]


def test_a_deleted_card_category_stays_away(upgrade):
    IdentityCard.objects.all().delete()
    Category.objects.filter(slot=Slot.ACTOR).delete()
    upgrade("cards.csv", ",".join(OTHER_FIVE))
    assert stored_cards() == []
    assert not Category.objects.filter(name="Actor").exists()


def test_migrating_loads_the_real_decks_silently_and_only_if_asked(settings, capsys):
    seed_database()
    assert not Pack.objects.exists()
    settings.LOAD_SHIPPED_DECKS = True
    seed_database()
    assert WordPair.objects.for_a_room_in("en").count() >= 1600
    assert IdentityCard.objects.playable().filter(language="en").count() >= 200
    for language in ["es", "fr", "de", "pt-br", "id", "zh-hans", "ar"]:
        assert WordPair.objects.for_a_room_in(language).count() >= 500, language
        assert IdentityCard.objects.for_a_room_in(language).count() >= 45, language
    assert Pack.objects.get(opt_in=True).name == "Cheeky (grown-ups)"
    for model in [WordPair, IdentityCard]:
        assert set(model.objects.values_list("known_in", flat=True)) == {"", "gb", "us"}
    for category in Category.objects.filter(language="en"):
        assert category.identities.known_to_children().count() >= FULL_CHALLENGE, category
    assert capsys.readouterr() == ("", "")


def test_migrating_leaves_the_curators_permissions_as_an_admin_set_them():
    seed_database()
    Group.objects.get(name="Curators").permissions.clear()
    seed_database()
    assert not Group.objects.get(name="Curators").permissions.exists()
