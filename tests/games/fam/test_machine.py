from dataclasses import replace

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from games.fam import moves
from games.fam.state import (
    Asking,
    Choosing,
    Finished,
    Gathering,
    Play,
    Reading,
    ScreenReading,
    Stage,
    TieBreak,
    Timer,
    WhoStarts,
)
from tests.games.fam.table import Table
from tests.games.machine import ANY, SEATS, AnyGameMachine

TIMERS = st.builds(Timer, st.booleans(), st.sampled_from(moves.TURN_SECONDS))
HOUSE_RULES = st.fixed_dictionaries(
    {
        "screen_reads": st.booleans(),
        "red_herrings": st.integers(0, 3),
        "typed_guesses": st.booleans(),
    }
)
ANY_MOVE = st.one_of(
    st.builds(moves.LockIn, st.none() | st.integers(-1, 6)),
    st.builds(moves.WriteIn, st.sampled_from(["", " ", "Elvis", "x" * 99])),
    st.builds(moves.TypeGuess, st.sampled_from(["", "Elvis", "x" * 99])),
    st.builds(moves.HideIdentity, st.integers(-1, 16)),
    st.builds(moves.GiveAge, SEATS, st.none() | st.integers(-1, 200)),
    *(st.builds(kind, SEATS) for kind in (moves.NameReader, moves.StartWith, moves.Ask)),
    *map(st.builds, moves.MOVES),
)


class FamMachine(AnyGameMachine):
    @initialize(timer=TIMERS, on=HOUSE_RULES, seed=ANY, head_start=st.integers(0, 30))
    def deal(self, timer, on, seed, head_start):
        self.table = Table(self.players, timer=timer, seed=seed, **on)
        self.get_on_with_it(min(head_start, 2 * self.players - 2))

    @property
    def seated(self):
        return self.table.game.players(self.table.state)

    def fill_in(self, move):
        rng = self.table.rng
        match move:
            case moves.LockIn():
                return moves.LockIn(rng.randrange(5))
            case moves.WriteIn():
                return moves.WriteIn("Elvis")
            case moves.TypeGuess():
                return moves.TypeGuess("Elvis")
        return replace(move, age=rng.choice([10, 20]))

    def hurry(self):
        table = self.table
        match state := table.state:
            case Choosing(everyone_here=False):
                table.host.taps(moves.EveryoneHere())
            case Choosing():
                for seat in state.undecided:
                    table.at(seat).taps(moves.WriteIn(f"Star {seat}"))
            case Reading() | ScreenReading():
                table.read()
            case WhoStarts():
                table.host.taps(moves.StartWith())
            case Play(turn=Gathering()):
                table.host.taps(moves.SkipGather())
            case Play(turn=Asking(typing=True)):
                table.host.taps(moves.TypeGuess("Elvis"))
            case Play(turn=Asking()):
                table.host.taps(moves.Answer(True))
            case Play():
                table.turn.unmasks(table.at(table.rng.choice(state.rivals_of(table.turn))))
            case TieBreak():
                table.host.taps(self.fill_in(moves.GiveAge(state.missing[0])))

    @rule(move=ANY_MOVE, pick=ANY)
    def someone_tries_anything(self, move, pick):
        self.try_anything(move, pick)

    @rule(seat=st.integers(1, 20))
    def someone_arrives(self, seat):
        self.table.admit(seat)
        assert len(self.seated) <= 15

    @invariant()
    def no_card_is_held_twice_or_lost(self):
        if isinstance(state := self.table.state, Choosing):
            cards = [hand.card for hand in state.hands.values()] + [*state.spare, *state.set_aside]
            assert sorted(card.id for card in cards) == list(range(1, 19))

    @invariant()
    def each_player_is_in_exactly_one_family(self):
        if isinstance(state := self.table.state, Play | TieBreak | Finished):
            families = state.families
            members = [seat for head in families.heads for seat in families.members(head)]
            assert sorted(members) == sorted(self.seated)

    @invariant()
    def only_heads_guess_are_asked_and_win(self):
        match state := self.table.state:
            case Play(turn=Asking() as turn):
                assert turn.guesser in state.families.heads
                assert turn.asked in state.rivals_of(turn.guesser)
            case Play():
                assert state.turn.guesser in state.families.heads
                assert state.rivals_of(state.turn.guesser)
            case Finished():
                assert set() < set(state.winners) <= set(state.families.heads)

    @invariant()
    def the_last_two_are_always_on_a_running_30_second_clock(self):
        state = self.table.state
        two_left = isinstance(state, Play) and state.stage is not Stage.OPEN
        if two_left and not self.table.is_gathering:
            assert state.turn.clock.seconds == 30
            assert state.turn.clock.deadline is not None


@pytest.mark.parametrize("players", range(6, 16))
def test_fam_holds_together_however_it_is_played(players):
    FamMachine.run(players, games=5, steps=20)
