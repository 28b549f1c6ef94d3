# Each target first sets up what it needs. To choose the interpreter: make play PYTHON=python3.12

RUN := .venv/bin/python
PYTEST := $(RUN) -m pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: play test soak long lint screenshots gallery schema bench repair
.NOTPARALLEL:

play: .venv/.ready
	@$(RUN) main.py --or-simulate

test: .venv/.ready-test
	$(PYTEST)

soak: .venv/.ready-test
	$(PYTEST) -m soak

long: .venv/.ready-test
	$(PYTEST) -m long

screenshots: .venv/.ready-test
	RINGBEARER_RENEW_SCREENSHOTS=1 $(PYTEST) tests/screenshots

gallery: .venv/.ready
	$(RUN) main.py gallery --out docs

schema: .venv/.ready
	$(RUN) main.py schema > docs/board.schema.json

bench: .venv/.ready
	@$(RUN) main.py bench

lint: .venv/.ready-lint
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy
	.venv/bin/lint-imports

# Set up again when the pins change, the interpreter has gone or an attempt was cut short.
BROKEN := $(if $(realpath $(RUN)),$(wildcard .venv/.unfinished),missing)

.venv/.ready .venv/.ready-test .venv/.ready-lint: constraints.txt pyproject.toml $(if $(BROKEN),repair)
	@sh scripts/setup.sh $(patsubst .venv/.ready-%,%,$(filter-out .venv/.ready,$@))
	@touch $@ .venv/.ready
