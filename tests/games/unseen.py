from rooms import forms, writer


def tap_unseen(room, guest, verb, **values):
    """A tap through the room's writer with no page drawn, for getting to the point of a test."""
    party, visitor = room.party, guest.visitor
    form = {name: [str(value)] for name, value in {"do": verb, **values}.items()}
    form["step"] = [party.step(visitor, timely=forms.kind_of(form, party.game).timely)]
    assert writer.tap(room.id, visitor, form, party).refusal is None
