"""Measures the judge on the shipped decks: `python -m tests.games.undercover.rules.judge`."""

import csv
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from games.spelling import fold
from games.undercover.rules.judge import dictionary, is_right
from games.undercover.rules.judge.languages import LANGUAGES
from games.undercover.rules.judge.spellings import as_written, spellings
from games.undercover.state import Pair, Word
from tests.games.undercover.rules.judge.forms import FORMS

SHIPPED = Path(__file__).parents[5] / "games/decks/shipped"


def counts(guess, word, code):
    return is_right(guess, Pair(Word(word), Word("Zzz"), language=code))


def deck_words(code):
    files = (path.read_text("utf-8").splitlines() for path in SHIPPED.glob(f"{code}/pairs/*.csv"))
    rows = [row for lines in files for row in csv.DictReader(lines)]
    return sorted({row[half] for row in rows for half in ("word", "decoy")})


def keys(text, language):
    """Returns keys of which any two texts that the judge could confuse share one."""
    for words in spellings(text, language):
        for word in {words[0], "".join(words)}:
            yield from map(fold, {word, *language.plurals_of(word)})
            if language.lists_plurals:
                yield from dictionary.listed_singulars(word, language)


def collisions(words, code):
    alike = defaultdict(set)
    for word in words:
        for key in keys(word, LANGUAGES[code]):
            alike[key].add(word)
    pairs = {pair for group in alike.values() for pair in combinations(sorted(group), 2)}
    return [
        f"{a}/{b}"
        for a, b in sorted(pairs)
        if as_written(a) != as_written(b) and (counts(a, b, code) or counts(b, a, code))
    ]


for code, forms in FORMS.items():
    words = deck_words(code)
    missed = [f"{word}={form}" for word, form in forms if not counts(form, word, code)]
    accented = [word for word in words if fold(word) != as_written(word)]
    refused = [word for word in accented if not counts(fold(word), word, code)]
    print(f"{code}: {len(forms) - len(missed)} of {len(forms)} forms; missed {missed}")
    print(f"  {len(accented) - len(refused)} of {len(accented)} without accents; not {refused}")
    print(f"  of {len(words)} words, taken for each other: {collisions(words, code)}", flush=True)
