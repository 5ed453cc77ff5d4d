"""Prints the benchmark's figures as tables."""

_ROWS = {
    "p50_ms": "Tap to last screen, p50 (ms)",
    "p99_ms": "Tap to last screen, p99 (ms)",
    "cpu_ms": "Server CPU per move (ms)",
    "kb_per_move": "Sent per move (KB)",
    "kb_per_socket": "Memory per socket (KB)",
    "rooms_held": "Rooms held at p99 ≤ 100 ms",
    "rooms_not_held": "Fewest rooms tried and not held",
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


def _line(title, *cells):
    return f"{title:32}" + "".join(f"{_cell(cell):>12}" for cell in cells)


def _cell(value):
    if value is None:
        return "-"
    return f"{value:.2f}" if isinstance(value, float) else value
