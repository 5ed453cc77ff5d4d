"""Builds lists to import, and rows of the decks for a test to start from."""

from io import BytesIO

from openpyxl import Workbook

from games.models import Category, Identity, IdentityCard, Pack, Slot, WordPair

PAIRS = [("Harp", "Lyre"), ("Éclair", "Doughnut"), ("Fire engine", "Tow truck"), ("Piñata", "Kite")]
FIVE = ["Pingu", "Ada Lovelace", "Björk", "Tom Hanks", "Pelé"]
OTHER_FIVE = ["Asterix", "Nero", "Sting", "Judi Dench", "Mo Farah"]


def lines(pattern, *, above="", end="\n"):
    """`PAIRS`, each written by `pattern` from its number `n` and its words `a` and `b`."""
    rows = [pattern.format(n=n, a=a, b=b) for n, (a, b) in enumerate(PAIRS, 1)]
    return end.join([*above.splitlines(), *rows, ""])


def xlsx(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def pair(word, decoy, pack="Mine", language="en", **fields):
    pack, _ = Pack.objects.get_or_create(name=pack, language=language)
    return WordPair.objects.create(pack=pack, word=word, decoy=decoy, **fields)


def identity(name, slot, language="en", **fields):
    category, _ = Category.objects.get_or_create(
        name=Slot(slot).label, slot=slot, language=language
    )
    return Identity.objects.create(category=category, name=name, **fields)


def card(names, language="en", **fields):
    five = {
        slot: identity(name, slot, language) for slot, name in zip(Slot.values, names, strict=True)
    }
    return IdentityCard.objects.create(language=language, **five, **fields)


def stored_pairs():
    return list(WordPair.objects.order_by("pk").values_list("pack__name", "word", "decoy"))


def stored_cards():
    return [[each.name for each in card.identities] for card in IdentityCard.objects.order_by("pk")]
