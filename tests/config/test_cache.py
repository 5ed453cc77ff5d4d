import time

from django.core.cache import cache


def test_an_expired_count_goes_without_being_asked_for_and_the_rest_stay(monkeypatch):
    for key, seconds in {"minute": 60, "hour": 3600, "ever": None}.items():
        cache.add(key, 1, seconds)
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    cache.add("new", 1, 60)
    assert set(cache._cache) == set(map(cache.make_key, ["hour", "ever", "new"]))
