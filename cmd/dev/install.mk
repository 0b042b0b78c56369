# Installing and packaging. The scripts get their paths from the environment, where any character
# is safe.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/tabiya
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d

STRIP ?= strip
DISTDIR ?= $(BUILD)
MAINTAINER ?= The Tabiya authors <maintainers@tabiya.invalid>

# exports GOALS NAMES
exports = $(foreach name,$(2),$(eval $(1): export $(name) := $$($(name))))
$(call exports,install install-strip uninstall deb,BUILD PROGRAM_NAMES PROGRAM_PREFIX STRIP)
$(call exports,install install-strip uninstall,DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR MANDIR \
	DOCDIR PKGCONFIGDIR BASHDIR ZSHDIR FISHDIR)
$(call exports,dist deb,VERSION DISTDIR MAINTAINER)

INSTALLED := $(PROGRAMS) $(PUBLIC_LIBRARY) $(BUILD)/gen/tabiya.pc
all: $(BUILD)/gen/tabiya.pc

# All but the paths, which install.sh puts in front. The library is static, so Libs has all it needs.
# It reads no settings, and so needs no libyaml.
$(BUILD)/gen/tabiya.pc: $(BUILD)/flags cmd/dev/install.mk
	$(call step,GEN) printf '%s\n' 'Name: Tabiya' \
		'Description: Chess rules, FEN and PGN, and engines' 'Version: $(VERSION)' \
		'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -ltabiya $(filter-out -lyaml,$(LIBRARIES)) -pthread' >$@

# Takes a finished build whatever its flags were, since sudo drops them from the environment.
installable: | $(filter deps all,$(MAKECMDGOALS))
	@$(MAKE) --no-print-directory -q -o FORCE $(INSTALLED) || $(FRESH_MAKE) $(INSTALLED)

install install-strip deb: installable

install install-strip uninstall:
	@cmd/dev/install.sh $@

dist deb:
	@cmd/dev/package.sh $@

completions: $(PROGRAMS)
	@cmd/dev/completions.sh completions $(PROGRAMS)

.PHONY: installable install install-strip uninstall dist deb completions
