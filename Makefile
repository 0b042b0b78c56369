# `make` builds the programs into build/bin. `make help` lists the other targets.

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
# Table makers run during the build, so a cross build names a native compiler here.
HOST_CC ?= $(CC)
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

# Flags

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings \
	-Wvla -Wformat=2 -Wundef $(if $(WERROR),-Werror)
LANGUAGE := -std=c17 -D_GNU_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -Ilib -Icmd
FEATURES := -DTABIYA_VERSION='"$(VERSION)"' $(shell $(PKG_CONFIG) --cflags zlib yaml-0.1 2>/dev/null)
LIBRARIES := $(shell $(PKG_CONFIG) --libs zlib yaml-0.1 2>/dev/null || echo -lz -lyaml) -lm

ZSTD ?= $(shell $(PKG_CONFIG) --exists libzstd 2>/dev/null && echo yes)
ifeq ($(ZSTD),yes)
FEATURES += -DHAVE_ZSTD $(shell $(PKG_CONFIG) --cflags libzstd)
LIBRARIES += $(shell $(PKG_CONFIG) --libs libzstd)
endif

PREDEFINED := $(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null)

# Most compilers do this unasked. Since the library keeps its own names local, it is enough for a
# shared object too, and -fPIC would slow the programs.
FEATURES += $(if $(filter __PIC__,$(PREDEFINED)),,-fPIE)

# See lib/base/cpu.h.
TWINS := $(filter __x86_64__,$(PREDEFINED))
FEATURES += $(if $(TWINS),-DCPU_HAS_TWINS)
FAST_FLAGS := -DCPU_UNIT_FAST -mavx2 -mbmi -mbmi2 -mpopcnt

PROJECT_FLAGS := $(LANGUAGE) -pthread -include lib/base/banned.h $(FEATURES) $(WARNINGS)
COMPILE = $(CC) $(PROJECT_FLAGS) $(UNIT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) $(filter %.o %.a,$^) $(LIBRARIES) $(LDLIBS) -o $@

# One short line for each step; `make V=1` shows the commands.
step = @mkdir -p $(@D) $(if $(V),&& set -x,&& printf '  %-5s %s\n' $(1) $@) &&

# What is built

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

