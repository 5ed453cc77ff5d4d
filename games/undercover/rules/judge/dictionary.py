"""Asks simplemma's dictionaries whether two spellings that look alike are different words.

A dictionary takes a moment to load on its first use, so callers ask last.
"""

from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

from games.spelling import fold
from games.undercover.rules.judge.languages import Language


def accents_matter(one: str, other: str, language: Language) -> bool:
    """Whether two spellings that differ at most in their accents are two words: año and ano."""
    if one == other or {fold(one), fold(one).removesuffix("s")} & {*language.either_way.split()}:
        return False
    for barer, fuller in ((one, other), (other, one)):
        if all(a in (b, fold(b)) for a, b in zip(barer, fuller, strict=False)):
            # A verb's form doesn't count, or musica (from musicar) could not be typed for música.
            headword = _headword(barer, language)
            return bool(headword) and barer in {headword, *language.plurals_of(headword)}
    return bool(_headword(one, language) and _headword(other, language))


def only_looks_plural(word: str, *, of: str, language: Language) -> bool:
    """Whether `word` is a headword (Eis is not Ei's plural), or another word's plural (Bären)."""
    headword = _headword(word, language)
    if headword == word:
        return True
    if not headword or word not in language.plurals_of(headword):
        return False
    return fold(headword) != fold(of) or accents_matter(headword, of, language)


def listed_singulars(word: str, language: Language) -> set[str]:
    """Returns the headwords of an Arabic word, whose hamza may have been levelled away."""
    hamzas = {word, word.replace("ا", "أ", 1), word.replace("اي", "ائ", 1)}
    return {_headword(each, language) for each in hamzas} - {"", word}


def load(language: Language) -> None:
    """Loads a language's dictionary ahead of its first use."""
    LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language.dictionary)


def _headword(word: str, language: Language) -> str:
    if not language.dictionary:
        return ""
    listed = LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language.dictionary)
    as_noun = listed.get(word.capitalize()) if language.dictionary == "de" else None
    return language.level((as_noun or listed.get(word, "")).casefold())
