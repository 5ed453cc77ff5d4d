"""The import and export commands keep each language apart."""

import pytest
from django.core.management import CommandError

from games.models import Category, Identity, IdentityCard, Pack, Slot, WordPair
from tests.games.decks.lists import FIVE, OTHER_FIVE, card, identity, pair
from tests.games.management.commands import export

pytestmark = pytest.mark.django_db


def pairs():
    return list(WordPair.objects.order_by("pk").values_list("pack__language", "pack__name", "word"))


def test_a_pack_and_a_pair_of_the_same_spelling_are_new_in_another_language(run_import):
    pair("Taxi", "Bus", pack="Sport")
    pair("Taxi", "Bus", pack="Town")
    said = run_import("pairs", "Taxi,Bus", "--pack=sport", "--language=de")
    assert "New pack: “sport (Deutsch)”." in said
    assert "also in" not in said
    assert "1 duplicate" in run_import("pairs", "Bus,Taxi", "--pack=SPORT", "--language=DE")
    assert pairs()[2:] == [("de", "sport", "Taxi")]


def test_without_the_flag_a_list_is_english_whatever_its_own_language_column_says(run_import):
    pair("Taxi", "Bus", language="de")
    run_import("pairs", "word,decoy,language\nTaxi,Bus,German", "--pack=Mine")
    assert pairs() == [("de", "Mine", "Taxi"), ("en", "Mine", "Taxi")]


def test_cards_take_only_their_own_languages_names_and_categories(run_import):
    card(FIVE)
    sting = identity("Sting", Slot.MUSICIAN)
    run_import("cards", "\n".join(map(",".join, [FIVE, OTHER_FIVE])), "--language=it")
    italian = IdentityCard.objects.filter(language="it")
    assert [name.category.language for each in italian for name in each.identities] == ["it"] * 10
    assert Identity.objects.get(pk=sting.pk).card is None


def test_an_export_holds_one_language_under_the_first_releases_columns():
    pair("Torch", "Lamp", known_in="gb")
    pair("Sol", "Luna", language="es")
    card(FIVE)
    card(OTHER_FIVE, "es")
    assert export("pairs").splitlines() == [
        "word,decoy,pack,word_also,decoy_also,hard_to_rhyme,retired,pack_for_children,pack_retired",
        "Torch,Lamp,Mine,,,,,,",
    ]
    assert export("cards").splitlines() == [
        "character,famous_person,musician,actor,sports_star,for_children,retired",
        f"{','.join(FIVE)},,",
    ]
    assert "Sting" not in export("identities")
    assert export("pairs", "--language=es", "--pack=mine").split()[1:] == ["Sol,Luna,Mine,,,,,,"]
    assert export("identities", "--language=es", "--category=musician").split()[1:] == [
        "Sting,Musician,,musician"
    ]


def test_a_saved_export_brings_back_its_marks_and_its_language(run_import, tmp_path):
    pair("Torch", "Lamp", known_in="gb")
    Pack.objects.update(opt_in=True)
    card(FIVE, known_in="us")
    identity("Lulu", Slot.MUSICIAN, known_in="gb")
    card(OTHER_FIVE, "es")
    lists = [
        ("pairs", "en"),
        *((k, code) for k in ["identities", "cards"] for code in ["en", "es"]),
    ]
    for kind, code in lists:
        export(kind, "--language", code, "--output", tmp_path / f"{kind}-{code}")
    for model in [IdentityCard, Category, Pack]:
        model.objects.all().delete()
    for kind, code in lists:
        run_import(kind, (tmp_path / f"{kind}-{code}").read_text("utf-8"))
    assert WordPair.objects.values_list("known_in", "pack__opt_in").get() == ("gb", True)
    assert Identity.objects.get(known_in="gb").name == "Lulu"
    assert set(IdentityCard.objects.values_list("language", "known_in")) == {
        ("en", "us"),
        ("es", ""),
    }
    assert Identity.objects.count() == 11


def test_the_marks_are_updated_like_any_other_column(run_import):
    pair("Torch", "Lamp")
    run_import("pairs", "word,decoy,pack,known_in,pack_opt_in\nTorch,Lamp,Mine,GB,yes", "--update")
    assert WordPair.objects.values_list("known_in", "pack__opt_in").get() == ("gb", True)


def test_a_row_typed_below_an_export_takes_its_language(run_import):
    run_import("pairs", "word,decoy,deck_language\nSol,Luna,es\nPan,Queso,", "--pack=Mío")
    assert pairs() == [("es", "Mío", "Sol"), ("es", "Mío", "Pan")]


@pytest.mark.parametrize(
    ("row", "flags", "cause"),
    [
        ("Jour,Nuit,fr,", ["--language=es"], "is in Français, but the import is into Español."),
        ("Jour,Nuit,fr,\nPan,Queso,,", [], "names no language, and the list has several."),
        ("Jour,Nuit,French,", [], "“French” is not a deck’s language. They are: en, es,"),
        ("Ute,Van,en,au", [], "“au” is not a country that can be marked. They are: gb, us."),
    ],
)
def test_an_unclear_language_or_country_is_a_bad_row(run_import, capsys, row, flags, cause):
    text = f"word,decoy,deck_language,known_in\nSol,Luna,es,\n{row}"
    with pytest.raises(CommandError, match="Nothing was stored"):
        run_import("pairs", text, "--pack=New", *flags)
    assert cause in capsys.readouterr().err


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(CommandError, match=r"invalid choice: 'xx'.*pt-br"):
        export("pairs", "--language=xx")
