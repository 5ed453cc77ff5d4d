PYTHON ?= python3
BIN := .venv/bin
COMPAT := tests/compat
GAME ?= fam
PLAYERS ?= 8
URL ?= http://127.0.0.1:8000
# A file's tests share its browser or its servers.
WORKERS ?= -n 3 --dist loadfile --no-loadscope-reorder

# The tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-quick test-postgres lint lint-browsers lint-windows playtest survive bench bench-frames
.PHONY: screens messages music voice pins

run: .venv/.run
	@$(BIN)/python -m config $(ARGS)

test: lint
	$(BIN)/pytest $(WORKERS) $(ARGS)

test-quick: .venv/.dev
	$(BIN)/pytest $(WORKERS) --quick --ignore tests/browser -q -rf $(ARGS)

test-postgres: .venv/.dev
	$(BIN)/python -m tests.support.on_postgresql $(WORKERS) $(ARGS)

lint: .venv/.dev lint-browsers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	PARLOUR_DATA_DIR=.venv/data $(BIN)/mypy
	$(BIN)/lint-imports

# Holds the stylesheets and scripts to the browsers in .browserslistrc.
ifeq ($(shell command -v npm),)
lint-browsers:
	@echo "Skipped the check of stylesheets and scripts, which needs Node.js: apt-get install npm"
	@test -z "$$FAIL_ON_SKIP"
else
lint-browsers: $(COMPAT)/node_modules/.package-lock.json
	$(COMPAT)/node_modules/.bin/stylelint --config $(COMPAT)/stylelint.config.js "static/**/*.css" "!static/admin/**"
	$(COMPAT)/node_modules/.bin/eslint --config $(COMPAT)/eslint.config.js static/js
	$(COMPAT)/node_modules/.bin/prettier --print-width 120 --check "static/**/*.css" "!static/admin/**"
endif

# Finds any use of the standard library that Windows lacks.
lint-windows: .venv/.dev
	PARLOUR_DATA_DIR=.venv/data $(BIN)/mypy --platform win32 --cache-dir .mypy_cache/windows

playtest: .venv/.dev
	@$(BIN)/python -m tests.bots --url $(URL) --game $(GAME) --players $(PLAYERS)

survive: .venv/.dev
	@$(BIN)/python -m tests.proofs.survival $(ARGS)

bench: .venv/.dev
	@$(BIN)/python -m tests.bench $(ARGS)

bench-frames: .venv/.dev
	@$(BIN)/pytest -q tests/bench/frames.py $(ARGS)

screens: .venv/.dev
	$(BIN)/pytest -n 2 tests/browser/test_screens.py --screens screens
	for picture in docs/pictures/*; do cp "screens/$${picture##*/}" "$$picture"; done

messages: .venv/.dev
	PARLOUR_DATA_DIR=.venv/data $(BIN)/python -m tests.translations $(ARGS)

music: .venv/.dev
	$(BIN)/python -m tests.sound music $(ARGS)

voice: .venv/.voice
	$(BIN)/python -m tests.sound voice $(ARGS)

PIN := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins: .venv/.dev
	$(PIN) --extra postgres --group dev -o tests/requirements.txt
	$(PIN) --constraints tests/requirements.txt -o deploy/requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlour needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: deploy/requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --requirement $<
	@touch $@

.venv/.dev: tests/requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --requirement $<
	@touch $@

.venv/.voice: pyproject.toml .venv/.dev
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraints tests/requirements.txt --group voice
	@touch $@

$(COMPAT)/node_modules/.package-lock.json: $(COMPAT)/package-lock.json
	npm ci --prefix $(COMPAT) --ignore-scripts --no-audit --no-fund
