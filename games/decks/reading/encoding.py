"""Bytes into text."""

import codecs

import regex
from charset_normalizer import from_bytes

from games.decks.quoting import quote
from games.decks.reading.table import Doubt, Remarks
from rooms.contract.moves import Refused
from rooms.contract.words import _

WESTERN = ["cp1252", "mac_roman", "cp1250", "cp850", "cp1254"]
OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "gb18030", "big5", "cp932", "cp949"]
ENCODINGS = ["utf-8", "utf-16", *WESTERN, *OTHERS]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE_BYTES = 64 * 1024
_UNLIKE_A_WESTERN_WORD = regex.compile(
    r"""
      \p{Ll}[\p{Lu}--\p{ASCII}]                          # PelŽ
    | \p{L}[^\p{L}\p{ASCII}\s’´…”»®™°\p{Pd}] | [ˆƒªº]\p{L}  # Pel‚
    | [^\p{L}\p{ASCII}\s‘’´“„«¿¡•\p{Pd}]\p{L}              # £ódz
    | [^\p{ASCII}\s\p{Pd}]{3}                            # ×àéíèê
    """,
    regex.V1 | regex.VERBOSE,
)


def decode(data: bytes, chosen: str, remarks: Remarks) -> str:
    encoding = chosen or _unicode(data) or _legacy(data, remarks)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Refused(_("There is no encoding called %(name)s.", name=quote(encoding))) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refused(
            _("Line %(line)s is not valid %(encoding)s text.", line=line, encoding=encoding)
        ) from None
    if (at := text.rstrip("\0").find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise Refused(_("Line %(line)s has a null byte, which is not text.", line=line))
    return text


def _unicode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) / 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return "utf-8" if _decodes(data, "utf-8") else None


def _legacy(data: bytes, remarks: Remarks) -> str:
    """Word lists are too short for statistics alone, which take Crêpe for Crępe."""
    if 0 in data:
        raise Refused(_("This isn’t a list that can be read. Save it as CSV, xlsx or plain text."))
    lines = [line for line in data.splitlines() if not line.isascii()]
    sample = b"\n".join(lines)[:_SAMPLE_BYTES]
    encoding = _western(data, sample) or _by_statistics(data)
    text = _(
        "The file doesn’t name its encoding. Read as %(encoding)s, it has %(example)s.",
        encoding=encoding,
        example=quote(lines[0].decode(encoding, "replace")),
    )
    if encoding == WESTERN[0] and not _UNLIKE_A_WESTERN_WORD.search(sample.decode(encoding)):
        remarks.notes.append(text)
    else:
        remarks.doubts.append(Doubt("encoding", encoding, text))
    return encoding


def _western(data: bytes, sample: bytes) -> str | None:
    for encoding in WESTERN:
        if _decodes(data, encoding) and not _UNLIKE_A_WESTERN_WORD.search(sample.decode(encoding)):
            return encoding
    return None


def _by_statistics(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=[*WESTERN, *OTHERS]).best()
    guesses = [best.encoding, *WESTERN] if best else WESTERN
    if guesses[0] == "cp949" and regex.search(r"\p{Han}", str(best)):
        guesses = ["gb18030", *guesses]  # Chinese, read as Korean, is a jumble of both scripts.
    return next(encoding for encoding in guesses if _decodes(data, encoding))


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
