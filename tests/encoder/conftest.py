"""Tiny encoders with random weights, and a toy language pair that they can learn."""

import random
import string
from dataclasses import replace

import pytest

from metaphrast.cli import main
from metaphrast.compat.default_aligner import passage_of
from metaphrast.core.passage import Link

WORDS = {
    "λυκος": "wolf",
    "ιππος": "horse",
    "ναυς": "ship",
    "βλεπει": "sees",
    "φερει": "carries",
    "μεγας": "great",
    "πολις": "city",
    "υδωρ": "water",
    "και": "and",
    "οικος": "house",
}
LETTERS = [*string.ascii_letters, *"αβγδεζηθικλμνξοπρστυφχψωςέ.,"]
STEMS = [
    "λυκ",
    "ιππ",
    "οικ",
    "βλεπ",
    "φερ",
    "ναυς",
    "μεγας",
    "πολις",
    "υδωρ",
    "και",
    *WORDS.values(),
]
SIZE = {
    "hidden_size": 32,
    "num_hidden_layers": 3,
    "num_attention_heads": 2,
    "intermediate_size": 64,
}


@pytest.fixture(scope="session")
def transformers():
    return pytest.importorskip("transformers")


def _saved(transformers, kind, config, tokenizer, folder):
    transformers.set_seed(0)
    kind(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def bert(transformers, tmp_path_factory):
    """WordPiece, with room for 46 subwords."""
    folder = tmp_path_factory.mktemp("bert")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *STEMS, *LETTERS, "##ος", "##ει"]
    pieces += [f"##{letter}" for letter in LETTERS]
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    tokenizer = transformers.BertTokenizer.from_pretrained(folder, do_lower_case=False)
    config = transformers.BertConfig(vocab_size=len(pieces), max_position_embeddings=48, **SIZE)
    return _saved(transformers, transformers.BertForMaskedLM, config, tokenizer, folder)


@pytest.fixture(scope="session")
def xlmr(transformers, tmp_path_factory):
    """SentencePiece, whose padding is not id 0 and whose positions start at 2."""
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *(f"▁{stem}" for stem in STEMS), "ος", "ει"]
    pieces += [*LETTERS, "<mask>"]
    core = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=3))
    core.pre_tokenizer = pre_tokenizers.Metaspace()
    core.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, pad_token="<pad>", unk_token="<unk>", mask_token="<mask>"
    )
    config = transformers.XLMRobertaConfig(
        vocab_size=len(pieces), max_position_embeddings=50, **SIZE
    )
    folder = tmp_path_factory.mktemp("xlmr")
    return _saved(transformers, transformers.XLMRobertaForMaskedLM, config, tokenizer, folder)


@pytest.fixture(params=["bert", "xlmr"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def toy():
    """So many pairs of the same words in another order, with their links."""

    def toy(count, seed=0):
        chance, passages = random.Random(seed), []
        for number in range(count):
            greek = chance.sample(list(WORDS), chance.randint(2, 6))
            order = chance.sample(range(len(greek)), len(greek))
            links = tuple(sorted(Link(i, j) for j, i in enumerate(order)))
            passage = passage_of(greek, [WORDS[greek[i]] for i in order])
            passages.append(replace(passage, id=str(number), links=links))
        return passages

    return toy


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Run a command in an empty folder, and give its status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capfd.readouterr()
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code or 0, *capfd.readouterr()

    return run
