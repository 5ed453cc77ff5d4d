"""Making a deck: typed, pasted or uploaded, and mended in the preview."""

import pytest
from django.test import Client

from games.decks import limits
from games.models import OwnDeck
from tests.games.decks.lists import PAIRS, lines, xlsx
from tests.games.decks.own.desk import JOKE_ROWS, JOKES, make, office, opened

pytestmark = pytest.mark.usefixtures("db", "fixed_time_and_chance")
FLAWED = "Gravy / Custard\nThumb\nMoon / moon"


def test_a_host_types_three_pairs_and_has_a_deck():
    deck = opened(Client(), "/decks/new").press("Save the deck", name="Our jokes", text=JOKES)
    assert (deck.headline, deck.shown, deck.rows) == ("Our jokes", JOKE_ROWS, JOKE_ROWS)
    assert opened(deck.client, "/decks").texts(".entries b") == ["Our jokes"]
    assert opened(Client(), "/decks").texts(".entries b") == []


def test_names_are_kept_whole_and_once():
    deck = make("Pam\r\nSammy Davis, Jr.\r\npam\r\nZoë", "identities")
    assert deck.shown == [("Pam",), ("Sammy Davis, Jr.",), ("Zoë",)]


@pytest.mark.parametrize(
    "given",
    [
        lines("{n}.\t{a} / {b}"),
        lines("•\t{a} - {b}"),
        lines("{n}.\t{a}\t{b}", above="No.\tWord\tDecoy"),
        lines("{a};{b}", above="Civilian;Undercover", end="\r\n").encode("cp1252"),
        xlsx(Party=[["Our pairs"], [], ["Word", "Decoy"], *PAIRS]),
    ],
    ids=["numbered in Word", "bulleted in Word", "a pasted table", "Excel’s CSV", "xlsx"],
)
def test_pairs_are_read_as_people_keep_them(given):
    assert make(given).rows == PAIRS


@pytest.mark.parametrize("marker", ["•\t", "{}.\t", "{} - "])
def test_names_lose_their_bullets_and_numbers(marker):
    names = ["Pam", "50 Cent", "Jim"]
    text = "\n".join(marker.format(number) + name for number, name in enumerate(names, 1))
    assert make(text, "identities").rows == [(name, "") for name in names]


def test_a_preview_stores_nothing_until_it_is_saved():
    preview = make(JOKES + "\ncustard / gravy", do="preview")
    assert preview.shown == JOKE_ROWS
    assert "Repeats left out: 1." in preview.text()
    assert not OwnDeck.objects.exists()
    assert preview.press("Save the deck").rows == JOKE_ROWS


@pytest.mark.parametrize("given", [FLAWED, FLAWED.encode()], ids=["typed", "uploaded"])
def test_bad_rows_are_mended_in_the_preview_one_try_after_another(given):
    preview = make(given)
    assert preview.texts(".mend legend") == [
        "Line 2: “Thumb” has no second word.",
        "Line 3: “Moon” is the same word twice.",
    ]
    again = preview.mend(["Thumb", "Big toe"], ["Moon", ""])
    assert again.texts(".mend legend") == [
        "Line 2 is mended.",
        "Line 3: “Moon” has no second word.",
    ]
    assert not OwnDeck.objects.exists()
    assert again.mend(["Thumb", "Big toe"], ["Moon", "Cheese"]).rows == JOKE_ROWS


def test_bad_rows_can_be_emptied_or_skipped():
    assert make(FLAWED).mend(["", ""], ["", ""]).rows == JOKE_ROWS[:1]
    assert make(FLAWED).press("Save without the bad rows").rows == JOKE_ROWS[:1]


def test_going_back_from_the_preview_keeps_what_was_typed():
    form = make("Pam\nJim", "identities", do="preview").press("Back to the list")
    assert form.press("Save the deck").shown == [("Pam",), ("Jim",)]


