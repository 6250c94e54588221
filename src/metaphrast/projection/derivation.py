"""Signs that a word is made from the name that renders it: Ναζωραῖος, "of Nazareth"."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from metaphrast.projection.candidates import Candidate
from metaphrast.projection.namehood import Floats
from metaphrast.projection.sightings import Sighting
from metaphrast.projection.text import Text

_ADJECTIVE = "a"
_OF = frozenset({"of", "from", "de", "du", "von", "di", "da"})
_PEOPLE = re.compile(r"people|m[ae]n|wom[ae]n|(?:citizen|inhabitant|native)s?|those")
# In skeletons, Greek and Latin have much the same suffixes, and Coptic borrows the Greek ones.
_ETHNIC = re.compile(
    r"(ai|ia?k|ens|[aei]n|[aio]t|i)(?:o[snmi]?|ois(?:in?)?|u[sm]?|orum|i|[ei]s|ibus|ium)$"
    r"|(e)(?:us|on|is|as|usin?|es)$"
)
_SHRINE = "(?:temple|shrine|sanctuary|precinct)"
_SHRINE_OF = re.compile(f"{_SHRINE} of", re.IGNORECASE)
_ONES_SHRINE = re.compile(f"['’]s?{_SHRINE}")
_NEUTER = re.compile(r"(?:[ia]i|[ie])(?:on|ou|o|um)$")
_OWN_I = re.compile(r"[ie](?:[ou][smn]?)$")


def is_shrine(sighting: Sighting, skeleton: str) -> bool:
    """Whether one word is the whole of "the temple of Hera": Ἡραῖον, but not Ἀσκληπιοῦ."""
    tokens, entity = sighting.mention.side.tokens, sighting.mention.entity
    before = " ".join(tokens[max(entity.start - 2, 0) : entity.start])
    after = "".join(tokens[entity.end : entity.end + 3])
    return (
        bool(_SHRINE_OF.fullmatch(before) or _ONES_SHRINE.match(after))
        and skeleton[:3] == sighting.name[:3]
        and bool(_NEUTER.search(skeleton))
        and not (sighting.mention.given or _OWN_I.search(sighting.name))
    )


def signs(names: Sequence[Candidate], text: Text) -> Floats:
    """(signs, names). But for the part of speech, each is a mean over the word's occurrences."""
    seen: dict[str, list[tuple[bool, ...]]] = defaultdict(list)
    for name in names:
        if (best := name.best) and best.mention.entity.type == "LOC":
            tokens, start = best.mention.side.tokens, best.mention.entity.start
            far, near = (tokens[at].lower() if at >= 0 else "" for at in (start - 2, start - 1))
            found = _ETHNIC.search(skeleton := text.skeleton(name.form))
            seen[name.headword].append(
                (
                    len(skeleton) > len(best.name) + 1,
                    near in _OF,
                    near in _OF and bool(_PEOPLE.fullmatch(far)),
                    bool(found and (found[1] or found[2]) not in best.name[-4:]),
                )
            )
    means = {headword: np.sum(found, 0) / (len(found) + 0.5) for headword, found in seen.items()}
    headwords = list(dict.fromkeys(name.headword for name in names))
    parts = text.language.parts_of_speech(headwords)
    rows = {
        headword: (part == _ADJECTIVE, *means.get(headword, (0, 0, 0, 0)))
        for headword, part in zip(headwords, parts, strict=True)
    }
    return np.array([rows[name.headword] for name in names], float).T
