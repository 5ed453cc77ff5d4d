"""The proof that a party survives bad networks, clumsy thumbs and a server that is killed."""
