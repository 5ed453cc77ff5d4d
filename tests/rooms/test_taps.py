"""Repeated, stale and racing taps; and pausing."""

import threading

import pytest
from django.db import connection
from django.test import Client

from rooms import models, writer
from tests.support import decks
from tests.support.pages import Page
from tests.support.party import FamRoom, Guest, UndercoverRoom

MOVED_ON = "Things had already moved on. This is the screen now."
QUERIES_PER_MOVE = 7  # Two of them open and close the transaction.


def test_a_double_tap_makes_one_move_and_gets_the_current_screen(parlour):
    room = FamRoom().deal().lock_in()
    reader = room.at(room.state.reader)
    tap = reader.page.form("read_next").data()
    reader.post(tap)
    again = reader.post(tap)
    assert (again.notice, again.headline) == (MOVED_ON, "Read this aloud")
    assert room.state.position == 0


def test_a_repeat_is_stale_even_when_the_question_has_not_changed(parlour):
    room = FamRoom().deal()
    tap = room.ana.page.form("new_card").data()
    card = room.ana.post(tap).texts(".card b")
    assert room.ana.post(tap).texts(".card b") == card


def test_a_late_copy_of_a_vote_does_not_undo_a_change_of_mind(parlour):
    room = UndercoverRoom().start().open_vote()
    first = room.ana.page.form("vote", suspect=2).data()
    room.ana.post(first)
    room.ana.taps("vote", suspect=3)
    room.ana.post(first)
    assert room.state.votes == {1: 3}


def test_votes_drawn_at_the_same_time_do_not_invalidate_each_other(parlour):
    room = UndercoverRoom(15).start().open_vote()
    drawn = [(guest, guest.page.form("vote").data()) for guest in room.guests]
    assert [guest.post(tap).notice for guest, tap in drawn] == [""] * 15
    assert len(room.state.votes) == 15


def test_an_old_tap_is_not_replayed_when_the_same_question_comes_round_again(parlour):
    room = FamRoom().start()
    room.ana.taps("ask", head=room.ben.seat)
    old = room.ben.page.form("answer", correct=True).data()
    room.ana.taps("cancel_guess")
    room.ana.taps("ask", head=room.ben.seat)
    assert room.ben.post(old).notice == MOVED_ON
    assert room.state.families.adoptions == ()


def test_a_tap_from_the_last_game_is_stale_in_the_next(parlour):
    room = UndercoverRoom().deal()
    old = room.ana.page.form("got_it").data()
    room.tv.taps("redeal")
    assert room.ana.post(old).notice == MOVED_ON


def test_a_tap_that_lands_as_the_clock_ends_loses_to_the_clock(parlour):
    room = FamRoom().start()
    tap = room.ana.page.form("ask").data()
    room.wait(30)
    page = room.ana.post(tap)
    assert (page.notice, page.text(".hint")) == (MOVED_ON, "Ana ran out of time.")
    assert models.Move.objects.filter(verb="expire").count() == 1


def test_a_deadline_missed_in_an_outage_fires_once_and_the_next_clock_is_whole(parlour):
    room = FamRoom().start()
    room.wait(3600)
    assert room.tv.page.clock == 30
    assert models.Move.objects.filter(verb="expire").count() == 1


def test_pause_stops_every_clock_and_resume_keeps_what_was_left(parlour):
    room = FamRoom().start()
    room.tv.taps("start_endgame")
    room.wait(12)
    room.tv.taps("pause")
    room.wait(1000)
    assert room.forge(room.ana, "ask", head=2).notice == "The game is paused."
    assert room.ana.page.headline == "Paused"
    room.tv.taps("resume")
    room.wait(1)
    assert room.ana.page.texts(".face b") == ["17", "4:47"]
    room.wait(17)
    assert room.tv.page.text(".hint") == "Ana ran out of time."


def test_the_game_does_not_play_itself_on_through_dinner(parlour):
    room = FamRoom().start()
    for _ in range(10):
        room.wait(30)
        page = room.tv.page
    assert (page.headline, page.clock) == ("Paused", 30)
    assert models.Move.objects.filter(verb="expire").count() == 3


def test_two_people_tapping_at_once_make_one_move(transactional_db, still_world):
    decks.stock()
    room = FamRoom().start()
    room.ana.taps("ask", head=room.ben.seat)
    taps = [(room.ben, "True"), (room.tv, "False")] * 3
    step = {guest: room.party.step(guest.visitor, timely=True) for guest, _ in taps}
    together, outcomes = threading.Barrier(len(taps)), []

    def tap(guest, correct):
        form = {"do": ["answer"], "correct": [correct], "step": [step[guest]]}
        together.wait()
        outcomes.append(writer.tap(room.id, guest.visitor, form))
        connection.close()

    threads = [threading.Thread(target=tap, args=each) for each in taps]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(outcome.changed for outcome in outcomes) == [False] * 5 + [True]
    assert models.Move.objects.filter(verb="answer").count() == 1


def test_a_move_costs_the_same_queries_for_six_players_and_fifteen(
    parlour, django_assert_num_queries
):
    for players in (6, 15):
        room = FamRoom(players).start()
        party = room.party
        form = {"do": ["ask"], "head": ["2"], "step": [party.step(room.ana.visitor, timely=True)]}
        with django_assert_num_queries(QUERIES_PER_MOVE):
            assert writer.tap(room.id, room.ana.visitor, form, party).changed


@pytest.mark.parametrize("path", ["/", "/host", "/{}", "/{}/tv"])
def test_a_form_needs_its_csrf_token(path, parlour):
    room = FamRoom(0)
    response = Client(enforce_csrf_checks=True).post(path.format(room.code), {"name": "Ana"})
    assert response.status_code == 403
    assert "out of date" in Page(response.content.decode()).headline


def test_the_forms_on_a_page_carry_a_token_that_works(parlour):
    guest = Guest(FamRoom(0).stranger().path, client=Client(enforce_csrf_checks=True))
    assert guest.tries("join", name="Ana").headline == "You’re in!"
