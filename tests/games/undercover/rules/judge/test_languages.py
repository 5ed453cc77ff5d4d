import pytest
from django.conf import settings

from games.undercover.rules.judge import dictionary, is_right
from games.undercover.rules.judge.languages import LANGUAGES
from games.undercover.state import Pair, Word


def counts(language, guess, word, decoy="Zzz"):
    return is_right(guess, Pair(Word(word), Word(decoy), language=language))


def cases(**by_language):
    return [
        (language.replace("_", "-"), *case.strip().split("/"))
        for language, text in by_language.items()
        for case in text.split(";")
    ]


def test_every_language_of_a_deck_has_rules():
    assert {"en", *LANGUAGES} == set(dict(settings.LANGUAGES))


@pytest.mark.parametrize(
    ("language", "one", "other"),
    cases(
        es="""las manzanas/Manzana; platano/Plátano; musica/Música; camiones/Camión; peces/Pez;
            futbol/Fútbol; ano nuevo/Año Nuevo; casas embrujadas/Casa embrujada;
            tom y jerry/Tom & Jerry""",
        fr="""l'école/École; l´ecole/École; chevaux/Cheval; les yeux/Œil; ile/Île; éléve/Élève;
            de la soupe/Soupe; arcenciel/Arc-en-ciel""",
        de="die Äpfel/Apfel; Aepfel/Apfel; Baer/Bär; Kase/Käse; Häuser/Haus; Strasse/Straße",
        pt_br="os pães/Pão; paes/Pão; agua/Água; anéis/Anel; homens/Homem; biquinis/Biquíni",
        it="le uova/Uovo; un'ape/Ape; funghi/Fungo; caffe'/Caffè",
        id="buku-buku/Buku; buku2/Buku; kupukupu/Kupu-kupu; mata2/Mata-mata; seekor ayam/Ayam",
        zh_hans="餃子/饺子; 頭髮/头发; 搶著買單/抢着买单",
        ja="ねこ/ネコ; ｶﾚｰ/かれー",
        ru="кошки/Кошка; елка/Ёлка; котята/Котёнок",
        hi="लड़कियाँ/लड़की; हिन्दी/हिंदी; फिल्म/फ़िल्म",
        ar="""كِتَاب/كتاب; كتـــاب/كتاب; الأسد/اسد; مدرسه/مدرسة; كرة القدم/كرة قدم; اطفال/طفل;
            سيارات/سيارة; الألعاب/العاب; ٧/7""",
    ),
)
def test_articles_plurals_and_ways_of_writing_do_not_matter(language, one, other):
    assert counts(language, one, other)
    assert counts(language, other, one)


@pytest.mark.parametrize(
    ("language", "one", "other"),
    cases(
        es="año/Ano; años/Ano; anos/Año; papá/Papa; gato/Gata; C/C#; C/C++; ?/!; the/La",
        fr="côte/Côté; pâte/Pâté; pêche/Péché; mur/Mûr; cour/Cours",
        de="""Bär/Bar; Bären/Bar; Küchen/Kuchen; Küche/Kuchen; Ei/Eis; Fisch/Fischer;
            Schaf/Schäfer""",
        pt_br="avó/Avô; maçã/Maca; coco/Cocô",
        it="papà/Papa; casa/Caso; porta/Porto",
        id="mata-mata/Mata; mata2/Mata; langit-langit/Langit",
        zh_hans="是/事",
        ja="か/ガ; ビル/ビール",
        ru="войны/Воины; пар/Пара",
        hi="कल/काल",
        ar="مكتب/مكتبة; زيت/زيتون; ألعاب/لعاب",
    ),
)
def test_different_words_stay_different(language, one, other):
    assert not counts(language, one, other)
    assert not counts(language, other, one)


@pytest.mark.parametrize(
    ("language", "word", "decoy"),
    cases(es="La Paz/Paz; Esposa/Esposas", ru="Нёбо/Небо", ja="あめ/アメ", ar="عَلَم/عِلْم"),
)
def test_the_decoys_word_is_wrong_however_like_the_word_it_is(language, word, decoy):
    for real, other in ((word, decoy), (decoy, word)):
        assert counts(language, real, real, other)
        assert not counts(language, other, real, other)


def test_a_word_is_judged_only_by_its_own_decks_language():
    assert not counts("en", "las manzanas", "Manzana")
    assert not counts("es", "die Manzana", "Manzana")


def test_a_listed_spelling_has_plurals_too():
    pair = Pair(Word("Aguacate", ("Palta",)), Word("Plátano", ("Banana",)), language="es")
    assert is_right("las paltas", pair)
    assert not is_right("bananas", pair)


def test_a_guess_that_is_plainly_right_or_wrong_loads_no_dictionary(monkeypatch):
    monkeypatch.setattr(dictionary, "LOW_MEMORY_DICTIONARY_FACTORY", None)
    assert counts("de", "der Käse", "Käse", "Butter")
    assert not counts("de", "Würste", "Käse", "Butter")
