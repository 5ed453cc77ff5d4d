"""Works out how many tables a room needs, and which phone sits at which."""

from collections.abc import Mapping
from math import ceil

from rooms.contract.game import Box

SIZES = range(3, 21)
MOST_AT_ONE_TABLE = 24  # A larger room is split, even if its host has not asked for tables.
_SIZE_FOR_A_CROWD = 10


def count(players: int, size: int, box: Box) -> int:
    """Returns the number of tables that comes nearest to `size` each, within the game's limits."""
    if not size and players <= MOST_AT_ONE_TABLE:
        return 1
    nearest = int(players / (size or _SIZE_FOR_A_CROWD) + 0.5)
    return max(min(nearest, players // box.fewest), ceil(players / box.most), 1)


def spread(phones: Mapping[int, int], tables: int, kept: Mapping[int, int]) -> dict[int, int]:
    """Returns a table for each phone, given how many play on it, so that the tables are even.

    A phone stays at its table in `kept` if it can. Otherwise the last to have come is moved.
    """
    sizes = dict.fromkeys(range(1, tables + 1), 0)
    at = {phone: kept[phone] for phone in phones if kept.get(phone) in sizes}
    for phone, table in at.items():
        sizes[table] += phones[phone]
    for phone in sorted((p for p in phones if p not in at), key=lambda p: -phones[p]):
        at[phone] = min(sizes, key=sizes.__getitem__)
        sizes[at[phone]] += phones[phone]
    while True:
        smallest = min(sizes, key=sizes.__getitem__)
        movable = [p for p in phones if 0 < phones[p] < sizes[at[p]] - sizes[smallest]]
        if not movable:
            return at
        phone = max(reversed(movable), key=lambda p: sizes[at[p]])
        sizes[at[phone]] -= phones[phone]
        sizes[smallest] += phones[phone]
        at[phone] = smallest
