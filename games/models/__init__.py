"""The models for both games' decks, and for what the games store about a match."""

from games.models.identities import (
    KNOWN_TO_CHILDREN,
    LOOSE,
    ON_A_CHILDRENS_CARD,
    Category,
    Identities,
    Identity,
    IdentityCard,
    IdentityCards,
    Slot,
)
from games.models.matches import Adoption, RedHerring, Reveal, Seen, SeenByGroup
from games.models.own_decks import ChipIn, DeckInGroup, Kind, OwnDeck, OwnDeckRow
from games.models.pairs import Pack, WordPair, WordPairs
from games.models.shipped import Shipped

__all__ = [
    "KNOWN_TO_CHILDREN",
    "LOOSE",
    "ON_A_CHILDRENS_CARD",
    "Adoption",
    "Category",
    "ChipIn",
    "DeckInGroup",
    "Identities",
    "Identity",
    "IdentityCard",
    "IdentityCards",
    "Kind",
    "OwnDeck",
    "OwnDeckRow",
    "Pack",
    "RedHerring",
    "Reveal",
    "Seen",
    "SeenByGroup",
    "Shipped",
    "Slot",
    "WordPair",
    "WordPairs",
]
