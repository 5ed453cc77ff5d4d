import pytest

from games.undercover.rules.judge import is_right
from games.undercover.state import Pair, Word


def counts(guess, word, decoy="Wheelbarrow"):
    return is_right(guess, Pair(Word(word), Word(decoy)))


@pytest.mark.parametrize(
    ("guess", "word"),
    [
        (" The Ice-Creams! ", "ice cream"),
        ("cafe", "café"),
        ("STRASSE", "Straße"),
        ("tea pot", "Teapot"),
        ("jack o lantern", "Jack-o’-lantern"),
        ("an apple", "Apple"),
        ("A pear", "Pear"),
        ("the “kettle”", "Kettle"),
        ("fish and chips", "Fish & Chips"),
        ("r and b", "R&B"),
        ("oeuf", "Œuf"),
        ("lodz", "Łódź"),
        ("ISIK", "Işık"),
        ("istanbul", "İstanbul"),
        ("smorrebrod", "Smørrebrød"),
        ("muesli", "Müsli"),
        ("musli", "Müsli"),
        ("елка", "Ёлка"),
        ("mister bean", "Mr Bean"),
        ("mrbean", "Mr. Bean"),
        ("Dr.Who", "Doctor Who"),
        ("seven up", "7UP"),
        ("the 3 bears", "Three Bears"),
        ("c sharp", "C#"),
        ("ice creams", "Ice cream"),
        ("school buses", "School bus"),
        ("smurfs", "Smurf"),
    ],
)
def test_how_a_word_is_written_does_not_matter(guess, word):
    assert counts(guess, word)
    assert counts(word, guess)


PLURALS = """
    cat/cats glass/glasses box/boxes tomato/tomatoes beach/beaches cherry/cherries key/keys
    wolf/wolves leaf/leaves knife/knives cactus/cacti mouse/mice die/dice snowman/snowmen
    person/people child/children foot/feet tooth/teeth goose/geese ox/oxen quiz/quizzes oasis/oases
"""


@pytest.mark.parametrize("forms", PLURALS.split())
def test_singular_and_plural_are_the_same_word(forms):
    singular, plural = forms.split("/")
    assert counts(singular, plural)
    assert counts(plural, singular)


@pytest.mark.parametrize(
    ("guess", "word"),
    [
        ("donkey", "monkey"),
        ("cat", "catfish"),
        ("ketle", "kettle"),
        ("princes", "princess"),
        ("corn", "acorn"),
        ("car", "cares"),
        ("cafe", "caves"),
        ("cream", "ice cream"),
        ("?", "!"),
        ("new", "News"),
        ("bu", "Bus"),
        ("school bu", "School bus"),
        ("len", "Lens"),
        ("physic", "Physics"),
        ("C", "C#"),
        ("C", "C++"),
        ("PS4", "PS5"),
        ("мои", "Мой"),
        ("か", "が"),
        ("是", "事"),
    ],
)
def test_there_is_no_fuzzy_match(guess, word):
    assert not counts(guess, word)
    assert not counts(word, guess)


def test_the_words_other_spellings_count_but_not_the_decoys():
    pair = Pair(Word("Doughnut", ("Donut",)), Word("Bagel", ("Beigel",)))
    assert is_right("donuts", pair)
    assert not is_right("beigel", pair)


def test_the_decoy_word_is_wrong_even_when_it_looks_like_the_words_plural():
    assert not counts("glasses", "Glass", decoy="Glasses")
    assert counts("glass", "Glass", decoy="Glasses")


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("Colour", "Color"),
        ("Neighbours", "Neighbor"),
        ("The theatre", "Theaters"),
        ("Grey moustache", "Gray mustache"),
        ("Pyjamas", "Pajamas"),
        ("Jewellery", "Jewelry"),
        ("Organiser", "Organizer"),
    ],
)
def test_the_other_countrys_spelling_counts(british, american):
    assert counts(british, american)
    assert counts(american, british)


def test_the_other_countrys_spelling_does_not_make_another_word_right():
    assert not counts("tire", "Tyre", decoy="Tire")
    assert not counts("four", "For")
    assert not counts("prize", "Prise")
    assert not counts("surprize", "Surprise")
