"""The pairs that a host types for one room."""

import re

from games.decks.limits import LONGEST_WORD
from rooms.contract.moves import Refused
from rooms.contract.typed import tidy
from rooms.contract.words import _


def read_pairs(text: str) -> list[tuple[str, str]]:
    pairs = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            words = re.split(r"[,/;\t]", line)
            if len(words) != 2:
                raise Refused(_("Line %(line)s: there is no second word.", line=number))
            pairs.append((tidy(words[0], most=LONGEST_WORD), tidy(words[1], most=LONGEST_WORD)))
    return pairs
