import json

import pytest

import metaphrast
from metaphrast.core.errors import UsageError
from metaphrast.taggers import external


@pytest.fixture(scope="module")
def hf_model(sentences, tmp_path_factory):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    folder = tmp_path_factory.mktemp("hf")
    words = sorted({word for words, _ in sentences for word in words} - {"Marcus"})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "Mar", "##cus", *words]
    (folder / "vocab.txt").write_text("\n".join(pieces))
    tokenizer = transformers.BertTokenizer.from_pretrained(folder, do_lower_case=False)
    labels = sorted({tag for _, tags in sentences for tag in tags})
    size = {"hidden_size": 16, "intermediate_size": 16, "max_position_embeddings": 32}
    config = transformers.BertConfig(
        num_hidden_layers=1, num_attention_heads=1, id2label=dict(enumerate(labels)), **size
    )
    config.vocab_size = len(pieces)
    torch.manual_seed(0)
    model = transformers.BertForTokenClassification(config)
    inputs = tokenizer(
        [words for words, _ in sentences],
        is_split_into_words=True,
        padding=True,
        return_tensors="pt",
    )
    truth = torch.full_like(inputs["input_ids"], -100)
    for row, (_, tags) in enumerate(sentences):
        for word, tag in enumerate(tags):
            truth[row, inputs.word_ids(row).index(word)] = labels.index(tag)
    optimizer = torch.optim.Adam(model.parameters(), 0.02)
    for _ in range(30):
        model(**inputs, labels=truth).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    for name, saved in (("tagger", model), ("encoder", model.bert)):
        saved.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return folder


@pytest.fixture(scope="module")
def spacy_model(sentences, tmp_path_factory):
    spacy = pytest.importorskip("spacy")
    spacy.util.fix_random_seed(0)
    folder, pipeline = tmp_path_factory.mktemp("spacy"), spacy.blank("en")
    pipeline.to_disk(folder / "blank")
    pipeline.add_pipe("ner")
    examples = [
        spacy.training.Example(
            spacy.tokens.Doc(pipeline.vocab, words),
            spacy.tokens.Doc(pipeline.vocab, words, ents=tags),
        )
        for words, tags in sentences
    ]
    optimizer = pipeline.initialize(lambda: examples)
    for _ in range(40):
        pipeline.update(examples, sgd=optimizer)
    pipeline.to_disk(folder / "tagger")
    return folder


def test_hugging_face(hf_model, check):
    check(external.load(f"hf:{hf_model / 'tagger'}"))
    with pytest.raises(UsageError, match="not been trained to tag"):
        external.load(f"hf:{hf_model / 'encoder'}")


def test_spacy(spacy_model, check):
    check(external.load(f"spacy:{spacy_model / 'tagger'}"))
    with pytest.raises(UsageError, match="marks no names"):
        external.load(f"spacy:{spacy_model / 'blank'}")
    with pytest.raises(UsageError, match="spacy download en_core_web_none"):
        external.load("spacy:en_core_web_none")
    with pytest.raises(UsageError, match="cannot load 'numpy'"):
        external.load("spacy:numpy")


def test_a_taggers_own_labels_can_be_projected(spacy_model, tmp_path):
    pair = {"text": "Graeci hodie navigaverunt.", "translation": "the Greeks sailed today."}
    (tmp_path / "in.jsonl").write_text(json.dumps(pair))

    def tags(library):
        (passage,) = metaphrast.annotate(
            tmp_path / "in.jsonl",
            lang="lat",
            translation_lang="eng",
            tagger=f"{library}:{spacy_model / 'tagger'}",
        )
        return passage.source.tags

    assert tags("spacy") == ["B-MISC", "O", "O", "O"]
    assert tags("spacy-raw") == ["B-NORP", "B-DATE", "O", "O"]


def test_taggers_are_counted_compared_and_scored(hf_model, spacy_model, sentences, tmp_path):
    gold = {"tokens": sentences[0][0], "tags": ["B-PER", "I-PER", "O", "O", "B-ORG", "O"]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(gold))
    (tmp_path / "plain.txt").write_text(" ".join(gold["tokens"]))
    names = f"hf:{hf_model / 'tagger'}", f"spacy:{spacy_model / 'tagger'}", "metaphrast"
    report = metaphrast.evaluate_taggers(tmp_path / "gold.jsonl", *names, lang="eng")
    first = report.taggers[0]
    assert (first.counts.single_token, first.counts.multi_token) == (1, 1)
    assert (first.score.typed.f1.value, first.score.untyped.f1.value) == (50, 100)
    assert len(report.agreements) == 3
    assert report.agreements[0].typed.value == 100
    (alone,) = metaphrast.evaluate_taggers(tmp_path / "plain.txt", names[0], lang="eng").taggers
    assert (alone.counts, alone.score) == (first.counts, None)
