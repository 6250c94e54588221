import json
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest

from metaphrast.aligners.encoder.aligner import EncoderAligner
from metaphrast.compat.default_aligner import passage_of
from metaphrast.core.errors import UsageError

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDS = ["λυκος", "βλεπει", "the", "horse", "."]


def vectors(aligner, words):
    return aligner.embed([(words, ["city"])])[0][0].vectors


@pytest.mark.parametrize("layer", [0, 2, 3])
def test_vectors_are_the_models_own_hidden_states(transformers, model, layer):
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    inputs = tokenizer(WORDS, is_split_into_words=True, return_tensors="pt")
    states = transformers.AutoModel.from_pretrained(model)(**inputs, output_hidden_states=True)
    expected = states.hidden_states[layer][0, 1:-1].detach().numpy()
    found = vectors(EncoderAligner(model, layer=layer, precision="fp32"), WORDS)
    assert found == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("kind", ["DistilBert", "Albert", "Electra", "ModernBert"])
def test_other_architectures(transformers, bert, tmp_path, kind):
    size = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    ids = {"vocab_size": 256, "pad_token_id": 0}
    config = getattr(transformers, f"{kind}Config")(intermediate_size=32, **size, **ids)
    model = getattr(transformers, f"{kind}Model")(config).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(bert)
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    ids = tokenizer(WORDS, is_split_into_words=True, return_tensors="pt")["input_ids"]
    expected = model(ids, output_hidden_states=True).hidden_states[2][0, 1:-1].detach().numpy()
    found = vectors(EncoderAligner(tmp_path, layer=2, precision="fp32"), WORDS)
    assert found == pytest.approx(expected, abs=1e-5)


def test_the_layers_above_are_not_run(bert):
    aligner, ran = EncoderAligner(bert, layer=1), []
    for number, block in enumerate(aligner.encoder.model.encoder.layer):
        block.register_forward_hook(lambda *_, number=number: ran.append(number))
    vectors(aligner, WORDS)
    assert ran == [0]


@pytest.mark.parametrize("precision", ["bf16", "int8"])
def test_lower_precision_is_close(bert, precision):
    exact = vectors(EncoderAligner(bert, precision="fp32"), WORDS)
    error = np.abs(vectors(EncoderAligner(bert, precision=precision), WORDS) - exact).max()
    assert 0 < error < 0.005


def test_int8_gives_the_same_vectors_on_one_core_and_on_two(bert):
    pairs = [(WORDS * 3, WORDS[::-1] * 3)] * 100
    one, two = (EncoderAligner(bert, precision="int8", threads=n).embed(pairs) for n in (1, 2))
    for ours, theirs in zip(one, two, strict=True):
        assert ours[1].vectors == pytest.approx(theirs[1].vectors, abs=1e-4)


def test_a_passage_longer_than_the_model_is_aligned_to_its_end(model):
    words = [*["and"] * 150, "wolf"]
    (aligned,) = EncoderAligner(model, extractor="argmax").align([passage_of(words, words)])
    assert (150, 150) in [link[:2] for link in aligned.links]


def test_links_do_not_depend_on_the_batch(model, toy):
    aligner, passages = EncoderAligner(model, precision="fp32"), toy(12)
    together = [[link[:2] for link in each.links] for each in aligner.align(passages)]
    assert together == [[link[:2] for link in aligner.align([p])[0].links] for p in passages]


def test_odd_passages_keep_their_places(bert):
    pairs = [([], []), (["wolf"], []), (["."], ["."]), (["\u200c", "wolf"], ["wolf"])]
    aligned = EncoderAligner(bert).align([passage_of(*pair) for pair in pairs])
    assert [[link[:2] for link in each.links] for each in aligned] == [[], [], [], [(1, 0)]]


def test_accents_may_be_encoded_in_any_way(bert):
    aligner = EncoderAligner(bert)
    for spelling in (unicodedata.normalize("NFD", "θέτις"), "θ\u1f73τις"):
        assert np.array_equal(vectors(aligner, [spelling]), vectors(aligner, ["θέτις"]))


def test_a_script_that_the_vocabulary_lacks_is_warned_of_once(model, toy, caplog):
    aligner = EncoderAligner(model)
    aligner.align(toy(3))
    assert not caplog.messages
    for _ in range(2):
        aligner.align([passage_of(["ⲡⲉϩⲣⲟⲟⲩ", "και"], ["city"])])
    (message,) = caplog.messages
    assert "cannot spell 50% of the words of the text, such as ⲡⲉϩⲣⲟⲟⲩ" in message


