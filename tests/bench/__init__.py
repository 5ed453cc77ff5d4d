"""Parlour's speed beside a floor (bare Daphne) and a peer (boardgame.io). Linux only."""
