"""Stories that pass through the screens of Undercover."""

from games.undercover.rules.votes import TALLY_SECONDS
from tests.browser.scenes.album import LONG_NAMES, WIDEST
from tests.support.party import NAMES, Guest, UndercoverRoom


def undercover(album):
    room = UndercoverRoom(8)
    album.show("undercover-set-up", room.tv, press=("2 Undercovers",))
    room.tv.taps("deal")
    album.both("undercover-lesson", room, room.ana)
    room.tv.taps("deal")
    (first, second), (regular, *regulars) = room.living("undercover"), room.living("regular")
    for guest in regulars:
        guest.taps("got_it")
    album.both("undercover-peeking", room, regular)
    album.show("undercover-word", regular, hold=True)
    album.show("undercover-no-word", first, hold=True)
    room.tv.taps("start_anyway")
    album.moment("undercover-format", room, room.tv)
    album.both("undercover-clues", room, regular)
    room.tv.taps("call_vote")
    album.both("undercover-signal", room, regular)
    room.wait(3)
    regular.taps("vote", suspect=first.seat)
    first.taps("vote", suspect=regular.seat)
    album.both("undercover-voting", room, regular)
    room.tv.taps("close_vote")
    album.show("undercover-tie", room.tv)
    room.tv.taps("vote_again")
    room.wait(3)
    for guest in room.guests:
        guest.taps("vote", suspect=(regular if guest in (first, second) else first).seat)
    album.show("undercover-votes", room.tv, film=True)
    album.show("undercover-votes", regular, film=True)
    room.tv.taps("vote_out")
    album.moment("undercover-unmasked", room, room.tv)
    album.both("undercover-last-guess", room, first)
    album.show("undercover-caught", regular)
    first.taps("type_guess", guess="Wheelbarrow")
    album.show("undercover-spelling", first)
    first.taps("confirm_guess")
    room.tv.taps("switch_way")
    album.moment("undercover-wrong-guess", room, regular)
    album.both("undercover-round-2", room, regular)
    album.show("undercover-reminder", regular, hold=True)
    album.both("undercover-pointing", room.open_vote(), regular)
    album.show("undercover-pointing-tie", room.tv, press=("It’s a tie",))
    room.tv.taps("back_to_clues")
    room.vote_out(regular)
    album.moment("undercover-civilian-out", room, room.tv)
    album.moment("undercover-guess-typed", room.finish(), room.tv)
    album.both("undercover-end", room, regular)
    album.show("undercover-evening", Guest(f"/{room.code}/evening"))


def undercover_extremes(album):
    room = UndercoverRoom(20, names=WIDEST).start()
    album.both("undercover-clues-20-widest", room, room.guests[0])
    room.open_vote()
    album.show("undercover-voting-20-widest", room.guests[0])
    for guest, next_one in zip(room.guests, room.guests[1:] + room.guests[:1], strict=True):
        guest.taps("vote", suspect=next_one.seat)
    album.show("undercover-votes-20-widest", room.tv)
    room.tv.taps("vote_again")
    room.wait(3)
    accused = room.living("undercover")[0]
    for number, guest in enumerate(room.guests):
        stray = guest is accused or number % 4 == 0
        guest.taps("vote", suspect=(room.guests[number - 1] if stray else accused).seat)
    album.both("undercover-accused-20-widest", room, accused)
    room.wait(TALLY_SECONDS)
    album.moment("undercover-unmasked-widest", room, accused)
    album.show("undercover-caught-20-widest", room.tv)
    room.guess(accused, "Wheelbarrow")
    room.tv.taps("switch_way")
    album.show("undercover-pointing-20-widest", room.open_vote().tv)
    room.tv.taps("vote_out", suspect=room.living("regular")[0].seat)
    charades = False
    while len(room.living("regular")) > 1:
        if "start_charades" in room.tv.page.verbs:
            room.tv.taps("start_charades")
            room.wait(3)
            album.both("undercover-charades", room, room.at(room.state.actor))
            charades = True
        room.vote_out(room.living("regular")[0])
    assert charades
    album.both("undercover-end-20-widest", room.finish("W" * 60), room.guests[0])
    album.moment("undercover-guess-widest", room, room.tv)


def undercover_long_names(album):
    room = UndercoverRoom(len(LONG_NAMES), names=LONG_NAMES).start()
    first, _second, longest, *others = room.guests
    album.both("undercover-clues-long-names", room, first)
    album.both("undercover-voting-long-names", room.open_vote(), first)
    for guest in (first, *others):
        guest.taps("vote", suspect=longest.seat)
    longest.taps("vote", suspect=others[0].seat)
    room.tv.taps("close_vote")
    album.both("undercover-votes-long-names", room, first)


def undercover_a_dozen(album):
    """One name is as long as a name can be, and three are level in the first vote."""
    room = UndercoverRoom(12, names=["Wolfeschlegelsteiner", *NAMES[:11]]).start()
    longest, first, second, *_others = room.guests
    album.both("undercover-clues-12", room, first)
    album.both("undercover-voting-12", room.open_vote(), first)
    for guest, suspect in zip(room.guests, [first, second, longest] * 4, strict=True):
        guest.taps("vote", suspect=suspect.seat)
    album.both("undercover-three-level", room, first)
    room.tv.taps("vote_again")
    room.wait(3)
    for guest in room.guests:
        guest.taps("vote", suspect=(first if guest in (longest, second) else longest).seat)
    album.both("undercover-votes-12", room, first)


def undercover_three_players(album):
    room = UndercoverRoom(3).start()
    album.show("undercover-clues-3", room.tv)
    (spy,), accused = room.living("undercover"), room.living("regular")[0]
    room.open_vote()
    for guest in room.guests:
        guest.taps("vote", suspect=(spy if guest is accused else accused).seat)
    room.tv.taps("stop_clock")
    album.show("undercover-clock-stopped", room.tv)
    room.tv.taps("vote_out")
    album.moment("undercover-overpowered", room, room.tv)
    album.show("undercover-end-3", room.tv)


def undercover_tallest_hat(album):
    """The frog's eyes are highest, so its disguise is too. A small table has the largest heads."""
    room = UndercoverRoom(4).deal()
    while room.undercovers != [room.dad.seat]:
        room.tv.taps("redeal")
    room.tv.taps("start_anyway")
    album.both("undercover-end-frog", room.finish(), room.ana)


STORIES = [
    undercover_tallest_hat,
    undercover,
    undercover_extremes,
    undercover_long_names,
    undercover_a_dozen,
    undercover_three_players,
]
