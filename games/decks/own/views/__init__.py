"""The pages for hosts' own decks. They are plain pages, with no socket."""
