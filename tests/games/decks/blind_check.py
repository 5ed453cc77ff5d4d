"""Draws a sample of a shipped deck for a fresh reader to rate: docs/writing-decks.md says how.

python -m tests.games.decks.blind_check LANGUAGE SEED words    # Each word alone, shuffled.
python -m tests.games.decks.blind_check LANGUAGE SEED pairs    # Only afterwards, the pairs.
"""

import csv
import sys
from pathlib import Path
from random import Random

SHIPPED = Path(__file__).parents[3] / "games/decks/shipped"
SAMPLE = 200


def main(language, seed, show):
    rng, rows = Random(seed), []
    for path in sorted((SHIPPED / language / "pairs").glob("*.csv")):
        rows += csv.DictReader(path.read_text("utf-8").splitlines())
    sample = rng.sample(rows, SAMPLE)

    def marked(text, row):
        return f"{text} [{row['known_in']}]" if row.get("known_in") else text

    if show == "words":
        words = [marked(row[half], row) for row in sample for half in ("word", "decoy")]
        print(*rng.sample(words, len(words)), sep="\n")
    else:
        for number, row in enumerate(sample, 1):
            print(number, marked(f"{row['word']} / {row['decoy']}", row))


if __name__ == "__main__":
    main(*sys.argv[1:])
