"""A short tour of the screens that are hardest on a translation. It looks nothing up in English."""

from django.utils.translation import gettext

from tests.support.pages import words
from tests.support.party import FamRoom, Guest, UndercoverRoom

NAMES = ["Ana", "Ben", "محمد", "さくら", "Maximiliana", "Zoë", "Даша", "Hugo"]


def tour(album):
    album.show("home", Guest("/"))
    _undercover(album)
    _fam(album)


def _opener(guest, verb):
    """Returns what to press for the sheet that holds this move."""
    sheets = guest.page.dom.css(".opens")
    sheet = next(each for each in sheets if each.css_first(f'[name="do"][value="{verb}"]'))
    return (words(sheet.css_first("button")),)


def _undercover(album):
    room = UndercoverRoom(8, names=NAMES)
    album.show("join", room.stranger())
    album.both("lobby", room, room.ana)
    album.show("undercover-set-up", room.tv, press=_opener(room.tv, "set_up"))
    album.show("host-menu", room.tv, press=(gettext("Menu"),))
    room.tv.taps("deal")
    album.both("undercover-lesson", room, room.ana)
    room.tv.taps("deal")
    (first, second), (regular, *_) = room.living("undercover"), room.living("regular")
    album.show("undercover-no-word", first, hold=True)
    room.tv.taps("start_anyway")
    album.both("undercover-clues", room, regular)
    album.show("menu", regular, press=(gettext("Menu"),))
    album.show("undercover-voting", room.open_vote().guests[0])
    for guest in room.guests:
        guest.taps("vote", suspect=(regular if guest in (first, second) else first).seat)
    album.both("undercover-votes", room, regular)
    room.tv.taps("vote_out")
    album.moment("undercover-unmasked", room, regular)
    album.both("undercover-last-guess", room, first)
    room.guess(first, "Wheelbarrow")
    album.moment("undercover-wrong-guess", room, room.tv)
    album.both("undercover-end", room.finish(), regular)


def _fam(album):
    room = FamRoom(8, names=NAMES)
    g = room.guests
    album.show("fam-set-up", room.tv, press=_opener(room.tv, "set_up"))
    room.tv.taps("deal")
    album.both("fam-lesson", room, room.ana)
    room.tv.taps("deal")
    album.both("fam-choosing", room, room.ana)
    reader = room.lock_in().at(room.state.reader)
    reader.taps("read_next")
    album.show("fam-reading", reader)
    room.read().tv.taps("start_with", head=room.ana.seat)
    for guesser, asked in ((1, 2), (1, 3), (0, 1), (0, 4)):
        room.adopt(g[guesser], g[asked])
    album.both("fam-turn", room, room.ana)
    room.ana.taps("ask", head=g[5].seat)
    album.show("fam-asked", g[5])
    g[5].taps("answer", correct=True)
    album.moment("fam-correct", room, room.tv)
    room.tv.taps("skip_gather")
    for guest in g[6:]:
        room.adopt(room.ana, guest)
    album.both("fam-reveal", room, room.ben)
    album.show("evening", Guest(f"/{room.code}/evening"))
    room.tv.taps("to_lobby")
    room.tv.taps("end_evening")
    album.both("finale", room, room.ana)
