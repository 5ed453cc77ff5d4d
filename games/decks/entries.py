"""What one good row of a list says."""

from dataclasses import dataclass

from games.spelling import pair_key


@dataclass(frozen=True, slots=True)
class PairEntry:
    line: int
    word: str
    decoy: str
    word_also: str = ""
    decoy_also: str = ""
    hard_to_rhyme: bool = False

    @property
    def key(self) -> str:
        return pair_key(self.word, self.decoy)
