import json
import shutil
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from metaphrast import formats
from metaphrast.aligners.encoder.aligner import EncoderAligner
from metaphrast.compat.default_aligner import passage_of
from metaphrast.core.errors import InputError, UsageError
from metaphrast.training.encoder.recipe import read_chain
from metaphrast.training.encoder.settings import Objective, Settings
from metaphrast.training.encoder.trainer import train

ROOT = Path(__file__).parents[2]
QUICK = {"learning_rate": 3e-3, "batch_size": 16, "accumulation": 1, "layer": 1, "keep_layers": 2}
QUICK["precision"] = "fp32"
QUICK_FLAGS = [
    part for key, value in QUICK.items() for part in (f"--{key.replace('_', '-')}", value)
]


def report(folder):
    return json.loads(Path(folder, "training.json").read_text())


@pytest.fixture(scope="module")
def decisive(transformers, xlmr, tmp_path_factory):
    """Long vectors, like a real encoder's. Short ones link everything, and leave SO no gain."""
    folder = shutil.copytree(xlmr, tmp_path_factory.mktemp("decisive"), dirs_exist_ok=True)
    model = transformers.AutoModelForMaskedLM.from_pretrained(xlmr)
    model.base_model.encoder.layer[0].output.LayerNorm.weight.data *= 3
    model.save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("objective", list(Objective))
