"""The rules for starting a round and giving its clues."""

from dataclasses import replace

from games.undercover.rules.house import chosen_formats, typed_clues
from games.undercover.state import Acting, Clues, Format, Peeking, Round, Story, Typing
from rooms.contract.clock import Clock
from rooms.contract.moves import must_speak_for
from rooms.contract.table import Scene, Seat, Viewer

CHARADES_SECONDS = 5
WARM_UP_SECONDS = 3


def got_it(peeking: Peeking, seat: Seat, scene: Scene) -> Peeking | Clues | Typing:
    ready = tuple(sorted({*peeking.ready, seat}))
    return begin_when_ready(replace(peeking, ready=ready), scene)


def begin_when_ready(peeking: Peeking, scene: Scene) -> Peeking | Clues | Typing:
    everyone = set(peeking.story.living) <= set(peeking.ready)
    return begin(peeking.story, scene) if everyone else peeking


def allowed_formats(story: Story) -> list[Format]:
    if not story.rounds:
        return [Format.CLUE_WORD]
    spent = {round.format for round in story.rounds} - {Format.CLUE_WORD}
    if story.pair.hard_to_rhyme:
        spent.add(Format.RHYMING_WORD)
    return [format for format in chosen_formats.in_the_draw(story) if format not in spent]


def begin(story: Story, scene: Scene) -> Clues | Typing:
    """Starts a round with a random format and a random first speaker.

    Undercovers start as often as anyone, because sparing them would give them away.
    """
    round = Round(scene.rng.choice(allowed_formats(story)), scene.rng.choice(story.living))
    story = replace(story, rounds=(*story.rounds, round), stretch=scene.allow(1))
    return typed_clues.begin(story, scene) or Clues(story)


def back_to_clues(story: Story, scene: Scene) -> Clues | Typing:
    was_mimed = story.rounds[-1].format is Format.CHARADES
    return typed_clues.begin(story, scene) or Clues(story, acted=was_mimed)


def start_charades(clues: Clues, by: Viewer, scene: Scene) -> Acting:
    must_speak_for(by, clues.story.speaking_order[0])
    return _warm_up(clues.story, typed_clues.speakers(clues.story)[0], scene)


def time_up(acting: Acting, scene: Scene) -> Acting | Clues:
    if acting.warming_up:
        clock = Clock.start(scene.allow(CHARADES_SECONDS), scene.now)
        return replace(acting, warming_up=False, clock=clock)
    return next_actor(acting, scene)


def next_actor(acting: Acting, scene: Scene) -> Acting | Clues:
    order = typed_clues.speakers(acting.story)
    still_to_act = order[order.index(acting.actor) + 1 :]
    if not still_to_act:
        return Clues(acting.story, acted=True)
    return _warm_up(acting.story, still_to_act[0], scene)


def _warm_up(story: Story, actor: Seat, scene: Scene) -> Acting:
    clock = Clock.start(scene.allow(WARM_UP_SECONDS), scene.now)
    return Acting(story, actor, warming_up=True, clock=clock)
