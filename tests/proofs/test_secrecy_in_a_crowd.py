"""Checks that no table, watcher or framed stage is sent what depends on others' secrets."""

from dataclasses import replace
from random import Random

import pytest

from rooms.actions import submit
from rooms.contract.parts import Note
from rooms.contract.table import Viewer
from rooms.contract.words import _
from rooms.rendering.regions import SentRegions
from rooms.screens import audience, page, stage, tables
from rooms.state.audience import WatcherState
from tests.proofs.disguises import disguise
from tests.proofs.wander import wander
from tests.support.party import FamRoom, Guest, UndercoverRoom


def twin_for(visitor, stored, rng):
    """Returns the room with all that the visitor must not know changed, at every table."""
    own, viewer = stored.seen_by(visitor).at_table, stored.viewer(visitor)
    matches = {}
    for number, match in stored.matches.items():
        knows = stored.at(number).in_game(viewer if number == own else Viewer())
        matches[number] = replace(
            match, state=disguise(match.state, knows, match.waiting_named, rng)
        )
    return replace(stored, matches=matches)


def watchers_page(stored, visitor):
    shown = stage.for_watchers(stored, visitor.table)
    shown.regions["taps"] = audience.own_taps(stored.seen_by(visitor), WatcherState("key"))
    return shown


def own_page(stored, visitor):
    return page.page(stored, visitor, ())


def leaks(game, preset, seed):
    rng = Random(seed)
    room = FamRoom(12, preset=preset) if game == "fam" else UndercoverRoom(9, preset=preset)
    room.tv.taps("set_table_size", size=4)
    room.tv.taps("share_controls", seat=1)
    room.deal()
    strangers = [Guest(room.tv.path + query).visitor for query in ("", "?table=1", "?table=2")]
    viewers = [(own_page, guest.visitor) for guest in (room.tv, room.table(1).tv, *room.guests)]
    viewers += [(watchers_page, visitor) for visitor in strangers]
    viewers += [(stage.for_a_player, replace(room.ana.visitor, on_tv=True, on_stage=True))]
    for step, stored in enumerate(wander(room, rng, most=1000)):
        for draw, visitor in viewers[step % 3 :: 3]:
            real, twin = (draw(each, visitor) for each in (stored, twin_for(visitor, stored, rng)))
            if SentRegions("").changes(real) != SentRegions("").changes(twin):
                return f"{draw.__name__} at step {step}"
    return None


@pytest.mark.parametrize("preset", ["party", "pub", "call"])
@pytest.mark.parametrize("game", ["undercover", "fam"])
def test_nobody_can_tell_any_tables_real_secrets_from_others(game, preset, parlour):
    assert leaks(game, preset, seed=len(preset)) is None


def test_a_leak_in_the_overview_is_caught(parlour, monkeypatch):
    progress = tables._progress

    def with_the_word(room, number):
        word = room.match.state.story.pair.word.text
        return replace(progress(room, number), stage=_("%(word)s", word=word))

    monkeypatch.setattr(tables, "_progress", with_the_word)
    assert leaks("undercover", "party", seed=0)


def test_a_leak_to_watchers_is_caught(parlour, monkeypatch):
    def with_the_roles(room, watcher):
        return (
            (Note(_("%(roles)s", roles=str(room.match.state.story.roles))),) if room.match else ()
        )

    monkeypatch.setattr(audience, "own_taps", with_the_roles)
    assert leaks("undercover", "party", seed=0).startswith("watchers_page")


@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
def test_a_watcher_is_shown_nothing_that_the_room_page_does_not_show(kind, parlour):
    room = kind(12)
    room.tv.taps("set_table_size", size=6)
    room.deal().tv.taps("hide_code")
    visitor = Guest(f"{room.tv.path}?table=1").visitor
    for stored in wander(room, Random(2), most=1000):
        public = own_page(stored, visitor).regions
        for name, parts in stage.for_watchers(stored, 1).regions.items():
            assert parts in ((), public[name])
    assert not submit.catch_up(room.id).room.under_way
