"""Flair pins older libraries than the rest, so .ci/run gives it an environment of its own."""

import pytest

from metaphrast.core.entity import from_tags
from metaphrast.core.errors import UsageError
from metaphrast.taggers import external

flair = pytest.importorskip("flair")


def test_flair(sentences, check, tmp_path):
    from flair.data import Corpus, Sentence
    from flair.embeddings import OneHotEmbeddings
    from flair.models import SequenceTagger
    from flair.trainers import ModelTrainer

    flair.set_seed(0)
    labelled = [Sentence(words) for words, _ in sentences]
    for sentence, (_, tags) in zip(labelled, sentences, strict=True):
        for name in from_tags(tags):
            sentence[name.start : name.end].add_label("ner", name.type)
    corpus = Corpus(labelled, [], [], sample_missing_splits=False)
    embeddings = OneHotEmbeddings(corpus.make_vocab_dictionary(), embedding_length=16)
    labels = corpus.make_label_dictionary("ner")
    simple = {"use_crf": False, "use_rnn": False, "word_dropout": 0, "locked_dropout": 0}
    model = SequenceTagger(embeddings, labels, "ner", **simple)
    ModelTrainer(model, corpus).train(tmp_path, learning_rate=1.0, max_epochs=25)

    check(external.load(f"flair:{tmp_path}"))
    (tmp_path / "broken.pt").write_text("no model")
    with pytest.raises(UsageError, match="Flair cannot load"):
        external.load(f"flair:{tmp_path / 'broken.pt'}")
