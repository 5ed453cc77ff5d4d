"""What the judge knows of each language but English: its articles, plurals and spellings."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from games.undercover.rules.judge import scripts

Rule = tuple[str, str]  # A pattern, and what replaces it.


@dataclass(frozen=True)
class Language:
    """A language's rules. Their patterns are for lower-case text that `level` has been through.

    `dictionary` is simplemma's name for it. Each of `respellings` gives one more way to write a
    phrase, and each of `plurals` a possible plural of a word. `lists_plurals` says that plurals
    are looked up in the dictionary too. `either_way` holds words that an accent doesn't change,
    though the dictionary lists them without it too.
    """

    ampersand: str
    dictionary: str = ""
    level: Callable[[str], str] = str
    articles: str = ""
    respellings: tuple[Rule, ...] = ()
    plurals: tuple[Rule, ...] = ()
    lists_plurals: bool = False
    either_way: str = ""

    def plurals_of(self, word: str) -> set[str]:
        return {re.sub(end, ending, word, count=1) for end, ending in self.plurals} - {word}


def _rules(text: str) -> tuple[Rule, ...]:
    """Reads rules written as `ending>plural|other plural`."""
    halves = (rule.rpartition(">") for rule in text.split())
    return tuple((f"(?:{end})$", each) for end, _, new in halves for each in new.split("|"))


_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü"}
_UMLAUT_PLURALS = tuple(
    (f"(?<![aeä]){vowel}{rest}$", rf"{umlaut}\1{ending}")
    for vowel, umlaut in _UMLAUTS.items()
    for rest, ending in (
        ("(u?[^aeiouäöü]+)", "e"),
        ("(u?[^aeiouäöü]+)", "er"),
        ("([^aeiouäöü]+e[lnr])", ""),
    )
)
# Doubled, these are other words: mata is an eye, and mata-mata a spy.
_OTHER_WORDS = """mata langit kuda hati gula otak laba undur jalan kura cita agar abu anting
    kunang layang paru gado alun siku rata tiba"""
_DOUBLED = rf"\b(?!(?:{'|'.join(_OTHER_WORDS.split())}) )(\w+) (?:\1|2)\b"

LANGUAGES = {
    "es": Language(
        "y",
        dictionary="es",
        articles="el|la|los|las|un|una|unos|unas",
        plurals=_rules(
            r"""(?<!s)>s (?<![aeo])>es z>ces á([ns])>a\1es é([ns])>e\1es í([ns])>i\1es
            ó([ns])>o\1es ú([ns])>u\1es"""
        ),
        either_way="""futbol beisbol basquetbol voleibol video coctel chofer icono bumeran karate
            curriculum comic ketchup picnic poker sandwich yoyo""",
    ),
    "fr": Language(
        "et",
        dictionary="fr",
        level=scripts.french,
        articles="le|la|les|l|un|une|des|du|de la|de l",
        plurals=_rules("(?<![sxz])>s (?<=[aeo]u)>x ai?l>aux ^oeil>yeux ^ciel>cieux"),
    ),
    "de": Language(
        "und",
        dictionary="de",
        articles="der|die|das|den|dem|ein|eine|einen",
        respellings=(("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ae", "ä"), ("oe", "ö"), ("ue", "ü")),
        plurals=_rules(
            """(?<!e)>e|en|er (?<=[elr])>n (?<!s)>s (?<=in)>nen (?<=[iu]s)>se um|us|a|o>en
            mann>leute saal>säle"""
        )
        + _UMLAUT_PLURALS,
        either_way="eisbar parfum",
    ),
    "pt-br": Language(
        "e",
        dictionary="pt",
        articles="o|a|os|as|um|uma|uns|umas",
        plurals=_rules(
            """(?<![slm])>s (?<=[rzsn])>es [ãa]o>ões|ães m>ns (?<=[aeou])l>is el>éis ol>óis
            il>is|eis ês>eses ^gol>gols"""
        ),
        either_way="biquini carate judo magico penalti reveillon volei",
    ),
    "it": Language(
        "e",
        dictionary="it",
        articles="il|lo|la|i|gli|le|l|un|uno|una|dei|degli|delle",
        plurals=_rules(
            r"""[oe]>i a>e (?<=[cg])a>he (?<=[cg])o>hi io>i (?<=[cg])ia>e (ist|m|et|ot)a>\1i
            uomo>uomini ^dio>dei ^bue>buoi ^(al|arm)a>\1i
            ^(uov|bracci|dit|labbr|ginocchi|oss|lenzuol|pai|cigli|sopraccigli|corn)o>\1a"""
        ),
    ),
    "id": Language(
        "dan",
        articles="si|sang|para|sebuah|seekor|seorang",
        respellings=((r"\b(\w+) 2\b", r"\1 \1"), (_DOUBLED, r"\1")),
    ),
    "zh-hans": Language("和", level=scripts.chinese),
    "ja": Language("と", level=scripts.japanese),
    "ru": Language(
        "и",
        dictionary="ru",
        level=scripts.russian,
        plurals=_rules(
            r"""(?<=[бвдзлмнпрстфц])а?>ы (?<=[гкхжчшщ])а?>и [ьйя]>и о>а е>я|а
            ^(город|дом|глаз|поезд|лес|доктор|повар|остров|паспорт|берег|вечер|рукав|рог|свитер)>\1а
            ко>ки [ое]([кцлтнр])>\1и|\1ы ень>ни ек>ьки ец>ьцы|йцы енок>ята онок>ата нин>не
            ^(стул|брат|лист|дерев|крыл|пер)о?>\1ья ^друг>друзья ^сын>сыновья ^ухо>уши ^лев>львы
            ^ребенок>дети ^человек>люди ^цветок>цветы ^заяц>зайцы ^мать>матери (?<=тел)ь>я
            ый|ая|ое>ые ий|ая|ое>ие ой>ые|ие"""
        ),
    ),
    "hi": Language(
        "और",
        level=scripts.hindi,
        articles="एक",
        plurals=_rules("ा>े|ों|ाएं|ाओं [ीि]>ियां|ियों ू>ुएं|ुओं (?<=या)>ं (?<=[क-ह])>ें|ों ाई>ाइयां|ाइयों"),
    ),
    "ar": Language(
        "و",
        dictionary="ar",
        level=scripts.arabic,
        respellings=((r"\bال(?=\w\w)", ""),),
        plurals=_rules(r"(?<=\w\w\w)ه>ات (?<=\w\w\w)(?<!ه)>ات"),
        lists_plurals=True,
    ),
}
