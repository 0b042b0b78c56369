# The tests again, in other builds. Each has a folder of its own under $(BUILD), and takes TESTS.

AGAIN = $(MAKE) --no-print-directory BUILD=$(BUILD)/$@
SANITIZER_FLAGS := -O2 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all

sanitize:
	+@$(AGAIN) CC=clang CFLAGS='$(SANITIZER_FLAGS) -fsanitize=address,undefined' test

# Between them they start every kind of thread: the pool in each of its uses, the search's
# helpers, the UCI server's thinker and the screen's engine.
THREADED_TESTS := $(patsubst %,tests/%.bats,analyze_batch builtin checkers_endgame dialogue \
	explore_games match perft programs screen uci) \
	$(patsubst %,tests/unit/%_test.c,base chess_tables public_engine search_any_game search_limits)

sanitize-threads:
	+@$(AGAIN) CC=gcc CFLAGS='$(SANITIZER_FLAGS) -fsanitize=thread' \
		TESTS='$(or $(TESTS),$(THREADED_TESTS))' test

# This is the build without libzstd too. Atomic counters would make the threaded tests crawl.
coverage:
	@! test -d $(BUILD)/$@ || find $(BUILD)/$@ -name '*.gcda' -delete
	+@GCOV_ERROR_FILE=/dev/null $(AGAIN) CC=gcc CFLAGS='-O2 --coverage -fprofile-update=single' ZSTD= test
	@tests/coverage.sh $(BUILD)/$@ 90

CROSS := aarch64-linux-gnu
EMULATOR := qemu-aarch64
RULE_TESTS := $(patsubst %,tests/%.bats,cases checkers fen perft tamerlane) \
	$(patsubst %,tests/unit/%_test.c,base checkers chess io nn perft_count perft_text pgn tamerlane)

cross:
	+@$(AGAIN) CC=$(CROSS)-gcc AR=$(CROSS)-ar HOST_CC='$(HOST_CC)' CFLAGS=-O2 LDFLAGS=-static ZSTD= \
		TESTS='$(or $(TESTS),$(RULE_TESTS))' test-emulated

# A folder laid out like the build's, in which each program is a script that calls the emulator.
EMULATED = $(patsubst $(BUILD)/%,$(BUILD)/emulated/%,$(PROGRAMS) $(TEST_TOOLS) \
	$(filter $(TESTS:tests/unit/%.c=$(BUILD)/tests/%),$(UNIT_TESTS)))

$(BUILD)/emulated/%: $(BUILD)/%
	$(call step,GEN) printf '#!/bin/sh\nexec %s "%s" "$$@"\n' $(EMULATOR) '$(abspath $<)' >$@ && chmod +x $@

test-emulated:
	@$(BUILD_FIRST) $(EMULATED)
	@BUILD='$(abspath $(BUILD))/emulated' tests/run.sh $(TESTS)

sanitize sanitize-threads coverage cross: | $(filter deps,$(MAKECMDGOALS))

.PHONY: sanitize sanitize-threads coverage cross test-emulated
