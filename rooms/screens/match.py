"""What the room adds to a game's own screen: pausing, waiting, latecomers and playing again."""

from dataclasses import replace

from rooms import moves
from rooms.contract.parts import Group, Note, Parts, Prompt, Screen, Sheet, Tap
from rooms.contract.table import Viewer
from rooms.contract.words import _
from rooms.party import Match, Party
from rooms.screens import menu, passing, scores


def screen(party: Party, match: Match, viewer: Viewer) -> Screen:
    playing = party.in_game(viewer)
    shown = party.game.screen(match.state, playing, party.people)
    if shown.moment:
        key = f"{len(party.results)}-{shown.moment.key}"
        shown = replace(shown, moment=replace(shown.moment, key=key))
    if shown.prompt.why and any(r.points and r.game == party.game.key for r in party.results):
        shown = replace(shown, prompt=replace(shown.prompt, why=None))
    if not party.under_way:
        return replace(shown, taps=shown.taps + _afterwards(party, viewer))
    if match.paused_at is not None:
        return _paused(party, match, shown, viewer)

    if viewer.seats and not playing.seats:
        watching = Note(_("You’re watching this game. You can play the next one."))
        shown = replace(shown, board=(watching, *shown.board))
    if viewer.shared:
        shown = passing.on_shared_phone(party, match, shown, viewer)
    if match.naming and (waiting := party.game.waiting_for(match.state)):
        names = Note(_("Waiting for %(names)s.", names=tuple(party.people[s] for s in waiting)))
        shown = replace(shown, board=(*shown.board, names))
    return replace(shown, tools=_tools(party, match) + shown.tools) if viewer.is_host else shown


def _tools(party: Party, match: Match) -> Parts:
    tools: Parts = ()
    if party.game.dials(match.state):
        tools += (Tap(_("Pause"), moves.Pause()),)
    if party.game.waiting_for(match.state) and not match.naming:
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
    others = scores.sheet(party) + menu.leave(party, viewer, _("Exit"))
    if not viewer.is_host:
        return (Group(others),)
    lobby = Tap(_("Back to the lobby"), moves.ToLobby(len(party.results)))
    return Group((*others, lobby)), Tap(_("Play again"), moves.Deal(), "main")
