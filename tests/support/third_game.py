"""High Card: everyone is dealt a secret number, and the highest wins. The smallest whole game."""

from dataclasses import dataclass, replace

from rooms.contract.clock import Clock, Dial
from rooms.contract.codec import Codec
from rooms.contract.game import Box, Briefing, Game
from rooms.contract.moves import HostMove, Move, not_now
from rooms.contract.parts import Bubbles, LessonCard, Note, Prompt, Screen, Secret, Tap
from rooms.contract.words import _


@dataclass(frozen=True)
class Hands:
    cards: dict[int, int]
    hidden: tuple[int, ...]
    clock: Clock

    @property
    def winner(self):
        return None if self.hidden else max(self.cards, key=self.cards.get)

    def shown_by(self, seat):
        return replace(self, hidden=tuple(other for other in self.hidden if other != seat))


@dataclass(frozen=True)
class SetUp(HostMove):
    seconds: int = 20


@dataclass(frozen=True)
class ShowCard(Move):
    pass


class HighCard(Game):
    key = "high_card"
    box = Box(
        title=_("High Card"),
        icon="🃏",
        blurb=_("The highest number wins."),
        fewest=2,
        most=10,
        deal_label=_("Deal"),
        lesson=(LessonCard(Bubbles(((0, _("99!")),)), _("Show it"), _("That’s all.")),),
        scoring=_("The winner gets a point."),
        rules_template="high_card.html",
    )
    moves = (ShowCard,)
    default_options = SetUp()
    codec = Codec(Hands)

    def setup(self, options, table):
        return Briefing(_("%(count)s seconds", count=options.seconds))

    def deal(self, room, options, table, scene):
        cards = dict(zip(table.seats, scene.rng.sample(range(100), len(table.seats)), strict=True))
        return Hands(cards, table.seats, Clock.start(options.seconds, scene.now))

    def play(self, state, move, by, scene):
        if by.me not in state.hidden:
            raise not_now()
        return state.shown_by(by.me)

    def players(self, state):
        return tuple(state.cards)

    def leave(self, state, seat, scene):
        return state.shown_by(seat)

    def question(self, state):
        return state.winner

    def waiting_for(self, state):
        return state.hidden

    def dials(self, state):
        return (Dial(_("Timer"), state.clock),) if state.hidden else ()

    def deadline(self, state):
        return state.clock.deadline if state.hidden else None

    def expire(self, state, scene):
        return replace(state, hidden=())

    def screen(self, state, viewer, people):
        if state.winner:
            return Screen(Prompt(_("%(name)s wins", name=people[state.winner])))
        if viewer.me not in state.hidden:
            return Screen(Prompt(_("Show your cards")))
        card = Secret(_("Hold to peek"), _("Your number"), str(state.cards[viewer.me]))
        return Screen(Prompt(_("Your card")), (card,), (Tap(_("Show"), ShowCard(), "main"),))

    def points(self, state):
        return state.winner and {seat: int(seat == state.winner) for seat in state.cards}

    def recap(self, match, snapshot, people):
        return (Note(_("%(name)s wins", name=people[self.codec.load(snapshot).winner])),)
