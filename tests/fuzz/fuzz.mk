# `make fuzz` builds each NAME_fuzz.c here for libFuzzer, with sanitizers, and runs it.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 10
# The time, and the depth of a stack that starts at random, would make each run go its own way.
FUZZ_FLAGS := -O1 -gline-tables-only -fno-omit-frame-pointer -Dclock_gettime=fuzz_clock \
	-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -fno-sanitize-coverage=stack-depth
FUZZ_NAMES = $(or $(ONLY),$(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c)))

fuzz: | $(filter deps,$(MAKECMDGOALS))
	@$(BUILD_FIRST) --keep-going BUILD='$(BUILD)/fuzz' CC='$(FUZZ_CC)' HOST_CC='$(HOST_CC)' \
		CFLAGS='$(FUZZ_FLAGS)' $(FUZZ_NAMES:%=run-fuzzer-%)

FUZZ_SHARED := $(filter-out %_fuzz.c,$(wildcard tests/fuzz/*.c)) tests/unit/scratch.c cmd/motifs/given.c

$(BUILD)/%_fuzz: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(call objects,$(FUZZ_SHARED)) $(CLI_LIBRARY) $(LIBRARY)
	$(call step,LINK) $(LINK) -fsanitize=fuzzer

run-fuzzer-%: $(BUILD)/%_fuzz FORCE
	@tests/fuzz/run.sh $< $(FUZZ_SECONDS)

.PHONY: fuzz
