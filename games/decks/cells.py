"""Validates one word, name or yes-or-no value, from an imported list or an admin form."""

import re

from games.decks.limits import LONGEST_ALSO
from games.decks.quoting import quote
from games.spelling import fold
from rooms.contract.moves import Refused
from rooms.contract.typed import tidy
from rooms.contract.words import _, ngettext

_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "ja", "oui", "si", "wahr", "vrai", "是"}
_YES |= {"sim", "ya", "да", "はい", "हाँ", "نعم"}
_NO = {"", "no", "n", "false", "0", "nein", "non", "falsch", "faux", "否"}
_NO |= {"nao", "tidak", "нет", "いいえ", "नहीं", "لا"}
_LETTERS = "[A-Za-z0-9À-ÖØ-öø-ÿ]+"
_PLAIN = re.compile(rf"{_LETTERS}(?:\.?[ |'-]{_LETTERS})*")  # A fast path for most cells.
_GARBLED = re.compile("\N{REPLACEMENT CHARACTER}|[ÃÂ][\x80-\xbf]|â€")
_MARKUP = re.compile(r"</[a-z]+>|&(amp|nbsp|quot|#\d+);|^\*\*.+\*\*$")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?)")
_SPREADSHEET_DATE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")


def text(cell: str, most: int) -> str:
    """Returns `cell` tidied onto one line, or raises `Refused`. An empty one stays empty."""
    if not cell.strip():
        return ""
    if len(cell) <= most and _PLAIN.fullmatch(cell):
        return cell
    if _GARBLED.search(cell):
        raise Refused(_("%(cell)s has a garbled letter. Type it again.", cell=quote(cell)))
    if _SPREADSHEET_ERROR.fullmatch(cell) or _SPREADSHEET_DATE.fullmatch(cell):
        raise Refused(_("%(cell)s is a spreadsheet’s error or date.", cell=quote(cell)))
    if _MARKUP.search(cell):
        raise Refused(_("%(cell)s has HTML or Markdown left in it.", cell=quote(cell)))
    # A huge cell is refused untidied, since tidying would not shorten it enough.
    tidied = tidy(cell, most=len(cell)) if len(cell) <= 10 * most else cell
    if len(tidied) > most:
        raise Refused(
            ngettext(
                "%(cell)s is longer than %(count)s character.",
                "%(cell)s is longer than %(count)s characters.",
                most,
                cell=quote(cell),
            )
        )
    if not fold(tidied):
        raise Refused(_("%(cell)s has no letters.", cell=quote(cell)))
    return tidied


def alternatives(cell: str, other_half: str) -> str:
    """Validates a word's other accepted spellings, none of which may be its pair's other word."""
    names = [text(name, LONGEST_ALSO) for name in cell.split("|") if name.strip()]
    for name in names:
        if fold(name) == fold(other_half):
            raise Refused(
                _(
                    "%(name)s is the pair’s other word, so it can’t be a right guess.",
                    name=quote(name),
                )
            )
    return text("|".join(names), LONGEST_ALSO)


def yes(cell: str) -> bool:
    answer = cell and fold(cell)
    if answer not in _YES and answer not in _NO:
        raise Refused(_("%(cell)s should be yes or no.", cell=quote(cell)))
    return answer in _YES
