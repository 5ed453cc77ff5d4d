"""Adds to a game's own screen what the room handles: pauses, latecomers and playing again."""

from dataclasses import replace

from rooms.contract.parts import Group, Moment, Note, Parts, Prompt, Screen, Sheet, Tap, confirm
from rooms.contract.sharing import shared
from rooms.contract.table import Seat, Viewer
from rooms.contract.words import _
from rooms.screens import finale, menu, polls, scores, shared_phone, sitting_out, solo, tables
from rooms.screens.parts import TEAPOT, Shuffle
from rooms.state import moves
from rooms.state.match import MatchState
from rooms.state.room import RoomState
from rooms.state.visitor import Visitor

_EXIT = _("Exit"), _("Yes, exit")
_END_THE_EVENING = confirm(
    _("Exit"),
    _("End the evening? This phone keeps the names for next time."),
    _("Yes, exit"),
    moves.EndEvening(),
)
_PAUSE = Tap(_("Pause"), moves.Pause())
_REDEALT = Note(_("The host has redealt. The old secrets are gone, so look again."), "warning")
_SHUFFLE = Shuffle(_("Redeal!"), _("Everyone, look again."))
_REDEAL = Moment(
    "redeal", "", _SHUFFLE.title, _SHUFFLE.detail, cue="deal", line="redeal", scene=_SHUFFLE
)


def screen(room: RoomState, match: MatchState, visitor: Visitor, viewer: Viewer) -> Screen:
    playing = room.in_game(viewer)
    shown = room.game.screen(match.state, solo.in_game(room, playing), room.people)
    if shown.prompt.why and any(r.points and r.game == room.game.key for r in room.results):
        shown = shown._replace(prompt=_without_tip(shown.prompt))
    sitting = sitting_out.way_back_in(room, viewer)
    if not room.under_way:
        taps = shown.taps + _afterwards(room, match, visitor, viewer)
        won = () if viewer.on_tv else scores.winnings(room, playing.me)
        return shown._replace(board=won + shown.board + sitting, taps=taps)
    if match.paused_at is not None:
        return _paused(room, match, shown, viewer)

    if sitting:
        shown = shown._replace(board=sitting + shown.board)
    elif viewer.seats and not playing.seats:
        watching = Note(_("You’re watching this game. You can play the next one."))
        shown = shown._replace(board=(watching, *shown.board))
    if viewer.me is not None and room.poll and room.is_idle(viewer.me):
        poll = _poll(room, match, viewer.me, is_host=playing.is_host)
        shown = shown._replace(taps=poll + shown.taps)
    if viewer.on_tv and room.at_table is not None:
        shown = shown._replace(taps=(Group((tables.ALL_TABLES,)), *shown.taps))
    if viewer.shared:
        shown = shared_phone.on_shared_phone(room, match, shown, viewer)
    if match.redealt and match.step == 0:
        shown = shown._replace(board=(_REDEALT, *shown.board), moment=_REDEAL)
    if match.waiting_named and (waiting := room.game.waiting_for(match.state)):
        names = Note(_("Waiting for %(names)s.", names=tuple(room.people[s] for s in waiting)))
        prompt = replace(shown.prompt, line="waiting")
        shown = shown._replace(prompt=prompt, board=(*shown.board, names))
    return shown._replace(tools=_tools(room, match) + shown.tools) if playing.is_host else shown


def _poll(room: RoomState, match: MatchState, me: Seat, *, is_host: bool) -> Parts:
    """Returns an idle player's poll. A host's main button is left for running the game."""
    asked = polls.ask(room, polls.picks_of(match, me))
    return tuple(replace(each, look="quiet") for each in asked) if is_host else asked


@shared
def _without_tip(prompt: Prompt) -> Prompt:
    """Drops the tip for beginners, once the room has finished a game of this kind."""
    return replace(prompt, why=None)


def _tools(room: RoomState, match: MatchState) -> Parts:
    tools: Parts = ()
    if room.game.dials(match.state):
        tools += (_PAUSE,)
    if room.game.waiting_for(match.state) and not match.waiting_named:
        tools += (Tap(_("Who are we waiting for?"), moves.NameWaiting()),)
    return tools


def _paused(room: RoomState, match: MatchState, shown: Screen, viewer: Viewer) -> Screen:
    hint, line = _("Every clock has stopped until the host resumes."), "paused"
    if match.paused_itself:
        hint, line = _("Nobody seemed to be playing. The host can resume."), "paused-itself"
    board = tuple(part for part in shown.board if not isinstance(part, Tap | Sheet | Group))
    if not board or not viewer.on_tv:
        board += (TEAPOT,)
    resume: Parts = ()
    if room.held:
        resume = (tables.RESUME_ALL,) if viewer.is_host else ()
    elif room.in_game(viewer).is_host:
        resume = (Tap(_("Resume"), moves.Resume(), "main"),)
    prompt = Prompt(_("Paused"), hint, cue="buzzer", line=line, music="silence")
    # The moment is kept, so that a page loaded now won't take it for a new one on resuming.
    return Screen(prompt, board, resume, moment=shown.moment)


def _afterwards(room: RoomState, match: MatchState, visitor: Visitor, viewer: Viewer) -> Parts:
    others = (*_keepsakes(room, match), *scores.sheet(room, visitor))
    others += polls.results(room, polls.picks_of(match, viewer.me))
    device = room.devices.get(visitor.key)
    if viewer.is_host and device and device.passed_round:
        others += (_END_THE_EVENING,)
    else:
        others += menu.leave(room, viewer, *_EXIT)
    again = Tap(_("Play again"), moves.Deal(), "main")
    if room.at_table is not None:
        others += (tables.ALL_TABLES,) if viewer.on_tv else ()
        return (Group(others), again) if room.in_game(viewer).is_host else (Group(others),)
    if not viewer.is_host:
        return (Group(others),)
    if _END_THE_EVENING not in others:
        others += finale.offer(room)
    lobby = Tap(_("Back to the lobby"), moves.ToLobby(room.deals))
    return Group((*others, lobby)), again


@shared
def _keepsakes(room: RoomState, match: MatchState) -> Parts:
    links = room.game.keepsakes(match.id)
    return tuple(replace(link, href=f"/{room.code}/{link.href}") for link in links)
