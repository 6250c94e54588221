# Each target makes the virtual environment that it needs.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo test lint wheel quality speed

demo: $(VENV)/.installed
	$(BIN)/metaphrast annotate examples/voyage.grc.tsv examples/voyage.eng.tsv -o out/voyage
	$(BIN)/metaphrast annotate examples/davus.lat.xml examples/davus.eng.xml -o out/davus
	@head out/voyage/names.csv

test: $(VENV)/.dev node_modules
	$(BIN)/pytest -n auto --dist loadfile

lint: $(VENV)/.dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings

wheel: $(VENV)/.dev
	$(BIN)/python -m build --wheel

quality speed: $(VENV)/.dev
	$(BIN)/python -m benchmarks.$@

# Only the checks of the page need Node.js. Without it, the tests skip those.
node_modules: package.json
	if command -v npm >/dev/null; then npm install --no-package-lock --no-audit --no-fund && touch $@; fi

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

# SimAlign, the peer that tests compare with, pins libraries that are long out of date.
$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[dev,ray,spacy,transformers]"
	$(BIN)/pip install --quiet --no-deps simalign
	touch $@
