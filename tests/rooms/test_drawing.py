import shutil
import subprocess
import sys

import pytest
from django.template import engines
from jinja2 import UndefinedError

from rooms.contract.parts import Badge, Lineup
from rooms.contract.sharing import shared
from rooms.contract.table import Person
from rooms.drawing import draw
from tests.support.pages import Page
from tests.support.server import ROOT, environment, need


def test_a_name_and_a_caption_stay_text_in_a_chip():
    html = draw(Lineup((Badge(Person(1, "<b>李雷</b>", 0, away=True), "<i>&amp;"),)))
    assert Page(html).texts(".chip") == ["🦉<b>李雷</b> <i>&amp; offline"]


def test_a_misspelt_name_in_a_template_fails():
    with pytest.raises(UndefinedError):
        engines["jinja2"].from_string("{{ prat }}").render({"part": 1})


def test_only_the_very_same_objects_share_what_was_built():
    copy, first, equal = shared(lambda *given: list(given)), [1], [1]
    built = copy(first)
    assert copy(first) is built
    assert copy(equal) is not built
    assert [copy(first, equal), copy(first)] == [[first, equal], [first]]


def test_makemessages_finds_the_sentences_in_templates_and_screens(tmp_path):
    need("xgettext", "gettext")
    for source in ("templates/home.html", "rooms/screens/door.py"):
        shutil.copy(ROOT / source, tmp_path)
    (tmp_path / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "fr"]
    subprocess.run(command, cwd=tmp_path, env=environment(), check=True, capture_output=True)
    found = (tmp_path / "locale/fr/LC_MESSAGES/django.po").read_text()
    for sentence in ("Got a code?", "How to play %(title)s", "Come on in"):
        assert f'msgid "{sentence}"' in found
