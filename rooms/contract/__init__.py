"""What a game is, and the values it is built from. Nothing here knows Django."""
