PYTHON ?= python3
BIN := .venv/bin
SAMPLES := astronaut.png chelsea.png coffee.png motorcycle_left.png rocket.jpg

.PHONY: install demo lint test

install: .venv/installed

# Without an NVIDIA GPU, torch's CPU build saves several gigabytes. Its "+cpu" mark keeps pip from
# taking the CUDA build, and the first try takes it from wherever pip is already set to look.
TORCH := torch==2.13.0+cpu
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	if [ "$$(uname)" = Linux ] && ! nvidia-smi -L >/dev/null 2>&1; then \
		$(BIN)/pip install --quiet $(TORCH) 2>/dev/null || \
		$(BIN)/pip install --quiet $(TORCH) --index-url https://download.pytorch.org/whl/cpu; \
	fi
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# The demo keeps its own state, whatever deployment this shell is set up for.
demo: export WHATSIT_HOME := $(CURDIR)/.demo/home
unexport WHATSIT_DATABASE_URL WHATSIT_BROKER_URL WHATSIT_STORE_URL
demo: install
	@rm -rf .demo && mkdir -p .demo/photos
	@cp $(addprefix .venv/lib/python3*/site-packages/skimage/data/,$(SAMPLES)) .demo/photos
	cd .demo && ../$(BIN)/whatsit label photos
	$(BIN)/whatsit sql "SELECT label, caption FROM observations JOIN label_kinds USING (label) WHERE kind IN ('animal', 'vehicle')"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

test: install
	sh tests/install-tools.sh
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal
