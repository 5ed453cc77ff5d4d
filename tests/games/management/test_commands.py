import csv

import pytest
from django.core.management import CommandError, call_command

from games.models import Category, Identity, IdentityCard, Pack, Slot, WordPair
from tests.games.decks.lists import (
    FIVE,
    OTHER_FIVE,
    card,
    identity,
    pair,
    stored_cards,
    stored_pairs,
)
from tests.games.management.commands import export

pytestmark = pytest.mark.django_db
BAD_ROWS = "word,decoy\nHarp,Lyre\nKite,\nBus,bus\n"


def test_an_import_creates_its_pack_and_skips_repeats_in_any_order_or_case(run_import):
    said = run_import("pairs", "Harp,Lyre\nBus,Tram\nlyre,HARP\nBus,Tram", "--pack", "New")
    assert "Added 2 pairs, 2 duplicates skipped." in said
    assert stored_pairs() == [("New", "Harp", "Lyre"), ("New", "Bus", "Tram")]


def test_a_pair_that_stands_in_another_pack_is_added_with_a_warning(run_import):
    pair("Harp", "Lyre", pack="Music")
    pair("Bus", "Tram", pack="Mine")
    said = run_import("pairs", "Harp,Lyre\nBus,Tram", "--pack", "mine")
    assert "Line 1: Harp / Lyre is also in “Music”." in said
    assert stored_pairs()[1:] == [("Mine", "Bus", "Tram"), ("Mine", "Harp", "Lyre")]


def test_a_new_pack_takes_its_rows_description_however_it_is_spelled(run_import):
    run_import("pairs", "word,decoy,pack,pack_for_children\nHarp,Lyre,Music,yes", "--pack=MUSIC")
    assert Pack.objects.get().for_children


def test_a_dry_run_stores_nothing(run_import):
    assert "would add 1 identity." in run_import(
        "identities", "Rumi", "--category=Poet", "--dry-run"
    )
    assert not Category.objects.exists()


def test_one_bad_row_stops_the_whole_import(run_import, capsys):
    with pytest.raises(CommandError, match="Nothing was stored"):
        run_import("pairs", BAD_ROWS, "--pack", "New")
    assert capsys.readouterr().err.splitlines() == [
        "Line 3: “Kite” has no second word.",
        "Line 4: “Bus” is the same word twice.",
    ]
    assert not Pack.objects.exists()


def test_bad_rows_can_be_skipped(run_import):
    run_import("pairs", BAD_ROWS, "--pack", "New", "--skip-bad-rows")
    assert stored_pairs() == [("New", "Harp", "Lyre")]


def test_unclear_columns_are_named_with_the_flag_that_chooses_them(run_import):
    text = "Music,Harp,Lyre\nMusic,Flute,Oboe"
    with pytest.raises(CommandError, match=r"1 “Music”, 2 “Harp”, 3 “Lyre”.*--columns 2,3"):
        run_import("pairs", text, "--pack", "New")
    run_import("pairs", text, "--columns", "2,3,1")
    assert stored_pairs() == [("Music", "Harp", "Lyre"), ("Music", "Flute", "Oboe")]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "with --pack NAME"),
        (["--pack", "x" * 61], "longer than 60"),
        (["--pack=A", "--columns", "1"], "--columns takes word,decoy"),
        (["--pack=A", "--columns", "1,9"], "There is no column “9”"),
        (["--pack=A", "--encoding", "runes"], "no encoding called “runes”"),
    ],
)
def test_a_wrong_flag_is_explained(run_import, flags, cause):
    with pytest.raises(CommandError, match=cause):
        run_import("pairs", "Harp,Lyre", *flags)


def test_a_missing_file_or_pack_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Can’t read .*nowhere\.csv"):
        call_command("import_pairs", tmp_path / "nowhere.csv")
    with pytest.raises(CommandError, match="no pack called “Nope”"):
        export("pairs", "--pack", "Nope")


def test_a_long_list_is_stored_in_bulk(run_import, django_assert_max_num_queries):
    text = "".join(f"Red no. {n},Blue no. {n}\n" for n in range(2000))
    with django_assert_max_num_queries(40):
        run_import("pairs", text, "--pack", "Long")
    assert WordPair.objects.count() == 2000


def test_cards_use_loose_identities_and_never_take_one_from_a_card(run_import, capsys):
    card(FIVE)
    sting = identity("Sting", Slot.MUSICIAN)
    rows = [FIVE, OTHER_FIVE, ["Tintin", "Plato", "Björk", "Mae West", "Usain Bolt"]]
    said = run_import("cards", "\n".join(map(",".join, rows)), "--skip-bad-rows")
    assert "Added 1 card, 1 duplicate skipped, 1 bad row skipped." in said
    assert capsys.readouterr().err == "Line 3: “Björk” is already on another card.\n"
    assert stored_cards() == [FIVE, OTHER_FIVE]
    assert IdentityCard.objects.latest("pk").musician == sting
    assert Identity.objects.count() == 10


def test_a_name_that_is_loose_in_two_categories_fills_two_cards(run_import):
    identity("Björk", Slot.MUSICIAN)
    Category.objects.create(name="Singer", slot=Slot.MUSICIAN).identities.create(name="Björk")
    rows = [FIVE, ["Tintin", "Plato", "Björk", "Mae West", "Usain Bolt"]]
    run_import("cards", "\n".join(map(",".join, rows)))
    assert stored_cards() == rows


