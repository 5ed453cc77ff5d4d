"""The only sources of time and chance, so that a test can stand in for both."""

import time
from random import Random, SystemRandom

rng: Random = SystemRandom()


def now() -> float:
    return time.time()
