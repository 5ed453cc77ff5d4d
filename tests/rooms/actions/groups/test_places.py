import pytest

from tests.support.groups import Friends, days_pass
from tests.support.party import Guest, UndercoverRoom


@pytest.fixture
def friends(parlour):
    friends = Friends.kept_in(UndercoverRoom(4))
    days_pass(7)
    return friends


def seated(room):
    return [player.name for player in room.stored.players.values()]


def asks_to_be(name, friends, room):
    phone = room.stranger(name)
    assert phone.tries("ask_for_place", member=friends.member(name)).headline == "Asking the host"
    return phone


def sees_the_group(phone, friends):
    return phone.client.get(friends.path).status_code == 200


def test_a_returning_phone_gets_its_name_animal_and_colour_with_one_tap(friends):
    room, was = friends.play_again(), friends.stored.members.get(name="Cleo")
    cleo = friends.phone("Cleo", room)
    assert cleo.page.headline == "Welcome back!"
    form = cleo.page.form("take_my_place").data()
    for _double_tap in range(2):
        assert not cleo.post(form).notice
    (person,) = room.stored.people.values()
    assert (person.name, person.avatar, person.colour) == ("Cleo", was.avatar, was.colour)


def test_a_newcomer_who_arrives_first_leaves_everyone_their_animal(friends):
    room = friends.play_again()
    room.join("Zed")
    assert room.stored.people[1].avatar not in {m.avatar for m in friends.stored.members.all()}


def test_a_new_phone_picks_a_name_and_is_known_from_when_the_host_agrees(friends):
    room = friends.play_again()
    assert room.stranger().page.headline == "Which one is you?"
    phone = asks_to_be("Ben", friends, room)
    assert seated(room) == []
    assert not sees_the_group(phone, friends)
    assert "A new phone says it’s Ben." in room.tv.page.text()
    room.tv.taps("settle_places", approve=True)
    assert seated(room) == ["Ben"]
    assert sees_the_group(phone, friends)
    friends.phones["Ben"] = phone.client
    assert seated(friends.next_week("Ben")) == ["Ben"]


def test_a_phone_that_the_host_refuses_is_told_and_gets_nothing(friends):
    room = friends.play_again()
    phone = asks_to_be("Ben", friends, room)
    room.tv.taps("settle_places", approve=False)
    assert phone.page.headline == "Which one is you?"
    assert phone.page.text() != room.stranger().page.text()
    assert seated(room) == []
    assert not sees_the_group(phone, friends)


def test_the_host_cannot_approve_a_request_that_has_changed_since(friends):
    room = friends.play_again()
    phone = asks_to_be("Ben", friends, room)
    yes = room.tv.page.form("settle_places", approve=True).data()
    phone.tries("ask_for_place")
    phone.tries("ask_for_place", member=friends.member("Ana"))
    assert room.tv.post(yes).notice == "That request has been withdrawn."
    assert seated(room) == []


def test_a_class_on_new_phones_is_let_in_at_once_and_one_place_goes_to_one_phone(friends):
    room = friends.play_again()
    phones = [asks_to_be(name, friends, room) for name in ("Ana", "Ben", "Ben")]
    everyone = room.tv.page.dom.css_first("[name=do][value=settle_places]").parent
    form = {}
    for field in everyone.css("input"):
        form.setdefault(field.attributes["name"], []).append(field.attributes["value"])
    assert not room.tv.post(form).notice
    assert seated(room) == ["Ana", "Ben"]
    assert [sees_the_group(phone, friends) for phone in phones] == [True, True, False]


@pytest.mark.parametrize("page", ["room", "home"])
def test_typing_a_members_name_leads_to_asking_the_host(page, friends):
    room = friends.play_again()
    phone = room.stranger() if page == "room" else Guest("/")
    refused = phone.post({"code": room.code, "name": "ben"})
    assert refused.notice == "Ben is already in this group. Pick another name."
    thats_me = next(form for form in refused.forms if form.label == "That’s me")
    assert (
        Guest(f"/{room.code}", client=phone.client).post(thats_me.data()).headline
        == "Asking the host"
    )


def test_nobody_becomes_a_member_by_renaming_or_by_adding_a_seat(friends):
    room = friends.play_again()
    zed = room.join("Zed")
    for verb in "rename", "add_seat":
        refused = room.forge(zed, verb, timely=False, seat=1, name="Ben")
        assert refused.notice == "Ben is already in this group. Pick another name."


def test_a_member_with_no_phone_tonight_shares_one_and_keeps_their_record(friends):
    room = friends.play_again("Ana")
    room.ana.taps("add_seat", name="Ben")
    assert room.stored.players[2].member_id == friends.member("Ben")
    assert room.stored.group.phones[room.ana.key] == friends.member("Ana")


def test_another_groups_person_cannot_be_asked_for(friends):
    others, room = Friends.kept_in(UndercoverRoom(1)), friends.play_again()
    assert room.forge(
        room.stranger(), "ask_for_place", timely=False, member=others.member("Ana")
    ).notice
    assert "settle_places" not in room.tv.page.verbs


def test_a_locked_room_keeps_out_even_a_member_and_lists_no_names(friends):
    room = friends.play_again()
    room.tv.taps("lock")
    assert "locked" in friends.phone("Ben", room).post({"do": "take_my_place"}).notice
    assert "Ben" not in room.stranger().page.html


def test_a_seat_moved_to_a_new_phone_mid_evening_takes_the_group_with_it(friends):
    room = friends.play_again("Ana")
    phone = room.stranger()
    phone.tries("claim", seat=1)
    room.tv.taps("settle_claim", approve=True)
    assert sees_the_group(phone, friends)
