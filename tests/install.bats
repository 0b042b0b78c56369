#!/usr/bin/env bats
# make install, uninstall, dist and deb.
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load installing

PROGRAMS=(analyze checkers fen motifs perft pgn tamerlane)

files_under() {
    (cd "$1" && find . ! -type d | LC_ALL=C sort)
}

# main_jobs BIN EXAMPLES: each program does what it is for. BIN ends in a slash or a prefix.
main_jobs() {
    "$1"analyze --engine builtin --nodes 500 "$2/opera.pgn" >annotated.pgn
    contains "$("$1"pgn table --tags White,WhiteAccuracy annotated.pgn)" Morphy
    contains "$("$1"pgn opening annotated.pgn)" Philidor
    contains "$("$1"pgn html annotated.pgn)" '<svg'
    same "$("$1"fen check startpos)" "$START"
    same "$("$1"perft 3)" 8902
    contains "$("$1"motifs --moves 'Nc7+ Kd7 Nxa8' 'r3k3/8/8/3N4/8/8/4P3/4K3 w - -')" fork
    contains "$("$1"checkers analyze --json --depth 4 startpos)" '"best"'
    contains "$("$1"tamerlane analyze --json --depth 2 startpos)" '"best"'
}

@test "install puts everything under PREFIX, whatever the umask and the path" {
    local prefix="$PWD/it's a #1 place" program page
    (umask 077 && project_make install PREFIX="$prefix")
    for program in "${PROGRAMS[@]}"; do
        cmp "$BUILD/bin/$program" "$prefix/bin/$program"
        cmp "$ROOT/completions/tabiya.bash" "$prefix/share/bash-completion/completions/$program"
        cmp "$ROOT/completions/tabiya.fish" "$prefix/share/fish/vendor_completions.d/$program.fish"
    done
    for page in "$ROOT"/man/*.[1-9]; do
        cmp "$page" "$prefix/share/man/man${page##*.}/${page##*/}"
    done
    cmp "$ROOT/completions/_tabiya" "$prefix/share/zsh/site-functions/_tabiya"
    cmp "$ROOT/lib/tabiya.h" "$prefix/include/tabiya.h"
    cmp "$BUILD/libtabiya.a" "$prefix/lib/libtabiya.a"
    diff -r "$EXAMPLES" "$prefix/share/doc/tabiya/examples"
    same "$(find "$prefix/bin" ! -perm 755)" ''
    same "$(find "$prefix"/{include,lib,share} -type f ! -perm 644 -o -type d ! -perm 755)" ''
    eval "set -- $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --libs tabiya)"
    same "$1 $2" "-L$prefix/lib -ltabiya"
    main_jobs "$prefix/bin/" "$prefix/share/doc/tabiya/examples"
}

@test "DESTDIR stages an install, and each folder can be moved" {
    local places=(DESTDIR="$PWD/stage" PREFIX=/opt/t BINDIR=/opt/t/games LIBDIR=/lib64 MANDIR=/opt/man)
    project_make install "${places[@]}"
    files_under stage >first
    project_make install "${places[@]}"
    files_under stage | diff first -
    ls stage/opt/t/games/fen stage/lib64/libtabiya.a stage/opt/man/man7/tabiya.7
    # shellcheck disable=SC2016 # pkg-config expands it
    same "$(head -3 stage/lib64/pkgconfig/tabiya.pc | xargs)" \
        'prefix=/opt/t libdir=/lib64 includedir=${prefix}/include'
    same "$(grep -rlF "$PWD/stage" stage)" ''
    project_make uninstall "${places[@]}"
    same "$(find stage ! -type d -o -name '*tabiya*')" ''
}

@test "install names the overview, and says when the programs are not on the PATH" {
    expect 0 project_make install PREFIX="$PWD/usr"
    contains "$output" 'man 7 tabiya'
    contains "$output" 'not in your PATH'
    PATH=$PATH:$PWD/usr/bin/ expect 0 project_make install PREFIX="$PWD/usr/"
    lacks "$output" PATH
}

@test "another's fen is neither replaced nor removed" {
    mkdir -p usr/bin usr/share/man/man1
    echo theirs | tee usr/bin/fen usr/bin/other >usr/share/man/man1/fen.1
    files_under usr >before
    expect 2 project_make install PREFIX="$PWD/usr"
    contains "$stderr" "usr/bin/fen is not Tabiya's; choose other names with PROGRAM_PREFIX"
    files_under usr | diff before -
    project_make install PREFIX="$PWD/usr" PROGRAM_PREFIX=t-
    project_make uninstall PREFIX="$PWD/usr" PROGRAM_PREFIX=t-
    project_make uninstall PREFIX="$PWD/usr"
    files_under usr | diff before -
    same "$(cat usr/bin/fen)" theirs
    expect 2 project_make install PREFIX="$PWD/usr" PROGRAM_PREFIX=a/b
    contains "$stderr" "not 'a/b'"
}

