"""The poster's text, in scripts other than Latin."""

from xml.etree import ElementTree

import pytest
from django.utils import translation

from games.fam import poster_file
from games.fam.screens.parts import Branch, Family, Street
from games.fam.screens.poster import lay_out
from rooms.contract.table import Person


def street(identity="Cleopatra"):
    return Street((Family(Branch(Person(1, "Ana", 0), (), identity)),))


@pytest.mark.parametrize(
    ("identity", "lines"),
    [
        ("الإمبراطورية", ["الإمبراطورية"]),
        ("《西游记》《水浒》的读者们", ["《西游记》《水浒》的", "读者们"]),
        ("लक्ष्मीबाई श्रीकृष्णस्वामी", ["लक्ष्मीबाई", "श्रीकृष्णस्वामी"]),
    ],
)
def test_an_identity_is_wrapped_by_the_width_of_its_own_script(identity, lines):
    (leaf,) = lay_out(street(identity)).leaves
    assert [line.text for line in leaf.caption if not line.is_name] == lines


def test_a_long_heading_shrinks_to_fit():
    poster = lay_out(street())
    assert poster.size_to_fit("Our Family tree", 72) == 72
    assert poster.size_to_fit("家" * 15, 72) * 15 < poster.width


@pytest.mark.parametrize(("language", "direction"), [("ja", "ltr"), ("ar", "rtl")])
def test_the_poster_names_its_language_and_direction(language, direction):
    with translation.override(language):
        svg = ElementTree.fromstring(poster_file.draw(street(), {}, (), {}))
    assert (svg.get("lang"), svg.get("direction")) == (language, direction)
