PYTHON ?= python3
VENV ?= .venv
# Each process of the tests runs a Neo4j of its own.
JOBS ?= 2
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo install test lint format constraints

demo: $(VENV)/.installed
	$(BIN)/linker annotate --graph sample "Mercury is closer to the Sun than Venus."
	$(BIN)/linker annotate --graph sample "Mercury is a metal that is liquid at room temperature."

install: $(VENV)/.installed

test: $(VENV)/.installed-dev
	OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses $(JOBS) $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# Types and imports are checked on the package as it is installed, with loaders/ and cypher/ inside it.
	@rm -rf build/lint/linker && mkdir -p build/lint && cp -pR linker build/lint && cp -pR loaders cypher build/lint/linker
	cd build/lint && $(abspath $(BIN))/mypy --strict --config-file ../../pyproject.toml linker
	cd build/lint && $(abspath $(BIN))/lint-imports --config ../../pyproject.toml --no-cache

format: $(VENV)/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Needs uv. Versions already pinned stay, unless ARGS=--upgrade.
constraints:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt $(ARGS)

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Linker needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.installed: pyproject.toml constraints.txt | $(VENV)/.created
	$(INSTALL) .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(VENV)/.created
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/.installed
