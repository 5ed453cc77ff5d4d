"""`python -m tests.games.fam` prints the simulated figures in docs/rules.md."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from tests.games.fam.simulation import main  # noqa: E402

main()
