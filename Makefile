PYTHON ?= python3

.PHONY: run test setup lock

run test setup lock:
	@$(PYTHON) scripts/tasks.py $@
