import pytest
from django.utils import translation
from django.utils.html import strip_tags

from rooms.contract.parts import Badge, Group, Lineup, Note, Tap
from rooms.contract.sharing import within
from rooms.contract.table import Person
from rooms.contract.words import _
from rooms.rendering import html as rendering
from rooms.rendering.html import draw, isolated, say
from rooms.state.moves import HideName
from tests.support.pages import Page


def test_a_name_and_a_caption_stay_text_in_a_chip():
    html = draw(Lineup((Badge(Person(1, "<b>李雷</b>", 0, away=True), "<i>&amp;"),)))
    assert Page(html).texts(".chip") == ["<b>李雷</b> <i>&amp; offline"]


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "Ana, Ben and Cy: 12,000"),
        ("de", "Ana, Ben und Cy: 12.000"),
        ("ja", "Ana、Ben、Cy: 12,000"),
    ],
)
def test_lists_and_numbers_are_written_as_each_language_does(language, written):
    people = tuple(Person(0, name, 0) for name in ("Ana", "Ben", "Cy"))
    with translation.override(language):
        assert strip_tags(say(_("%(who)s: %(many)s", who=people, many=12000))) == written


def test_a_name_in_another_direction_is_kept_apart_where_there_can_be_no_markup():
    assert isolated(_("%(name)s: 3", name="محمد")) == "\u2068محمد\u2069: 3"
    assert isolated(_("%(name)s: 3", name="Zoë")) == "Zoë: 3"


def test_a_room_keeps_each_players_part_however_much_other_rooms_draw():
    def button(name):
        return Tap(Person(1, name, 0), HideName(1))

    room = {}
    with within(room):
        first = draw(button("Ana"))
    for number in range(rendering._render_cached.cache_info().maxsize):
        draw(Note(_("%(number)s", number=number)))
    with within(room):
        assert draw(button("Ana")) is first
        assert Page(draw(button("Annie"))).texts("button") == ["Annie"]
    assert len(room) == 1


def test_a_part_is_not_taken_for_an_earlier_one_that_had_its_id():
    for number in range(100):
        assert strip_tags(draw(Group((), heading=_("%(n)s", n=number)))).strip() == str(number)
