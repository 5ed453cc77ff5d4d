import re

import pytest
from django.core.management import call_command
from django.db import connection

from games.models import Category, OwnDeck, Pack
from rooms import models
from tests.support import decks
from tests.support.groups import Friends, days_pass, make_deck, posters, unpacked
from tests.support.party import FamRoom, UndercoverRoom


def move_to_another_parlour():
    """Empties the database, and stocks it so that no pack, category or deck has its old id."""
    taken = {model: list(model.objects.values_list("pk", flat=True)) for model in (Pack, Category)}
    own = list(OwnDeck.objects.values_list("pk", flat=True))
    connection.check_constraints()  # PostgreSQL won't empty a table that has checks pending.
    call_command("flush", interactive=False, reset_sequences=False)
    for model, ids in taken.items():
        model.objects.bulk_create(model(pk=pk, name=f"Something else {pk}") for pk in ids)
    for pk in own:
        OwnDeck.objects.create(pk=pk, name="A stranger’s", kind="pairs", owner="x", used_at=2e9)
    decks.stock()


def as_its_people_see_it(friends):
    evenings = friends.evenings
    return (
        friends.at().page.text(),
        friends.league,
        [friends.record(name) for name in friends.names],
        [evening.page.text() for evening in evenings],
        [poster.content for evening in evenings for poster in posters(evening)],
    )


def test_a_group_arrives_whole_on_a_parlour_where_every_id_is_different(old_friends):
    room, category = old_friends.room, Category.objects.last()
    room.tv.taps("to_lobby")
    room.tv.taps("set_up", packs=[Pack.objects.get().pk], mix_in="on", own_pairs="Cat, Dog")
    room.tv.taps("switch_game")
    room.tv.taps("set_up", challenge=category.pk)
    days_pass(2)
    before, file = as_its_people_see_it(old_friends), old_friends.download()
    move_to_another_parlour()

    friends = Friends.loaded_from(file)
    assert as_its_people_see_it(friends) == before
    for part in "people", "evenings", "switches":
        assert unpacked(friends.download())[part] == unpacked(file)[part]
    assert unpacked(friends.download())["decks"]["seen"] == unpacked(file)["decks"]["seen"] != []

    room = friends.play_again()
    fam = room.stored.options
    assert Category.objects.get(pk=fam.challenge).name == category.name
    assert (OwnDeck.objects.get(pk__in=fam.decks).name, fam.seconds) == ("Office", 60)
    room.tv.taps("switch_game")
    undercover = room.stored.options
    assert Pack.objects.get(pk__in=undercover.packs).name == "Test pack"
    assert (undercover.own_pairs, undercover.lovers) == ("Cat, Dog", True)
    rocks = OwnDeck.objects.get(pk__in=undercover.decks)
    assert list(map(str, rocks.rows.all())) == ["Chalk / soft and white", "Flint / hard"]


def test_a_pack_that_the_other_parlour_lacks_is_left_out_of_the_set_up(parlour):
    room = UndercoverRoom(0)
    room.forge(room.tv, "set_up", timely=False, packs=[Pack.objects.get().pk])
    file = Friends.kept_in(room).download()
    Pack.objects.update(name="Renamed")
    assert Friends.loaded_from(file).play_again().stored.options.packs == ()


@pytest.mark.parametrize("kind", [UndercoverRoom, FamRoom])
def test_the_file_says_nothing_of_a_game_under_way(kind, parlour):
    room = kind()
    friends = Friends.kept_in(room)
    before = friends.download()
    room.start()
    assert friends.download() == before
    room.finish()
    assert re.search("kettle|star", str(unpacked(friends.download())["decks"]["seen"]))


def test_the_file_lets_no_old_phone_in_and_holds_no_link_to_a_deck(parlour):
    room = UndercoverRoom(3)
    room.tv.taps("set_up", decks=[make_deck(room.tv.client, "Rocks", "pairs", "Chalk, Flint")])
    friends = Friends.kept_in(room)
    file = friends.download()
    for private in room.ana.key, room.tv.key, friends.stored.slug, OwnDeck.objects.get().share_id:
        assert private not in str(unpacked(file))
    copy = Friends.loaded_from(file)
    assert models.GroupDevice.objects.filter(group=copy.id).count() == 1


@pytest.mark.parametrize(
    ("name", "saved_as"),
    [('a"; b=../c', 'filename="a-bc.parlour"'), ("🎉", 'filename="group.parlour"')],
)
def test_the_files_name_is_safe_whatever_the_group_is_called(name, saved_as, parlour):
    friends = Friends.kept_in(FamRoom(0), name)
    response = friends.client.get(f"{friends.path}/download")
    assert response["Content-Disposition"] == f"attachment; {saved_as}"
