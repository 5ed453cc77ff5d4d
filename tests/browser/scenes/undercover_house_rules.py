"""Stories that pass through the screens of Undercover's house rules."""

from dataclasses import replace

from games.undercover.moves import Clue
from games.undercover.state import Format, Peeking, Role
from rooms.actions import play
from rooms.contract.table import Viewer
from tests.browser.scenes.album import WIDEST
from tests.support.party import Guest, UndercoverRoom

CLUES = ["Steam", "Morning", "Whistle", "Kitchen", "Um… useful?", "Spout", "Handle", "Boil"]
EMOJI = ["🔥💧", "☕", "🫖🍪", "🌅", "🤔", "🎵💨", "🍵", "🔌🔥☕"]
EVERY_RULE = dict.fromkeys(
    ["typed_clues", "spoken_guess", "no_verb_round", "ghosts", "lovers", "avenger"], "on"
)


def cast(room, undercovers, **house):
    """Gives the roles to the seats that the story needs."""
    story = room.state.story
    roles = {seat: Role.UNDERCOVER if seat in undercovers else Role.REGULAR for seat in story.roles}
    room.rig(Peeking(replace(story, roles=roles, house=replace(story.house, **house))))


def type_clues(room, clues, most=20):
    """Plays the turns by the rules alone, since twenty real taps a round are slow."""
    stored = room.stored
    state = stored.match.state
    among = EMOJI if state.story.rounds[-1].format is Format.CHARADES else clues
    for _turn in range(most):
        if state.phase == "typing":
            clue = Clue(among[(state.typist + len(state.story.rounds)) % len(among)])
            typist = Viewer(state.typist, frozenset([state.typist]))
            state = stored.game.play(state, clue, typist, play.scene(stored))
    room.rig(state)


def undercover_house_rules(album):
    room = UndercoverRoom(8)
    room.tv.taps("set_up", discussion=1, last_round=3, **EVERY_RULE)
    room.tv.taps("share_controls", seat=1)
    room.wait(60)
    for host in room.tv, room.ana:
        album.show("undercover-house-set-up", host, press=("2 Undercovers", "House rules"))
    cast(room.deal(), undercovers=(2, 8), lovers=(2, 3), avenger=4)
    album.both("undercover-house-taught", room, room.cleo)
    album.show("undercover-house-lover", room.cleo, hold=True)
    album.show("undercover-dont-know", room.cleo, press=("I don’t know this word",))
    room.tv.taps("start_anyway")
    type_clues(room, CLUES, most=3)
    room.tv.taps("pass_clue")
    room.tv.taps("hide_clue")
    album.both("undercover-typing", room, room.at(room.state.typist))
    album.show("undercover-typing-host", room.ana)
    type_clues(room, CLUES)
    room.tv.taps("call_vote")
    album.both("undercover-discussion", room, room.cleo)
    room.vote_out(room.dad)
    album.moment("undercover-avenger", room, room.tv)
    album.both("undercover-avenging", room, room.dad)
    room.dad.taps("take_along", victim=3)
    album.both("undercover-lover-caught", room, room.ben)
    room.guess(room.ben, "Wheelbarrow")
    album.moment("undercover-three-out", room, room.tv)
    album.both("undercover-three-out-news", room, room.eve)
    type_clues(room, CLUES)
    room.tv.taps("call_vote")
    album.both("undercover-ghosts-vote", room.open_vote(), room.dad)
    for guest in room.guests:
        guest.taps("vote", suspect=6 if guest is room.eve else 5)
    album.show("undercover-ghosts-votes", room.tv)
    room.tv.taps("vote_out")
    type_clues(room, CLUES)
    album.show("undercover-last-round", room.tv)
    room.tv.taps("call_vote")
    room.vote_out(room.felix)
    album.both("undercover-outlasted", room, room.ana)
    album.show("undercover-house-evening", Guest(f"/{room.code}/evening"))


def undercover_typed_extremes(album):
    widest = ["W" * 30, "Something you find in kitchens"]
    room = UndercoverRoom(20, names=WIDEST).deal(**EVERY_RULE)
    cast(room, undercovers=(1, 2), lovers=(3, 4), avenger=5)
    album.show("undercover-lover-widest", room.guests[2], hold=True)
    room.tv.taps("start_anyway")
    type_clues(room, widest, most=19)
    album.show("undercover-typing-20-widest", room.tv)
    type_clues(room, widest)
    room.vote_out(room.guests[4])
    album.show("undercover-avenging-20-widest", room.tv)
    room.guests[4].taps("take_along", victim=3)
    album.show("undercover-news-20-widest", room.tv)
    type_clues(room, widest)
    room.vote_out(room.guests[9])
    type_clues(room, widest)
    album.both("undercover-clues-typed-20-widest", room.open_vote(), room.guests[0])
    album.show("undercover-earlier-clues-20-widest", room.tv, press=("Earlier clues",))
    room.tv.taps("back_to_clues")
    album.show("undercover-end-typed-20-widest", room.finish().tv)


def undercover_lone_typist(album):
    room = UndercoverRoom(12).start(typist=2)
    album.both("undercover-lone-typist", room, room.ben)


STORIES = [undercover_house_rules, undercover_typed_extremes, undercover_lone_typist]
