PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
# Faster than pip's own compiling, which uses one core and covers the libraries' tests and every model's code.
# As in pip, a library file that this Python cannot compile does not stop the install.
COMPILE := $(BIN)/python -m compileall -q -j0 -x '/(tests|testing|transformers/models)/'

.PHONY: help setup demo up test lint bench browser constraints

help:
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/make \1\t\2/p' Makefile | expand -t 20

setup: $(INSTALLED) ## Install everything into .venv. The other targets do this if they have to

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Memhouse needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --no-compile --constraint constraints.txt --editable '.[dev]'
	-$(COMPILE) $(VENV)/lib
	$(BIN)/python -m compileall -q memhouse concepts memory workers api
	touch $@

demo: $(INSTALLED) ## Show the five verticals at work in a throwaway house
	@$(BIN)/python examples/demo.py

up: $(INSTALLED) ## Run your own house until Ctrl-C
	@$(BIN)/memhouse up

test: $(INSTALLED) browser ## Run the tests. ARGS go to pytest
	$(BIN)/pytest --numprocesses=3 $(ARGS)

lint: $(INSTALLED) ## Check style, types and import layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED) ## Run the benchmarks. LOCOMO=folder adds recall on that data set
	$(BIN)/python -m benchmarks.run $(if $(LOCOMO),--locomo "$(LOCOMO)") $(ARGS)

# The page tests need a Chromium: one on PATH, else the system's package when root, else Playwright's.
browser: $(INSTALLED)
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
	|| { [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq \
	     && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium >/dev/null; } \
	|| $(BIN)/playwright install chromium

constraints: ## Pin the versions that .venv holds now
	{ echo '# The versions that the tests run on. Written by `make constraints`.'; \
	  $(BIN)/pip list --format=freeze --exclude memhouse --exclude pip | sed 's/+[a-z0-9.]*$$//'; } > constraints.txt
