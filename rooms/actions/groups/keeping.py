"""Makes a group of a room's people, and keeps it up to date as the room changes."""

import logging
from collections.abc import Collection

from rooms import models, shelf
from rooms.access.rate_limits import Limit, OverLimit
from rooms.contract.moves import Refused, not_now
from rooms.contract.table import Seat
from rooms.contract.typed import tidy
from rooms.contract.words import _, ngettext
from rooms.shelf import GAMES
from rooms.state import moves, names, time_and_chance
from rooms.state.group import LONGEST_NAME, MOST_PEOPLE, MOST_PER_DEVICE, GroupState
from rooms.state.members import PlayerState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor
from rooms.storage import groups, load, past_games, update

logger = logging.getLogger(__name__)


def keep(room: RoomState, move: moves.KeepGroup, visitor: Visitor) -> None:
    """Keeps everyone who is here or has played, and the games that they have finished."""
    if room.group:
        raise Refused(_("This group is already kept, as %(name)s.", name=room.group.name))
    if not room.may_be_kept:
        raise not_now()
    group = create(visitor, move.name, game=room.game.key, keeps_results=not move.names_only)
    update.room(room, group=group)
    update.announce(room, "group_kept")
    shelf.decks.keep(room.id, group.pk)
    _enrol(load.room(room.id), {*room.players, *_have_played(room)})
    room = load.room(room.id)
    _save_set_up(room)
    past_games.save_all(room, are_new=True)


def create(host: Visitor, name: str, **fields: object) -> models.Group:
    name = tidy(name, most=LONGEST_NAME)
    must_have_room_for_a_group(host)
    Limit.NEW_GROUPS.count(host.address)
    group = models.Group.objects.create(name=name, used_at=time_and_chance.now(), **fields)
    group.devices.create(key=host.key, is_host=True)
    logger.info("group=%s kept", group.pk)
    return group


def must_have_room_for_a_group(host: Visitor) -> None:
    if models.GroupDevice.objects.filter(key=host.key, is_host=True).count() >= MOST_PER_DEVICE:
        raise OverLimit(
            ngettext(
                "This device hosts its %(count)s group. Delete one first.",
                "This device hosts its %(count)s groups. Delete one first.",
                MOST_PER_DEVICE,
            )
        )


def keep_up(before: RoomState, after: RoomState) -> bool:
    """Copies to the group what a move changed in its room. Returns whether its people changed.

    A newcomer is added only once they are dealt in, so that knowing the code is not enough.
    """
    if before.group is None or after.group is None:
        return False
    was = {player.seat: player for player in before.members.everyone}
    changed = [
        player
        for player in after.members.everyone
        if player.member_id
        and player.seat in was
        and _as_kept(player) != _as_kept(was[player.seat])
    ]
    let_back = _let_back(before, after)
    dealt_in = {seat for _match, seat in _in_matches(after) - _in_matches(before)}
    newcomers = {
        seat
        for seat in (dealt_in | let_back) & after.players.keys()
        if not after.players[seat].member_id
    }
    is_set_anew = _set_up_of(before) != _set_up_of(after)
    if changed or newcomers or is_set_anew:
        groups.lock(after.group.id)
    for player in changed:
        if player.name_hidden:
            _forget(after, player)
        else:
            _copy_name_and_look(after, after.group, player, was[player.seat])
    _enrol(after, newcomers)
    if let_back:
        past_games.save_all(load.room(after.id), are_new=False)
    if newcomers or is_set_anew:
        _save_set_up(after)
    return bool(changed or newcomers)


def _have_played(room: RoomState) -> set[Seat]:
    """Returns the seats that have finished a game, or have left one and so may have no points."""
    left = models.Move.objects.filter(match__room=room.id, verb="leave")
    scored = (seat for result in room.results for seat in result.points or ())
    return {*scored, *filter(None, left.values_list("seat", flat=True))}


def _let_back(before: RoomState, after: RoomState) -> set[Seat]:
    """Returns the new seats of those who had played, were thrown out, and have been let back."""
    now = after.members.latest
    were_out = (seat for seat, player in before.members.latest.items() if player.name_hidden)
    back = [seat for seat in were_out if not now[seat].name_hidden]
    return {now[seat].seat for seat in _have_played(after).intersection(back)} if back else set()


def _in_matches(room: RoomState) -> set[tuple[int, Seat]]:
    return {(view.match.id, seat) for view in room.views if view.match for seat in view.in_match}


def _as_kept(player: PlayerState) -> object:
    return player.name, player.avatar, player.colour, player.name_hidden


def _set_up_of(room: RoomState) -> object:
    return room.game, room.options, room.switches, len(room.results)


def _enrol(room: RoomState, seats: Collection[Seat]) -> None:
    """Makes a member of each of these players, and remembers the phone that they joined from."""
    if room.group is None or not seats:
        return
    taken = list(models.Member.objects.filter(group=room.group.id).values_list("name", flat=True))
    for seat in sorted({room.members.latest[seat].seat for seat in seats}):
        player, person = room.members.latest[seat], room.people[seat]
        if player.name_hidden or len(taken) >= MOST_PEOPLE:
            continue
        taken.append(names.numbered_if_taken(player.name, taken))
        member = models.Member.objects.create(
            group_id=room.group.id,
            name=taken[-1],
            avatar=person.avatar,
            colour=person.colour,
            first_room_id=room.id,
        )
        update.player(room, seat, member=member)
        phone = room.members.with_id.get(player.device_id or player.last_device_id or 0)
        is_theirs = phone and phone.joined and min(room.seats_on(phone), default=seat) == seat
        if phone and is_theirs and phone.key not in room.group.phones:
            groups.remember_phone(room.group.id, phone.key, member.pk)


def _copy_name_and_look(
    room: RoomState, group: GroupState, player: PlayerState, was: PlayerState
) -> None:
    """Copies only what has changed, since the rest may differ in the group on purpose."""
    person, member = (
        room.people[player.seat],
        models.Member.objects.filter(pk=player.member_id or 0),
    )
    if player.name != was.name:
        others = [each.name for id, each in group.people.items() if id != player.member_id]
        member.update(name=names.numbered_if_taken(person.name, others))
    if (player.avatar, player.colour) != (was.avatar, was.colour):
        member.update(avatar=person.avatar, colour=person.colour)


def _forget(room: RoomState, player: PlayerState) -> None:
    """Takes a removed player out of this evening, and out of the group if it was their first."""
    id = player.member_id or 0
    models.Member.objects.filter(pk=id, first_room=room.id).delete()
    models.Appearance.objects.filter(member=id, past_game__evening__room=room.id).delete()
    models.Player.objects.filter(member=id, room=room.id).update(member=None)
    if phone := room.members.with_id.get(player.last_device_id or 0):
        models.GroupDevice.objects.filter(member=id, key=phone.key).update(member=None)


def _save_set_up(room: RoomState) -> None:
    stored = models.Room.objects.get(pk=room.id)
    options = {
        key: load.options_codec(game).dump(
            game.options_to_keep(load.options(game, stored.options.get(key)))
        )
        for key, game in GAMES.items()
    }
    models.Group.objects.filter(pk=stored.group_id or 0).update(
        game=stored.game, options=options, switches=stored.switches
    )
    members = models.Member.objects.filter(group=stored.group_id)
    members.exclude(place_on_phone=None).update(place_on_phone=None)
    on_one_phone = stored.players.filter(device__passed_round=True).order_by("position")
    for place, member in enumerate(on_one_phone.values_list("member", flat=True)):
        members.filter(pk=member or 0).update(place_on_phone=place)
