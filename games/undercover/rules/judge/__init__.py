"""Judges the last guess: generous about how a word is written, strict about which word it is."""

from games.undercover.rules.judge import closeness, english
from games.undercover.rules.judge.languages import LANGUAGES
from games.undercover.state import Pair


def is_right(guess: str, pair: Pair) -> bool:
    if language := LANGUAGES.get(pair.language):
        return closeness.of(guess, pair.word, language) > closeness.of(guess, pair.decoy, language)
    return english.is_right(guess, pair)
