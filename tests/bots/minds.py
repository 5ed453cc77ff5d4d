"""Decides what a bot taps next, from its own page and nothing else."""

# In order of preference. A host leaves alone the tools that act for somebody else.
_HOST = ("resume", "everyone_here", "read_next", "start_with", "skip_gather")
_HOST += ("call_vote", "vote_again", "vote_out")
_PLAYER = ("lock_in", "read_next", "ask", "got_it", "confirm_guess", "take_along")
_HIDES = 0.1
_RIGHT_GUESSES = 0.6
_VOTES_WITH_THE_CROWD = 0.85


class Mind:
    def is_done(self, page):
        return page.is_over


class Host(Mind):
    def __init__(self, players, options, rng):
        self._players, self._options, self._rng = players, options, rng

    def choose(self, page):
        if "set_up" in page.verbs:
            return self._in_lobby(page)
        if "pass_clue" in page.verbs:  # Somebody is typing.
            return _any_of(page, ("hide_clue",), self._rng) if self._rng.random() < _HIDES else None
        return _any_of(page, ("deal", *_HOST), self._rng)

    def _in_lobby(self, page):
        set_up = page.form("set_up")
        if set_up.data(**self._options) != set_up.data():
            return set_up.data(**self._options)
        if page.headline == f"{self._players} in the room":
            return page.form("deal").data()
        return None


class Player(Mind):
    def __init__(self, name, rng):
        self._name, self._rng = name, rng

    def choose(self, page):
        if "join" in page.verbs:
            return page.form("join").data(name=self._name)
        if "answer" in page.verbs:
            # Bots cannot speak, so chance says whether the guess was right.
            return page.form("answer", correct=self._rng.random() < _RIGHT_GUESSES).data()
        if "type_guess" in page.verbs:
            return page.form("type_guess").data(guess="Wheelbarrow")
        if "clue" in page.verbs:
            is_charades = "emoji" in page.text("#board .asks")
            return page.form("clue").data(clue="🔥" if is_charades else "Round")
        if "vote" in page.verbs and page.dom.css_first("[data-my-turn]"):
            return self._vote(list(page.forms_for("vote")))
        return _any_of(page, _PLAYER, self._rng)

    def _vote(self, ballots):
        """Most pick the first name, or every vote would be a tie."""
        follows = self._rng.random() < _VOTES_WITH_THE_CROWD
        return (ballots[0] if follows else self._rng.choice(ballots)).data()


def _any_of(page, verbs, rng):
    for verb in verbs:
        if forms := list(page.forms_for(verb)):
            form = rng.choice(forms)
            return form.data(**{name: rng.choice(among) for name, among in form.choices.items()})
    return None
