"""How much a deck needs for a full table."""

from games.fam.rules import choosing

FULL_TABLE = choosing.MOST
FULL_CHALLENGE = FULL_TABLE * choosing.ROWS