def test_each_loss_falls(xlmr, decisive, toy, tmp_path, objective):
    model = decisive if objective is Objective.SO else xlmr
    # Telling true pairs from false takes a random model long, unless there are few to remember.
    passages, steps = (toy(4) * 4, 200) if objective is Objective.PSI else (toy(16), 30)
    settings = Settings((objective,), epochs=steps, checkpoint_every=steps // 5, **QUICK)
    history = train(model, passages, tmp_path, settings)["history"]
    assert history[-1]["losses"][objective] < history[1]["losses"][objective] - 0.1


def test_supervision_teaches_alignment_and_saves_an_ordinary_model(run, transformers, bert, toy):
    formats.write(toy(160), "jsonl", Path("train.jsonl"))
    formats.write(toy(30, seed=1), "jsonl", Path("dev.jsonl"))
    flags = ["--model", bert, "--dev", "dev.jsonl", "--epochs", 12, *QUICK_FLAGS]
    status, out, messages = run("train", "encoder", "train.jsonl", "-o", "tuned", *flags)
    assert (status, out) == (0, "tuned\n")
    assert "Training with supervised-so" in messages
    before, after = (entry["dev"]["aer"] for entry in report("tuned")["history"])
    assert after < before - 25
    assert transformers.AutoModel.from_pretrained("tuned").config.num_hidden_layers == 2
    assert EncoderAligner("tuned").signature["layer"] == "1"


def test_an_interrupted_run_ends_with_the_same_weights(bert, toy, tmp_path):
    settings = Settings(tuple(Objective), checkpoint_every=2, **QUICK | {"batch_size": 4})
    taken = []

    def interrupt(steps):
        taken.append(steps)
        if len(taken) == 3:
            raise KeyboardInterrupt

    whole = train(bert, toy(20), tmp_path / "whole", settings)
    with pytest.raises(KeyboardInterrupt):
        train(bert, toy(20), tmp_path / "broken", settings, bar=lambda _: nullcontext(interrupt))
    with pytest.raises(InputError, match="other data"):
        train(bert, toy(21), tmp_path / "broken", settings)
    resumed = train(
        bert, toy(20), tmp_path / "broken", settings, bar=lambda _: nullcontext(interrupt)
    )
    assert len(taken) == 3 + 3
    assert resumed == whole
    assert len({path.read_bytes() for path in tmp_path.glob("*/model.safetensors")}) == 1


def test_a_run_that_stopped_early_can_go_on(bert, toy, tmp_path):
    def weights(folder, stop_after):
        settings = Settings(("supervised-so",), epochs=4, stop_after=stop_after, **QUICK)
        train(bert, toy(8), tmp_path / folder, settings)
        return (tmp_path / folder / "model.safetensors").read_bytes()

    assert weights("parts", 2) != weights("whole", None) == weights("parts", None)


def test_frozen_embeddings_stay(transformers, bert, toy, tmp_path):
    train(bert, toy(16), tmp_path, Settings(("mlm",), freeze_embeddings=True, **QUICK))
    old, new = (transformers.AutoModel.from_pretrained(name) for name in (bert, tmp_path))
    assert old.get_input_embeddings().weight.equal(new.get_input_embeddings().weight)
    assert not old.encoder.layer[0].output.dense.weight.equal(
        new.encoder.layer[0].output.dense.weight
    )


def test_layers_can_be_dropped_from_a_model_that_lists_them(transformers, bert, toy, tmp_path):
    folder = shutil.copytree(bert, tmp_path / "modern")
    size = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = transformers.ModernBertConfig(vocab_size=256, pad_token_id=0, **size)
    transformers.ModernBertForMaskedLM(config).save_pretrained(folder)
    train(str(folder), toy(4), tmp_path / "tuned", Settings(("mlm",), **QUICK))
    assert EncoderAligner(tmp_path / "tuned").encoder.depth == 2


def test_a_run_that_breaks_down_saves_no_model(transformers, bert, toy, tmp_path):
    folder = shutil.copytree(bert, tmp_path / "overflowing")
    model = transformers.AutoModelForMaskedLM.from_pretrained(bert)
    model.base_model.encoder.layer[0].output.LayerNorm.weight.data *= 1e30
    model.save_pretrained(folder)
    with pytest.raises(UsageError, match="broke down at step 1"):
        train(str(folder), toy(4), tmp_path / "tuned", Settings(("supervised-so",), **QUICK))
    assert not list((tmp_path / "tuned").iterdir())


def test_each_passage_that_is_left_out_is_counted_once(bert, toy, tmp_path, caplog):
    long = replace(passage_of(["και"] * 200, ["and"]), id="long")
    passages = [*toy(3), long, replace(toy(1)[0], id="bare", links=())]
    assert train(bert, passages, tmp_path, Settings(("supervised-so",)))["examples"] == 3
    assert "(1, such as long)" in caplog.messages[0]
    assert "(1, such as bare)" in caplog.messages[1]


def test_a_teacher_is_not_silently_passed_over(run, bert):
    text = ROOT / "examples" / "voyage.grc.tsv"
    status, _, messages = run("train", "encoder", text, "--teacher", "--model", bert, "-o", "out")
    assert status == 2
    assert "Name its translation too" in messages


def test_recipes_chain_and_finished_runs_are_not_repeated(run, bert, toy):
    Path("recipes").mkdir()
    passages = toy(8)
    formats.write(passages, "parallel", Path("recipes/pairs.txt"))
    formats.write(passages, "pharaoh", Path("recipes/links.txt"))
    corpus = '[[data]]\ntext = "pairs.txt"\n'
    Path("recipes/one.toml").write_text(
        f"model = '{bert}'\nobjectives = ['MLM']\n{corpus}monolingual = true\nsample = 5"
    )
    Path("recipes/two.toml").write_text(
        f"after = 'one.toml'\nobjectives = ['supervised-so']\n{corpus}links = 'links.txt'"
    )
    assert run("train", "encoder", "--recipe", "recipes/one.toml", "-o", "runs")[0] == 0
    status, out, messages = run("train", "encoder", "--recipe", "recipes/two.toml", "-o", "runs")
    assert (status, out) == (0, "runs/two\n")
    assert "runs/one is already trained" in messages
    assert [report(f"runs/{name}")["examples"] for name in ("one", "two")] == [5, 8]
    assert report("runs/two")["model"] == "runs/one"


def test_the_papers_experiments_chain(monkeypatch):
    monkeypatch.setenv("METAPHRAST_DATA", "data")
    chains = [read_chain(ROOT / "recipes" / "encoder" / f"ex{last}.toml") for last in (4, 6)]
    assert [[(each.name, each.settings.epochs) for each in chain] for chain in chains] == [
        [("ex1", 1), ("ex2", 1), ("ex4", 5)],
        [("ex1", 1), ("ex2", 1), ("ex3", 5), ("ex5", 5), ("ex6", 15)],
    ]


def test_the_default_aligner_can_teach(run, bert):
    Path("pairs.txt").write_text("ὁ Κῦρος βλέπει τὴν πόλιν ||| Cyrus sees the city\n", "utf-8")
    assert run("train", "encoder", "pairs.txt", "--teacher", "--model", bert, "-o", "out")[0] == 0
    assert report("out")["history"][-1]["losses"]["supervised-so"] < 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--objective", "supervised-so"], "add --teacher"),
        (["--objective", "mlm,clm"], "no objective 'clm'"),
        (["--objective", "psi"], "layer 3 is the last"),
        (["--epochs", 0], "epochs must be 1 or more"),
        (["-o", "."], "holds other files"),
        (["-o", "pairs.txt"], "it is a file. Choose"),
        (["--learning-rate", "inf"], "at most 1"),
        (["--seed", 2**64], "seed must be from 0"),
        (["--dev", "unlinked.jsonl"], "no sure links"),
    ],
)
def test_runs_that_cannot_work_are_refused(run, bert, toy, flags, message):
    formats.write(toy(4), "parallel", Path("pairs.txt"))
    formats.write([passage_of(["και"], ["and"])], "jsonl", Path("unlinked.jsonl"))
    status, _, messages = run("train", "encoder", "pairs.txt", "--model", bert, "-o", "out", *flags)
    assert status == 2
    assert message in messages


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ("epoch = 2", "'epoch' is not a setting"),
        ("epochs = '2'", "Give a whole number"),
        ("epochs =", "not TOML"),
        ("version = 2", "version 2"),
        ("after = 'recipe.toml'", "twice"),
        ("[dev]\ntext = '$NOT_SET/dev.jsonl'", "NOT_SET"),
    ],
)
def test_bad_recipes_are_explained(tmp_path, recipe, message):
    path = tmp_path / "recipe.toml"
    path.write_text(f"objectives = ['so']\n{recipe}\n[[data]]\ntext = 'pairs.txt'")
    with pytest.raises(InputError, match=message):
        read_chain(path)
