"""Stories that pass through the screens of the parlour."""

from unittest.mock import patch

from django.template.loader import render_to_string
from django.test import Client, override_settings

from rooms.contract.game import Feat
from rooms.contract.parts import Emblem, Prompt, Screen
from rooms.contract.table import Person
from rooms.contract.words import _
from rooms.screens.parts import Score
from rooms.shelf import GAMES
from tests.browser.scenes.album import LONG_NAMES, WIDEST, WORLDLY, Scene
from tests.support.party import NAMES, FamRoom, Guest, Room, UndercoverRoom
from tests.support.third_game import HighCard


def outside(album):
    home = Guest("/")
    album.show("home", home)
    album.show("home-rules", home, press=("How to play FAM",))
    album.show("home-languages", home, press=("Language",))
    album.show("home-wrong-code", home, home.post({"code": "bcdfg", "name": "Ana"}).html)
    album.show("home-way-back", Guest("/", client=Room("fam").tv.client))
    album.show("privacy", Guest("/privacy"))
    album.show("no-such-room", Guest("/BCDFG"))
    album.show("404", Guest("/nowhere/at/all"))
    album.show("500", home, render_to_string("500.html"))
    practice = Room("fam", table="practice").deal()
    paths = [practice.tv.path, *(f"/{practice.code}?seat={seat}" for seat in range(1, 7))]
    frames = {path: Guest(path, client=practice.tv.client).page.html for path in paths}
    album.show(
        "practice", Guest(f"/{practice.code}/practice", client=practice.tv.client), frames=frames
    )


def lobby(album):
    room = FamRoom(0)
    album.show("lobby-empty", room.tv)
    album.append(Scene("lobby-hosted-on-a-phone", room.tv.page.html))
    album.show("join", room.stranger())
    for name in NAMES[:11]:
        room.join(name)
        if name == "Cleo":
            album.show("lobby-hanging", room.tv, film=True)
    album.both("lobby", room, room.ana)
    album.show("change-look", room.ana, press=("Change my look",))
    album.show("offline", room.ana, offline=True)
    album.show("menu", room.ben, press=("Menu",))
    album.show("rules", room.ben, press=("Menu", "Rules"))
    album.show("host-menu", room.tv, press=("Menu",))
    album.show("hide-a-name", room.tv, press=("Menu", "Hide a name"))
    album.show("fam-set-up", room.tv, press=("All cards",))
    twin = room.stranger()
    album.show("name-taken", twin, twin.tries("join", name="ben").html)
    twin.taps("claim", seat=room.ben.seat)
    album.show("claim", twin)
    room.tv.taps("share_controls", seat=room.ana.seat)
    album.both("claim-and-news", room, room.ana)
    album.show("host-menu", room.ana, press=("Menu",))
    room.tv.taps("settle_claim", approve=False)
    album.show("claim-refused", twin)
    room.wait(60)
    room.tv.taps("hide_code")
    room.tv.taps("lock")
    album.show("locked", room.ana)
    album.show("code-hidden", room.tv)
    room.tv.taps("deal")
    album.both("fam-lesson", room, room.ben)
    album.moment("box-opens", room, room.tv)
    album.moment("box-opens", room, room.ben)
    album.show("long-set-up", UndercoverRoom(8).tv, press=("Set-up",))
    album.show("long-set-up-unfolded", UndercoverRoom(8).tv, press=("Set-up",), hold=True)
    album.show("lobby-any-script", UndercoverRoom(9, names=WORLDLY).tv)


def full_house(album):
    album.show("lobby-24", UndercoverRoom(24).tv)
    crowded = UndercoverRoom(20, names=WIDEST)
    album.both("lobby-20-widest", crowded, crowded.guests[0])
    for letter in "ILTV":
        crowded.join(f"{'W' * 18}{letter}{letter}")
    album.show("lobby-24-widest", crowded.tv)


def finale(album):
    room = FamRoom().start()
    for guesser, asked in ((room.ben, room.cleo), (room.ben, room.dad), (room.eve, room.felix)):
        room.adopt(guesser, asked)
    room.tv.taps("pause")
    album.both("paused", room, room.ana)
    room.tv.taps("resume")
    room.adopt(room.ana, room.ben)
    room.adopt(room.ana, room.eve)
    room.tv.taps("to_lobby")
    album.both("lobby-with-points", room, room.ana)
    album.show("scores", room.tv, press=("Scores",))
    album.show("scores", room.ana, press=("Scores",))
    album.show("recaps", Guest(f"/{room.code}/evening"))
    _prize_giving(album, "finale", room, [[1], [2, 5], [3], [6]])

    few = UndercoverRoom(7).start().finish()
    _prize_giving(album, "finale-tied", few, [[1], [2], [3], [4]])
    tied = UndercoverRoom(20, names=WIDEST).start().finish()
    _prize_giving(album, "finale-widest", tied, [[1, 2, 3], [4, 5], [6], [7]])

    for name, names in (("60", NAMES), ("60-widest", WIDEST)):
        people = [Person(n % 6 + 1, names[n % len(names)], n % 24) for n in range(60)]
        places = [1, 2, *[3] * 9, *range(12, 61)]
        crowd = [
            Score(at, who, 70 - at, at % 4 * 3) for at, who in zip(places, people, strict=True)
        ]
        with patch("rooms.screens.scores.ranked", return_value=tuple(crowd)):
            album.show(f"finale-{name}", room.tv)
            album.show(f"scores-{name}", room.tv, press=("Scores",))
            album.show(f"scores-{name}", room.ben, press=("Scores",))
    album.show("finale-also-ran", room.dad)
    album.show("scoring", room.tv, press=("Scores",), hold=True)


