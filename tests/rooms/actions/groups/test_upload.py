import gzip
import json
import re
from contextlib import suppress
from copy import deepcopy
from random import Random
from xml.etree import ElementTree

import pytest
from django.db import transaction

from games.decks.own import editing
from rooms.actions.groups import file_format
from rooms.actions.groups.upload import _check
from rooms.contract.moves import Refused
from rooms.state.group import MOST_GAMES, MOST_PEOPLE
from tests.support.groups import Friends, everything_stored, packed, posters, unpacked, upload
from tests.support.pages import Page
from tests.support.party import FamRoom, Guest

GONE = object()
ODD_VALUES = [GONE, None, True, -1, 0, 1, 2, 99, 2**31, 10**30, "", "<b>\x00\u202e", [], {}]
GAME = "evenings", 0, "games", 0


@pytest.fixture(autouse=True)
def no_rate_limits(settings):
    settings.LIMITS = dict.fromkeys(["group_files", "new_groups", "new_rooms", "taps"], 10**6)


def refusal_of(data):
    """Returns why a file is refused, having checked that it changed nothing."""
    before = everything_stored()
    response = upload(Guest("/"), data)
    assert response.status_code in (200, 429)
    assert everything_stored() == before
    return Page(response.content.decode()).notice


def changed(contents, path, value):
    contents = inside = deepcopy(contents)
    for step in path[:-1]:
        inside = inside[step]
    if value is GONE:
        del inside[path[-1]]
    else:
        inside[path[-1]] = value
    return contents


def test_a_foreign_damaged_or_oversized_file_is_refused_with_the_cause(parlour, monkeypatch):
    monkeypatch.setattr(file_format, "MOST_MEGABYTES_UNPACKED", 1)
    good = Friends.kept_in(FamRoom(3)).download()
    foreign = b"", b"Cat, Dog", b"\x89PNG", gzip.compress(b"\xff"), packed([]), packed({"a": 1})
    causes = dict.fromkeys((*foreign, gzip.compress(b"[" * 100_000)), "isn’t a group’s file")
    causes |= dict.fromkeys((good[:-9], good[:40] + b"??" + good[42:]), "damaged or cut short")
    causes[good + bytes(7 * 2**20)] = "over the limit of 7 MB"
    causes[gzip.compress(bytes(2**20 + 1))] = "unpacks to over 1 MB"
    for data, cause in causes.items():
        assert cause in refusal_of(data), data[:20]
    assert Guest("/groups/load").post({}).notice == "Choose a group’s file first."


def test_a_forged_file_is_refused_with_the_place_of_the_damage(old_friends):
    good = unpacked(old_friends.download())
    game = good["evenings"][0]["games"][0]
    fam = json.loads(game["snapshot"])
    unfinished = {"cast": fam["cast"], "phase": "who_starts"}
    in_a_ring = changed(fam, ("families", "adoptions"), [[2, 3], [3, 2]])
    forgeries = [
        (("version",), 2, "from a newer Parlour"),
        (("name",), " ", "damaged at “name”"),
        (("game",), "chess", "lacks: chess"),
        (("keeps_results",), False, "damaged at “evenings”"),
        (("switches", "table_size"), 1, "damaged at “switches”"),
        (("options", "fam"), '{"seconds": 5}', "damaged at “options.fam”"),
        (("people", 1, "avatar"), 999, "damaged at “people.1.avatar”"),
        (("people", 1, "name"), "x" * 21, "damaged at “people.1.name”"),
        (("people",), good["people"][:1] * (MOST_PEOPLE + 1), "over 200 people"),
        (GAME[:-1], [game | {"snapshot": ""}] * MOST_GAMES, "over 10,000 games"),
        (("evenings", 0, "started_at"), 1e300, "damaged at “evenings.0.started_at”"),
        ((*GAME, "version"), 99, "from a newer Parlour"),
        ((*GAME, "version"), -1, "damaged at “evenings.0.games.0"),
        ((*GAME, "seats", "1"), [99, 0], "damaged at “evenings.0.games.0”"),
        ((*GAME, "snapshot"), json.dumps(unfinished), "damaged at “evenings.0.games.0”"),
        ((*GAME, "snapshot"), json.dumps(in_a_ring), "damaged at “evenings.0.games.0”"),
        (("decks",), None, "damaged at “decks”"),
        (("decks", "decks", 1, "rows", 0, 0), "", "A deck in this file is damaged"),
    ]
    for path, value, cause in forgeries:
        assert cause in refusal_of(packed(changed(good, path, value))), path


