import pytest

from rooms import models
from rooms.access import overload
from tests.support.party import FamRoom


@pytest.fixture
def load(monkeypatch):
    monkeypatch.setattr(overload, "load", overload.Load())
    return overload.load


def for_a_while(load, *, lag=0.001, busy=0.3, rooms=400, samples=overload.SAMPLES):
    for _ in range(samples):
        load.note(lag=lag, busy=busy, rooms=rooms)


@pytest.mark.parametrize("strain", [{"lag": 0.2}, {"busy": 0.97}])
def test_a_strained_server_turns_a_host_away_and_its_games_go_on(db, client, load, strain):
    room = FamRoom(2)
    for_a_while(load, **strain)
    refused = client.post("/host")
    assert refused.status_code == 429
    assert "too busy for another room" in refused.text
    assert models.Room.objects.count() == 1
    room.join("Latecomer")
    assert len(room.stored.players) == 3
    for_a_while(load)
    assert client.post("/host").status_code == 302


def test_a_burst_or_an_import_turns_nobody_away(load):
    for_a_while(load, lag=1, busy=1, samples=overload.SAMPLES // 3)
    assert not load.is_too_high
    for_a_while(load, lag=1, busy=1, rooms=3)
    assert not load.is_too_high
