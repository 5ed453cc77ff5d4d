"""The host's moves for choosing a game, dealing it, pausing it and ending it."""

import logging
from dataclasses import replace

from rooms import models
from rooms.actions import play
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Scene
from rooms.contract.words import _
from rooms.shelf import GAMES
from rooms.state import moves, time_and_chance
from rooms.state.room import RoomState
from rooms.storage import load, sql, update

logger = logging.getLogger(__name__)


def apply(room: RoomState, move: moves.Dealing) -> None:
    match = room.match if room.under_way else None
    match move:
        case moves.SwitchGame(game) if game in GAMES and not match:
            _clear_match(room)
            update.room(room, game=game)
        case moves.Deal(repeat) if not match:
            _deal(room, repeat=bool(repeat))
        case moves.Redeal(deal) if match and deal == room.deals:
            room.game.redealt(match.state)
            _deal(room)
        case moves.ToLobby(deal) if deal == room.deals:
            _clear_match(room)
        case moves.EndEvening() if not match:
            _clear_match(room)
            update.room(room, ended=True)
        case moves.Pause() if match and match.paused_at is None:
            sql.log_move(match, move.verb())
            play.pause(room)
        case moves.Resume() if match and match.paused_at is not None:
            sql.log_move(match, move.verb())
            paused_for = match.paused_for + time_and_chance.now() - match.paused_at
            play.save(room, replace(match, paused_at=None, paused_for=paused_for))
        case moves.NameWaiting() if match:
            play.save(room, replace(match, waiting_named=True))
        case _:
            raise not_now()


def set_options(room: RoomState, options: Move) -> None:
    if room.under_way:
        raise Refused(_("That can be changed between games."))
    options = room.game.choose(room.options, options)
    stored = models.Room.objects.values_list("options", flat=True).get(pk=room.id)
    chosen = load.options_codec(room.game).dump(options)
    update.room(room, options={**stored, room.game.key: chosen})


def _deal(room: RoomState, *, repeat: bool = False) -> None:
    game = room.game
    # The set-up is checked again, as an admin may have emptied the deck since the lobby was drawn.
    if problem := room.problem_with(game.setup(room.options, room.table)):
        raise Refused(problem)
    if not repeat and (used_up := game.used_up(room.id, room.options)):
        if room.match is None and not room.ended:
            raise Refused(used_up.text)
        _clear_match(room)  # The lobby asks the host what to do.
        return
    if not room.teaching and all(result.game != game.key for result in room.results):
        update.room(room, teaching=True, ended=False)
        return
    _clear_match(room)
    scene = Scene(time_and_chance.now(), time_and_chance.rng, slow_clocks=room.switches.slow_clocks)
    state = game.deal(room.id, room.options, room.table, scene)
    match = models.Match.objects.create(
        room_id=room.id,
        game=game.key,
        version=game.version,
        snapshot=game.codec.dump(state),
        redealt=room.under_way,
    )
    game.record(match.pk, None, state)
    update.room(room, match=match)
    logger.info("room=%s dealt %s to %s", room.id, game.key, len(room.table.seats))


def _clear_match(room: RoomState) -> None:
    """Returns the room to its lobby.

    An abandoned match's snapshot is erased: nothing reads it again, and it may hold players' ages.
    """
    if room.match and room.under_way:
        models.Match.objects.filter(pk=room.match.id).update(snapshot="")
    play.put_down(room, room.devices.values())
    update.room(room, match=None, teaching=False, ended=False)
