PYTHON ?= python3
BIN := .venv/bin
SAMPLES := astronaut.png chelsea.png coffee.png motorcycle_left.png rocket.jpg

.PHONY: install demo lint pins system-packages test

install: .venv/installed

system-packages:
	@sh scripts/system-packages.sh $(if $(wildcard .venv/installed),$(BIN)/python,$(PYTHON)) \
		$(if $(filter test,$(MAKECMDGOALS)),tests)

# Without an NVIDIA GPU, torch's CPU build saves several gigabytes. Its "+cpu" mark keeps pip from
# taking the CUDA build, and the first try takes it from wherever pip is already set to look.
# Debian 12's pip, 23.0, cannot install it.
TORCH = $(shell grep -o '^torch==[0-9.]*' constraints.txt)+cpu
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt
.venv/installed: pyproject.toml constraints.txt | system-packages
	[ -f $@ ] || $(PYTHON) -m venv .venv
	$(INSTALL) pip
	if [ "$$(uname)" = Linux ] && ! nvidia-smi -L >/dev/null 2>&1; then \
		$(INSTALL) --no-deps $(TORCH) 2>/dev/null || \
		$(INSTALL) --no-deps $(TORCH) --index-url https://download.pytorch.org/whl/cpu; \
	fi
	$(INSTALL) --build-constraint constraints.txt --editable '.[dev]'
	touch $@

# To add a dependency and move no other, give the DATE that constraints.txt has.
pins:
	sh scripts/pins.sh $(PYTHON) $(or $(DATE),$(shell date -u +%F))

# The demo keeps its own state, whatever deployment this shell is set up for.
demo: export WHATSIT_HOME := $(CURDIR)/.demo/home
unexport WHATSIT_DATABASE_URL WHATSIT_BROKER_URL WHATSIT_STORE_URL
demo: install
	@rm -rf .demo && mkdir -p .demo/photos
	@cp $(addprefix .venv/lib/python3*/site-packages/skimage/data/,$(SAMPLES)) .demo/photos
	cd .demo && ../$(BIN)/whatsit label photos
	$(BIN)/whatsit sql "SELECT frame_id, label, confidence FROM things JOIN label_kinds USING (label) WHERE kind IN ('animal', 'person')"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# One process more than there are cores, since many tests mostly wait. Each holds the models.
JOBS ?= $(shell cores=$$(getconf _NPROCESSORS_ONLN); echo $$((cores < 4 ? cores + 1 : 4)))
# Temporary files go to RAM if it has 4 GB of room, and may hold programs.
RAM_DISK = $(shell findmnt -bno AVAIL,OPTIONS /dev/shm 2>/dev/null | tail -1 | \
	awk '$$1 > 4e9 && !/noexec/ { print "/dev/shm" }')
test: install
	$(BIN)/python -m tests.install_tools
	TMPDIR=$(or $(TMPDIR),$(RAM_DISK),/tmp) OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest \
		--numprocesses $(JOBS) --dist loadgroup --no-loadscope-reorder \
		-o tmp_path_retention_policy=failed $(TESTS)
