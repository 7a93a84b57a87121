PYTHON ?= python3
BIN := .venv/bin

.PHONY: run quick test lint

# Flags go in ARGS: make run ARGS="--host 0.0.0.0"
run: .venv/installed
	$(BIN)/scorpion serve $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest -q -n 2 tests/core/rules/test_situations.py tests/core/wire tests/server/races tests/server/rooms \
		tests/server/node tests/web/test_modules.py --ignore tests/server/races/test_machine.py

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run lint
	npm run types

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Scorpion Race needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
