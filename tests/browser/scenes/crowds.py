"""Stories of many tables, of watchers, and of a table that plays apart."""

from tests.browser.scenes.album import LONG_NAMES, Scene
from tests.support.party import NAMES, FamRoom, Guest, UndercoverRoom


def classroom(album):
    room = UndercoverRoom(30, preset="classroom")
    album.both("tables-lobby", room, room.ben)
    album.show("tables-sheet", room.tv, press=("Tables",))
    album.show("switches", room.tv, press=("Menu", "Switches"))
    room.deal()
    for number in (1, 2, 3, 4):
        room.table(number).tv.taps("start_anyway")
    room.table(1).finish()
    room.table(2).open_vote()
    room.table(3).vote_out(room.table(3).living("regular")[0])
    album.show("tables-overview", room.tv)
    album.show("tables-one-of-them", room.table(3).tv)
    album.show("tables-its-host", room.table(4).guests[0])
    album.show("tables-finished", room.table(1).guests[0])
    room.tv.taps("pause_tables")
    album.both("tables-paused", room, room.ben)


def sixty(album):
    room = FamRoom(60, names=[*LONG_NAMES, *NAMES])
    album.show("tables-60", room.tv)
    album.show("room-full", room.stranger())
    room.tv.taps("set_table_size", size=6)
    album.show("tables-60-in-sixes", room.tv)
    table = room.deal().table(1).lock_in().read()
    table.tv.taps("start_with", head=table.guests[0].seat)
    table.finish()
    album.show("tables-60-overview", room.tv)


def audience(album):
    def watched(name, **how):
        html = watcher.page.html
        album.append(Scene(f"{name}-tv", html, on_tv=True, **how))
        album.append(Scene(f"{name}-phone", html, **how))

    room = UndercoverRoom(8)
    watcher, others = room.watcher(), [room.watcher() for _ in range(11)]
    watcher.tries("ask_for_seat")
    watched("watch-lobby")
    album.show("watchers-ask", room.tv)
    room.start(undercovers=1)
    watched("watch-clues")
    watched("watch-poll", press=(room.stored.poll.question.message,))
    for number, other in enumerate(others):
        other.tries("pick", seat=number % 3 + 1)
    out = room.living("regular")[0]
    room.vote_out(out)
    album.show("out-and-picking", out)
    for each in (watcher, *others[:7]):
        each.tries("pick", seat=room.undercovers[0])
    room.finish()
    album.show("audience-verdict", room.tv)
    watched("watch-results", press=("The audience",))
    room.tv.taps("set_switch", switch="no_watchers")
    album.show("watch-closed", watcher)


def apart(album):
    def framed(name, guest):
        path = f"/{room.code}/stage"
        frames = {path: Guest(path, client=guest.client).page.html}
        album.append(Scene(f"{name}-phone", guest.page.html, frames=frames, on_laptop=True))

    room = UndercoverRoom(5, preset="call")
    room.tv.taps("share_controls", seat=1)
    room.wait(60)
    framed("apart-lobby", room.ana)
    room.start()
    framed("apart-clues", room.ben)
    room.open_vote()
    framed("apart-vote", room.ben)


STORIES = [classroom, sixty, audience, apart]
