"""Tries every action as every kind of viewer, and checks who is refused."""

from dataclasses import replace
from urllib.parse import parse_qs, urlencode

from django.db import transaction

from games.undercover.state import Clues, Format, Peeking, Role, Round
from rooms.actions import submit
from rooms.shelf import GAMES
from rooms.state import moves
from tests.support.party import FamRoom, Guest, UndercoverRoom

# `host` is the room page with the host's cookie, and `cohost` a player given the controls.
# `actor` is the player whom the situation is about, and `other` a player with no part in it.
HOSTS = {"host", "cohost"}
PLAYING = {"cohost", "actor", "other"}
SEATED = PLAYING | {"out", "latecomer"}
UNSEATED = {"stranger", "other_room", "watching_tv", "host"}
ACTOR, ACTOR_OR_HOST = {"actor"}, {"actor", *HOSTS}


class BothGames(FamRoom):
    open_vote, vote_out = UndercoverRoom.open_vote, UndercoverRoom.vote_out
    guess_the_word = UndercoverRoom.guess


def situations():
    """Yields (room, {action: (fields, who may)}) as two games are played. Seat 2 is the actor."""
    room = BothGames(8)
    room.tv.taps("share_controls", seat=1)
    room.tv.taps("sit_out", seats=[4, 7])
    room.tv.taps("remove", seat=8)
    room.join("Ivy")
    room.stranger().tries("claim", seat=5)
    removed = room.stored.devices[room.hugo.key].id
    claimant = max(device.id for device in room.stored.devices.values())
    room.felix.asleep = True
    room.wait(30)
    room.watcher().tries("ask_for_seat")
    yield (
        room,
        {
            "join": ({"name": "New"}, SEATED | UNSEATED),
            "claim": ({"seat": 2}, UNSEATED),
            "add_seat": ({"name": "New"}, SEATED | HOSTS),
            "rename": ({"seat": 2, "name": "New"}, ACTOR_OR_HOST),
            "hide_name": ({"seat": 2}, HOSTS),
            "change_look": ({"seat": 2, "colour": 3}, ACTOR_OR_HOST),
            "leave": ({"seat": 2}, ACTOR),
            "take_phone": ({"seat": 2}, ACTOR),
            "pass_phone": ({}, SEATED | HOSTS),
            "reseat": ({"seat": 2}, HOSTS),
            "sit_out": ({"seats": 2}, HOSTS),
            "remove": ({"seat": 2}, HOSTS),
            "let_back": ({"device": removed}, HOSTS),
            "sit_in": ({"seat": 4}, {"out", *HOSTS}),
            "end_evening": ({}, HOSTS),
            "settle_claim": ({"device": claimant, "seat": 5, "approve": True}, HOSTS),
            "move_seat": ({"seat": 6, "beside": 2}, HOSTS),
            "share_controls": ({"seat": 2}, HOSTS),
            "hand_over": ({"seat": 2}, HOSTS),
            "take_over": ({}, set()),
            "take_back": ({}, set()),
            "lock": ({"locked": True}, HOSTS),
            "hide_code": ({"hidden": True}, HOSTS),
            "set_pace": ({"brisk": True}, HOSTS),
            "skip_moment": ({}, HOSTS),
            "new_code": ({}, HOSTS),
            "set_switch": ({"switch": "apart", "on": True}, HOSTS),
            "set_table_size": ({"size": 3}, HOSTS),
            "invite_watcher": ({}, HOSTS),
            "switch_game": ({"game": "undercover"}, HOSTS),
            "set_up": ({}, HOSTS),
            "deal": ({}, HOSTS),
            "keep_group": ({"name": "Friday lot"}, HOSTS),
            "take_my_place": ({}, set()),
            "chip_in": ({"first": "Elvis"}, set()),
        },
    )
    yield from chipping_in(room)
    room.felix.asleep = False
    room.wait(0)
    yield from fam(room)
    room.tv.taps("to_lobby")
    room.tv.taps("switch_game")
    room.tv.taps("sit_out", seats=[7])
    yield from undercover(room)
    yield from fam_with_house_rules(room)
    yield from tables(room)
    room.tv.asleep = room.ana.asleep = True
    room.wait(60)
    yield room, {"take_over": ({}, SEATED)}
    room.ben.taps("take_over")
    yield room, {"take_back": ({}, {"host"})}
    room.tv.asleep = room.ana.asleep = False
    room.wait(0)
    room.tv.taps("take_back")
    yield from in_a_group(room)


