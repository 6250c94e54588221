"""``metaphrast awesome-align``, whose flags are spelt with underscores, as that program's are."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option


def _flag(name: str, metavar: str, purpose: str) -> Any:
    return Option(f"--{name}", metavar=metavar, help=purpose)


_IDLE = "Accepted, and without effect."


def awesome_align(
    data_file: Annotated[Path, _flag("data_file", "FILE", "Tokenised 'source ||| target' lines.")],
    output_file: Annotated[Path, _flag("output_file", "FILE", "A line of i-j links for each.")],
    model: Annotated[
        str | None,
        _flag(
            "model_name_or_path",
            "NAME",
            "A Hugging Face name or folder, or metaphrast for the default aligner.",
        ),
    ] = None,
    config: Annotated[str | None, _flag("config_name", "NAME", "If not the model's.")] = None,
    tokenizer: Annotated[str | None, _flag("tokenizer_name", "NAME", "If not the model's.")] = None,
    cache: Annotated[str | None, _flag("cache_dir", "DIR", "Where downloads are kept.")] = None,
    layer: Annotated[int | None, _flag("align_layer", "N", "The layer to read: 8.")] = None,
    extraction: Annotated[str, _flag("extraction", "NAME", "softmax or entmax15.")] = "softmax",
    threshold: Annotated[float, _flag("softmax_threshold", "X", "The least probability.")] = 0.001,
    probabilities: Annotated[
        Path | None, _flag("output_prob_file", "FILE", "A probability for each link.")
    ] = None,
    words: Annotated[
        Path | None, _flag("output_word_file", "FILE", "source<sep>target for each link.")
    ] = None,
    no_cuda: Annotated[bool, Option("--no_cuda", help="Use no GPU.")] = False,
    batch_size: Annotated[int, _flag("batch_size", "N", _IDLE)] = 32,
    num_workers: Annotated[int, _flag("num_workers", "N", _IDLE)] = 4,
    seed: Annotated[int, _flag("seed", "N", _IDLE)] = 42,
    precision: Annotated[
        str, _flag("precision", "NAME", "auto, bf16 and int8 are faster.")
    ] = "fp32",
    lang: Annotated[str | None, _flag("lang", "CODE", "For metaphrast: the source's.")] = None,
    translation_lang: Annotated[
        str | None, _flag("translation_lang", "CODE", "For metaphrast: the target's.")
    ] = None,
) -> None:
    """Align a file with the flags, input and output of awesome-align."""
    from metaphrast.compat.awesome_align import awesome_align

    awesome_align(
        data_file,
        output_file,
        model_name_or_path=model,
        config_name=config,
        tokenizer_name=tokenizer,
        cache_dir=cache,
        align_layer=layer,
        extraction=extraction,
        softmax_threshold=threshold,
        output_prob_file=probabilities,
        output_word_file=words,
        no_cuda=no_cuda,
        precision=precision,
        lang=lang,
        translation_lang=translation_lang,
    )
