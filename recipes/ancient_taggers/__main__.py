"""Train the Greek and Latin taggers on our own projection."""

from metaphrast import languages
from metaphrast.taggers.ancient import SHIPPED
from metaphrast.training.tagger.compact import fit
from metaphrast.training.tagger.examples import Work
from recipes.ancient_taggers import corpus
from recipes.ancient_taggers.dictionaries import gazetteer, listed, with_peoples
from recipes.ancient_taggers.drills import greek_drill, latin_drill
from recipes.ancient_taggers.rounds import half, projected, voter_for

_OTHER = {"grc": "lat", "lat": "grc"}
_EPOCHS = {"grc": 8, "lat": 5}


def main() -> None:
    """Write both models into the package."""
    works = {code: corpus.ready(corpus.with_english(code), code) for code in SHIPPED}
    voters = {code: [voter_for(wanted, works[code], code) for wanted in (0, 1)] for code in SHIPPED}
    fragments = corpus.fragments()
    examples: dict[str, list[Work]] = {}
    for code, other in _OTHER.items():
        tagged = corpus.with_translation_names(fragments[code], voters[other][0])
        found = [
            projected(work, (code, "eng"), voters[code][half(name)])
            for name, work in works[code].items()
        ]
        examples[code] = with_peoples(
            [*found, projected(tagged, (code, other), voters[code][0])], code
        )
    for code, other in _OTHER.items():
        names = listed(code)
        fit(
            examples[code],
            languages.get(code),
            listed=names,
            gazetteer=gazetteer(code, examples[other]),
            variant=latin_drill(names) if code == "lat" else greek_drill(examples[code]),
            epochs=_EPOCHS[code],
        ).save(SHIPPED[code])


if __name__ == "__main__":
    main()
