PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run client dev reference quick test test-image lint lint-python lint-client

# Flags go in ARGS: make run ARGS="--host 0.0.0.0"
run: client
	$(BIN)/scorpion serve $(ARGS)

client: $(VENV)/installed
	$(BIN)/python client_web/bundle.py

# As `run`, but the client is built again whenever one of its files is saved.
dev: $(VENV)/installed
	SCORPION_WATCH_CLIENT=1 $(BIN)/python client_web/bundle.py --watch -- $(BIN)/scorpion serve $(ARGS)

# Writes docs/reference again, after a change to a route, a message, a refusal, a command or a limit.
reference: $(VENV)/installed
	$(BIN)/python -m scripts.reference

quick: $(VENV)/installed-dev
	$(BIN)/pytest -q -n 2 tests/core/rules/test_situations.py tests/core/wire tests/server/races tests/server/rooms \
		tests/server/node tests/web/test_modules.py --ignore tests/server/races/test_machine.py

# Three workers for two cores, since many tests wait for a clock. A busy test then takes half as long again.
test: $(VENV)/installed-dev
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder --timeout 360 $(ARGS)

# Builds the Dockerfile and races on it. It takes some minutes, and needs root, debootstrap and buildah.
test-image: $(VENV)/installed
	$(BIN)/python -m scripts.try_image

lint: lint-python lint-client

lint-python: $(VENV)/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-client: node_modules/installed-dev $(VENV)/installed-dev
	npm run lint
	npm run types

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Scorpion Race needs Python 3.11 or later.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[client]'
	@touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ $(VENV)/installed

node_modules/installed-dev: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
