"""This process's Prometheus metrics. None has a label, so none can name a room or a player."""

import logging

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

ROOMS = Gauge("parlour_rooms", "Rooms with a page open")
SOCKETS = Gauge("parlour_sockets", "Open sockets, of players, room pages and watchers")
OVERLOADED = Gauge("parlour_overloaded", "1 while new rooms are turned away")
MOVE_TIME = Histogram(
    "parlour_move_seconds", "From a tap on a socket to its last screen", buckets=_SECONDS
)
LOOP_LAG = Histogram("parlour_loop_lag_seconds", "How late the event loop runs", buckets=_SECONDS)
ERRORS = Counter("parlour_errors", "Errors written to the log")


class ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        ERRORS.inc()