def test_mistakes_are_explained(bert, tmp_path):
    with pytest.raises(UsageError, match=r"from 0 \(the embeddings\) to 3"):
        EncoderAligner(bert, layer=4)
    with pytest.raises(UsageError, match="no device 'tpu'"):
        EncoderAligner(bert, device="tpu")
    with pytest.raises(UsageError, match="Cannot load the model"):
        EncoderAligner(tmp_path)


def test_without_pytorch_the_install_command_is_named():
    program = "import sys; sys.modules['torch'] = None; from metaphrast.cli import main; main()"
    files = [EXAMPLES / "voyage.grc.tsv", EXAMPLES / "voyage.eng.tsv"]
    command = [sys.executable, "-c", program, "align", *files, "--aligner", "encoder"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert 'pip install ".[transformers]"' in done.stderr


def test_the_preset_of_the_2023_paper(run, bert):
    record = {
        "tokens": ["wolf", "and", "horse", "sees", "city"],
        "translation_tokens": ["wolf", "and", "horse", "sees", "city"],
        "translation_tags": ["B-PER", "I-PER", "I-PER", "O", "B-ORG"],
    }
    Path("in.jsonl").write_text(json.dumps(record))
    languages = ["--lang", "lat", "--translation-lang", "eng"]
    preset = ["--preset", "yousef2023", "--model", bert]
    assert run("annotate", "in.jsonl", "-o", "out", *languages, *preset)[0] == 0
    assert json.loads(Path("out/passages.jsonl").read_text())["tags"] == record["translation_tags"]
    report = Path("out/run.json").read_text()
    for fact in (
        '"itermax"',
        '"cosine"',
        '"direct"',
        '"single_token_names": 1',
        '"multi_token_names": 1',
    ):
        assert fact in report


@pytest.mark.parametrize("precision", ["fp32", "bf16", "int8"])
def test_the_encoder_of_a_model_with_a_decoder(transformers, bert, tmp_path, precision):
    folder = shutil.copytree(bert, tmp_path / "t5")
    size = {"d_model": 32, "d_ff": 32, "d_kv": 16, "num_layers": 2, "num_heads": 2}
    model = transformers.T5Model(transformers.T5Config(vocab_size=256, **size)).eval()
    model.save_pretrained(folder)
    inputs = transformers.AutoTokenizer.from_pretrained(bert)(WORDS, is_split_into_words=True)
    states = model.encoder(inputs.convert_to_tensors("pt", prepend_batch_axis=True)["input_ids"])
    found = vectors(EncoderAligner(folder, precision=precision), WORDS)
    assert found == pytest.approx(states[0][0, 1:-1].detach().numpy(), abs=0.1)


def altered(model, folder, **settings):
    config = shutil.copytree(model, folder) / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | settings))
    return folder


def test_weights_that_a_folder_lacks_are_warned_of(bert, tmp_path, caplog):
    EncoderAligner(altered(bert, tmp_path / "deeper", num_hidden_layers=4))
    assert "lacks some of its weights, such as encoder.layer.3." in caplog.text


def test_models_that_cannot_align_are_refused(transformers, bert, tmp_path):
    with pytest.raises(UsageError, match="knows 20 subwords, but its tokenizer has"):
        EncoderAligner(altered(bert, tmp_path / "small", vocab_size=20))
    transformers.ViTConfig().save_pretrained(tmp_path / "images")
    with pytest.raises(UsageError, match="no model of text"):
        EncoderAligner(tmp_path / "images")
    broken = EncoderAligner(bert, extractor="match", precision="fp32")
    broken.encoder.model.embeddings.LayerNorm.bias.fill_(float("nan"))
    with pytest.raises(UsageError, match="not finite"):
        broken.align([passage_of(WORDS, WORDS)])


@pytest.mark.parametrize("file", ["model.safetensors", "tokenizer.json", "config.json"])
def test_a_damaged_model_is_explained(bert, tmp_path, file):
    folder = altered(bert, tmp_path / "model", hidden_size=64 if file == "config.json" else 32)
    if file != "config.json":
        (folder / file).write_text("{}")
    with pytest.raises(UsageError, match=r"Cannot load the model .*(damaged|do not fit)"):
        EncoderAligner(folder)
