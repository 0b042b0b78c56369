# The tests again, in other builds. Each has a folder of its own under $(BUILD).

SANITIZE_CC ?= clang
SANITIZE_FLAGS := -O2 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all

sanitize:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CC='$(SANITIZE_CC)' \
		CFLAGS='$(SANITIZE_FLAGS) -fsanitize=address,undefined' test
