"""``metaphrast train aligner``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import metaphrast
from metaphrast.cli import flags
from metaphrast.cli.console import counted, say


def train_aligner(
    text: Annotated[
        Path,
        Argument(metavar="TEXT", help="A text, a file with both sides, or annotate's folder."),
    ],
    output: flags.OutputFolder,
    translation: flags.Translation = None,
    links: Annotated[
        Path | None, Option(metavar="FILE", help="Pharaoh or NAACL lines for a tokenised TEXT.")
    ] = None,
    aligned: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="More word-aligned passages: JSON Lines, Ugarit. Repeatable."),
    ] = None,
    model: Annotated[
        Path | None, Option(metavar="DIR", help="Start from this, not from the shipped model.")
    ] = None,
    lang: flags.Lang = None,
    translation_lang: flags.TranslationLang = None,
    tokenized: flags.Tokenized = False,
    epochs: Annotated[int, Option(min=1, metavar="N", help="Passes over the links.")] = 5,
    seed: Annotated[int, Option(min=0, metavar="N", help="Of the split and of training.")] = 0,
    threads: flags.Threads = None,
) -> None:
    """Adapt the default aligner to your sentence pairs and, if you have any, word links."""
    report = metaphrast.train_aligner(
        text,
        translation,
        output=output,
        links=links,
        aligned=aligned or (),
        model=model,
        lang=lang,
        translation_lang=translation_lang,
        tokenized=tokenized,
        epochs=epochs,
        seed=seed,
        threads=threads,
    )
    say(
        f"Counted {counted(report['sentence_pairs'], 'sentence pair')}, "
        f"and learnt from the links of {report['word_aligned']:,}."
    )
    if scores := report["aer"]:
        say(
            f"AER on {counted(report['set_aside'], 'passage')} set aside: "
            f"{scores['before']:.1f} before, {scores['after']:.1f} after."
        )
    say(f"To use the model: metaphrast align TEXT TRANSLATION --model {output}")
