"""``metaphrast train encoder``."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import metaphrast
from metaphrast.cli import flags
from metaphrast.training.encoder.settings import Objective


def train_encoder(
    output: flags.OutputFolder,
    text: Annotated[
        Path | None,
        Argument(metavar="TEXT", help="A text, a file with both sides, or annotate's folder."),
    ] = None,
    translation: flags.Translation = None,
    recipe: Annotated[
        Path | None, Option(metavar="FILE", help="Data and settings in TOML, in place of TEXT.")
    ] = None,
    model: Annotated[
        str | None, Option(metavar="NAME", help="The Hugging Face name or folder to start from.")
    ] = None,
    objective: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help=f"Any of {', '.join(Objective)}; repeat it, or use commas. By default, "
            "supervised-so for links, mlm for a text alone, and else mlm, tlm, so and psi.",
        ),
    ] = None,
    links: Annotated[
        Path | None, Option(metavar="FILE", help="Pharaoh or NAACL lines for a tokenised TEXT.")
    ] = None,
    teacher: Annotated[
        bool, Option("--teacher", help="Learn from the default aligner's links.")
    ] = False,
    dev: Annotated[
        Path | None, Option(metavar="FILE", help="Word-aligned pairs to score at each checkpoint.")
    ] = None,
    dev_links: Annotated[
        Path | None, Option(metavar="FILE", help="Pharaoh or NAACL lines for a tokenised --dev.")
    ] = None,
    epochs: Annotated[int | None, Option(metavar="N", help="Default: 1.")] = None,
    learning_rate: Annotated[float | None, Option(metavar="X", help="Default: 2e-5.")] = None,
    batch_size: Annotated[int | None, Option(metavar="N", help="Pairs a pass. Default: 2.")] = None,
    accumulation: Annotated[
        int | None, Option(metavar="N", help="Passes a step. Default: 4.")
    ] = None,
    layer: Annotated[int | None, Option(metavar="N", help="The layer to align on: 8.")] = None,
    keep_layers: Annotated[int | None, Option(metavar="N", help="Drop the layers above.")] = None,
    freeze_embeddings: Annotated[
        bool, Option("--freeze-embeddings", help="Leave the subwords' vectors as they are.")
    ] = False,
    extractor: Annotated[str | None, Option(metavar="NAME", help="softmax or entmax15.")] = None,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="At most so many passages of each corpus.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Default: 42.")] = None,
    checkpoint_every: Annotated[int | None, Option(metavar="STEPS", help="Default: 500.")] = None,
    stop_after: Annotated[
        int | None, Option(metavar="STEPS", help="Save the model early. The run can be resumed.")
    ] = None,
    precision: Annotated[str | None, Option(metavar="NAME", help="auto, fp32 or bf16.")] = None,
    device: Annotated[str | None, Option(metavar="NAME", help="cpu, cuda, mps.")] = None,
    lang: flags.Lang = None,
    translation_lang: flags.TranslationLang = None,
    tokenized: flags.Tokenized = False,
    threads: flags.Threads = None,
) -> None:
    """Fine-tune a Hugging Face encoder for alignment, and print the model's folder.

    The same command resumes a run that was interrupted.
    """
    named = tuple(name for each in objective or () for name in each.replace(",", " ").split())
    folder = metaphrast.train_encoder(
        text,
        translation,
        output=output,
        recipe=recipe,
        model=model,
        links=links,
        teacher=teacher,
        dev=dev,
        dev_links=dev_links,
        lang=lang,
        translation_lang=translation_lang,
        tokenized=tokenized,
        sample=sample,
        device=device,
        threads=threads,
        objectives=named or None,
        epochs=epochs,
        learning_rate=learning_rate,
        batch_size=batch_size,
        accumulation=accumulation,
        layer=layer,
        keep_layers=keep_layers,
        freeze_embeddings=freeze_embeddings or None,
        extractor=extractor,
        seed=seed,
        checkpoint_every=checkpoint_every,
        stop_after=stop_after,
        precision=precision,
    )
    typer.echo(folder)
