"""Tell a text's language from its script and its commonest words."""

import re
import unicodedata
from collections import Counter

from metaphrast.languages.characters import bare

_SAMPLE = 20_000
_SCRIPTS = {"GREEK": "grc", "COPTIC": "cop", "SYRIAC": "syr"}
_COMMON = {
    "eng": "the and of to that he his was is with for they it not which you be have from by are "
    "him them this but were had shall will who their we she her at on an or when there thou "
    "came come said sent went gave made took king man men god",
    "lat": "et est non cum ad ut quod sed qui quae ab ex sunt esse atque enim autem eius ejus per "
    "ac nec neque quam hoc etiam erat inter eum eos aut sibi tamen quia quid ille haec omnes",
    "por": "o os nao do da dos das em um uma para com ao aos por ele eles mas seu sua foi lhe "
    "porque voce isso pelo pela sao tambem quando",
    "und": "der die das und nicht ist den dem ein zu von le les des du dans une il pas pour au "
    "che di della gli sono el los las y del het een van",
}
_WORDS = {code: frozenset(words.split()) for code, words in _COMMON.items()}
_LATIN_ENDING = re.compile(
    r"(?:[^aeo]um|[^aeo]us|ae|[^aeo]am|[^aeoh]em|ibus|[^aeu]it|unt|atur|que)$"
)
_ENGLISH_SPELLING = re.compile(r"w|sh|gh|ing$|[^a]ed$|y$|ee|oo")


def detect(text: str) -> str:
    """The ISO 639 code of a text's language, or ``und`` where it is none that we know."""
    sample = text[:: len(text) // _SAMPLE + 1]
    scripts: Counter[str] = Counter()
    for character, count in Counter(filter(str.isalpha, sample)).items():
        scripts[unicodedata.name(character, "").partition(" ")[0]] += count
    if not scripts:
        return "und"
    script = scripts.most_common(1)[0][0]
    return _latin_script(text[:_SAMPLE]) if script == "LATIN" else _SCRIPTS.get(script, "und")


def _latin_script(text: str) -> str:
    words = re.findall(r"[^\W\d_]+", bare(text).replace("æ", "ae"))
    scores = {code: float(sum(word in known for word in words)) for code, known in _WORDS.items()}
    # A few words may hold no common one, but their spelling still tells.
    scores["lat"] += sum(bool(_LATIN_ENDING.search(word.replace("qv", "qu"))) for word in words) / 2
    scores["eng"] += sum(bool(_ENGLISH_SPELLING.search(word)) for word in words) / 4
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0.09 * len(words) else "und"
