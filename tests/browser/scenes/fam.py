"""Stories that pass through the screens of FAM."""

from tests.browser.scenes.album import LONG_NAMES, LONGEST_IDENTITY, WIDEST, Scene
from tests.support.party import FamRoom, Guest

FIRST_NAMES = [f"{letter}arianne" for letter in "BCDFGHJKLMNPRST"]


def fam(album):
    room = FamRoom(15).deal()
    album.both("fam-choosing", room, room.ana)
    album.show("fam-write-in", room.ana, press=("Write my own",))
    room.ana.taps("lock_in", row=1)
    album.show("fam-locked-in", room.ana)
    room.ana.taps("change_mind")
    reader = room.lock_in().at(room.state.reader)
    album.show("fam-reader", reader)
    reader.taps("read_next")
    album.both("fam-reading", room, reader)
    album.show("fam-curtains", room.tv, film=True)
    album.show("fam-listening", next(guest for guest in room.guests if guest is not reader))
    album.both("fam-who-starts", room.read(), room.ana)
    room.tv.taps("start_with", head=room.ana.seat)
    album.show("fam-15-alone", room.tv)
    g = room.guests
    for guesser, asked in ((1, 2), (1, 3), (0, 1), (0, 4), (5, 6), (7, 8), (9, 7), (10, 11)):
        room.adopt(g[guesser], g[asked])
    room.adopt(room.ana, room.felix)
    room.wait(9)
    album.both("fam-turn", room, room.ana)
    album.append(Scene("fam-turn-hosted-on-a-phone", room.tv.page.html))
    album.show("fam-make-guess", room.ana, press=("Make guess",))
    album.show("fam-peek", room.ben, hold=True)
    album.show("fam-host-menu", room.tv, press=("Menu",))
    album.show("fam-latecomer", room.join("Zoë"))
    room.ana.taps("ask", head=room.jun.seat)
    album.both("fam-asked", room, room.jun)
    room.jun.taps("answer", correct=False)
    album.moment("fam-incorrect", room, room.ana)
    album.moment("fam-incorrect", room, room.tv)
    room.guess(room.jun, room.kofi, correct=True)
    album.moment("fam-correct", room, room.jun)
    album.moment("fam-correct", room, room.tv)
    album.show("fam-gather", room.tv)
    room.tv.taps("pause")
    album.both("paused", room, room.ana)
    room.tv.taps("resume")
    room.tv.taps("skip_gather")
    room.tv.taps("start_endgame")
    room.mum.asleep = True
    room.wait(23)
    album.both("fam-last-seconds", room, room.jun)
    for guest in (room.mum, room.noor, room.olive):
        room.adopt(room.jun, guest)
    album.moment("fam-down-to-two", room, room.tv)
    room.guess(room.jun, room.ana, correct=False)
    room.guess(room.ana, room.jun, correct=False)
    album.moment("fam-sudden-death", room, room.tv)
    album.show("fam-sudden-death-turn", room.tv)
    room.guess(room.jun, room.ana, correct=True)
    album.moment("fam-winner", room, room.tv)
    album.both("fam-reveal", room, room.ben)
    album.append(Scene("fam-reveal-hosted-on-a-phone", room.tv.page.html))
    album.moment("fam-winner", room, room.jun)
    album.show("scores", room.tv, press=("Scores",))
    album.show("fam-evening", Guest(f"/{room.code}/evening"))
    room.tv.taps("to_lobby")
    album.show("lobby-with-points", room.tv)


def fam_endgame(album):
    room = FamRoom().start(timer="manual")
    album.both("fam-manual-timer", room, room.ana)
    room.adopt(room.ana, room.ben)
    room.adopt(room.cleo, room.dad)
    room.tv.taps("start_endgame")
    room.wait(300)
    album.both("fam-ages", room, room.ana)
    room.tv.taps("share_win")
    album.both("fam-shared-win", room, room.ana)
    room.tv.asleep = True
    room.wait(61)
    album.show("host-gone", room.ana)
    room.ana.taps("take_over")
    album.show("host-returns", room.tv)


