from gettext import GNUTranslations, c2py
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from django.conf import settings

from rooms.rendering.cldr import locale_of
from tests.translations import catalogs, checks

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != "en"]
RUN = "Run `make messages`."


@pytest.fixture(scope="module")
def sentences():
    return {message.id for message in catalogs.extract()}


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def catalog(language):
    return catalogs.read(language)


def test_sentences_are_found_in_screens_templates_and_the_narrators_lines(sentences):
    assert {"Come on in", "Got a code?", "All locked in. Host, is everyone here?"} <= sentences
    assert ("%(count)s pair", "%(count)s pairs") in sentences


def test_a_message_with_no_words_is_left_out_unless_its_order_matters(sentences):
    assert not {"%(deck)s", "%(first)s · %(second)s"} & sentences
    assert "%(colour)s %(animal)s" in sentences


def test_a_catalog_has_every_sentence_and_no_other(catalog, sentences):
    assert {message.id for message in catalog} ^ sentences == set(), RUN


def test_every_sentence_is_translated_with_its_placeholders(catalog):
    assert list(checks.problems(catalog)) == []


def test_the_compiled_catalog_is_current(language, catalog):
    def messages(data):
        return {key: text for key, text in GNUTranslations(BytesIO(data))._catalog.items() if key}

    stored = catalogs.path_of(language).with_suffix(".mo").read_bytes()
    assert messages(stored) == messages(catalogs.compiled(catalog)), RUN


def test_plurals_follow_cldr(language, catalog):
    form, category = c2py(catalog.plural_expr), locale_of(language).plural_form
    pairs = {(form(count), category(count)) for count in [*range(1200), 1_000_000]}
    assert len(pairs) == len(dict(pairs)) == len({name for _form, name in pairs})
    assert len(pairs) == catalog.num_plurals


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Hello, %(name)s", ""),
        ("Hello, %(name)s", "Hola"),
        ("Hello, %(name)s", "Hola, %(nombre)s"),
        ("Hello, %(name)s", "Hola, %(name)"),
        ("Hello", "100% hola"),
        (("%(count)s cat", "%(count)s cats"), ("un gato", "gatos")),
        (("%(count)s cat", "%(count)s cats"), ("%(count)s gato", "")),
    ],
)
def test_the_check_finds_a_missing_string_or_a_broken_placeholder(english, translation):
    broken = Catalog("es")
    broken.add(english, translation)
    assert len(list(checks.problems(broken))) == 1
