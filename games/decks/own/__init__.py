"""Hosts' own decks, and what players chip in."""
