from games.models.identities import (
    LOOSE,
    Category,
    Identities,
    Identity,
    IdentityCard,
    IdentityCards,
    Slot,
)
from games.models.matches import Adoption, Reveal, Seen
from games.models.pairs import Pack, WordPair, WordPairs
from games.models.shipped import Shipped

__all__ = [
    "LOOSE",
    "Adoption",
    "Category",
    "Identities",
    "Identity",
    "IdentityCard",
    "IdentityCards",
    "Pack",
    "Reveal",
    "Seen",
    "Shipped",
    "Slot",
    "WordPair",
    "WordPairs",
]
