PYTHON ?= python3
PORT ?= 8000
# Not ?=, because some shells export HOST. `make run HOST=0.0.0.0` lets other devices in.
HOST = 127.0.0.1
# Real winning hands for `make bench`. They are other people's data, so they are not in the repository.
HANDS ?= ../shared/vectors/judge-tenhou.jsonl

BIN = .venv/bin
MANAGE = $(BIN)/python manage.py
CATALOGUE = parlor/locale/ja/LC_MESSAGES/django
# For commands that load the settings, and must never touch a real shop.
SCRATCH = env -u DATABASE_URL -u REDIS_URL PARLOR_DATA=.venv/scratch-data

.PHONY: run demo test test-browser lint bench messages requirements

run: .venv/requirements.txt
	$(MANAGE) serve --host $(HOST) --port $(PORT)

demo: .venv/requirements.txt
	@unset DATABASE_URL REDIS_URL; export PARLOR_DATA=$$(mktemp -d); \
	trap 'rm -rf "$$PARLOR_DATA"' EXIT; trap exit INT TERM; \
	$(MANAGE) demo && $(MANAGE) serve --host $(HOST) --port $(PORT)

test: .venv/requirements-dev.txt
	$(BIN)/pytest

test-browser: .venv/requirements-dev.txt
	$(BIN)/pytest tests/browser

lint: .venv/requirements-dev.txt
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/requirements-dev.txt
	$(BIN)/python -m tests.benchmarks $(ARGS)
	@if [ -f $(HANDS) ]; then $(BIN)/python -m tests.rules.bench_judge $(HANDS); \
	else echo "judge was not timed beside HandCalculator: there is no $(HANDS) (set HANDS)"; fi

# Needs gettext. The compiled catalogue is committed, so that a shop does not.
messages: .venv/requirements.txt
	$(SCRATCH) $(MANAGE) makemessages -l ja --no-location --no-wrap --no-obsolete -i tests -i rulesets
	sed -i.old '/^"POT-Creation-Date/d' $(CATALOGUE).po && rm $(CATALOGUE).po.old
	msgfmt --check-format -o $(CATALOGUE).mo $(CATALOGUE).po

# Needs uv.
requirements:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev \
		-c requirements.txt -o tests/requirements.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The copies record what has been installed.
.venv/requirements.txt: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	cp $< $@

.venv/requirements-dev.txt: tests/requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	cp $< $@
