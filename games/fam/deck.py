"""Where a game's cards come from."""

from collections.abc import Iterable
from random import Random

from django.db.models import F

from games import languages, seen
from games.decks.own import access, editing
from games.fam import own_names
from games.fam.moves import SetUp
from games.fam.rules.choosing import MOST, ROWS, card_size
from games.fam.state import Card, Row
from games.models import Category, Identities, Identity, IdentityCard, IdentityCards, Slot
from games.seen import freshest_first, keys_in
from games.spelling import fold

# Enough for a full table of latecomers and second thoughts; a returned card can be drawn again.
CARDS_PER_MATCH = 2 * MOST


def categories(language: str = languages.ENGLISH) -> dict[int, str]:
    in_play = Category.objects.filter(retired=False, language=languages.of_decks(language))
    return dict(in_play.values_list("pk", "name"))


def languages_on_offer() -> dict[str, str]:
    in_play = Category.objects.filter(retired=False).order_by()
    return languages.on_offer(set(in_play.values_list("language", flat=True).distinct()))


def size(options: SetUp) -> int:
    if options.challenge is not None:
        return _identities(options).count() // ROWS
    return _cards(options).count()


def draw(room: int, options: SetUp, players: int, rng: Random) -> list[Card]:
    """Returns enough cards for one match, starting with those that the room has seen least."""
    most, wanted = CARDS_PER_MATCH + options.red_herrings, players + options.red_herrings
    own = own_names.names(room, options)
    if own is None:
        return _from_the_site(room, options, most, rng)
    editing.mark_used(access.chosen_in(room, own_names.KINDS, options.decks))
    rows = [own[key] for key in freshest_first(room, own, lambda key: [key], rng)]
    if not options.mix_in:
        return own_names.as_cards(rows, card_size(len(rows), wanted))[:most]
    dealt = set(keys_in(room))
    unseen = [row for row in rows if fold(row.identity) not in dealt]
    return own_names.mixed_into(_from_the_site(room, options, most, rng), unseen, wanted)


def start_again(room: int, options: SetUp) -> None:
    """Makes a used-up deck new again for the room's group."""
    own = own_names.names(room, options)
    names = set(own or ())
    if own is None or options.mix_in:
        every = _on_cards(options) if options.challenge is None else _identities(options)
        names.update(every.values_list("key", flat=True))
    seen.start_again(room, names.__contains__)


def _from_the_site(room: int, options: SetUp, most: int, rng: Random) -> list[Card]:
    if options.challenge is None:
        return _whole_cards(room, options, most, rng)
    names = _identities(options).values_list("key", "category__name", "name")
    freshest = freshest_first(room, names, lambda name: name[:1], rng)[: most * ROWS]
    rows = [Row(category, name) for _key, category, name in freshest]
    starts, language = range(0, len(rows) - ROWS + 1, ROWS), languages.of_decks(options.language)
    return [Card(tuple(rows[n : n + ROWS]), language=language) for n in starts]


def _whole_cards(room: int, options: SetUp, most: int, rng: Random) -> list[Card]:
    """Picks cards by their ids, and then reads the names of just those.

    The names are read apart because PostgreSQL can take minutes over a join of eleven new tables.
    """
    dealt = dict(Identity.objects.filter(key__in=keys_in(room)).values_list("pk", "key"))
    stored = _cards(options).values_list("pk", *Slot.values)
    freshest = freshest_first(room, stored, lambda ids: [dealt.get(n, "") for n in ids[1:]], rng)
    drawn = freshest[:most]
    wanted = Identity.objects.filter(pk__in=[each for _pk, *ids in drawn for each in ids])
    named = wanted.values_list("pk", "category__name", "name")
    row_of = {pk: Row(category, name) for pk, category, name in named}
    return [Card(tuple(row_of[each] for each in ids), pk) for pk, *ids in drawn]


def keys(card: Card) -> list[str]:
    return [fold(row.identity) for row in card.rows]


def count_dud(card: int) -> None:
    IdentityCard.objects.filter(pk=card).update(flagged=F("flagged") + 1)


def count_dud_names(category: str, names: Iterable[str], language: str) -> None:
    """Adds one flag to each of these names, for a Challenge card, which is not a stored card."""
    duds = Identity.objects.filter(category__name=category, key__in=[fold(name) for name in names])
    duds.filter(category__language=language).update(flagged=F("flagged") + 1)


def _identities(options: SetUp) -> Identities:
    names = Identity.objects.playable().filter(
        category=options.challenge, known_in__in=languages.known_in(options.language)
    )
    return names.known_to_children() if options.cards == "children" else names


def _on_cards(options: SetUp) -> Identities:
    ids = {each for card in _cards(options).values_list(*Slot.values) for each in card}
    return Identity.objects.filter(pk__in=ids)


def _cards(options: SetUp) -> IdentityCards:
    cards = IdentityCard.objects.for_a_room_in(options.language)
    return cards.filter(for_children=True) if options.cards == "children" else cards
