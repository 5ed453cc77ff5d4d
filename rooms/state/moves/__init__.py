"""The moves that every room has, whatever the game."""

from typing import get_args

from rooms.contract.moves import Move
from rooms.state.moves.dealing import *
from rooms.state.moves.groups import *
from rooms.state.moves.hosting import *
from rooms.state.moves.phones import *
from rooms.state.moves.seating import *
from rooms.state.moves.tables import *

Deals = Deal | Redeal | StartTables
# In a room of several tables, these concern only the tapper's own, and its host may make them.
AtTable = Deal | Redeal | Pause | Resume | NameWaiting | Pick

MOVES: tuple[type[Move], ...] = get_args(
    Seating | Phones | Hosting | Dealing | Tables | Groups | Pick
)