def test_a_file_whose_decks_do_not_fit_here_is_refused_whole(old_friends, settings, monkeypatch):
    file = old_friends.download()
    monkeypatch.setattr(editing, "MOST_OWN_DECKS", 1)
    assert "Delete one first" in refusal_of(file)
    settings.OWN_DECKS = False
    assert "doesn’t allow" in refusal_of(file)


def test_an_address_loads_only_so_many_files_an_hour(parlour, settings):
    settings.LIMITS = {"group_files": 1}
    refusal_of(b"first")
    assert "Too many group files" in refusal_of(b"second")


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths_in(value[step], (*path, step))


def forgeries_of(contents):
    """Yields `contents` with each value spoilt in each way, and with each seat renumbered."""
    for path in paths_in(contents):
        yield from (changed(contents, path, value) for value in ODD_VALUES)
    text = json.dumps(contents)
    for seat, other in ((n, other) for n in range(1, 8) for other in (0, -1, 10**30)):
        yield json.loads(re.sub(rf"\b{seat}\b", str(other), text))


def load_and_visit(contents, visit):
    """Loads a file. It is refused with a cause, or else `visit` can use the group."""
    with transaction.atomic():
        visitor = Guest("/")
        response = upload(visitor, packed(contents))
        if response.status_code == 302:
            visit(Friends(response.url.split("/")[-1], visitor.client))
        else:
            assert response.status_code == 200, contents
            assert Page(response.content.decode()).notice
        transaction.set_rollback(True)
    return response.status_code == 302


def read_everything(friends):
    for evening in friends.evenings:
        assert evening.page.texts(".recaps h2")
        for poster in posters(evening):
            assert ElementTree.fromstring(poster.content).tag.endswith("svg")
    for member in friends.stored.members.all()[:1]:
        assert friends.at(f"/people/{member.pk}").page.headline == member.name


@pytest.mark.parametrize("evening", [0, 1], ids=["fam", "undercover"])
def test_any_forged_game_that_loads_can_also_be_read(evening, old_friends):
    good = unpacked(old_friends.download())
    good["evenings"] = [good["evenings"][evening]]
    game, accepted = good["evenings"][0]["games"][0], []
    snapshots = list(forgeries_of(json.loads(game["snapshot"])))
    for forged in (game | {"snapshot": json.dumps(each)} for each in snapshots):
        with suppress(Refused):  # An upload for each would take minutes.
            _check(file_format.SavedGame(**forged), len(good["people"]), "")
            accepted.append(forged)
    assert 50 < len(accepted) < len(snapshots) - 50
    good["evenings"] = [
        {"started_at": n, "games": accepted[n : n + 30]} for n in range(0, len(accepted), 30)
    ]
    assert len(good["evenings"]) <= 12
    assert load_and_visit(good, read_everything)


def play_both_games(friends):
    room = friends.play_again()
    for number in range(7 - len(room.stored.players)):
        room.forge(room.host_phone, "add_seat", timely=False, name=f"Guest {number}")
    for _game in range(2):
        for _lesson_then_deal in range(2):
            assert room.forge(room.tv, "deal", timely=False, repeat=True).headline
        room.forge(room.tv, "to_lobby", timely=False, deal=room.stored.deals)
        assert room.tv.tries("switch_game").headline


def test_any_other_forged_file_that_loads_can_also_be_read_and_played(old_friends):
    good, rng = unpacked(old_friends.download()), Random(0)
    good["decks"]["seen"] = good["decks"]["seen"][:1]
    files = rng.sample(list(forgeries_of(good)), 40)
    assert {load_and_visit(each, read_everything) for each in files} == {True, False}
    set_ups = [
        changed(good, ("options", key), json.dumps(forged))
        for key, kept in good["options"].items()
        for forged in forgeries_of(json.loads(kept))
    ]
    files = rng.sample(set_ups, 12)
    assert {load_and_visit(each, play_both_games) for each in files} == {True, False}
