#!/bin/sh
# Makes the source archive (dist) or the Debian package (deb) in $DISTDIR, for install.mk.
# The same sources give the same bytes.
set -eu
umask 022
export LC_ALL=C TZ=UTC

# Not every shell expands the tilde in DISTDIR=~/packages.
case $DISTDIR in \~ | \~/*) DISTDIR=$HOME${DISTDIR#?} ;; esac
mkdir -p "$DISTDIR"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

in_git() {
    [ -e .git ] && git rev-parse HEAD >/dev/null 2>&1
}

# In an unpacked archive every file has the time of the last commit.
if [ -z "${SOURCE_DATE_EPOCH:-}" ]; then
    SOURCE_DATE_EPOCH=$(if in_git; then git log -1 --format=%ct; else date -r LICENSE +%s; fi)
fi
export SOURCE_DATE_EPOCH

source_date() {
    date -d "@$SOURCE_DATE_EPOCH" "$1" 2>/dev/null || date -r "$SOURCE_DATE_EPOCH" "$1"
}

source_files() {
    if in_git; then
        git -c core.quotePath=false ls-files
    else
        for top in .ci .clang-* .git?* LICENSE Makefile README.md cmd completions lib man tests; do
            [ ! -e "$top" ] || find "$top" ! -type d
        done
    fi
}

dist() {
    name=tabiya-$VERSION
    mkdir "$work/$name"
    source_files >"$work/files"
    tar -cf "$work/copy" -T "$work/files"
    tar -xf "$work/copy" -C "$work/$name"
    chmod -R u+w,a+rX,go-w,a-s "$work/$name"
    find "$work/$name" -exec touch -h -t "$(source_date +%Y%m%d%H%M.%S)" {} +
    (cd "$work" && find "$name" | sort >files)
    owner='--uid 0 --gid 0'
    ! tar --version | grep -q GNU || owner='--owner 0 --group 0'
    # shellcheck disable=SC2086 # the flags are words
    tar -cf "$work/tar" --format ustar --numeric-owner $owner -C "$work" --no-recursion -T "$work/files"
    gzip -n <"$work/tar" >"$work/made"
    made=$name.tar.gz
}

copyright() {
    cat <<END
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: Tabiya

Files: *
Copyright: $(sed -n 's/^Copyright (c) //p' LICENSE)
License: Expat
$(sed -e '1,/^Copyright/d' LICENSE | sed -e 1d -e 's/^$/./' -e 's/^/ /')

Files: lib/pgn/openings.tsv
Copyright: none; dedicated to the public domain by Lichess's contributors
Comment: The names of the openings, which are built into the programs.
License: CC0-1.0
 On Debian systems its text is in /usr/share/common-licenses/CC0-1.0.
END
}

changelog() {
    cat <<END
tabiya ($VERSION) unstable; urgency=medium

  * Version $VERSION.

 -- $MAINTAINER  $(source_date '+%a, %d %b %Y %T +0000')
END
}

# dpkg-shlibdeps works only in what looks like a source package.
depends() (
    cd "$work"
    : >debian/control
    dpkg-shlibdeps -O "$root"/usr/bin/* >substitutions
    sed -n 's/^shlibs:Depends=//p' substitutions
)

# Counted as dpkg-gencontrol does, since du depends on the file system.
installed_kib() {
    find "$root/usr" -printf '%y %s\n' | awk '{ kib += $1 == "f" ? int(($2 + 1023) / 1024) : 1 } END { print kib }'
}

control() {
    needed=$(depends)
    cat <<END
Package: tabiya
Version: $VERSION
Architecture: $architecture
Maintainer: $MAINTAINER
Installed-Size: $(installed_kib)
Depends: $needed
Recommends: stockfish
Suggests: jq, libzstd-dev, zlib1g-dev
Section: utils
Priority: optional
Description: chess toolkit for the shell
 Seven programs that annotate games with an engine, check, search and convert
 PGN, change and draw positions, name tactics and test move generators. They
 also play chess, American checkers and Tamerlane chess on the terminal. They
 pipe plain text or JSON lines to each other.
 .
 The package also has their static C library and its header. Building with
 them needs the suggested -dev packages and pkg-config.
END
}

deb() {
    if ! command -v dpkg-shlibdeps >/dev/null; then
        echo "deb: dpkg-dev is missing; \`make deps deb\` installs it" >&2
        exit 1
    fi
    root=$work/debian/tabiya
    architecture=$(dpkg-architecture -qDEB_HOST_ARCH)
    libraries=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)
    DESTDIR=$root PREFIX=/usr BINDIR=/usr/bin LIBDIR=$libraries INCLUDEDIR=/usr/include \
        MANDIR=/usr/share/man DOCDIR=/usr/share/doc/tabiya PKGCONFIGDIR=$libraries/pkgconfig \
        BASHDIR=/usr/share/bash-completion/completions ZSHDIR=/usr/share/zsh/vendor-completions \
        FISHDIR=/usr/share/fish/vendor_completions.d STRIP="$STRIP -D -R .comment -R .note" \
        cmd/dev/install.sh install-strip >/dev/null

    copyright >"$root/usr/share/doc/tabiya/copyright"
    changelog >"$root/usr/share/doc/tabiya/changelog"
    gzip -9n "$root"/usr/share/man/*/* "$root/usr/share/doc/tabiya/changelog"

    mkdir "$root/DEBIAN"
    control >"$root/DEBIAN/control"
    (cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
    find "$root" -exec touch -h -d "@$SOURCE_DATE_EPOCH" {} +
    dpkg-deb --root-owner-group --build "$root" "$work/made" >/dev/null
    made=tabiya_${VERSION}_$architecture.deb
}

case $1 in
dist) dist ;;
deb) deb ;;
esac
mv -f "$work/made" "$DISTDIR/$made"
printf '%s\n' "$1: made $DISTDIR/$made"
