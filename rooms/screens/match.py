"""What the room adds to a game's own screen: pausing, waiting, latecomers and playing again."""

from dataclasses import replace

from rooms import moves
from rooms.contract.parts import Group, Note, Parts, Prompt, Screen, Sheet, Tap
from rooms.contract.sharing import shared
from rooms.contract.table import Viewer
from rooms.contract.words import _
from rooms.party import Match, Party
from rooms.screens import menu, passing, scores

_EXIT = _("Exit"), _("Yes, exit")


def screen(party: Party, match: Match, viewer: Viewer) -> Screen:
    playing = party.in_game(viewer)
    shown = party.game.screen(match.state, playing, party.people)
    if shown.prompt.why and any(r.points and r.game == party.game.key for r in party.results):
        shown = shown._replace(prompt=_unexplained(shown.prompt))
    if not party.under_way:
        return shown._replace(taps=shown.taps + _afterwards(party, viewer))
    if match.paused_at is not None:
        return _paused(party, match, shown, viewer)

    if viewer.seats and not playing.seats:
        watching = Note(_("You’re watching this game. You can play the next one."))
        shown = shown._replace(board=(watching, *shown.board))
    if viewer.shared:
        shown = passing.on_shared_phone(party, match, shown, viewer)
    if match.waiting_named and (waiting := party.game.waiting_for(match.state)):
        names = Note(_("Waiting for %(names)s.", names=tuple(party.people[s] for s in waiting)))
        shown = shown._replace(board=(*shown.board, names))
    return shown._replace(tools=_tools(party, match) + shown.tools) if viewer.is_host else shown


@shared
def _unexplained(prompt: Prompt) -> Prompt:
    """For a room that has played this game to its end before."""
    return replace(prompt, why=None)


def _tools(party: Party, match: Match) -> Parts:
    tools: Parts = ()
    if party.game.dials(match.state):
        tools += (Tap(_("Pause"), moves.Pause()),)
    if party.game.waiting_for(match.state) and not match.waiting_named:
        tools += (Tap(_("Who are we waiting for?"), moves.NameWaiting()),)
    return tools


def _paused(party: Party, match: Match, shown: Screen, viewer: Viewer) -> Screen:
    hint = _("Every clock has stopped until the host resumes.")
    if party.game.is_deserted(match.state):
        hint = _("Nobody seemed to be playing. The host can resume.")
    board = tuple(part for part in shown.board if not isinstance(part, Tap | Sheet | Group))
    resume = (Tap(_("Resume"), moves.Resume(), "main"),) if viewer.is_host else ()
    return Screen(Prompt(_("Paused"), hint, cue="buzzer"), board, resume)


def _afterwards(party: Party, viewer: Viewer) -> Parts:
    if viewer.me is not None and not viewer.is_host:
        return _for_any_player(party)
    others = scores.sheet(party) + menu.leave(party, viewer, *_EXIT)
    if not viewer.is_host:
        return (Group(others),)
    lobby = Tap(_("Back to the lobby"), moves.ToLobby(party.deals))
    return Group((*others, lobby)), Tap(_("Play again"), moves.Deal(), "main")


@shared
def _for_any_player(party: Party) -> Parts:
    return (Group((*scores.sheet(party), menu.leave_myself(*_EXIT))),)
