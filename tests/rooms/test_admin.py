import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, User

from rooms import models
from tests.support.groups import Friends
from tests.support.party import FamRoom, Guest

pytestmark = pytest.mark.usefixtures("parlour")


def test_an_admin_can_list_and_close_rooms(admin_client):
    room = FamRoom().start()
    listing = Guest("/admin/rooms/room/", client=admin_client)
    assert listing.page.texts("#result_list .field-code, #result_list .field-seats") == [
        room.code,
        "6",
    ]
    asked = listing.post({"action": "close", "_selected_action": room.id})
    assert asked.text("#content li") == f"{room.code}, with 6 players"
    assert room.ana.page.headline == "Your turn"

    listing.post({"action": "close", "_selected_action": room.id, "confirmed": "yes"})
    assert "closed by whoever runs this site" in room.ana.page.headline
    assert LogEntry.objects.get().is_deletion()


@pytest.mark.parametrize("how", ["from the list", "from its own page"])
def test_the_owner_can_delete_a_group_without_seeing_its_people(how, admin_client):
    room = FamRoom().start().finish()
    friends, others = Friends.kept_in(room), Friends.kept_in(FamRoom(0), "Others")
    listing = Guest("/admin/rooms/group/", client=admin_client)
    assert "Friday lot" in listing.page.texts("#result_list .field-name")
    page, form = listing, {"action": "delete_selected", "_selected_action": friends.id}
    if how == "from its own page":
        page, form = Guest(f"{listing.path}{friends.id}/delete/", client=admin_client), {}
    asked = page.post(form)
    assert "Friday lot" in asked.text("#content")
    assert "Felix" not in asked.html + listing.page.html
    page.post(form | {"post": "yes"})
    assert models.Group.objects.get().pk == others.id
    assert not models.Member.objects.exists()
    assert room.tv.page.is_over


def test_a_curator_can_neither_list_nor_delete_a_group(client):
    friends, curator = Friends.kept_in(FamRoom(0)), User.objects.create_user("cleo", is_staff=True)
    curator.groups.add(Group.objects.get(name="Curators"))
    client.force_login(curator)
    assert client.get("/admin/rooms/group/").status_code == 403
    deletion = client.post(f"/admin/rooms/group/{friends.id}/delete/", {"post": "yes"})
    assert deletion.status_code == 403
