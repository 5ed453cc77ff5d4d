"""The admin keeps each language's decks apart."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import Category, IdentityCard, Pack, Slot, WordPair
from tests.games.decks.lists import FIVE, OTHER_FIVE, card, identity, pair, stored_cards


def loose(names, language):
    rows = zip(Slot.values, names, strict=True)
    return {slot: identity(name, slot, language).pk for slot, name in rows}


def pairs():
    return sorted(WordPair.objects.values_list("pack__language", "pack__name", "word"))


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("pack/?", 1),
        ("wordpair/?pack__", 1),
        ("category/?", 5),
        ("identity/?category__", 5),
        ("identitycard/?", 1),
    ],
)
def test_each_list_shows_and_filters_by_language(visit, path, count):
    for language in ["en", "es"]:
        pair("Taxi", "Bus", language=language)
        card(FIVE, language)
    assert visit(f"{path}language__exact=es").column("language") == ["Español"] * count


def test_the_pack_filter_offers_the_chosen_languages_packs_and_never_ignores_a_choice(visit):
    english = pair("Sun", "Moon", pack="Sky").pack
    pair("Sol", "Luna", pack="Cielo", language="es")
    pair("Pan", "Queso", pack="Comida", language="es")
    pair("Jour", "Nuit", pack="Ciel", language="fr")
    offered = (
        visit("wordpair/?pack__language__exact=es").html.css_first("#changelist-filter").text()
    )
    assert "Cielo (Español)" in offered
    assert "Sky" not in offered
    both = f"wordpair/?pack__language__exact=fr&pack__id__exact={english.pk}"
    assert visit(both).column("word") == []


def test_a_name_clashes_only_within_its_language(visit):
    Pack.objects.create(name="Sport")
    assert "was added" in visit("pack/add/").submit(name="SPORT", language="de", opt_in="on").text
    german = Pack.objects.get(language="de", opt_in=True)
    page = visit(f"pack/{german.pk}/change/").submit(language="en")
    assert "“Sport” exists already." in page.text


def test_a_pair_is_a_duplicate_only_within_its_language(visit):
    pair("Taxi", "Bus", pack="Ville", language="fr")
    mine = pair("Taxi", "Bus")
    assert "also in" not in visit(f"wordpair/{mine.pk}/change/").submit(known_in="gb").text
    assert visit("wordpair/?known_in__exact=gb").column("pack") == ["Mine"]
    assert visit("wordpair/?duplicates=yes").column("word") == []
    pair("Bus", "Taxi", pack="Town")
    assert visit("wordpair/?duplicates=yes").column("language") == ["English"] * 2


def test_a_cards_names_must_be_in_its_language(visit):
    five = loose(FIVE, "es")
    refused = visit("identitycard/add/").submit(**five)
    assert "Björk is in Español, but the card is in English." in refused.text
    assert stored_cards() == []
    refused.submit(language="es")
    assert IdentityCard.objects.get().language == "es"


def test_a_name_on_a_card_stays_in_its_language(visit):
    bjork, sting = card(FIVE).musician, identity("Sting", Slot.MUSICIAN)
    spanish = identity("Rosalía", Slot.MUSICIAN, "es").category

    moving = visit("identity/").act("move", bjork, sting)
    assert "Musician (Español)" in moving.options("to")
    moved = moving.submit(to=spanish.pk)
    edited = visit(f"identity/{bjork.pk}/change/").submit(category=spanish.pk)
    changed = visit(f"category/{bjork.category_id}/change/").submit(language="fr")

    assert "would no longer fit its card: Björk." in moved.text
    assert "it must stay in its language" in edited.text
    assert "its language can’t change" in changed.text
    assert [each.name for each in spanish.identities.all()] == ["Rosalía", "Sting"]
    visit(f"category/{spanish.pk}/change/").submit(language="fr")
    assert Category.objects.get(language="fr") == spanish


def test_saving_an_old_page_keeps_a_language_that_was_changed_meanwhile(visit):
    pack = Pack.objects.create(name="Sport")
    page = visit(f"pack/{pack.pk}/change/")
    Pack.objects.update(language="de")
    page.submit(name="Spiele")
    assert Pack.objects.values_list("name", "language").get() == ("Spiele", "de")


def test_cards_are_made_within_each_language(visit):
    loose(FIVE, "en")
    loose(FIVE, "es")
    identity("Asterix", Slot.CHARACTER, "fr")
    assert "Made 2 cards." in visit("identitycard/make/").submit(confirm="").text
    made = IdentityCard.objects.all()
    found = {each.language: {name.category.language for name in each.identities} for each in made}
    assert found == {"en": {"en"}, "es": {"es"}}


def test_each_language_is_warned_of_its_own_shortage_of_cards(visit):
    card(FIVE, known_in="gb")
    card(FIVE, "es")
    card(OTHER_FIVE, "es")
    warnings = [each.text() for each in visit("identitycard/").html.css("p.too-small")]
    assert warnings[::2] == [
        "Too few cards for a full table: 0 of 15.",
        "Español: Too few cards for a full table: 2 of 15.",
    ]


def test_the_import_page_asks_for_the_language_and_previews_a_change_of_it(visit):
    preview = visit("wordpair/import/").submit(language="fr", into="Cielo", text="Sol / Luna")
    changed = preview.submit(language="es", confirm="")
    assert "Check this new preview first." in changed.text
    changed.submit(confirm="")
    assert pairs() == [("es", "Cielo", "Sol")]


def test_an_export_of_several_languages_imports_back_into_each(visit):
    for language in ["de", "en"]:
        pair("Taxi", "Bus", language=language)
    file = SimpleUploadedFile("all.csv", visit("wordpair/export/").response.content)
    Pack.objects.all().delete()
    visit("wordpair/import/").submit(file=file).submit(confirm="")
    assert pairs() == [("de", "Mine", "Taxi"), ("en", "Mine", "Taxi")]