def _prize_giving(album, name, room, winners):
    """Ends the evening with a full cabinet: one award for each list of seats."""
    awards = {
        "Longest bluff": "Lasted 3 rounds with no word.",
        "Sharpest eye": "Voted for an Undercover in 3 rounds of one game.",
        "On a roll": "3 adoptions in a row in FAM",
        "The usual suspect": "Drew 3 votes, and was innocent all along.",
    }
    feats = [
        Feat(_(title), seat, 3, _(deed))
        for (title, deed), seats in zip(awards.items(), winners, strict=True)
        for seat in seats
    ]
    room.tv.taps("end_evening")
    with patch("rooms.storage.load._feats", return_value=feats):
        album.show(name, room.tv, film=True)
        album.show(name, room.guests[0])


def one_phone(album):
    room = UndercoverRoom(0, table="one_phone", client=Client())
    phone = room.host_phone
    album.show("one-phone-empty", phone)
    for name in NAMES[:5]:
        phone.taps("add_seat", name=name)
    album.show("one-phone-names", phone)
    album.show("one-phone-edit", phone, press=("Ben",))
    room.deal(phone)
    album.show("one-phone-cover", phone)
    phone.taps("take_phone", seat=1)
    album.show("one-phone-secret", phone)
    phone.taps("start_anyway")
    album.show("one-phone-clues", phone)
    phone.taps("call_vote")
    room.wait(3)
    album.show("one-phone-pointing", phone)
    album.show("one-phone-confirm", phone, press=("Cleo",))
    phone.taps("vote_out", suspect=room.undercovers[0])
    phone.taps("forfeit")
    album.show("one-phone-end", phone)
    album.show("one-phone-farewell", phone, phone.tries("end_evening").html)


def game_with_no_place(album):
    game = HighCard()
    with patch.dict(GAMES, {game.key: game}):
        album.show("third-game-home", Guest("/"))
        room = Room(game.key, 4)
        album.both("third-game-lobby", room, room.ana)
        room.tv.taps("deal")
        album.show("third-game-lesson", room.tv)
        room.tv.taps("deal")
        album.both("third-game", room, room.ana)
        with patch.object(game, "screen", return_value=Screen(Prompt(_("Wait")), (Emblem("🃏"),))):
            album.show("third-game-emblem", room.tv)


def mishaps(album):
    room = UndercoverRoom(6)
    with override_settings(PUBLIC_URL="http://localhost:8000"):
        album.show("unreachable", room.tv)
        album.append(Scene("unreachable-hosted-on-a-phone", room.tv.page.html))
    room.tv.taps("sit_out", seats=[room.ana.seat])
    album.both("sitting-out", room, room.ana)
    room.deal(own_pairs="Cat / Dog\nTea / Coffee").tv.taps("redeal")
    album.both("redealt", room, room.ben)
    album.moment("redeal", room, room.tv)
    album.moment("redeal", room, room.ben)
    room.tv.taps("start_anyway")
    album.show("sitting-out-of-a-game", room.ana)
    room.finish().tv.taps("deal")
    album.both("own-pairs-used-up", room, room.ben)
    room = FamRoom().deal()
    room.tv.taps("redeal")
    album.both("fam-redealt", room, room.ana)


def long_words(album):
    for word, decoy in (("Homesickness", "Loneliness"), ("Internationalisation", "MUMMYWOMAN")):
        room = UndercoverRoom(8).start(own_pairs=f"{word} / {decoy}").finish()
        album.both(f"undercover-end-{word}", room, room.guests[0])
        album.show(f"undercover-evening-{word}", Guest(f"/{room.code}/evening"))


def long_names(album):
    room = UndercoverRoom(6, names=LONG_NAMES)
    guest = room.guests[2]
    album.both("long-names-lobby", room, guest)
    room.deal(own_pairs="Internationalisation / Misunderstandings")
    album.show("long-word", room.living("regular")[0], hold=True)
    room.tv.taps("start_anyway")
    album.both("long-names-clues", room, guest)
    album.show("long-names-voting", room.open_vote().guests[0])
    for voter in room.guests:
        voter.taps("vote", suspect=(room.guests[0] if voter is guest else guest).seat)
    album.both("long-names-votes", room, guest)

    room = FamRoom(6, names=LONG_NAMES).deal()
    for guest in room.guests:
        guest.taps("write_in", identity="Arnold Schwarzenegger")
    room.tv.taps("everyone_here")
    reader = room.at(room.state.reader)
    reader.taps("read_next")
    album.both("long-identity", room, reader)
    first, *others = room.read().guests
    room.tv.taps("start_with", head=first.seat)
    album.show("long-names-make-guess", first, press=("Make guess",))
    for other in others:
        room.adopt(first, other)
    album.both("long-names-reveal", room, first)
    album.show("long-names-evening", Guest(f"/{room.code}/evening"))


STORIES = [
    outside,
    lobby,
    full_house,
    finale,
    one_phone,
    game_with_no_place,
    mishaps,
    long_words,
    long_names,
]