def chipping_in(room):
    room.tv.taps("set_up", chip_in="on")
    room.ben.taps("chip_in", first="Elvis")
    yield room, {"chip_in": ({"first": "Cher"}, SEATED), "take_out": ({"place": 0}, ACTOR)}
    room.forge(room.tv, "set_up", timely=False)


def in_a_group(room):
    """Here `other` has left, and a new phone is asking for their place."""
    room.forge(room.tv, "share_controls", timely=False, seat=1)
    room.tv.taps("keep_group", name="Friday lot")
    cleo = room.stored.players[3].member_id
    room.cleo.taps("leave")
    room.stranger().tries("ask_for_place", member=cleo)
    asking = max(device.id for device in room.stored.devices.values())
    yield (
        room,
        {
            "keep_group": ({"name": "Twice"}, set()),
            "take_my_place": ({}, SEATED),  # It leads those with a seat back to it.
            "ask_for_place": ({"member": cleo}, UNSEATED | {"other"}),
            "settle_places": ({"devices": asking, "members": cleo, "approve": True}, HOSTS),
        },
    )


def fam(room):
    """Here `out` and `latecomer` are both sitting out."""
    room.deal(timer="manual")
    choices = {
        "lock_in": {"row": 0},
        "write_in": {"identity": "X"},
        "new_card": {},
        "change_mind": {},
    }
    yield room, {verb: (fields, PLAYING) for verb, fields in choices.items()}
    yield (
        room,
        dict.fromkeys(["everyone_here", "name_waiting", "pause"], ({}, HOSTS)),
    )
    yield room, dict.fromkeys(["redeal", "to_lobby"], ({"deal": 1}, HOSTS))
    room.forge(room.tv, "pause", timely=False)
    yield room, {"resume": ({}, HOSTS), "new_card": ({}, set())}
    room.tv.taps("resume")
    for seat in room.state.hands:
        room.at(seat).taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    room.forge(room.tv, "name_reader", reader=2)
    yield room, {"read_next": ({}, ACTOR), "name_reader": ({"reader": 3}, HOSTS)}
    yield room.read(), {"start_with": ({"head": 2}, HOSTS)}
    room.tv.taps("start_with", head=2)
    yield (
        room,
        {
            "ask": ({"head": 5}, ACTOR_OR_HOST),
            "keep_time": ({"button": "start"}, PLAYING | HOSTS),
            "pass_turn": ({}, HOSTS),
            "start_endgame": ({}, HOSTS),
        },
    )
    room.ben.taps("ask", head=5)
    yield room, {"cancel_guess": ({}, ACTOR_OR_HOST), "answer": ({"correct": True}, HOSTS)}
    room.eve.taps("answer", correct=False)
    yield room, {"undo_answer": ({}, HOSTS)}
    room.eve.taps("ask", head=2)
    yield room, {"answer": ({"correct": True}, ACTOR_OR_HOST)}
    room.ben.taps("answer", correct=False)
    for guesser, asked in ((room.ben, room.ana), (room.ben, room.cleo), (room.eve, room.felix)):
        room.adopt(guesser, asked)
    room.guess(room.eve, room.ivy, correct=True)
    yield room, dict.fromkeys(["skip_gather", "extend_gather"], ({}, HOSTS))
    room.tv.taps("start_endgame")
    room.wait(300)
    yield room, {"give_age": ({"seat": 2, "age": 30}, ACTOR_OR_HOST), "share_win": ({}, HOSTS)}
    room.tv.taps("share_win")
    yield room, {"flag_dud": ({}, PLAYING)}


