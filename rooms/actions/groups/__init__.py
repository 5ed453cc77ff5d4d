"""Every change to a group, whether it is made in one of its rooms or on its own page."""
