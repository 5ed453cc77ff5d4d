"""Changing a deck row by row, perhaps in two tabs."""

import pytest

from tests.games.decks.own.desk import GLOSSARY, JOKE_ROWS, make, office

pytestmark = pytest.mark.usefixtures("db", "fixed_time_and_chance")


@pytest.fixture
def tabs():
    deck = make()
    return deck, deck.reloaded()


def test_a_host_changes_removes_adds_and_renames():
    deck = make().edit(1, second="Soup").edit(2, "Remove")
    deck = deck.press("Add", text="Sock / Glove\ncheese / moon").press("Rename", name="Ours")
    assert deck.shown == [("Gravy", "Soup"), ("Moon", "Cheese"), ("Sock", "Glove")]
    assert deck.headline == "Ours"


def test_words_and_names_are_edited_too():
    rivers = make(GLOSSARY, "words").edit(1, second="").press("Add", text="delta: flat, wet land")
    assert (rivers.rows[0], rivers.rows[-1]) == (("erosion", ""), ("delta", "flat, wet land"))
    names = make("Pam\nJim", "identities").edit(2, first="Dwight").edit(1, "Remove")
    assert names.press("Add", text="Sammy Davis, Jr.").shown == [("Dwight",), ("Sammy Davis, Jr.",)]


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("Tea", "", "“Tea” has no second word."),
        ("Tea", "TEA", "“Tea” is the same word twice."),
        ("Cheese", "Moon", "“Moon / Cheese” is in the deck already."),
    ],
)
def test_a_bad_edit_is_refused_and_stays_in_its_boxes(first, second, cause):
    refused = make().edit(1, first=first, second=second)
    assert (refused.notice, refused.rows) == (cause, JOKE_ROWS)
    assert refused.value("details[open] [name=first]") == first


def test_a_bad_line_adds_nothing_and_stays_in_its_box():
    refused = make().press("Add", text="Sock / Glove\nHat")
    assert (refused.notice, refused.rows) == ("Line 2: “Hat” has no second word.", JOKE_ROWS)
    assert refused.dom.css_first("textarea").text() == "Sock / Glove\nHat"


def test_two_tabs_keep_each_others_edits(tabs):
    laptop, phone = tabs
    laptop.edit(1, first="Ketchup")
    phone.edit(1, second="Jam")
    laptop.edit(2, "Remove")
    phone.edit(3, second="Sun")
    laptop.press("Add", text="Sock / Glove")
    phone.press("Add", text="Hat / Wig")
    assert laptop.rows == [("Ketchup", "Jam"), ("Moon", "Sun"), ("Sock", "Glove"), ("Hat", "Wig")]


def test_the_second_tab_to_change_a_word_is_told_and_may_go_ahead(tabs):
    laptop, phone = tabs
    laptop.edit(1, first="Ketchup", second="Jam")
    told = phone.edit(1, first="Mustard")
    assert "Another page has changed this to “Ketchup / Jam”" in told.notice
    assert told.rows[0] == ("Ketchup", "Jam")
    assert told.edit(1).rows[0] == ("Mustard", "Jam")


def test_so_is_one_that_removes_a_changed_row_or_renames_a_renamed_deck(tabs):
    laptop, phone = tabs
    laptop.edit(1, first="Ketchup").press("Rename", name="Mine")
    told = phone.edit(1, "Remove")
    assert told.shown[0] == ("Ketchup", "Custard")
    assert told.edit(1, "Remove").rows == JOKE_ROWS[1:]
    told = phone.press("Rename", name="Ours")
    assert (told.headline, "“Mine”" in told.notice) == ("Mine", True)
    assert told.press("Rename").headline == "Ours"


def test_an_edit_to_a_row_that_another_tab_removed_is_kept(tabs):
    laptop, phone = tabs
    laptop.edit(1, "Remove")
    assert phone.edit(1, second="Jam").rows == [*JOKE_ROWS[1:], ("Gravy", "Jam")]


def test_a_bad_edit_to_a_row_that_another_tab_removed_names_what_was_typed(tabs):
    laptop, phone = tabs
    laptop.edit(1, "Remove")
    assert phone.edit(1, first="Jam", second="").notice == "“Jam” has no second word."


def test_a_tab_on_a_deleted_deck_is_told(tabs):
    laptop, phone = tabs
    assert laptop.press("Delete it").path == "/decks"
    told = phone.edit(1, first="Ketchup")
    assert (told.status, "It may have been deleted" in told.text()) == (404, True)


def test_an_edit_cannot_reach_another_decks_row():
    theirs, mine = make(), make("Sock / Glove")
    row = {"row": theirs.value("[name=row]"), "was_first": "Gravy", "was_second": "Custard"}
    mine.edit(1, "Remove", **row)
    mine.edit(1, first="Ketchup", **row)
    assert theirs.rows == JOKE_ROWS


def test_a_long_deck_comes_back_to_the_page_that_was_changed():
    last_page = make(office(60), "identities").press("Add", text="Pam")
    assert last_page.shown[-1] == ("Pam",)
    assert last_page.edit(1, first="Jim").shown[0] == ("Jim",)
    assert last_page.edit(1, first="").shown[0] == ("Jim",)