def test_a_host_picks_the_columns_when_they_are_in_doubt():
    preview = make("Tea,Coffee,Cocoa\nCat,Dog,Fox\nPen,Quill,Crayon")
    assert "It isn’t clear which of these columns to read" in preview.text()
    chosen = preview.press("Check again", column_word="1", column_decoy="3")
    assert chosen.shown == [("Tea", "Cocoa"), ("Cat", "Fox"), ("Pen", "Crayon")]
    assert not OwnDeck.objects.exists()
    assert chosen.press("Save the deck").rows == chosen.shown


def test_a_file_in_another_encoding_is_read_once_that_is_named():
    preview = make("Чайник;Самовар\nЛуна;Сыр".encode("cp1251"))
    assert "encoding" in preview.text().lower()
    deck = preview.press("Check again", encoding="cp1251").press("Save the deck")
    assert deck.rows == [("Чайник", "Самовар"), ("Луна", "Сыр")]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"name": " "}, "Give the deck a name."),
        ({"name": "N" * 61}, "longer than 60 characters"),
        ({"kind": "cards"}, "Choose what kind of deck this is."),
        ({"text": " \n"}, "Type a list or choose a file"),
        ({"text": "Word / Decoy"}, "This list is empty."),
        ({"text": office(limits.MOST_OWN_ROWS + 1), "kind": "words"}, "up to 2,000 rows"),
        ({"text": "Tea / Coffee\n" * 41_000}, "over 512 KB"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(given, cause):
    typed = {"name": "Our jokes", "text": JOKES} | given
    form = make(**typed)
    assert cause in form.notice
    assert form.value("[name=name]") == typed["name"]
    assert form.dom.css_first("textarea").text() == typed["text"]
    assert not OwnDeck.objects.exists()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7", "This is a PDF."), (b"x" * 600_000, "over 512 KB"), (b"PK\x03\x04no", "xlsx")],
    ids=["PDF", "large", "damaged"],
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(data, cause):
    assert cause in make(data).notice


def test_the_longest_deck_takes_no_query_for_each_row(django_assert_max_num_queries):
    with django_assert_max_num_queries(40):
        deck = make(office(limits.MOST_OWN_ROWS), "identities")
    assert "2,000 names" in deck.text(".eyebrow")
    assert "up to 2,000 rows" in deck.press("Add", text="One more").notice


def test_a_list_far_over_the_limit_is_refused_without_being_read(monkeypatch):
    monkeypatch.delattr("games.decks.own.rows.read")
    assert "up to 2,000 rows" in make("a\n" * 90_000, "words").notice


def test_a_double_tap_makes_one_deck():
    first = make()
    assert make(client=first.client).path == first.path


def test_a_device_has_a_hundred_decks_at_most():
    first = make()
    owner = first.deck.owner
    OwnDeck.objects.bulk_create(OwnDeck(owner=owner, kind="pairs", used_at=0) for _ in range(99))
    refused = make(name="One more", client=first.client)
    assert (refused.status, refused.shown) == (429, JOKE_ROWS)
    assert refused.notice == "This device has its 100 decks. Delete one first."
    first.press("Delete it")
    assert refused.press("Save the deck").headline == "One more"


@pytest.mark.parametrize(("limit", "cause"), [("new_decks", "new decks"), ("lists", "lists")])
def test_an_address_is_limited_whatever_its_cookies(settings, limit, cause):
    settings.LIMITS = {limit: 2}
    assert make().rows == make().rows == JOKE_ROWS
    refused = make()
    assert refused.status == 429
    assert refused.notice == f"Too many {cause} from here. Try again in an hour."
    assert "Big toe" in refused.html


def test_typed_markup_stays_text_on_every_page():
    typed = 'x"><img src=x>'
    preview = make(f"{typed} / Tea\n<img src=y> / <img src=y>", name=typed)
    deck = preview.press("Save without the bad rows")
    assert (deck.headline, deck.shown) == (typed, [(typed, "Tea")])
    pages = preview, deck, opened(deck.client, "/decks"), opened(Client(), deck.path)
    assert [page.dom.css("img[src=x], img[src=y]") for page in pages] == [[]] * 4


def test_only_a_files_preview_names_its_encoding(db):
    assert "Read as" not in make("Gravy / Custard", do="preview").text()
    assert "Read as UTF-8." in make(b"Gravy / Custard", do="preview").text()
