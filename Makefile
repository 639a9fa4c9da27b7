PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
HOUSE := $(VENV)/.house-installed
INSTALLED := $(VENV)/.installed
BIOME := $(VENV)/biome/bin/biome
PINNED := --constraint constraints.txt
# uv installs several times faster than pip. It is told pip's index, and pip takes over if it fails.
UV := index=$${PIP_INDEX_URL:-$$($(BIN)/pip config get global.index-url 2>/dev/null)}; \
	$(BIN)/uv pip install --python $(BIN)/python --system-certs $${index:+--default-index "$$index"} $(PINNED)
PIP := $(BIN)/pip install --no-compile $(PINNED)
# As in pip, a library file that this Python cannot compile does not stop the install.
COMPILE := $(BIN)/python -m compileall -q -j0 -x
NEVER_RUN := tests|testing|transformers/models
# These only compile the model, once, so compiling all of their code first would cost more than it saves.
RUN_ONCE := torch|transformers|sentence_transformers|sympy|scipy|sklearn|networkx|onnx|mpmath

.PHONY: help setup demo up test quick lint types train bench browser constraints

help:
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/make \1\t\2/p' Makefile | expand -t 20

setup: $(INSTALLED) ## Install the house and the development tools into .venv. The other targets do this if they have to

$(HOUSE): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Memhouse needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(PIP) --quiet uv
ifeq ($(shell uname),Linux)
	@# The default build of torch for Linux brings gigabytes of CUDA, which nothing here uses.
	@UV_HTTP_RETRIES=0 UV_HTTP_CONNECT_TIMEOUT=5 $(BIN)/uv pip install --python $(BIN)/python --system-certs \
		$(PINNED) --torch-backend=cpu --no-deps torch \
	|| { echo "PyTorch's own source cannot be reached, so torch comes from pip's index."; $(PIP) --no-deps torch; }
endif
	@$(UV) --editable . || $(PIP) --editable .
	-@$(COMPILE) '/($(NEVER_RUN)|$(RUN_ONCE))/' $(VENV)/lib
	$(BIN)/python -m compileall -q memhouse concepts memory workers api
	@touch $@

$(INSTALLED): $(HOUSE)
	@$(UV) --editable '.[dev]' || $(PIP) --editable '.[dev]'
	-@$(COMPILE) '/($(NEVER_RUN))/' $(VENV)/lib
	@touch $@

demo: $(HOUSE) ## Show a throwaway house at work. Installs only what runs the house
	@$(BIN)/python examples/demo.py

up: $(HOUSE) ## Run your own house until Ctrl-C
	@$(BIN)/memhouse up

test: $(INSTALLED) browser ## Run the tests. ARGS go to pytest
	$(BIN)/pytest --numprocesses=3 $(ARGS)

quick: $(INSTALLED) ## Run the tests that need no house
	$(BIN)/pytest --numprocesses=2 -m "not servers" $(ARGS)

$(BIOME): Makefile | $(INSTALLED)
	$(BIN)/python -m scripts.conda_forge biome=2.4.10 $(VENV)/biome
	@touch $@

types: $(INSTALLED) ## Write the TypeScript client's types again, after a change to the contract
	$(BIN)/python -m scripts.typescript

lint: $(INSTALLED) $(BIOME) ## Check style, types and import layers, and the page's scripts
	$(BIOME) check --error-on-warnings
	$(BIN)/python -m scripts.typescript --check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

train: $(INSTALLED) ## Train the models again from training/data. ARGS may name some: encoder, tagger, scorer
	$(BIN)/python -m training $(ARGS)

bench: $(INSTALLED) ## Run the benchmarks. DATA=folder adds those that need data sets
	$(BIN)/python -m benchmarks.run $(if $(DATA),--data "$(DATA)") $(if $(LOCOMO),--locomo "$(LOCOMO)") $(ARGS)

# The page tests need a Chromium: one on PATH, else the system's package when root, else Playwright's.
browser: $(INSTALLED)
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
	|| { [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq \
	     && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium >/dev/null; } \
	|| $(BIN)/playwright install chromium

constraints: ## Pin the versions that .venv holds now
	{ echo '# The versions that the tests run on. Written by `make constraints`.'; \
	  $(BIN)/pip list --format=freeze --exclude memhouse --exclude pip | sed 's/+[a-z0-9.]*$$//'; } > constraints.txt