LIBRARY_SOURCES := $(wildcard lib/*/*.c)
HOT_SOURCES := $(filter %.hot.c,$(LIBRARY_SOURCES))
# Each becomes the bytes `render_NAME_SUFFIX`; see lib/render/assets.h.
ASSETS := $(notdir $(wildcard lib/render/*.svg lib/render/*.yaml)) page.html page.css page.js
GENERATED := chess_network checkers_network attack_tables king_pair_tables openings tamerlane_suite tamerlane_tables
GENERATED += predict_model $(ASSETS:%=render_%)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(GENERATED:%=$(BUILD)/gen/%.o) \
	$(if $(TWINS),$(HOT_SOURCES:%.hot.c=$(BUILD)/obj/%.fast.o))
# All of lib/, which the programs and tests link; and what is installed for other people's.
LIBRARY := $(BUILD)/obj/libcore.a
PUBLIC_LIBRARY := $(BUILD)/libtabiya.a
CLI_LIBRARY := $(BUILD)/obj/libcli.a
PROGRAM_NAMES := $(sort $(patsubst cmd/%/main.c,%,$(wildcard cmd/*/main.c)))
PROGRAMS := $(PROGRAM_NAMES:%=$(BUILD)/bin/%)
TRAINERS := $(patsubst cmd/%/main.c,$(BUILD)/%,$(wildcard cmd/dev/*/main.c))
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*_test.c))
TEST_TOOLS := $(patsubst tests/tools/%.c,$(BUILD)/tests/tools/%,$(wildcard tests/tools/*.c))

all: $(PROGRAMS) $(PUBLIC_LIBRARY) $(TRAINERS)

# Rewritten only when the compiler or a flag changes, which then rebuilds everything.
$(BUILD)/flags: export SETTINGS := $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS)
$(BUILD)/flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D) && echo "$$SETTINGS" | cmp -s - $@ || echo "$$SETTINGS" >$@

# A position is written a word at a time, so reading it back as vectors stalls the processor.
$(BUILD)/obj/lib/chess/san_%.o $(BUILD)/obj/lib/chess/count.%.o $(BUILD)/obj/lib/chess/searching.%.o \
$(BUILD)/obj/lib/checkers/searching.%.o: \
	UNIT_FLAGS := -fno-tree-slp-vectorize

# Their speed rests on vector code, which gcc makes of such loops only on request.
$(BUILD)/obj/lib/checkers/count.%.o $(BUILD)/obj/lib/endgame/chess_%.o: UNIT_FLAGS := -ftree-vectorize

# Without errno to set, square roots can be taken eight at a time.
$(BUILD)/obj/lib/nn/%.o $(BUILD)/obj/lib/predict/%.o: UNIT_FLAGS := -fno-math-errno -ffp-contract=off

# In a shared object these hold the only names that stay global. No program uses them.
$(BUILD)/obj/lib/public/%.o: UNIT_FLAGS := -fPIC

$(BUILD)/obj/%.hot.o: %.hot.c $(BUILD)/flags
	$(call step,CC) $(COMPILE) -DCPU_UNIT_PORTABLE

$(BUILD)/obj/%.fast.o: %.hot.c $(BUILD)/flags
	$(call step,CC) $(COMPILE) $(FAST_FLAGS)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	$(call step,CC) $(COMPILE)

$(BUILD)/gen/%.o: $(BUILD)/gen/%.c $(BUILD)/flags
	$(call step,CC) $(COMPILE)

$(BUILD)/dev/%: cmd/dev/%.c | $(BUILD)/flags
	$(call step,CC) $(HOST_CC) $(LANGUAGE) $(WARNINGS) -O2 -MMD -MP $< -o $@

$(BUILD)/gen/%_tables.c: $(BUILD)/dev/%_tables
	$(call step,GEN) $< >$@

$(BUILD)/gen/tamerlane_suite.c: lib/tamerlane/suite.txt $(BUILD)/dev/embed
	$(call step,GEN) $(BUILD)/dev/embed tam_suite_text <$< >$@

$(BUILD)/gen/%_network.c: lib/%/network.bin $(BUILD)/dev/network_source
	$(call step,GEN) $(BUILD)/dev/network_source $*_network <$< >$@

$(BUILD)/gen/predict_model.c: lib/predict/model.bin $(BUILD)/dev/embed
	$(call step,GEN) $(BUILD)/dev/embed predict_builtin_model <$< >$@

$(BUILD)/gen/openings.c: lib/pgn/openings.tsv $(BUILD)/dev/embed
	$(call step,GEN) $(BUILD)/dev/embed pgn_openings_tsv <$< >$@

$(BUILD)/gen/render_%.c: lib/render/% $(BUILD)/dev/embed
	$(call step,GEN) $(BUILD)/dev/embed render_$(subst .,_,$*) <$< >$@

$(LIBRARY): $(LIBRARY_OBJECTS)
$(CLI_LIBRARY): $(call objects,$(wildcard cmd/cli/*.c cmd/screen/*.c cmd/analysis/*.c))
$(PUBLIC_LIBRARY): $(BUILD)/obj/tabiya.o
$(LIBRARY) $(CLI_LIBRARY) $(PUBLIC_LIBRARY):
	$(call step,AR) rm -f $@ && $(AR) qcs $@ $^

# lib/public and all that it needs, as one object in which only the names of tabiya.h are global.
# The runtimes of sanitizers and coverage are left to the final link, and LTO must end here.
JOIN = $(CC) $(filter-out -fsanitize% -fprofile% --coverage,$(CFLAGS)) -r -nostdlib $^ -o $@ \
	$(if $(filter __clang__,$(PREDEFINED)),,$(if $(filter -flto%,$(CFLAGS)),-flinker-output=nolto-rel))
ifeq ($(filter __APPLE__,$(PREDEFINED)),)
JOIN += && $(OBJCOPY) --wildcard --keep-global-symbol='tabiya_*' --remove-section=.group $@
else
JOIN += -Wl,-exported_symbol,'_tabiya_*'
endif

$(BUILD)/obj/tabiya.o: $(call objects,$(wildcard lib/public/*.c)) $(LIBRARY)
	$(call step,LINK) $(JOIN)

.SECONDEXPANSION:
$(BUILD)/gen/render_page.%.c: $$(sort $$(wildcard lib/render/page/*.$$*)) $(BUILD)/dev/embed
	$(call step,GEN) cat $(filter lib/%,$^) | $(BUILD)/dev/embed render_page_$* >$@

$(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(CLI_LIBRARY) $(LIBRARY)
	$(call step,LINK) $(LINK)

$(TRAINERS): $(BUILD)/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(CLI_LIBRARY) $(LIBRARY)
	$(call step,LINK) $(LINK)

$(BUILD)/tests/%_test: $(BUILD)/obj/tests/unit/%_test.o \
		$(call objects,$(filter-out %_test.c,$(wildcard tests/unit/*.c))) $(LIBRARY)
	$(call step,LINK) $(LINK)

$(BUILD)/tests/tools/%: $(BUILD)/obj/tests/tools/%.o $(LIBRARY)
	$(call step,LINK) $(LINK)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/cmd/dev/*/*.d $(BUILD)/gen/*.d $(BUILD)/dev/*.d)

# Tasks. Those that may follow `deps` build in a fresh make, which sees what was installed.

CORES = $(shell getconf _NPROCESSORS_ONLN)
FRESH_MAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))
# Without the + it would not get the jobs of `make -j4`, and would run one at a time.
BUILD_FIRST = +$(FRESH_MAKE)
WITH_PROGRAMS = BUILD='$(abspath $(BUILD))' PATH='$(abspath $(BUILD))/bin':"$$PATH" CC='$(CC)' \
	CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' ZSTD='$(ZSTD)' \
	SANITIZED='$(findstring -fsanitize,$(CFLAGS))'

# for_goals PURPOSE GOAL...: the purpose, if one of the goals was asked for.
for_goals = $(if $(filter $(2),$(MAKECMDGOALS)),$(1))

deps:
	@cmd/dev/deps.sh $(call for_goals,test,test bench check-corpus sanitize% coverage cross) \
		$(call for_goals,sanitize,sanitize fuzz) $(filter lint cross deb,$(MAKECMDGOALS))

demo test lint bench check-corpus: | $(filter deps,$(MAKECMDGOALS))

demo:
	@$(BUILD_FIRST) all
	$(BUILD)/bin/analyze man/examples/opera.pgn

test-programs: all $(UNIT_TESTS) $(TEST_TOOLS)

test:
	@$(BUILD_FIRST) test-programs
	@$(WITH_PROGRAMS) tests/run.sh $(TESTS)

bench:
	@$(BUILD_FIRST) test-programs
	@$(WITH_PROGRAMS) DATA='$(DATA)' tests/bench/run.sh $(ONLY)

check-corpus:
	@$(BUILD_FIRST) test-programs
	@$(WITH_PROGRAMS) DATA='$(abspath $(DATA))' tests/run.sh $(or $(TESTS),tests/corpus)

include tests/checks.mk
include cmd/dev/install.mk

C_FILES = $(wildcard lib/*.h lib/*/*.[ch] cmd/*/*.[ch] cmd/dev/*/*.[ch] tests/*/*.[ch] \
	man/examples/*.c)
SHELL_FILES = .ci/run $(wildcard completions/*.bash cmd/dev/*.sh tests/*.sh tests/*.bash tests/*.bats tests/*/*.sh \
	tests/*/*.bash tests/*/*.bats)

format:
	@clang-format -i $(C_FILES)

lint:
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck --external-sources $(SHELL_FILES)
	@mandoc -Tlint -Wwarning man/*.[1-7]
	@$(BUILD_FIRST) --keep-going tidy

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

# The object stands for the source and all that it includes.
$(BUILD)/tidy/%.ok: %.c $(BUILD)/obj/%.o .clang-tidy
	$(call step,TIDY) clang-tidy --quiet $< -- $(PROJECT_FLAGS) -fno-caret-diagnostics && touch $@

include tests/fuzz/fuzz.mk

clean:
	rm -rf $(BUILD)

help:
	@echo 'make                        build the programs into $(BUILD)/bin'
	@echo 'make deps demo              install what is missing, build, and annotate a famous game'
	@echo 'make deps test              the same, then run the tests (TESTS=FILE... for some)'
	@echo 'make install, uninstall     under PREFIX=$(PREFIX); also DESTDIR and PROGRAM_PREFIX'
	@echo 'make install-strip          install in half the space, without debugging symbols'
	@echo 'make dist                   the source archive, in $(BUILD)'
	@echo 'make deps deb               the Debian package, in $(BUILD)'
	@echo 'make deps lint              clang-format, clang-tidy, shellcheck and mandoc'
	@echo 'make deps sanitize          the tests under clang with ASan and UBSan'
	@echo 'make deps sanitize-threads  the threaded tests under gcc with TSan'
	@echo 'make deps coverage          the tests without libzstd, and the lines of lib/ that they run'
	@echo 'make deps cross             the rule and perft tests for ARM64, under qemu-user (Debian)'
	@echo 'make completions            rewrite completions/ from the option tables'
	@echo 'make format                 reformat the C code'
	@echo 'make bench DATA=DIR         the speed targets, beside the peers (ONLY=NAME... for some)'
	@echo 'make check-corpus DATA=DIR  wide checks on real games and suites'
	@echo 'make deps fuzz              try each parser on mutated input (ONLY=NAME... FUZZ_SECONDS=N)'
	@echo 'make clean                  remove $(BUILD)'

.PHONY: all deps demo test-programs test bench check-corpus format lint tidy clean help FORCE
