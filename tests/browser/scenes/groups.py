"""Stories of a group: keeping it, coming back to it, and its own pages."""

from django.core.files.uploadedfile import SimpleUploadedFile

from rooms import models
from tests.browser.scenes.album import LONG_NAMES, WIDEST, WORLDLY
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom

A_WEEK = 7 * 24 * 60 * 60


def keep(room, name, **choices):
    """Returns the address of the new group's page."""
    room.tv.taps("keep_group", name=name, **choices)
    return f"/groups/{models.Group.objects.get(name=name).slug}"


def play_again(room, address):
    """Moves the same host and phones to the group's next room. Nobody has joined it yet."""
    room.code = room.tv.client.post(f"{address}/play").url.split("/")[1]
    room.id = models.Room.objects.get(code=room.code).pk
    room.tv.path = f"/{room.code}/tv"
    for guest in room.guests:
        guest.path = f"/{room.code}"


def opened(guest, path):
    return Guest(path, client=guest.client)


def followed(guest, selector):
    return opened(guest, guest.page.dom.css_first(selector).attributes["href"])


def a_new_group(album):
    room = UndercoverRoom(6)
    album.show("keep-group", room.tv, press=("Menu", "Keep this group"))
    room.tv.taps("share_controls", seat=room.ana.seat)
    album.show("keep-group", room.ana, press=("Menu", "Keep this group"))
    address = keep(room, "Friday night")
    album.show("group-kept", room.tv)
    album.show("group-new", opened(room.tv, address))
    album.show("home-one-group", opened(room.tv, "/"))
    room.start().finish().tv.taps("end_evening")
    album.both("group-finale", room, room.ben)

    room.wait(A_WEEK)
    play_again(room, address)
    album.show("group-welcome-back", room.ben)
    album.show("group-someone-else", room.ben, press=("I’m someone else",))
    first, second = room.stranger(), room.stranger()
    album.show("group-pick-a-name", first)
    album.show("group-newcomer", first, press=("I’m new",))
    ids = dict(models.Member.objects.values_list("name", "pk"))
    first.tries("ask_for_place", member=ids["Cleo"])
    album.both("group-asking", room, first)
    second.tries("ask_for_place", member=ids["Dad"])
    album.show("group-two-asking", room.tv)
    album.show("group-one-by-one", room.tv, press=("One by one",))


def hosting_a_group(album):
    room = FamRoom(6, names=WORLDLY)
    address = keep(room, "Year 8 geography", names_only=True)
    album.show("group-no-results", opened(room.tv, address))
    settings = opened(room.tv, f"{address}/settings")
    album.show("group-settings", settings, press=("Delete the group",))
    album.show("group-secret-link", settings, settings.post({"do": "make_link"}).html)
    unlock, load = Guest("/groups/unlock"), Guest("/groups/load")
    album.show("group-unlock", unlock)
    album.show("group-unlock-refused", unlock, unlock.post({"link": "#nothing"}).html)
    album.show("group-load", load)
    photo = SimpleUploadedFile("holiday.jpg", b"\xff\xd8\xff")
    album.show("group-load-refused", load, load.post({"file": photo}).html)
    album.show("group-stranger", Guest(address))
    for name in ("W" * 40, "The Konstantinopoulos family", "Office"):
        keep(FamRoom(0, client=room.tv.client), name)
    album.show("home-groups", opened(room.tv, "/"))
    album.show("home-more-groups", opened(room.tv, "/"), press=("More groups",))


def an_old_group(album):
    room = UndercoverRoom(7, names=[*LONG_NAMES, WIDEST[0]])
    address = keep(room, "The Konstantinopoulos family and friends")
    room.start().finish().tv.taps("to_lobby")
    for _week in range(12):
        room.wait(A_WEEK)
        play_again(room, address)
        for guest in room.guests:
            guest.taps("take_my_place")
        room.start().finish().tv.taps("to_lobby")
    room.tv.taps("switch_game", game="fam")
    room.__class__ = FamRoom
    room.start().finish()
    hosts, members = opened(room.tv, address), opened(room.guests[2], address)
    album.show("group-league", hosts)
    album.show("group-league-as-a-member", members, press=("Forget this phone",))
    album.show("group-person", followed(hosts, ".league a"), press=("Merge with someone else",))
    album.show("group-person-as-a-member", followed(members, ".mine a"))
    album.show("group-evening", followed(hosts, ".entries a"), press=("Delete this evening",))


def a_class_comes_back(album):
    room = UndercoverRoom(24, names=[*LONG_NAMES, *WIDEST[:2], *NAMES])
    address = keep(room, "W" * 40)
    room.wait(A_WEEK)
    play_again(room, address)
    album.show("group-24", opened(room.tv, address))
    album.show("group-pick-from-24", room.stranger())
    album.show("group-welcome-back-widest", room.guests[6])
    for guest in room.guests[12:]:
        guest.taps("take_my_place")
    for member in models.Member.objects.filter(name__in=[each.name for each in room.guests[:12]]):
        room.stranger().tries("ask_for_place", member=member.pk)
    album.show("group-12-asking", room.tv)
    album.show("group-12-one-by-one", room.tv, press=("One by one",))


STORIES = [a_new_group, hosting_a_group, an_old_group, a_class_comes_back]
