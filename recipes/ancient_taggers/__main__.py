"""Train the Greek and Latin taggers on our own projection."""

from metaphrast import languages
from metaphrast.taggers.ancient import SHIPPED
from metaphrast.training.tagger.compact import fit
from recipes.ancient_taggers import corpus
from recipes.ancient_taggers.dictionaries import listed
from recipes.ancient_taggers.drills import drill
from recipes.ancient_taggers.rounds import half, projected, voter_for


def main() -> None:
    """Write both models into the package."""
    works = {code: corpus.ready(corpus.with_english(code), code) for code in SHIPPED}
    voters = {code: [voter_for(wanted, works[code], code) for wanted in (0, 1)] for code in SHIPPED}
    fragments = corpus.fragments()
    for code, other in (("grc", "lat"), ("lat", "grc")):
        examples = [
            projected(work, (code, "eng"), voters[code][half(name)])
            for name, work in works[code].items()
        ]
        tagged = corpus.with_translation_names(fragments[code], voters[other][0])
        examples.append(projected(tagged, (code, other), voters[code][0]))
        names, language = listed(code), languages.get(code)
        if code == "lat":
            model = fit(examples, language, listed=names, variant=drill(names), epochs=5)
        else:
            model = fit(examples, language, listed=names)
        model.save(SHIPPED[code])


if __name__ == "__main__":
    main()
