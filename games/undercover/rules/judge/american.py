"""Respells a British word the American way, so that either spelling can be compared with both."""

import re

# The one library for this, breame, has no wheel and makes groyne "groin".
_OUR = """arm behavi col endeav fav flav glam harb hon hum lab neighb od parl rum sav savi splend
    tum val vap vig"""
_PATTERNS = (
    (rf"({'|'.join(_OUR.split())})our", r"\1or"),
    (r"(calib|cent|fib|lit|lust|met|sab|scept|somb|spect|theat)re(?=s?$|piece|glass)", r"\1er"),
    (r"(\w\w(?:[ago]n|[aio]l|[aeou]r|[aio]t|ic|im|og)i|aly)s(?=(?:e[dr]?|ing|ation)s?$)", r"\1z"),
    (
        r"(cancel|counsel|jewel|label|marvel|model|snorkel|travel|tunnel|wool|chil)l(?=[eioy])",
        r"\1",
    ),
    (r"(?<=\w{3}log)ue(?=s?$)", ""),
    (r"(defen|licen|offen|preten)ce", r"\1se"),
    (r"(an|arch|encyclop|f|h|leuk|orthop|p)ae(?=[cdmos])", r"\1e"),
)
_WORDS = """aeroplane/airplane ageing/aging aluminium/aluminum artefact/artifact axe/ax cheque/check
    cosy/cozy diarrhoea/diarrhea disc/disk doughnut/donut draught/draft foetus/fetus grey/gray
    jewelery/jewelry judgement/judgment kerb/curb liquorice/licorice manoeuvre/maneuver mould/mold
    moustache/mustache mum/mom omelette/omelet plough/plow practise/practice programme/program
    pyjama/pajama sceptic/skeptic sulphur/sulfur tyre/tire whisky/whiskey yoghurt/yogurt"""
_AMERICAN = dict(pair.split("/") for pair in _WORDS.split())


def american(word: str) -> str:
    singular = word.removesuffix("s")
    if singular in _AMERICAN:
        return _AMERICAN[singular] + word[len(singular) :]
    for pattern, replacement in _PATTERNS:
        word = re.sub(pattern, replacement, word)
    return _AMERICAN.get(word, word)
