"""Keeps a cell such as "=1+1" text in a spreadsheet, by an apostrophe that import takes off."""

import re

# After a semicolon too, where a spreadsheet set to another language starts a new cell.
_FORMULA = re.compile(r"(^|;)(?=['\s]*[-=+@＝＋－＠])")
_ESCAPED = re.compile(r"(^|;)'(?=['\s]*[-=+@＝＋－＠])")


def escape(cell: str) -> str:
    return _FORMULA.sub(r"\1'", cell)


def unescape(cell: str) -> str:
    return _ESCAPED.sub(r"\1", cell)
