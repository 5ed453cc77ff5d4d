from django.core.files.uploadedfile import SimpleUploadedFile

from games.decks.limits import MOST_BYTES
from games.models import Identity, Pack
from tests.games.decks.lists import FIVE, stored_cards, stored_pairs, xlsx


def test_a_pasted_list_is_previewed_then_stored_once(visit):
    preview = visit("wordpair/import/").submit(into="New", text="Harp / <img src=x>\nBus / Tram")
    assert "This would add 2 pairs." in preview.text
    assert "Harp / <img src=x>" in preview.text
    assert stored_pairs() == []
    assert "Added 2 pairs." in preview.submit(confirm="").text
    assert "imported already" in preview.submit(confirm="").text
    assert stored_pairs() == [("New", "Harp", "<img src=x>"), ("New", "Bus", "Tram")]


def test_the_curator_picks_the_sheet_of_a_workbook(visit):
    file = SimpleUploadedFile("names.xlsx", xlsx(Old=[["Homer"]], New=[["Name"], ["Rumi"]]))
    preview = visit("identity/import/").submit(into="Poet", file=file)
    assert "Several sheets have rows" in preview.text
    preview.submit(sheet="New").submit(confirm="")
    assert [str(each) for each in Identity.objects.all()] == ["Rumi"]


def test_a_sheet_that_cannot_be_read_does_not_hide_the_others(visit):
    file = SimpleUploadedFile("names.xlsx", xlsx(Blank=[["Name"]], Poets=[["Rumi"]]))
    page = visit("identity/import/").submit(into="Poet", file=file)
    assert "This list is empty." in page.text
    assert page.options("sheet") == ["Automatic", "Blank", "Poets"]


def test_a_chosen_column_that_the_next_sheet_lacks_can_be_taken_back(visit):
    file = SimpleUploadedFile("names.xlsx", xlsx(Wide=[["Greek", "Homer"]], Poets=[["Rumi"]]))
    preview = visit("identity/import/").submit(into="Poet", file=file).submit(column_name="2")
    page = preview.submit(sheet="Poets")
    assert "There is no column “2”" in page.text
    assert page.options("column_name") == ["Automatic", "2"]


def test_bad_rows_stop_the_import_until_they_are_skipped(visit):
    preview = visit("wordpair/import/").submit(into="New", text="Harp,Lyre\nKite,")
    stopped = preview.submit(confirm="")
    assert "Line 2: “Kite” has no second word." in stopped.text
    assert stored_pairs() == []
    stopped.submit(confirm="", skip_bad_rows="on")
    assert stored_pairs() == [("New", "Harp", "Lyre")]


def test_other_columns_are_previewed_before_they_are_stored(visit):
    preview = visit("wordpair/import/").submit(into="New", text="Bus,Tram,Train\nPie,Tart,Flan")
    assert "It isn’t clear which of these columns to read" in preview.text
    again = preview.submit(column_decoy="3", confirm="")
    assert "Check this new preview first." in again.text
    assert stored_pairs() == []
    again.submit(confirm="")
    assert stored_pairs() == [("New", "Bus", "Train"), ("New", "Pie", "Flan")]


def test_a_forgotten_pack_is_asked_for_without_losing_the_list(visit):
    Pack.objects.create(name="Old")
    page = visit("wordpair/import/").submit(text="Harp,Lyre")
    assert "Say where these go" in page.text
    assert page.html.css_first("datalist option").attributes["value"] == "Old"
    page.submit(into="New").submit(confirm="")
    assert stored_pairs() == [("New", "Harp", "Lyre")]


def test_cards_need_no_category(visit):
    visit("identitycard/import/").submit(text="\t".join(FIVE)).submit(confirm="")
    assert stored_cards() == [FIVE]


def test_a_file_that_cannot_be_used_says_why(visit):
    page = visit("wordpair/import/")
    large = SimpleUploadedFile("large.csv", b"a" * (MOST_BYTES + 1))
    assert "over the limit of 5 MB" in page.submit(file=large).text
    assert "This is a PDF." in page.submit(file=SimpleUploadedFile("a.csv", b"%PDF-1.7")).text
    assert "Upload a file or paste a list" in page.submit().text
