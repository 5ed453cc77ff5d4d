import csv
from pathlib import Path

import pytest

from rooms.state.rude_words import is_rude

INNOCENT = """
Dick Van Dyke, Moby Dick, Philip K. Dick, Dick, Dickson, Dickens, Scunthorpe, Cockburn,
Essex, Penistone, Montenegro, Hitchcock, Cummins, Cumberbatch, Sexton, Slutsky, Wankhede, Pissarro,
Anusha, Lakshit, Harshit, Yamashita, Fukuda, Fu, Bích, Phúc, Pornchanok, Kikelomo, Mahboob, Dildora,
György, Rangga, Analía, Fagan, Семен, Ana L., Anu S, Kung Fu Panda, Boeing 717, cocktail, assassin,
therapist, shiitake, analysis, class, pussycat, blue tit, The pen is blue, 🦊"""
RUDE = """
FUCK, f u c k, f.u.c.k, fu ck, fuc k, f*ck, fuuuck, fück, ｆｕｃｋ, fu\u200bck, fuсk,
xXfuckXx,
sh1t, $hit, sh*t, 5 h 1 t, sh it, shiiiit, shitty, bullshit, a55, ass69, asshole, b!tch, p3nis,
d1ck, big dick, dickhead, Dick Van Shit, blow job, wanker, cocksucker, n1gger, pornhub"""


def listed(text):
    return [each.strip() for each in text.split(",")]


@pytest.mark.parametrize("text", listed(INNOCENT))
def test_a_real_name_or_a_harmless_word_passes(text):
    assert not is_rude(text)


@pytest.mark.parametrize("text", listed(RUDE))
def test_a_rude_word_is_found_however_it_is_typed(text):
    assert is_rude(text)


def test_everything_in_the_shipped_decks_passes_but_the_cheeky_pack():
    files = [file for file in Path("games/decks/shipped").rglob("*.csv") if file.stem != "cheeky"]
    rows = (row for file in files for row in csv.reader(file.read_text("utf-8").splitlines()))
    entries = {entry for row in rows for cell in row for entry in cell.split("|")}
    assert len(entries) > 5000
    assert [entry for entry in entries if is_rude(entry)] == []
