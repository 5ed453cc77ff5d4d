"""Who is in the room: joining, names, seat order, sitting out and leaving."""

from rooms import matches, models, moves, names
from rooms.contract.moves import Refused, must_speak_for
from rooms.contract.table import Seat
from rooms.contract.words import _
from rooms.party import Party
from rooms.powers import edit, known
from rooms.roll import MOST_PLAYERS, Role
from rooms.visitors import Visitor

MOST_SEATS_EVER = 500


def apply(party: Party, move: moves.Seating, visitor: Visitor) -> None:
    viewer = party.viewer(visitor)
    match move:
        case moves.Join(name):
            _join(party, name, visitor)
        case moves.AddSeat(name, beside):
            _add_seat(party, name, beside, visitor)
        case moves.Rename(seat, name):
            seat = known.seat(party, seat)
            must_speak_for(viewer, seat)
            edit.player(party, seat, name=_free_name(party, name, but_for=seat))
        case moves.Reseat(seat, place):
            _reseat(party, known.seat(party, seat), place)
        case moves.SitOut(seats):
            _sit_out(party, seats)
        case moves.Leave(seat):
            seat = known.seat(party, viewer.me if seat is None else seat)
            if seat not in viewer.seats:
                raise Refused(_("That seat isn’t yours."))
            _leave(party, seat)
        case moves.Remove(seat):
            _remove(party, known.seat(party, seat), visitor)


def seat_player(party: Party, name: str, device: int) -> None:
    if len(party.players) >= MOST_PLAYERS or len(party.roll.everyone) >= MOST_SEATS_EVER:
        raise Refused(_("This room is full: it holds %(most)s players.", most=MOST_PLAYERS))
    seat = len(party.roll.everyone) + 1
    taken = {player.avatar for player in party.players.values()}
    models.Player.objects.create(
        room_id=party.id,
        seat=seat,
        device_id=device,
        name=_free_name(party, name),
        avatar=min(set(range(MOST_PLAYERS)) - taken),
        position=seat,
    )
    matches.admit(party, seat)


def _join(party: Party, name: str, visitor: Visitor) -> None:
    device = party.devices.get(visitor.key)
    if device and party.seats_on(device):
        return  # Scanning the code again leads back to the same seat.
    _free_name(party, name)  # First, so that "That's me" is offered at a locked door too.
    _must_be_open(party, visitor)
    id = edit.let_in(party, visitor)
    edit.device(id, claim=None)
    seat_player(party, name, id)


def _add_seat(party: Party, name: str, beside: Seat | None, visitor: Visitor) -> None:
    viewer, device = party.viewer(visitor), known.device(party, visitor)
    if not viewer.is_host and not viewer.seats:
        raise Refused(_("Join the room first."))
    _must_be_open(party, visitor)
    if beside:
        must_speak_for(viewer, known.seat(party, beside))
        device = party.device_of(beside)
    seat_player(party, name, device.id)


def _must_be_open(party: Party, visitor: Visitor) -> None:
    if party.locked and not party.viewer(visitor).is_host:
        raise Refused(_("This room is locked. Ask the host to unlock it."))


def _free_name(party: Party, typed: str, but_for: Seat | None = None) -> str:
    name = names.clean(typed)
    for seat, player in party.players.items():
        if seat != but_for and names.look_alike(name, player.name):
            raise names.NameTaken(party.people[seat])
    return name


def _reseat(party: Party, seat: Seat, place: int) -> None:
    order = [other for other in party.players if other != seat]
    order.insert(max(place - 1, 0), seat)
    for position, each in enumerate(order):
        edit.player(party, each, position=position)


def _sit_out(party: Party, seats: tuple[Seat, ...]) -> None:
    """Those going out go first, to make room for those coming in."""
    changing = [s for s, player in party.players.items() if player.sitting_out != (s in seats)]
    for seat in sorted(changing, key=lambda seat: seat not in seats):
        edit.player(party, seat, sitting_out=seat in seats)
        party = matches.withdraw(party, seat) if seat in seats else matches.admit(party, seat)


def _leave(party: Party, seat: Seat) -> None:
    edit.take_seat_from_phone(party, seat, to=None)
    if party.under_way and seat in party.in_match:
        edit.announce(party, "left", seat)
    matches.withdraw(party, seat)


def _remove(party: Party, seat: Seat, visitor: Visitor) -> None:
    """The phone is shut out too, unless it is a host's own or others still play on it."""
    device = party.device_of(seat)
    _leave(party, seat)
    hosts_own = device.founder or device.role == Role.HOST or device.key == visitor.key
    if party.seats_on(device) == (seat,) and not hosts_own:
        edit.device(device.id, role=Role.REMOVED, claim=None)
