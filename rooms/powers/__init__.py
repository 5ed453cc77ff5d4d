"""What a room's own moves do. Each writes its rows, and the writer then reads the room again."""

from rooms import moves, store
from rooms.contract.moves import Move
from rooms.party import Party
from rooms.powers import dealing, hosting, phones, seating
from rooms.visitors import Visitor


def use(party: Party, move: Move, visitor: Visitor) -> Party:
    if isinstance(move, moves.Seating):
        seating.apply(party, move, visitor)
    elif isinstance(move, moves.Phones):
        phones.apply(party, move, visitor)
    elif isinstance(move, moves.Hosting):
        hosting.apply(party, move, visitor)
    elif isinstance(move, moves.Dealing):
        dealing.apply(party, move)
    else:
        dealing.set_options(party, move)
    return store.load(party.id)
