"""Finds every sentence that a player or host reads, and updates and compiles the catalogs."""

import json
import re
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

ROOT = Path(__file__).parents[2]
# Only whoever runs the site reads these, in the admin or a terminal.
FOR_THE_ADMIN = (
    "games/admin/",
    "games/apps.py",
    "games/decks/curation/",
    "games/decks/importing/",
    "games/management/",
    "games/models/identities.py",
    "games/models/language.py",
    "games/models/pairs.py",
    "rooms/admin.py",
    "rooms/apps.py",
    "rooms/models/",
    "templates/django/",
)
_METHODS = {".py": "python", ".html": "jinja2", ".svg": "jinja2"}
_ONLY_PLACEHOLDERS = re.compile(r"(%\(\w+\)s|[ ·])*")


def path_of(language):
    return ROOT / "config/locale" / to_locale(language) / "LC_MESSAGES/django.po"


def extract():
    """Returns a catalog of the source's sentences, with no translations."""
    found = Catalog()
    for folder in ("rooms", "games", "templates"):
        for path in sorted((ROOT / folder).rglob("*.*")):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix in _METHODS and not name.startswith(FOR_THE_ADMIN):
                for _line, message, comments, context in _sentences_in(path):
                    found.add(
                        message, None, [(name, None)], auto_comments=comments, context=context
                    )
    for path in sorted(ROOT.glob("static/*/audio/voice/lines.json")):
        for key, wordings in json.loads(path.read_text("utf-8")).items():
            for text in wordings:
                found.add(text, auto_comments=[f"The narrator: {path.parts[-4]}, {key}"])
    return found


def _sentences_in(path):
    """Lists a file's messages. One with no words counts only if it has a note for translators."""
    found = extract_from_file(
        _METHODS[path.suffix],
        path,
        keywords={"_": None, "gettext": None, "gettext_lazy": None, "ngettext": (1, 2)},
        comment_tags=["Translators:"],
        options={"silent": "false"},
    )
    return [
        (line, message, comments, context)
        for line, message, comments, context in found
        if comments or isinstance(message, tuple) or not _ONLY_PLACEHOLDERS.fullmatch(message)
    ]


def read(language):
    """Returns a language's catalog, or an empty one for a new language."""
    if not path_of(language).exists():
        note = "# Model-translated. docs/translating.md says how to correct it."
        return Catalog(to_locale(language), header_comment=note, project="Parlour", fuzzy=False)
    with path_of(language).open("rb") as file:
        return read_po(file)


def compiled(catalog):
    out = BytesIO()
    write_mo(out, catalog)
    return out.getvalue()


def write(language, catalog):
    path = path_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))


def update(language, sentences):
    catalog = read(language)
    catalog.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    write(language, catalog)
    return catalog
