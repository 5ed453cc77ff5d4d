from rooms.contract.sharing import shared, within


def test_only_the_very_same_objects_share_what_was_built():
    copy, first, equal = shared(lambda *given: list(given)), [1], [1]
    built = copy(first)
    assert copy(first) is built
    assert copy(equal) is not built
    assert [copy(first, equal), copy(first)] == [[first, equal], [first]]


def test_a_room_keeps_what_was_built_while_another_room_is_drawn():
    copy, ours, theirs, state = shared(list), {}, {}, [1]
    with within(ours):
        built = copy(state)
    with within(theirs):
        assert copy(state) is not built
        copy([2])
    with within(ours):
        assert copy(state) is built
