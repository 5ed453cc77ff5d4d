from dataclasses import replace

from games.undercover import moves
from games.undercover.game import Undercover
from games.undercover.rules import deal
from games.undercover.rules.house import typed_clues
from games.undercover.screens.parts import Suspects
from games.undercover.state import House, Pair, Peeking, Role, Round, Story, Way, Word
from rooms.contract.parts import Group, Secret
from rooms.contract.table import Table as Seats
from tests.games import table

PAIR = Pair(Word("Kettle"), Word("Teapot"), id=1)
ROLES = {"R": Role.REGULAR, "D": Role.DECOY, "U": Role.UNDERCOVER}


class Player(table.Player):
    @property
    def card(self):
        (secret,) = self.sees(Secret)
        return table.said(secret.secret)

    @property
    def offers(self):
        """The moves on this phone, but for "I don't know this word", which every phone has."""
        return [move for move in super().offers if move != moves.DontKnow()]

    def votes(self, suspect):
        self.taps(moves.Vote(suspect))

    def guesses(self, word):
        self.taps(moves.TypeGuess(word))
        self.taps(moves.ConfirmGuess())


class Table(table.Table):
    """`roles` has a letter a seat. By default Ana and Ben are Undercover, and Cleo the Decoy."""

    game = Undercover()
    Player = Player

    def __init__(self, roles="UUDRRRR", *, way=Way.POINT, pair=PAIR, seed=1, **house):
        super().__init__(len(roles), seed)
        cast = {seat: ROLES[role] for seat, role in enumerate(roles, 1)}
        self.state = Peeking(Story(pair, cast, way, house=House(**house)))

    @classmethod
    def dealt(cls, players, *, seed=1, **options):
        return cls("R" * players, seed=seed).deal(**options)

    def deal(self, *, shares_a_phone=False, apart=False, pair=PAIR, **options):
        seats = Seats(self.everyone, shares_a_phone, apart)
        self.state = deal.deal(pair, moves.SetUp(**options), seats, self.rng)
        return self

    @property
    def story(self):
        return self.state.story

    @property
    def living(self):
        return [self.at(seat) for seat in self.story.living]

    @property
    def round(self):
        return len(self.story.rounds)

    @property
    def shown_as_out(self):
        """Who is out, with their captions, which a phone's list and the TV's line-up agree on."""
        (listed,) = (group.parts[0] for group in self.at(1).sees(Group) if group.heading)
        (line,) = self.tv.sees(Suspects)
        assert listed.badges == tuple(b for b in line.badges if b.person.seat in line.out)
        return {badge.person.name: table.said(badge.caption) for badge in listed.badges}

    @property
    def speaking_order(self):
        (line,) = self.tv.sees(Suspects)
        return [badge.person.seat for badge in line.badges if badge.person.seat not in line.out]

    def start(self):
        self.host.taps(moves.StartAnyway())
        return self

    def rig_round(self, format, starter):
        rounds = (*self.story.rounds[:-1], Round(format, starter))
        self.state = replace(self.state, story=replace(self.story, rounds=rounds))

    def retype(self, format, starter):
        """Starts this round of typed clues again, with a format and a starter of the test's own."""
        self.rig_round(format, starter)
        self.state = typed_clues.next_turn(self.story, self.scene)
        return self

    def open_vote(self):
        self.host.taps(moves.CallVote())
        self.wait(3)
        return self

    def all_vote(self, *suspects):
        for voter, suspect in zip(self.living, suspects, strict=True):
            voter.votes(suspect)

    def point_out(self, *suspects):
        for suspect in suspects:
            self.open_vote().host.taps(moves.VoteOut(suspect))
