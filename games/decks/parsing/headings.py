"""The column headings that are recognised, in several languages."""

import re

from games.spelling import fold


def heading_key(cell: str) -> str:
    """Turns "Word 1 (required)" into "word1"."""
    return fold(re.sub(r"(?<=\w)\s*\([^()]{2,}\)\s*$", "", cell[:100]))


def mentions_word_or_name(cell: str) -> bool:
    words = {fold(word) for word in cell[:100].replace("_", " ").split()}
    return bool(words & (ANY_WORD | ANY_NAME))


def named(names: str) -> frozenset[str]:
    return frozenset(map(fold, names.split()))


def _joined(firsts: frozenset[str], seconds: frozenset[str]) -> frozenset[str]:
    """Joins each of `firsts` to each of `seconds`, either way round: "word1", "spyword"."""
    return frozenset(both for a in firsts for b in seconds for both in (a + b, b + a))


ANY_WORD = named(
    """word words term mot mots wort begriff palabra parola palavra woord ord sana słowo
    slovo слово kata kelime từ 词 词语 詞 詞語 単語 ワード お題 단어"""
)
_CIVILIAN = named(
    """civilian civilians civ citizen majority normal common main real secret civil civils civile
    civili civiles ciudadano zivilist zivilisten bürger burger cywil мирный мирные warga sivil
    平民 好人 市民 多数派 시민"""
)
_DECOY = named(
    """decoy decoys undercover undercovers spy spies impostor imposter minority fake wolf espion
    imposteur intrus infiltré spion espía infiltrado encubierto spia infiltrato impostore espião
    szpieg шпион penyusup casus 卧底 臥底 少数派 ウルフ 스파이 라이어"""
)
WORD = (
    ANY_WORD
    | _CIVILIAN
    | named("a w1 pair1")
    | _joined(ANY_WORD, _CIVILIAN | named("1 a one first 一"))
)
DECOY = (
    _DECOY
    | named("b w2 pair2")
    | _joined(ANY_WORD, _DECOY | named("2 b two second other similar 二"))
)
THIRD_WORD = named("c w3 third") | _joined(ANY_WORD, named("3 c three third 三"))

ANY_NAME = named(
    """name names nom noms nombre nome naam namn navn nimi imię имя nama isim
    名字 姓名 名称 名前 이름"""
)
NAME = ANY_NAME | named("fullname identity identities person people")
MEANING = named(
    """meaning meanings definition definitions explanation translation définition sens signification
    bedeutung erklärung significado definición definição definizione significato arti makna
    значение определение 意思 释义 含义 意味 المعنى अर्थ"""
)
LANGUAGES = named(
    """english french spanish german italian portuguese latin chinese japanese russian arabic hindi
    indonesian anglais français inglés español englisch deutsch inglese italiano inglês português"""
)
GROUP = named(
    """pack category theme topic deck group catégorie thème kategorie thema categoría tema
    categorie kategori kategoria категория тема 类别 分类 類別 主题 カテゴリ 카테고리"""
)
NUMBER = named("id no nr num number index key uuid 序号 编号")
# These are as likely in an entry as in a header: "Left, Right", or "Tom Hanks, Actor".
PERHAPS = named(
    """first second left right celebrity celebrities character characters famousperson musician
    musicians actor actors sportsstar player players personnage personaje personaggio 人物"""
)
UNUSED = NUMBER | named("note notes comment comments difficulty language lang description")
# Two of these alone on a line are likelier a pair than a header: "Real, Fake".
PLAYABLE = named("real fake secret spy wolf")
