"""Which column holds what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from string import digits

from games.decks.reading import headings
from games.decks.reading.headings import heading_key
from games.decks.reading.shapes import Shape
from games.decks.reading.table import SAMPLE, Doubt, Remarks, Row, quote
from rooms.contract.moves import Refused
from rooms.contract.words import _

_NUMBER = re.compile(r"[-+#]?\d[\d.,:/ -]*|[\da-f]{8}[\da-f-]{8,}", re.IGNORECASE)
_CODE = re.compile(r"[a-z]{1,5}[-_]?\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    labels: list[str]  # Each column's heading, or else its first value.
    fields: dict[str, int]  # Where each field that the list has stands, from 0.
    expected: set[int]  # Text in any other column means that a row has slipped.

    def __str__(self) -> str:
        return ", ".join(f"{number} {label}" for number, label in enumerate(self.labels, 1))


def is_id(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _CODE.fullmatch(cell))


def is_id_column(column: int, rows: list[Row]) -> bool:
    """Mostly numbers, or codes with one prefix: p1 and p2, but not U2 and UB40."""
    ids = [row[column] for row in rows if is_id(row[column])]
    prefixes = {cell.rstrip(digits) for cell in ids if _CODE.fullmatch(cell)}
    return len(ids) > len(rows) / 2 and len(prefixes) <= 1


def find_columns(
    header: Row | None,
    body: list[Row],
    shape: Shape[object],
    chosen: Mapping[str, str],
    remarks: Remarks,
) -> Columns:
    sample = body[:SAMPLE]
    top = header or Row(0, ())
    width = max(len(row.cells) for row in [top, *sample])
    every = range(width)
    labels = [
        quote(next(filter(None, (row[column] for row in [top, *sample])), ""), 25)
        for column in every
    ]
    keys = [heading_key(top[column]) for column in every]
    ids = {c for c in every if keys[c] in headings.NUMBER or is_id_column(c, sample)}

    fields, sure = _by_heading(keys, shape)
    if any(field.name not in fields for field in shape.required):
        fields, sure = _by_content(keys, ids, sample, shape, fields)
    elif len(sample) > 2 and keys[0] != shape.required[0].key:  # An export may hold "1984".
        sure = sure and not any(fields[field.name] in ids for field in shape.required)
    picked = {name: _resolve(choice, keys, labels) for name, choice in chosen.items()}
    fields = {name: column for name, column in fields.items() if column not in picked.values()}
    fields = {name: column for name, column in (fields | picked).items() if column >= 0}

    settled = all(field.name in chosen for field in shape.required)
    expected = {*range(len(top.cells)), *ids, *fields.values()}
    if settled or not sure:
        expected |= set(range(max(len(row.cells) for row in body)))
    columns = Columns(labels, fields, expected)
    if not sure and not settled:
        guess = ",".join(str(fields.get(field.name, -1) + 1) for field in shape.required)
        text = _(
            "It isn’t clear which of these columns to read: %(columns)s. The guess is %(guess)s.",
            columns=str(columns),
            guess=guess,
        )
        remarks.doubts.append(Doubt("columns", guess, text))
    return columns


def _by_heading(keys: list[str], shape: Shape[object]) -> tuple[dict[str, int], bool]:
    fields: dict[str, int] = {}
    sure = not headings.THIRD_WORD.intersection(keys)
    for field in shape.fields:
        exact = [column for column, key in enumerate(keys) if key == field.key]
        matches = exact or [column for column, key in enumerate(keys) if field.answers_to(key)]
        if matches:
            fields[field.name] = matches[0]
        if len(matches) > 1 and field in shape.required:
            sure = False
    return fields, sure


def _by_content(
    keys: list[str], ids: set[int], rows: list[Row], shape: Shape[object], headed: dict[str, int]
) -> tuple[dict[str, int], bool]:
    """The fullest and most varied columns of text. It is sure if there are no others."""
    wanted = [field.name for field in shape.required if field.name not in headed]
    free = [
        column
        for column, key in enumerate(keys)
        if column not in headed.values() and key not in headings.UNUSED
    ]
    values = {column: [row[column] for row in rows if row[column]] for column in free}
    text = [column for column in free if values[column] and column not in ids]
    sparse = {column for column in text if len(values[column]) <= len(rows) / 2}
    repeats = {column for column in text if len(set(values[column])) <= len(values[column]) / 2}
    ranked = sorted(text, key=lambda column: (column in sparse, column in repeats))
    best = sorted(ranked[: len(wanted)])
    sure = not set(ranked[len(wanted) :]) - sparse and not (len(best) < len(wanted) and ids)
    # A column of ids is never guessed: its rows are better named as missing a word.
    return headed | dict(zip(wanted, best, strict=False)), sure


def _resolve(choice: str, keys: list[str], labels: list[str]) -> int:
    if choice in map(str, range(len(keys) + 1)):
        return int(choice) - 1
    if heading_key(choice) in filter(None, keys):
        return keys.index(heading_key(choice))
    raise Refused(
        _(
            "There is no column %(choice)s. The columns are: %(columns)s.",
            choice=quote(choice),
            columns=str(Columns(labels, {}, set())),
        )
    )