def test_a_skipped_card_creates_no_category(run_import):
    Category.objects.create(name="Sports star")
    run_import("cards", ",".join(FIVE), "--skip-bad-rows")
    assert Category.objects.count() == 1


def test_cards_create_their_five_categories(run_import):
    run_import("cards", ",".join(FIVE))
    assert set(Category.objects.values_list("slot", "name")) == set(Slot.choices)


def test_everything_exported_imports_back_unchanged(run_import):
    pair("=1+1", "'-ish", word_also="@two|2", hard_to_rhyme=True, retired=True)
    pair('Salt, "coarse"', "水壶;=2", pack="+Odd; pack")
    for number in range(1, 5):
        pair(f"{number}. Liga", f"19{number}4")
    pair("Word", "Decoy")
    Pack.objects.filter(name="Mine").update(for_children=True, retired=True)
    card(["1. FC Köln", *FIVE[1:]], for_children=True, retired=True)
    identity("Sum 41", Slot.MUSICIAN, retired=True)
    before = {kind: export(kind) for kind in ["pairs", "identities", "cards"]}
    for model in [IdentityCard, Category, Pack]:
        model.objects.all().delete()
    for kind, text in before.items():
        run_import(kind, text)
    assert {kind: export(kind) for kind in before} == before
    assert WordPair.objects.get(word="=1+1").decoy == "'-ish"


def test_an_export_keeps_formulas_as_text_under_the_promised_headers():
    pair("=SUM(A1)", "-5", pack="@home")
    pair("Harp", "Lyre")
    header, row = csv.reader(export("pairs", "--pack", "@home").splitlines())
    assert (header[:2], row[:3]) == (["word", "decoy"], ["'=SUM(A1)", "'-5", "'@home"])
    assert export("identities").startswith("name,category,")


@pytest.mark.parametrize("kind", ["pairs", "identities", "cards"])
def test_an_export_saved_to_a_file_has_the_mark_that_excel_needs_and_a_printed_one_has_not(
    kind, tmp_path
):
    pair("Björk", "Enya")
    card(FIVE)
    assert export(kind, "--output", tmp_path / "out.csv") == f"Saved {tmp_path / 'out.csv'}.\n"
    saved = (tmp_path / "out.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert "Björk".encode() in saved
    assert export(kind)[0].isalpha()


def test_a_file_that_cannot_be_saved_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Can’t write .*out\.csv: No such file"):
        export("pairs", "--output", tmp_path / "nowhere" / "out.csv")


def test_a_saved_export_keeps_childrens_names_and_retired_categories(run_import, tmp_path):
    identity("Björk", Slot.MUSICIAN, for_children=True)
    Category.objects.update(retired=True)
    assert export("identities") == "name,category,retired,row_on_a_card\nBjörk,Musician,,musician\n"
    export("identities", "--output", tmp_path / "out.csv")
    Category.objects.all().delete()
    said = run_import("identities", (tmp_path / "out.csv").read_text("utf-8"))
    assert "Read as UTF-8." in said
    stored = Identity.objects.values_list("name", "for_children", "category__retired")
    assert list(stored) == [("Björk", True, True)]


def test_differences_are_named_and_stored_only_with_update(run_import):
    pair("Harp", "Lyre", word_also="Clarsach", hard_to_rhyme=True)
    said = run_import("pairs", "Lyre,Harp\nLYRE,HARP", "--pack=Mine")
    assert "Line 1: “Harp / Lyre” differs. Word: “Harp” → “Lyre”; Decoy: “Lyre” → “Harp”" in said
    assert said.endswith("add --update.\nAdded 0 pairs, 2 duplicates skipped.\n")
    run_import("pairs", "Lyre,Harp", "--pack=Mine", "--update", "--dry-run")
    assert stored_pairs() == [("Mine", "Harp", "Lyre")]
    assert "Added 0 pairs, 1 row updated." in run_import(
        "pairs", "Lyre,Harp", "--pack=Mine", "--update"
    )
    stored = WordPair.objects.values_list("word", "word_also", "decoy_also", "hard_to_rhyme")
    assert stored.get() == ("Lyre", "", "Clarsach", True)


def test_an_import_says_that_its_pack_is_retired_unless_it_brings_the_pack_back(run_import):
    pair("Harp", "Lyre", retired=True)
    Pack.objects.update(retired=True)
    assert "“Mine” is retired" in run_import("pairs", "Bus,Tram", "--pack=Mine")
    text = "word,decoy,pack,retired,pack_retired\nHarp,Lyre,Mine,,"
    assert "“Mine” is retired" in run_import("pairs", text + "yes", "--update", "--dry-run")
    assert "is retired" not in run_import("pairs", text, "--update")
    assert WordPair.objects.playable().count() == 2


def test_a_new_row_with_empty_pack_columns_does_not_change_its_pack(run_import):
    Pack.objects.create(name="Mine", for_children=True)
    run_import("pairs", "word,decoy,pack,pack_for_children\nHarp,Lyre,Mine,", "--update")
    assert Pack.objects.get().for_children


def test_an_import_says_that_it_leaves_a_categorys_row_alone(run_import):
    identity("Björk", Slot.MUSICIAN)
    said = run_import("identities", "name,category,row_on_a_card\nBjörk,Musician,actor", "--update")
    assert "The category “Musician” keeps its row on a card." in said
    assert Category.objects.get().slot == Slot.MUSICIAN