def fam_with_house_rules(room):
    room.tv.taps("to_lobby")
    room.tv.taps("switch_game", game="fam")
    room.deal(screen_reads="on", typed_guesses="on")
    for seat in room.state.hands:
        room.at(seat).taps("lock_in", row=0)
    room.tv.taps("everyone_here")
    room.tv.taps("read_next")
    yield room, dict.fromkeys(["read_next", "hide_identity"], ({}, HOSTS))
    room.read().tv.taps("start_with", head=2)
    room.ben.taps("ask", head=3)
    guess = {"guess": "X"}
    yield room, {"type_guess": (guess, ACTOR_OR_HOST), "answer": ({"correct": True}, set())}
    room.ben.taps("type_guess", **guess)
    yield room, {"hide_guess": ({}, HOSTS), "type_guess": (guess, set())}


def undercover(room):
    yield room, {"set_up": ({}, HOSTS)}
    room.deal(undercovers=1)
    while not room.state.story.is_undercover(2):
        room.tv.taps("redeal")
    yield room, {"got_it": ({}, PLAYING | {"out"}), "start_anyway": ({}, HOSTS)}
    room.tv.taps("start_anyway")
    yield room, {"call_vote": ({}, HOSTS), "switch_way": ({"way": "point"}, HOSTS)}
    room.open_vote().eve.taps("vote", suspect=4)
    room.tv.taps("close_vote")
    yield room, {"stop_clock": ({}, HOSTS), "vote_out": ({"suspect": 4}, HOSTS)}
    room.tv.taps("vote_out")
    pick = {"deal": room.stored.deals, "poll": 2, "seat": 2}
    yield room, {"pick": (pick, {"out", "latecomer"})}
    rig_charades(room, starter=2)
    yield room, {"start_charades": ({}, ACTOR_OR_HOST)}
    room.open_vote().eve.taps("vote", suspect=2)
    room.felix.taps("vote", suspect=5)
    yield (
        room,
        {
            "vote": ({"suspect": 5}, PLAYING),
            "close_vote": ({}, HOSTS),
            "back_to_clues": ({}, HOSTS),
        },
    )
    room.tv.taps("close_vote")
    yield room, {"vote_again": ({}, HOSTS)}
    room.tv.taps("vote_again")
    room.wait(3)
    room.tv.taps("switch_way")
    room.wait(3)
    yield room, {"tie": ({"between": [2, 5]}, HOSTS), "vote_out": ({"suspect": 2}, HOSTS)}
    room.tv.taps("vote_out", suspect=2)
    room.ben.taps("type_guess", guess="Wrong")
    guesses = {"type_guess": {"guess": "X"}, "change_guess": {}, "confirm_guess": {}}
    yield (
        room,
        {verb: (fields, ACTOR) for verb, fields in guesses.items()} | {"forfeit": ({}, HOSTS)},
    )
    room.ben.taps("confirm_guess")
    yield room, {"count_it": ({"guesser": 2}, HOSTS), "flag_dud": ({}, PLAYING | HOSTS | {"out"})}
    room.tv.taps("count_it")
    yield room, {"undo_count_it": ({}, HOSTS), "hide_guess": ({"guesser": 2}, HOSTS)}
    room.tv.taps("to_lobby")
    yield from undercovers_house_rules(room)


