"""The limits on the length of a word or name, and on the size of a list or a host's deck."""

LONGEST_WORD = 40
LONGEST_ALSO = 200
LONGEST_IDENTITY = 60
LONGEST_GROUP = 60  # The name of a pack or category.

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 100_000
MOST_COLUMNS = 100

LONGEST_MEANING = 200
MOST_OWN_DECKS = 100  # For a device, and for a group.
MOST_OWN_ROWS = 2000
MOST_OWN_KILOBYTES = 512
MOST_CHIP_INS = 5  # Waiting to be dealt, for each player.
