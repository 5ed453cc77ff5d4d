from games.models import Pack, WordPair
from tests.games.decks.lists import pair, stored_pairs


def test_the_list_shows_each_pairs_record_and_finds_the_duds(visit):
    pair("Harp", "Lyre", civilian_wins=3, undercover_wins=2, redealt=1, flagged=4)
    pair("Bus", "Tram")
    page = visit("wordpair/?record=flagged")
    record = ["word", "played", "civilian_wins", "undercover_wins", "redealt", "flagged"]
    assert [page.column(name) for name in record] == [["Harp"], ["5"], ["3"], ["2"], ["1"], ["4"]]
    assert visit("wordpair/?record=unplayed").column("word") == ["Bus"]


def test_search_needs_no_accents(visit):
    pair("Éclair", "Doughnut")
    pair("Bus", "Tram")
    assert visit("wordpair/?q=eclair").column("word") == ["Éclair"]


def test_a_pair_twice_in_one_pack_is_refused(visit):
    pack = pair("Harp", "Lyre").pack
    page = visit("wordpair/add/").submit(pack=pack.pk, word="lyre", decoy="HARP")
    assert "This pack already has Harp / Lyre." in page.text
    assert WordPair.objects.count() == 1


def test_a_pair_in_two_packs_is_saved_with_a_warning_and_can_be_found(visit):
    pair("Harp", "Lyre", pack="Music")
    mine = pair("Bus", "Tram").pack
    page = visit("wordpair/add/").submit(pack=mine.pk, word="Harp", decoy="Lyre")
    assert "Harp / Lyre is also in “Music”." in page.text
    assert sorted(visit("wordpair/?duplicates=yes").column("pack")) == ["Mine", "Music"]


def test_a_new_pack_is_typed_in_with_its_pairs(visit):
    rows = {"pairs-0-word": "Harp", "pairs-0-decoy": "Lyre", "pairs-1-word": "lyre"}
    page = visit("pack/add/").submit(name="Music", **rows, **{"pairs-1-decoy": "harp"})
    assert "This pair is on the page twice." in page.text
    page = page.submit(**{"pairs-1-decoy": "Zither"})
    assert stored_pairs() == [("Music", "Harp", "Lyre"), ("Music", "lyre", "Zither")]
    assert page.column("verdict") == ["Repeats after 2 games"]


def test_a_large_pack_is_edited_a_page_at_a_time_while_others_add_to_it(visit):
    for number in range(100, 300):
        pack = pair(f"Word {number}", "Decoy").pack
    page = visit(f"pack/{pack.pk}/change/?page=2")
    pair("Abacus", "Calculator")
    page.submit(**{"pairs-49-decoy": "Edited"})
    assert WordPair.objects.get(decoy="Edited").word == "Word 199"


def test_packs_sort_by_their_pairs_in_play_and_link_to_them(visit):
    pair("Harp", "Lyre", pack="Music")
    pair("Flute", "Oboe", pack="Music", retired=True)
    pair("Bus", "Tram", pack="Town")
    pair("Inn", "Pub", pack="Town")
    page = visit("pack/?o=-3")
    assert (page.column("name"), page.column("size")) == (["Town", "Music"], ["2", "1"])
    link = page.html.css_first(".field-size a").attributes["href"]
    assert visit(link.removeprefix("/admin/games/")).column("word") == ["Bus", "Inn"]


def test_a_pack_cannot_take_anothers_name_in_another_case(visit):
    Pack.objects.create(name="Music")
    assert "“Music” exists already." in visit("pack/add/").submit(name="MUSIC").text


def test_moving_pairs_leaves_behind_those_the_pack_has(visit):
    rows = [pair("Harp", "Lyre"), pair("Flute", "Oboe")]
    music = pair("Lyre", "Harp", pack="Music").pack
    page = visit("wordpair/").act("move", *rows).submit(to=music.pk)
    assert "Not moved, because it is there already: Harp / Lyre." in page.text
    assert stored_pairs()[:2] == [("Mine", "Harp", "Lyre"), ("Music", "Flute", "Oboe")]


def test_pairs_and_packs_are_retired_and_brought_back(visit):
    harp = pair("Harp", "Lyre")
    for name, row in [("wordpair", harp), ("pack", harp.pack)]:
        visit(f"{name}/").act("retire", row)
        assert not WordPair.objects.playable().exists()
        visit(f"{name}/").act("bring_back", row)
        assert WordPair.objects.playable().exists()


def test_all_that_a_filter_finds_are_deleted_however_many(visit, settings):
    rows = [pair(f"Word {number}", "Decoy", retired=True) for number in range(30)]
    pair("Harp", "Lyre")
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 20
    page = visit("wordpair/?retired__exact=1")
    # The admin's own script sets the hidden `select_across`.
    page.forge(
        action="delete_selected", index=0, _selected_action=rows[0].pk, select_across=1
    ).submit()
    assert stored_pairs() == [("Mine", "Harp", "Lyre")]


def test_a_ticked_pack_downloads_in_a_form_that_excel_reads(visit):
    pack = pair("Éclair", "=Bun").pack
    pair("Bus", "Tram", pack="Town")
    download = visit("pack/").act("export", pack).response.content.decode()
    assert download.startswith("\ufeffword,decoy,")
    assert download.splitlines()[1:] == ["Éclair,'=Bun,Mine,,,,,,,,,en"]


def test_a_packs_size_is_judged_by_games_and_not_by_players(visit):
    pair("Harp", "Lyre", pack="A", retired=True)
    pair("Harp", "Lyre", pack="B")
    for number in range(15):
        pair(f"Word {number}", "Decoy", pack="C")
    assert visit("pack/").column("verdict") == ["Nothing to deal", "Repeats after 1 game", "Enough"]
