#!/bin/sh
# Installs or uninstalls, in the places that install.mk names. One list of files serves both.
set -eu
umask 022
action=$1

die() {
    printf '%s: %s\n' "$action" "$1" >&2
    exit 1
}

# Not every shell expands the tilde in PREFIX=~/.local.
absolute() {
    case $1 in
    '' | /*) printf '%s' "$1" ;;
    \~ | \~/*) printf '%s' "$HOME${1#?}" ;;
    *) printf '%s' "$PWD/$1" ;;
    esac
}

for place in DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR MANDIR DOCDIR PKGCONFIGDIR BASHDIR ZSHDIR FISHDIR; do
    eval "$place=\$(absolute \"\$$place\")"
done
case $PROGRAM_PREFIX in
[.+-]* | *[!A-Za-z0-9._+-]*)
    die "PROGRAM_PREFIX takes a letter or digit, then also . _ + -, not '$PROGRAM_PREFIX'"
    ;;
esac

# pc_variable NAME PATH
pc_variable() {
    value=$2
    case $1:$2 in
    *dir:"$PREFIX"/*) value="\${prefix}${2#"$PREFIX"}" ;;
    esac
    printf '%s=%s\n' "$1" "$value" | sed 's/[ "#'\''\\]/\\&/g'
}

pc_file() {
    pc_variable prefix "$PREFIX"
    pc_variable libdir "$LIBDIR"
    pc_variable includedir "$INCLUDEDIR"
    echo
    cat "$BUILD/gen/tabiya.pc"
}

page() {
    awk -v prefix="$PROGRAM_PREFIX" -v programs="$PROGRAM_NAMES" -f cmd/dev/rename.awk "$1"
}

# One line in each file of completions names the commands that it is for.
completions() {
    renamed=$(echo "$PROGRAM_NAMES" | sed "s/[a-z][a-z]*/$PROGRAM_PREFIX&/g")
    sed "/^[#a-z]/s/$PROGRAM_NAMES/$renamed/" "$1"
}

# each_named_file DO: runs `DO PATH MODE COMMAND...` for each file that PROGRAM_PREFIX renames. The
# file is what the command prints; with the mode "link" it prints the target of a symbolic link.
each_named_file() {
    shared=${PROGRAM_PREFIX}tabiya
    for program in $PROGRAM_NAMES; do
        name=$PROGRAM_PREFIX$program
        $1 "$DESTDIR$BINDIR/$name" 755 cat "$BUILD/bin/$program"
        $1 "$DESTDIR$MANDIR/man1/$name.1" 644 page "man/$program.1"
        $1 "$DESTDIR$BASHDIR/$name" link echo "$shared"
        $1 "$DESTDIR$FISHDIR/$name.fish" link echo "$shared.fish"
    done
    $1 "$DESTDIR$BASHDIR/$shared" 644 completions completions/tabiya.bash
    $1 "$DESTDIR$ZSHDIR/_$shared" 644 completions completions/_tabiya
    $1 "$DESTDIR$FISHDIR/$shared.fish" 644 completions completions/tabiya.fish
}

# each_common_file DO: the same for the rest, which copies with different prefixes have in common.
each_common_file() {
    for file in man/*.[357]; do
        $1 "$DESTDIR$MANDIR/man${file##*.}/${file#man/}" 644 page "$file"
    done
    for file in man/examples/*; do
        $1 "$DESTDIR$DOCDIR/${file#man/}" 644 cat "$file"
    done
    $1 "$DESTDIR$LIBDIR/libtabiya.a" 644 cat "$BUILD/libtabiya.a"
    $1 "$DESTDIR$INCLUDEDIR/tabiya.h" 644 cat lib/tabiya.h
    $1 "$DESTDIR$PKGCONFIGDIR/tabiya.pc" 644 pc_file
}

# Names such as fen and analyze may be another's. Ours say Tabiya, in the path or inside.
is_foreign() {
    case $1 in
    "$DESTDIR$DOCDIR"/*) return 1 ;;
    esac
    case ${1##*/} in
    tabiya* | libtabiya.a) return 1 ;;
    esac
    if [ -L "$1" ]; then
        case $(readlink "$1") in
        *tabiya | *tabiya.fish) return 1 ;;
        esac
    fi
    { [ -e "$1" ] || [ -L "$1" ]; } && ! LC_ALL=C grep -qs Tabiya "$1"
}

check() {
    ! is_foreign "$1" || die "$1 is not Tabiya's; choose other names with PROGRAM_PREFIX=tabiya-"
}

# shellcheck disable=SC2086 # STRIP may have flags
strip_new() {
    case $mode:$path in
    755:*) $STRIP "$new" ;;
    */libtabiya.a) $STRIP -S "$new" ;;
    esac
}

# Renaming replaces a program even while it runs, and never leaves half a file.
put() {
    path=$1 mode=$2 new=$1.new$$
    shift 2
    mkdir -p "${path%/*}" || die "cannot make ${path%/*}; use sudo, or PREFIX=~/.local"
    [ -w "${path%/*}" ] || die "cannot write in ${path%/*}; use sudo, or PREFIX=~/.local"
    if [ "$mode" = link ]; then
        ln -s "$("$@")" "$new"
    else
        "$@" >"$new"
        [ "$action" = install ] || strip_new
        chmod "$mode" "$new"
    fi
    mv -f "$new" "$path"
}

remove() {
    if is_foreign "$1"; then
        printf '%s\n' "$action: $1 is not Tabiya's, and stays" >&2
    elif [ -e "$1" ] || [ -L "$1" ]; then
        rm -f "$1"
        count=$((count + 1))
    fi
}

# Each copy has one file of completions for zsh, named by its prefix.
has_a_copy() {
    set -- "$DESTDIR$ZSHDIR"/_*tabiya
    [ -e "$1" ]
}

is_on_path() {
    printf ':%s:\n' "$PATH" | tr -s / | sed 's|/:|:|g' | grep -qF ":$(printf %s "${1%/}" | tr -s /):"
}

if [ "$action" != uninstall ]; then
    new=
    trap '[ -z "$new" ] || rm -f "$new"' EXIT
    trap 'exit 1' HUP INT TERM
    for step in check put; do
        each_named_file $step
        each_common_file $step
    done
    printf '%s\n' "$action: the programs are in $DESTDIR$BINDIR; see \`man 7 tabiya\`"
    [ -n "$DESTDIR" ] || is_on_path "$BINDIR" || printf '%s\n' "$action: that folder is not in your PATH yet"
else
    count=0
    each_named_file remove
    if has_a_copy; then
        printf '%s\n' "uninstall: the library and the common pages stay, for a copy with another PROGRAM_PREFIX"
    else
        each_common_file remove
    fi
    rmdir "$DESTDIR$DOCDIR/examples" 2>/dev/null || true
    [ "${DOCDIR##*/}" != tabiya ] || rmdir "$DESTDIR$DOCDIR" 2>/dev/null || true
    printf '%s\n' "uninstall: removed $count files from $DESTDIR$PREFIX"
fi
