"""Plays many games at once over faulty connections, while the server is killed and restarted."""

import asyncio
from collections import Counter
from functools import partial
from random import Random

from games.fam.rules import choosing
from games.undercover.rules import deal
from games.undercover.rules.house import avenger, lovers
from games.undercover.state import Way
from tests.proofs.survival.audit import Diary
from tests.proofs.survival.crowds import Crowd
from tests.proofs.survival.phones import UnluckyPhone

_GAMES = (
    ("fam", choosing.FEWEST, "timer", ("automatic", "manual")),
    ("undercover", deal.FEWEST, "way", tuple(way.value for way in Way)),
)
_HOUSE_RULES = {"fam": {"screen_reads": ["on"], "red_herrings": "2", "typed_guesses": ["on"]}}
_TICKED = "typed_clues", "spoken_guess", "no_charades", "ghosts", "lovers", "avenger"
_HOUSE_RULES["undercover"] = {"discussion": "1", "last_round": "4"} | {n: ["on"] for n in _TICKED}
_WATCHERS = 4
_STRIDE = 157  # Odd, so that it reaches every combination, and large, so that it varies every rule.


class Ordeal:
    """A table seats up to `most_players`, or the fewest that its game allows if that is more.

    The seed fixes the tables and the odds; the deals and the races are left to chance.
    """

    def __init__(self, server, *, games, at_once, most_players, moves_per_kill, seed):
        self.diaries, self.watchers, self.tally = [], [], Counter()
        self._server, self._rng, self._moves_per_kill = server, Random(seed), moves_per_kill
        # A table is let go once it has played, because its phones' pages take megabytes.
        self._waiting = (self._table(number, most_players) for number in range(games))
        self._playing, self._past_moves = [], 0
        self._at_once, self._kills = at_once, Random(seed)

    def run(self):
        """Raises `Unplayable` if a game fails to end."""
        asyncio.run(self._run())
        return self

    def _table(self, number, most_players):
        game, fewest, option, choices = _GAMES[number % len(_GAMES)]
        house_rules = self._house_rules(game, number)
        if house_rules.keys() & {"lovers", "avenger"}:
            fewest = max(lovers.FEWEST, avenger.FEWEST)
        # The periods share no factor with each other, or with those of the games and house rules.
        tables = 1 if number % 3 else 2 + number // 6 % 2
        return Crowd(
            self._server.url,
            game,
            self._rng.randint(fewest, max(fewest, most_players // tables)),
            tables=tables,
            watchers=_WATCHERS if number % 5 < 3 else 0,
            is_kept=number % 7 < 4,
            options={option: self._rng.choice(choices), **house_rules},
            seed=self._rng.random(),
            patience=120,
            phone=partial(UnluckyPhone, rng=Random(self._rng.random()), tally=self.tally),
        )

    def _house_rules(self, game, number):
        """A game's first table has them all, and later ones go through every other combination."""
        rules = _HOUSE_RULES.get(game, {})
        left_out = number // len(_GAMES) * _STRIDE
        return {name: rules[name] for bit, name in enumerate(rules) if not left_out >> bit & 1}

    async def _run(self):
        self._over = False
        killer = asyncio.create_task(self._kill_now_and_then())
        try:
            await asyncio.gather(*(self._play_each() for _ in range(self._at_once)))
        finally:
            self._over = True
            await killer

    async def _play_each(self):
        for table in self._waiting:
            self._playing.append(table)
            code = (await table.play()).code
            self._playing.remove(table)
            self._past_moves += table.moves
            self.tally["games"] += table.tables
            self.tally["split"] += table.tables > 1
            self.tally["kept"] += table.is_kept
            self.diaries += [Diary.of(code, phone) for phone in table.phones]
            self.watchers += [Diary.of(code, phone) for phone in table.watchers]

    async def _kill_now_and_then(self):
        """Counting moves lets a slow machine get as far between kills as a fast one."""
        due = self._next_kill()
        while not self._over:
            await asyncio.sleep(self._kills.uniform(0, 0.1))
            if self._moves() >= due:
                self._server.kill()
                self.tally["kills"] += 1
                await asyncio.to_thread(self._server.start)
                due = self._next_kill()

    def _next_kill(self):
        return self._moves() + self._moves_per_kill * self._kills.uniform(0.5, 1.5)

    def _moves(self):
        return self._past_moves + sum(table.moves for table in self._playing)
