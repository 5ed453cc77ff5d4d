"""Stories of one person learning each game among stand-ins."""

from tests.support.solo import SoloRoom


def learning_alone(album):
    for game in ("undercover", "fam"):
        room, seen = SoloRoom(game), set()
        album.show(f"solo-{game}-lesson", room.learner)
        for stored in room.play():
            if (phase := stored.match.state.phase) not in seen:
                seen.add(phase)
                album.show(f"solo-{game}-{phase.replace('_', '-')}", room.learner)
        album.show(f"solo-{game}-menu", room.learner, press=("Menu",))


STORIES = [learning_alone]
