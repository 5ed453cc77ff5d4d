from rooms import models
from tests.support.party import FamRoom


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


def test_a_game_that_an_earlier_release_scored_keeps_its_points_when_a_dud_is_flagged(parlour):
    room = FamRoom().start().finish()
    as_scored_then = {1: 8, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}
    models.Match.objects.update(points=as_scored_then)
    room.ana.taps("flag_dud")
    assert room.state.flagged
    assert room.stored.results[0].points == as_scored_then