def undercovers_house_rules(room):
    room.deal(typed_clues=True, ghosts=True, avenger=True, spoken_guess=True, way="on_phones")
    story = room.state.story
    roles = dict.fromkeys(story.roles, Role.REGULAR) | {2: Role.UNDERCOVER}
    room.rig(Peeking(replace(story, roles=roles, house=replace(story.house, avenger=2))))
    yield room, {"dont_know": ({}, PLAYING | {"out"})}
    room.tv.taps("start_anyway")
    room.vote_out(room.dad)
    while room.state.typist != 2:
        room.tv.taps("pass_clue")
    yield room, {"clue": ({"clue": "🔥"}, ACTOR), "pass_clue": ({}, ACTOR_OR_HOST)}
    room.ben.taps("clue", clue="🔥")
    yield room, {"hide_clue": ({"round": 2, "seat": 2}, HOSTS), "dont_know": ({}, set())}
    yield room.open_vote(), {"vote": ({"suspect": 5}, PLAYING | {"out"})}
    room.tv.taps("back_to_clues")
    room.vote_out(room.ben)
    yield room, {"type_guess": ({"guess": "X"}, ACTOR)}
    room.guess_the_word(room.ben, "Wrong")
    yield room, {"take_along": ({"victim": 5}, ACTOR_OR_HOST), "forfeit": ({}, HOSTS)}


def tables(room):
    """Here `actor` hosts the second table, where `other` plays."""
    room.tv.taps("to_lobby")
    room.tv.taps("switch_game")
    room.tv.taps("sit_out", seats=[7])
    room.forge(room.tv, "set_up", timely=False)  # No house rules.
    room.tv.taps("set_table_size", size=3)
    for seat, table in {1: 1, 4: 1, 5: 1, 7: 1, 9: 1, 2: 2, 3: 2, 6: 2}.items():
        room.tv.taps("move_to_table", seat=seat, table=table)
    yield room, dict.fromkeys(["reshuffle", "start_tables"], ({}, HOSTS))
    yield room, {"move_to_table": ({"seat": 2, "table": 1}, HOSTS)}
    room.deal()
    yield room, {"pause_tables": ({"paused": True}, HOSTS), "end_tables": ({}, HOSTS)}
    yield room, dict.fromkeys(["start_anyway", "pause"], ({}, {"cohost", "actor"}))
    yield room, {"redeal": ({"deal": room.stored.at(2).deals, "repeat": True}, ACTOR)}
    room.tv.taps("end_tables")


def rig_charades(room, starter):
    story = room.state.story
    rounds = (*story.rounds[:-1], Round(Format.CHARADES, starter))
    room.rig(Clues(replace(story, rounds=rounds)))


def moves_in(game):
    return *moves.MOVES, *game.moves, *game.lobby_moves, type(game.default_options)


def allowed(room, viewers, kind, fields):
    stored, who = submit.catch_up(room.id).room, set()
    for name, guest in viewers.items():
        form = {"do": kind.verb(), "step": stored.step(guest.visitor, timely=kind.timely), **fields}
        with transaction.atomic():
            outcome = submit.tap(room.id, guest.visitor, parse_qs(urlencode(form, True)), stored)
            assert outcome.changed == (outcome.refusal is None)
            if outcome.changed:
                who.add(name)
            transaction.set_rollback(True)
    return who


def test_every_action_is_allowed_to_exactly_those_it_is_for(parlour):
    other_room = FamRoom(1)
    other_room.tv.taps("share_controls", seat=1)
    stranger = Guest("/")
    stranger.client.get("/")
    tried, wrong = set(), []
    for room, actions in situations():
        viewers = {
            "host": room.tv,
            "cohost": room.ana,
            "actor": room.ben,
            "other": room.cleo,
            "out": room.dad,
            "latecomer": room.grandma,
            "removed": room.hugo,
            "stranger": stranger,
            "other_room": other_room.ana,
            "watching_tv": Guest(room.tv.path, client=stranger.client),
        }
        game = room.stored.game
        kinds = {kind.verb(): kind for kind in moves_in(game)}
        for verb, (fields, may) in actions.items():
            tried.add(kinds[verb])
            if (who := allowed(room, viewers, kinds[verb], fields)) != may:
                wrong.append(f"{verb}: also {who - may or ''}, but not {may - who or ''}")
    assert wrong == []
    assert {kind for game in GAMES.values() for kind in moves_in(game)} == tried


def test_no_two_moves_in_a_room_have_the_same_verb():
    for game in GAMES.values():
        assert len({kind.verb() for kind in moves_in(game)}) == len(moves_in(game))
