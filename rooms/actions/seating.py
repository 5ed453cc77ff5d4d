"""The moves for renaming, reordering, sitting out, leaving and being removed."""

from contextlib import suppress

from rooms import models
from rooms.actions import joining, play, require, screening, unseating
from rooms.contract.moves import Refused, must_speak_for, not_now
from rooms.contract.table import ANIMALS, COLOURS, Seat
from rooms.contract.words import _, ngettext
from rooms.state import moves
from rooms.state.members import Role
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import update


def apply(room: RoomState, move: moves.Seating, visitor: Visitor) -> None:
    viewer = room.viewer(visitor)
    match move:
        case moves.Join(name):
            joining.join(room, name, visitor)
        case moves.AddSeat(name, beside):
            joining.add_seat(room, name, beside, visitor)
        case moves.Rename(seat, name):
            seat = require.seat(room, seat)
            must_speak_for(viewer, seat)
            if room.players[seat].name_locked and not viewer.is_host:
                raise Refused(_("The host has hidden that name. Ask them to change it."))
            update.player(room, seat, name=joining.new_name(room, seat, name), name_locked=False)
        case moves.HideName(seat):
            screening.hide_name(room, seat)
        case moves.ChangeLook():
            must_speak_for(viewer, seat := require.seat(room, move.seat))
            _change_look(room, seat, move)
        case moves.Reseat(seat, place):
            _reseat(room, require.seat(room, seat), place)
        case moves.SitOut(seats):
            _sit_out(room, seats)
        case moves.SitIn(seat):
            must_speak_for(viewer, require.seat(room, seat))
            _sit_in(room, seat)
        case moves.Leave(seat):
            seat = require.seat(room, viewer.me if seat is None else seat)
            if seat not in viewer.seats:
                raise Refused(_("That seat isn’t yours."))
            _leave(room, seat)
        case moves.Remove():
            _remove(room, move, visitor)
        case moves.LetBack(device):
            _let_back(room, device)


def _change_look(room: RoomState, seat: Seat, move: moves.ChangeLook) -> None:
    require.between_games(room)
    person = room.people[seat]
    avatar = person.avatar if move.avatar is None else move.avatar
    colour = person.colour if move.colour is None else move.colour
    if avatar not in range(len(ANIMALS)) or colour not in range(COLOURS):
        raise Refused(_("That isn’t one of the choices."))
    if avatar not in (person.avatar, *room.members.free_avatars):
        raise Refused(_("Someone has just taken that animal. Pick another."))
    if colour not in room.members.free_colours(avatar, but_for=seat):
        raise Refused(_("Someone is that animal in that colour. Pick another colour."))
    update.player(room, seat, avatar=avatar, colour=colour)


def _reseat(room: RoomState, seat: Seat, place: int) -> None:
    order = [other for other in room.players if other != seat]
    order.insert(max(place - 1, 0), seat)
    for position, each in enumerate(order):
        update.player(room, each, position=position)


def _sit_out(room: RoomState, seats: tuple[Seat, ...]) -> None:
    """Sets who sits out. Those leaving the game go first, to make room for those joining it."""
    changing = [s for s, player in room.players.items() if player.sitting_out != (s in seats)]
    for seat in sorted(changing, key=lambda seat: seat not in seats):
        update.player(room, seat, sitting_out=seat in seats)
        room = play.withdraw(room, seat) if seat in seats else play.admit(room.around(seat), seat)


def _sit_in(room: RoomState, seat: Seat) -> None:
    if not room.players[seat].sitting_out:
        raise not_now()
    room, box = room.around(seat), room.game.box
    if len(room.table.seats) >= box.most and not room.switches.table_size:
        raise Refused(
            ngettext(
                "%(game)s has its %(count)s player. Ask the host to swap you in.",
                "%(game)s has its %(count)s players. Ask the host to swap you in.",
                box.most,
                game=box.title,
            )
        )
    update.player(room, seat, sitting_out=False)
    play.admit(room, seat)


def _leave(room: RoomState, seat: Seat) -> None:
    unseating.take_seat_from_phone(room, seat, to=None)
    if room.around(seat).under_way and seat in room.around(seat).in_match:
        update.announce(room, "left", seat)
    play.withdraw(room, seat)


def _remove(room: RoomState, move: moves.Remove, visitor: Visitor) -> None:
    """Removes a player, or the name of one who has left, and shuts their phone out.

    The phone stays if it is a host's own, or if others still play on it.
    """
    player = room.members.latest.get(move.seat or 0) or room.players[require.seat(room, move.seat)]
    if player.seat in room.players:
        _leave(room, player.seat)
    update.player(room, player.seat, name_hidden=not move.keep_name)
    for device in room.devices.values():
        if device.id == (player.device_id or player.last_device_id):
            hosts_own = device.founder or device.role == Role.HOST or device.key == visitor.key
            if set(room.seats_on(device)) <= {player.seat} and not hosts_own:
                update.device(device.id, role=Role.REMOVED, claim=None)


def _let_back(room: RoomState, device: int) -> None:
    """Lets a device in again, even to a locked room, with its player's name and points."""
    if not models.Device.objects.filter(room=room.id, pk=device, role=Role.REMOVED).exists():
        raise Refused(_("That phone isn’t shut out."))
    update.device(device, role=Role.GUEST)
    if player := room.members.last_player_on(device):
        name = models.Player.objects.get(room=room.id, seat=player.seat).name
        with suppress(Refused):  # With the name taken or the room full, they must join again.
            joining.seat_again(room, player, name, device)
