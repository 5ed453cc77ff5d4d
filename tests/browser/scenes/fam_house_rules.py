"""Stories that pass through the screens of FAM's house rules."""

from tests.browser.scenes.album import LONGEST_IDENTITY, WIDEST
from tests.support.party import FamRoom, Guest

ALL = {"screen_reads": "on", "red_herrings": 3, "typed_guesses": "on"}


def fam_house_rules(album):
    room = FamRoom(8)
    room.tv.taps("share_controls", seat=room.ana.seat)
    room.wait(50)
    room.tv.taps("set_up", **ALL)
    album.show("fam-house-lobby", room.tv)
    for host in room.tv, room.ana:
        album.show("fam-house-set-up", host, press=("Set-up", "House rules"))
    room.tv.taps("deal")
    album.both("fam-house-lesson", room, room.ana)
    room.deal()
    album.both("fam-house-choosing", room, room.ana)
    room.ana.taps("write_in", identity="Sherlock Holmes")
    album.show("fam-house-locked-in", room.ana)
    for guest in room.guests[1:]:
        guest.taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    album.both("fam-house-eyes-up", room, room.ana)
    room.wait(8)
    album.both("fam-house-billboard", room, room.ana)
    room.tv.taps("hide_identity")
    album.show("fam-house-hidden", room.tv)
    album.show("fam-house-who-starts", room.read().tv)
    room.tv.taps("start_with", head=room.ana.seat)
    room.adopt(room.ana, room.cleo)
    room.ana.taps("ask", head=room.ben.seat)
    album.both("fam-house-typing", room, room.ana)
    album.show("fam-house-type-for", room.tv, press=("Type for Ana",))
    room.ana.taps("type_guess", guess="Mary Poppins")
    album.both("fam-house-guess", room, room.ben)
    room.ben.taps("answer", correct=True)
    room.tv.taps("skip_gather")
    for guest in room.guests[3:]:
        room.adopt(room.ana, guest)
    album.show("fam-house-reveal", room.tv, film=True)
    album.show("fam-house-reveal", room.ben)
    album.show("fam-house-hide-a-write-in", room.tv, press=("Hide a write-in",))
    album.show("fam-house-evening", Guest(f"/{room.code}/evening"))


def fam_house_rules_at_their_widest(album):
    room = FamRoom(15, names=WIDEST).deal(**ALL)
    album.show("fam-house-widest-choosing", room.tv)
    g = room.guests
    for guest in g:
        guest.taps("write_in", identity=LONGEST_IDENTITY)
    room.tv.taps("everyone_here")
    while LONGEST_IDENTITY not in room.tv.taps("read_next").html:
        pass
    album.both("fam-house-widest-billboard", room, g[0])
    room.read().tv.taps("start_with", head=g[0].seat)
    g[0].taps("ask", head=g[1].seat)
    album.show("fam-house-widest-typing", g[0])
    g[0].taps("type_guess", guess=LONGEST_IDENTITY)
    album.both("fam-house-widest-guess", room, g[1])
    g[0].taps("cancel_guess")
    album.show("fam-house-widest-reveal", room.finish().tv)


STORIES = [fam_house_rules, fam_house_rules_at_their_widest]
