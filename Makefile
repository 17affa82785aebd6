PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
# Tests start many processes, and without bytecode each would compile the package again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses auto --dist worksteal

.PHONY: play studio serve test test-all lint format bench

play: .venv/installed
	@$(BIN)/puzzlewright play

studio: .venv/installed
	@$(BIN)/puzzlewright studio $(ARGS)

serve: .venv/installed
	@$(BIN)/puzzlewright serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python scripts/prepare_tests.py
	$(PYTEST) -m "not full" $(COVERAGE)

# Measuring coverage slows the quick tests, so only this run does it.
test-all: COVERAGE := --cov
test-all: test
	$(BIN)/python scripts/prepare_tests.py --all
	$(PYTEST) -m full

# For example: make bench ARGS="nonogram --peer pbnsolve=../pbnsolve/pbnsolve"
bench: .venv/installed-dev .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/installed-dev
	$(BIN)/python scripts/prepare_tests.py --node
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint
	$(NODE_BIN)/prettier --check "**/*.{js,css}"
	$(NODE_BIN)/tsc

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/prettier --write --log-level warn "**/*.{js,css}"

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@ .venv/installed
