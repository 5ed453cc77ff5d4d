"""The file in which a group travels between servers: gzipped JSON, in this shape."""

import gzip
import zlib
from io import BytesIO
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from rooms.contract.moves import Refused
from rooms.contract.table import ANIMALS, COLOURS, Seat
from rooms.contract.words import _, ngettext
from rooms.state.group import MOST_GAMES, MOST_PEOPLE
from rooms.state.members import MOST_PLAYERS, MOST_SEATS_EVER
from rooms.state.switches import Switches

FORMAT, VERSION = "parlour-group", 1
MOST_MEGABYTES, MOST_MEGABYTES_UNPACKED = 7, 64
_MEGABYTE = 1024 * 1024
_GZIP = b"\x1f\x8b"
_YEAR_3000 = 32_503_680_000


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Header(BaseModel):
    """What every version of the file starts with."""

    format: str = ""
    version: int = 0


class SavedPerson(_Strict):
    name: Annotated[str, Field(max_length=250)]
    avatar: Annotated[int, Field(ge=0, lt=len(ANIMALS))]
    colour: Annotated[int, Field(ge=0, lt=COLOURS)]
    place_on_phone: Annotated[int, Field(ge=0, le=MOST_PLAYERS)] | None = None


class SavedGame(_Strict):
    """`seats` gives each seat's person, by their place in the file's list, and their points."""

    game: str
    version: Annotated[int, Field(ge=1)]
    snapshot: Annotated[str, Field(max_length=100_000)]
    seats: dict[
        Annotated[Seat, Field(ge=1, le=MOST_SEATS_EVER)],
        tuple[Annotated[int, Field(ge=0)], Annotated[int, Field(ge=-100_000, le=100_000)]],
    ]


class SavedEvening(_Strict):
    started_at: Annotated[float, Field(ge=0, le=_YEAR_3000)]
    games: Annotated[list[SavedGame], Field(min_length=1)]


class SavedGroup(Header, _Strict):
    """It holds no device and no secret link, so whoever loads it is its only host."""

    name: Annotated[str, Field(max_length=500)]
    keeps_results: bool
    game: str
    options: dict[str, str]
    switches: Switches
    people: list[SavedPerson]
    evenings: list[SavedEvening]
    decks: Any


def pack(group: SavedGroup) -> bytes:
    return gzip.compress(group.model_dump_json().encode(), compresslevel=6, mtime=0)


def unpack(data: bytes) -> SavedGroup:
    """Reads a file, or raises `Refused` with the cause."""
    text = _unzipped(data)
    try:
        header = Header.model_validate_json(text)
    except ValidationError:
        raise _foreign() from None
    if header.format != FORMAT:
        raise _foreign()
    if header.version > VERSION:
        raise from_a_newer_parlour()
    try:
        group = SavedGroup.model_validate_json(text)
    except ValidationError as error:
        raise damaged_at(error) from None
    if len(group.people) > MOST_PEOPLE:
        raise Refused(
            ngettext(
                "This file has over %(count)s person, a group’s limit.",
                "This file has over %(count)s people, a group’s limit.",
                MOST_PEOPLE,
            )
        )
    if sum(len(evening.games) for evening in group.evenings) > MOST_GAMES:
        raise Refused(
            ngettext(
                "This file has over %(count)s game, a group’s limit.",
                "This file has over %(count)s games, a group’s limit.",
                MOST_GAMES,
            )
        )
    return group


def damaged_at(where: ValidationError | str) -> Refused:
    if isinstance(where, ValidationError):
        where = ".".join(map(str, where.errors()[0]["loc"]))[:80] or "decks"
    return Refused(_("This file is damaged at “%(where)s”. Download it again.", where=where))


def from_a_newer_parlour() -> Refused:
    return Refused(_("This file is from a newer Parlour. Upgrade this one, and load it again."))


def _unzipped(data: bytes) -> bytes:
    if len(data) > MOST_MEGABYTES * _MEGABYTE:
        raise Refused(_("This file is over the limit of %(most)s MB.", most=MOST_MEGABYTES))
    if not data.startswith(_GZIP):
        raise _foreign()
    most = MOST_MEGABYTES_UNPACKED * _MEGABYTE
    try:
        text = gzip.GzipFile(fileobj=BytesIO(data)).read(most + 1)
    except (OSError, EOFError, zlib.error):
        raise Refused(_("This file is damaged or cut short. Download it again.")) from None
    if len(text) > most:
        raise Refused(_("This file unpacks to over %(most)s MB.", most=MOST_MEGABYTES_UNPACKED))
    return text


def _foreign() -> Refused:
    return Refused(_("This isn’t a group’s file. Choose one whose name ends in .parlour."))
