"""Prints the benchmark's figures as tables."""

from collections import Counter

_ROWS = {
    "p50_ms": "Tap to last screen, p50 (ms)",
    "p99_ms": "Tap to last screen, p99 (ms)",
    "cpu_ms": "Server CPU per move (ms)",
    "kb_per_move": "Sent per move (KB)",
    "kb_per_socket": "Memory per socket (KB)",
    "rooms_held": "Rooms held at p99 ≤ 100 ms",
    "rooms_not_held": "Fewest rooms tried and not held",
}
_CROWD_ROWS = {
    "moves": "Moves",
    "failed": "  that failed",
    "p50_ms": "Tap to last screen, p50 (ms)",
    "p99_ms": "Tap to last screen, p99 (ms)",
    "load_busy": "The load's share of a core",
    "load_late_ms": "The load's lateness, p99 (ms)",
}
_CLUSTER_ROWS = {
    "workers_cpu_ms": "  Workers' CPU (ms)",
    "postgresql_cpu_ms": "  PostgreSQL's CPU (ms)",
    "redis_cpu_ms": "  Redis's CPU (ms)",
    "nginx_cpu_ms": "  nginx's CPU (ms)",
    "commits": "  Commits, with lone reads",
    "write_commits": "  Commits that wrote or locked",
    "rows_updated": "  Rows updated",
    "redis_commands": "  Redis's commands",
}
_RESTART_ROWS = {
    "acknowledged": "Moves acknowledged",
    "in_doubt": "Taps with no sure answer",
    "in_doubt_stored": "  that were stored",
    "refused": "Taps refused",
    "stored": "Moves stored",
    "lost": "  lost",
    "doubled": "  doubled",
    "posted": "Taps sent by POST",
    "resent": "  after a try by socket",
    "failed": "Rooms that got stuck",
    "reconnects": "Reconnections",
    "longest_away_s": "Longest a screen was away (s)",
}


def table(columns):
    """The last column is the first divided by the second."""
    first, second, *_ = columns
    print(_line("", *columns, f"× {second}"))
    for key, title in _ROWS.items():
        if key in columns[first]:
            row = [figures[key] for figures in columns.values()]
            print(_line(title, *row, row[0] / row[1] if row[0] and row[1] else None))
    for name, figures in columns.items():
        if figures.get("load_was_the_limit"):
            print(f"The load could not keep up: {name} may hold more rooms than this.")


def queries(queries_per_move, queries_per_tick):
    print(_line("Queries", *(f"{players} players" for players in queries_per_move)))
    for move in sorted(set().union(*queries_per_move.values())):
        print(_line(f"  {move}", *(counts.get(move) for counts in queries_per_move.values())))
    print(_line("  a tick", None, queries_per_tick))


def audience(figures):
    print(_line(f"{figures['watchers']} watchers, {figures['moves']} moves", "p50", "p99"))
    print(_line("Last watcher behind by (ms)", *figures["last_watcher_behind"].values()))
    print(_line("A pick is answered in (ms)", *figures["pick_answered"].values()))
    line = "All {sent} picks were answered: {stored} were stored, and {too_late} came too late."
    print(line.format(**figures["picks"]))


def cluster(figures):
    columns, restart = figures["steady"], figures["rolling_restart"]
    print(_line(f"{figures['rooms']} rooms", *columns))
    _rows(_CROWD_ROWS, *columns.values())
    print("For each room and second")
    _rows(_CLUSTER_ROWS, *columns.values())
    for name, column in columns.items():
        print(f"With {name}, each room's sockets were on one worker: {column['rooms_by_worker']}")
    print("\nA rolling restart of both workers")
    _rows(_RESTART_ROWS, restart)
    print(f"Rooms on each worker afterwards: {restart['rooms_by_worker']}")


def long_jobs(figures, target_ms):
    print(_line("During", "seconds", "taps", "slowest, ms", f"≤ {target_ms} ms"))
    for name, job in figures.items():
        verdict = "met" if job["slowest_ms"] <= target_ms else "NOT MET"
        print(_line(f"  {name}", job["seconds"], job["taps"], job["slowest_ms"], verdict))


def overload(figures):
    _rows(_CROWD_ROWS, figures)
    line = "With {rooms} rooms, {turned_away} of {hosts} new hosts got the plain message."
    print(line.format(**figures), f"Other answers, by status: {figures['other_answers']}")
    for failure, moves in Counter(figures["failures"]).most_common(5):
        print(f"{moves} moves failed with: {failure}")


def _rows(titles, *columns):
    for key, title in titles.items():
        print(_line(title, *(column[key] for column in columns)))


def _line(title, *cells):
    return f"{title:32}" + "".join(f"{_cell(cell):>12}" for cell in cells)


def _cell(value):
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else value
