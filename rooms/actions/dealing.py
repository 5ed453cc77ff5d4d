"""The host's moves for choosing a game, dealing it, pausing it and ending it."""

import logging
from dataclasses import replace

from rooms import models
from rooms.actions import arranging, play, require
from rooms.contract.game import AnyGame
from rooms.contract.moves import Move, Refused, not_now
from rooms.contract.table import Scene
from rooms.contract.words import _
from rooms.shelf import GAMES
from rooms.state import moves, time_and_chance
from rooms.state.match import DeckUsedUp
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import load, sql, update

logger = logging.getLogger(__name__)


def apply(room: RoomState, move: moves.Dealing) -> None:
    idle, match = not room.under_way, room.match if room.under_way else None
    if room.held and isinstance(move, moves.Deal | moves.Redeal | moves.Resume):
        raise Refused(_("The host has paused every table."))
    match move:
        case moves.SwitchGame(game) if game in GAMES and idle:
            to_lobby(room)
            update.room(room, game=game)
        case moves.Deal(repeat) if room.is_split and room.at_table is None:
            deal_at_tables(room, repeat=bool(repeat))
        case moves.Deal(repeat) if idle:
            _deal(room, repeat=bool(repeat))
        case moves.Redeal(deal, repeat) if match and deal == room.deals:
            room.game.redealt(match.state)
            _deal(room, repeat=bool(repeat))
        case moves.ToLobby(deal) if deal == room.deals:
            to_lobby(room)
        case moves.EndEvening() if idle:
            to_lobby(room)
            update.room(room, ended=True)
        case moves.Pause() if match and match.paused_at is None:
            sql.log_move(match, move.verb())
            play.pause(room)
        case moves.Resume() if match and match.paused_at is not None:
            sql.log_move(match, move.verb())
            play.resume(room)
        case moves.NameWaiting() if match:
            play.save(room, replace(match, waiting_named=True))
        case _:
            raise not_now()


def set_options(room: RoomState, options: Move) -> None:
    require.between_games(room)
    options = room.game.choose(room.options, options)
    stored = models.Room.objects.values_list("options", flat=True).get(pk=room.id)
    if (language := room.game.language_of(options)) != room.game.language_of(room.options):
        stored = {key: _in_language(game, stored.get(key), language) for key, game in GAMES.items()}
    chosen = load.options_codec(room.game).dump(options)
    update.room(room, options={**stored, room.game.key: chosen})
    room.game.options_saved(room.id, options)


def _in_language(game: AnyGame, stored: str | None, language: str) -> str:
    return load.options_codec(game).dump(game.in_language(load.options(game, stored), language))


def play_in_lobby(room: RoomState, move: Move, visitor: Visitor) -> None:
    """Passes on one of the game's own moves for the lobby, which only players can make."""
    viewer = room.viewer(visitor)
    if not viewer.seats:
        raise Refused(_("Join the room first."))
    if room.views:
        raise not_now()
    room.game.play_in_lobby(room.id, room.options, move, viewer)


def deal_at_tables(room: RoomState, *, repeat: bool) -> None:
    """Deals at every table that is free. One that lacks players waits, unless all are free."""
    free = [view for view in map(room.at, room.members.tables) if not view.under_way]
    if room.under_way:
        free = [view for view in free if not room.game.box.misfit(view.table)]
    elif room.matches and not arranging.suits(room):
        to_lobby(room)  # There the tables are made anew.
        return
    if not free or room.held:
        raise not_now()
    for view in free:
        _must_be_dealable(view)
    if not _shows_lesson(room):
        for view in free:
            _deal(view, repeat=repeat)


def to_lobby(room: RoomState) -> None:
    for view in room.views:
        _put_away(view)
    play.put_down(room, room.phones)
    update.room(room, match=None, teaching=False, ended=False, held=False)


def _deal(room: RoomState, *, repeat: bool) -> None:
    if room.match and not room.under_way and not room.is_split and not arranging.suits(room):
        to_lobby(room)  # So many have come that the room must be split.
        return
    _must_be_dealable(room)
    game = room.game
    if not repeat and (used_up := game.used_up(room.id, room.options)):
        if room.is_split:
            raise DeckUsedUp(used_up)
        if room.match is None and not room.ended:
            raise Refused(used_up.text)
        to_lobby(room)  # The lobby asks the host what to do.
        return
    if _shows_lesson(room):
        return
    _put_away(room)
    play.put_down(room, room.phones)
    scene = Scene(time_and_chance.now(), time_and_chance.rng, slow_clocks=room.switches.slow_clocks)
    state = game.deal(room.id, room.options, room.table, scene)
    match = models.Match.objects.create(
        room_id=room.id,
        game=game.key,
        version=game.version,
        snapshot=game.codec.dump(state),
        redealt=room.under_way,
        table=room.at_table,
    )
    game.record(match.pk, None, state)
    update.room(room, match=None if room.is_split else match, teaching=False, ended=False)
    logger.info("room=%s dealt %s to %s", room.id, game.key, len(room.table.seats))


def _must_be_dealable(room: RoomState) -> None:
    """Checks the set-up again, as an admin may have emptied the deck since the lobby was drawn."""
    if problem := room.problem_with(room.game.setup(room.options, room.table)):
        raise Refused(problem)


def _shows_lesson(room: RoomState) -> bool:
    """Starts the lesson if this is the room's first game of its kind, and returns whether it is."""
    if room.teaching or any(result.game == room.game.key for result in room.results):
        return False
    update.room(room, teaching=True, ended=False)
    return True


def _put_away(room: RoomState) -> None:
    """Takes a match off its table.

    An abandoned match's snapshot is erased: nothing reads it again, and it may hold players' ages.
    """
    if room.match:
        erased = {"snapshot": ""} if room.under_way else {}
        models.Match.objects.filter(pk=room.match.id).update(table=None, **erased)