@test "the library and the common pages go with the last of two copies" {
    project_make install PREFIX="$PWD/usr" PROGRAM_PREFIX=t-
    files_under usr >one-copy
    project_make install PREFIX="$PWD/usr"
    expect 0 project_make uninstall PREFIX="$PWD/usr"
    contains "$output" 'common pages stay'
    files_under usr | diff one-copy -
    project_make uninstall PREFIX="$PWD/usr" PROGRAM_PREFIX=t-
    same "$(files_under usr)" ''
}

@test "PROGRAM_PREFIX renames the programs, in their messages and their pages too" {
    local names program
    names=$(IFS='|' && echo "${PROGRAMS[*]}")
    HOME=$PWD project_make install 'PREFIX=~/usr' PROGRAM_PREFIX=my-
    same "$(cd usr/bin && echo *)" "${PROGRAMS[*]/#/my-}"
    main_jobs usr/bin/my- "$EXAMPLES"

    expect 2 usr/bin/my-motifs --only nothing startpos
    # shellcheck disable=SC2016 # the backquotes are text
    same "$stderr" 'my-motifs: no theme or motif is called '"'nothing'"'; `my-motifs --list` gives the names
Try `my-motifs --help`.'
    expect 1 usr/bin/my-pgn check <<<'1. e5 *'
    contains "$stderr" 'my-pgn: '
    contains "$(usr/bin/my-fen --help)" "my-fen apply --moves 'e4 e5 Nf3' startpos | my-fen show"
    contains "$(usr/bin/my-pgn fen --help)" 'Usage: my-pgn fen '
    for program in "${PROGRAMS[@]}"; do
        grep -qx ".Nm my-$program" "usr/share/man/man1/my-$program.1"
        same "$("usr/bin/my-$program" --help | grep -E "(\`|[|] )($names)[ \`]|^  ($names) [^ ]")" ''
    done
    same "$(grep -rE "Xr ($names) 1|^(\\$ )?($names) --|([|] |')($names) --" usr/share/man)" ''
    grep -qx '.Nm tamerlane' usr/share/man/man7/tamerlane.7
    grep -q 'my-pgn fen --json' usr/share/man/man1/my-analyze.1
}

@test "the archive has the sources, and gives itself again without git" {
    project_make dist DISTDIR="$PWD/first"
    local name
    name=tabiya-$(fen --version | sed 's/.* //')
    (umask 077 && tar -xzf "first/$name.tar.gz" --no-same-permissions)
    ls "$name"/{Makefile,LICENSE,README.md,.ci/run,lib/tabiya.h,lib/chess/network.bin,completions/_tabiya}
    [[ -x $name/cmd/dev/deps.sh && ! -e $name/.git && ! -e $name/build ]]
    diff -r "$ROOT/man/examples" "$name/man/examples"
    mkdir "$name/build" && touch "$name/games.pgn" "$name/Makefile"
    SOURCE=$PWD/$name project_make dist DISTDIR="$PWD/second"
    cmp {first,second}/"$name.tar.gz"
}

@test "the Debian package is whole, and needs nothing from the sources" {
    command -v dpkg-shlibdeps >/dev/null && [[ -e /etc/debian_version ]] || skip 'no dpkg-dev'
    [[ -z ${SANITIZED:-} && ${CFLAGS:-} != *--coverage* ]] || skip 'not a build to ship'
    project_make deb DPKG_DEB_COMPRESSOR_TYPE=none \
        DISTDIR="$PWD" PROGRAM_PREFIX=my- MAINTAINER='A <a@b.invalid>'
    same "$(dpkg-deb -f tabiya_*.deb Maintainer)" 'A <a@b.invalid>'
    same "$(dpkg-deb -f tabiya_*.deb Recommends)" stockfish
    contains "$(dpkg-deb -f tabiya_*.deb Depends)" libyaml-0-2
    same "$(dpkg-deb -c tabiya_*.deb | grep -v ' root/root ')" ''
    dpkg-deb -R tabiya_*.deb root
    (cd root && md5sum --quiet -c DEBIAN/md5sums)
    same "$(wc -l <root/DEBIAN/md5sums)" "$(find root/usr -type f | wc -l)"
    ls root/usr/share/{man/man1/my-fen.1.gz,zsh/vendor-completions/_my-tabiya,fish/vendor_completions.d/my-fen.fish}
    grep -q CC0 root/usr/share/doc/tabiya/copyright
    lacks "$(readelf -S root/usr/bin/* root/usr/lib/*/libtabiya.a)" .debug
    main_jobs root/usr/bin/my- root/usr/share/doc/tabiya/examples
}