def fam_extremes(album):
    for shape in ("deepest", "widest"):
        room = FamRoom(15, names=WIDEST).deal()
        for guest in room.guests:
            guest.taps("write_in", identity=LONGEST_IDENTITY)
        room.tv.taps("everyone_here")
        g = room.read().guests
        room.tv.taps("start_with", head=g[0].seat)
        if shape == "deepest":
            album.show("fam-15-alone-widest", room.tv)
        for number in range(1, 15):
            if number == 14:
                album.both(f"fam-{shape}-tree", room, g[0])
            room.adopt(*((g[number], g[number - 1]) if shape == "deepest" else (g[0], g[number])))
        album.both(f"fam-reveal-{shape}", room, g[0])
        album.show(f"fam-{shape}-evening", Guest(f"/{room.code}/evening"))


def fam_long_names(album):
    names = [f"{first} Featherstone"[:20] for first in FIRST_NAMES]
    room = FamRoom(15, names=names).start(timer="manual")
    g = room.guests
    album.show("fam-long-15-alone", room.tv)
    for guesser in range(0, 14, 2):
        room.adopt(g[guesser], g[guesser + 1])
    album.moment("fam-long-van", room, room.tv)
    album.show("fam-long-pairs", room.tv)
    room.guess(room.at(room.state.turn.guesser), g[0], correct=False)
    album.moment("fam-long-slam", room, room.tv)
    room.tv.taps("start_endgame")
    room.wait(300)
    album.moment("fam-long-tie", room, room.tv)
    room.tv.taps("share_win")
    album.both("fam-long-shared-win", room, g[0])


def fam_large_families(album):
    room = FamRoom(15).start()
    g = room.guests
    for guesser, asked in ((1, 2), (1, 3), (0, 1), (0, 4), (5, 6), (7, 8), (5, 7), (0, 5)):
        room.adopt(g[guesser], g[asked])
    album.both("fam-family-of-9", room, g[0])
    album.show("fam-all-families", g[14], press=("All the Families",))
    for guesser, asked in ((9, 10), (9, 11), (9, 0)):
        room.adopt(g[guesser], g[asked])
    album.both("fam-family-of-12", room, g[0])
    g[9].taps("leave")
    album.show("fam-heir", room.tv)
    heir = room.at(room.state.families.head_of(g[0].seat))
    for guest in g[12:]:
        room.adopt(heir, guest)
    album.both("fam-heirs-reveal", room, heir)
    album.show("fam-heirs-evening", Guest(f"/{room.code}/evening"))


def fam_early_ends(album):
    """Time runs out on streets of every sort, so that mansions and cottages stand side by side."""
    streets = {
        "nobody-adopted": (),
        "eight-and-seven-alone": [(0, asked) for asked in range(1, 8)],
        "mixed": [(1, 2), (0, 1), (0, 3), (0, 4), (0, 5), (7, 8), (6, 7), (6, 9), (10, 11)],
    }
    for name, adoptions in streets.items():
        room = FamRoom(15).start(timer="manual")
        for guesser, asked in adoptions:
            room.adopt(room.guests[guesser], room.guests[asked])
        room.tv.taps("start_endgame")
        room.wait(300)
        if not adoptions:
            room.tv.taps("share_win")
        album.both(f"fam-reveal-{name}", room, room.ana)


def fam_small_street(album):
    room = FamRoom(6, names=LONG_NAMES)
    room.tv.taps("deal")
    album.both("fam-how-to-play", room, room.guests[0])
    g = room.start().guests
    album.both("fam-6-alone", room, g[0])
    for guesser, asked in ((1, 2), (1, 3), (0, 1), (0, 4), (0, 5)):
        room.adopt(g[guesser], g[asked])
    album.both("fam-6-reveal", room, g[0])

    room = FamRoom(8).start()
    g = room.guests
    for guesser, asked in ((1, 2), (1, 3), (0, 1), (0, 4), (5, 6), (0, 5)):
        room.adopt(g[guesser], g[asked])
    album.both("fam-8-turn", room, g[0])
    room.adopt(g[0], g[7])
    album.show("fam-8-reveal", room.tv, film=True)
    album.show("fam-8-reveal", g[0])


STORIES = [fam, fam_small_street, fam_endgame, fam_extremes, fam_long_names, fam_large_families]
STORIES += [fam_early_ends]
