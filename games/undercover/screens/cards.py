"""A player's card and who is out: the only parts that depend on a role before the end."""

from games.undercover.screens.parts import Dossier
from games.undercover.state import Story
from rooms.contract.parts import Badge, Group, Lineup, Note, Parts
from rooms.contract.table import People, Viewer
from rooms.contract.words import _


def card(story: Story, viewer: Viewer, people: People, *, small: bool = False) -> Parts:
    """Returns the viewer's own card. A Regular's and a Decoy's differ only by the word."""
    if viewer.me is None:
        return ()
    label = _("Hold to see your card") if small else _("Hold to peek")
    agent = None if small else people[viewer.me]._replace(away=False)
    if word := story.word_of(viewer.me):
        # Translators: A caption above the secret word.
        return (Dossier(label, _("Your word is"), word, small, agent),)
    # Translators: A caption above the word “Undercover”.
    return (Dossier(label, _("No word. You’re"), _("Undercover"), small, agent),)


def out_so_far(story: Story, people: People) -> Parts:
    # Translators: No longer in the game. It is a heading, and a stamp on one player.
    return (Group((Lineup(those_out(story, people)),), "list", _("Out")),) if story.exits else ()


def those_out(story: Story, people: People) -> tuple[Badge, ...]:
    """Lists who is out. An Undercover is named as one, and a Civilian's role stays secret."""
    return tuple(
        Badge(people[exit.seat], _("Undercover") if story.is_undercover(exit.seat) else "", "dim")
        for exit in story.exits
    )


def being_out(story: Story, viewer: Viewer) -> Parts:
    """Tells a player who was voted out so, in words that are the same for every role."""
    if any(exit.seat == viewer.me and exit.how != "left" for exit in story.exits):
        if story.house.ghosts:
            return (Note(_("You’re a Ghost: no more clues, but you still vote.")),)
        return (Note(_("You’re out: no more clues or votes. You still win if your side does.")),)
    return ()
