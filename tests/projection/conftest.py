import json

import pytest

import metaphrast


@pytest.fixture
def annotate(tmp_path):
    """Annotate pairs of sentences, or whole records, and give each passage's names."""

    def run(rows, lang, **options):
        records = [
            {
                "id": str(number),
                **(
                    row
                    if isinstance(row, dict)
                    else dict(zip(("text", "translation"), row, strict=True))
                ),
            }
            for number, row in enumerate(rows, 1)
        ]
        file = tmp_path / "pairs.jsonl"
        file.write_text("".join(json.dumps(record) + "\n" for record in records))
        return metaphrast.annotate(file, lang=lang, **{"translation_lang": "eng", **options})

    return run


@pytest.fixture
def names():
    def of(passage):
        return [(passage.source.spelling(e), e.type) for e in passage.source.entities]

    return of
