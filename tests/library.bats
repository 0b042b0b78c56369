#!/usr/bin/env bats
# The library as other people get it: installed, and found through pkg-config.
# shellcheck disable=SC2046,SC2086,SC2154 # flags are lists of words, and `expect` sets $stderr

load helpers
load installing

STRICT='-Wall -Wextra -pedantic -Werror'

setup_file() {
    export PREFIX=$BATS_FILE_TMPDIR/prefix
    export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig
    project_make install PREFIX="$PREFIX"
}

# build_c SOURCE [FLAG...]: makes a program here, named after the source.
build_c() {
    ${CC:-cc} -std=c99 $STRICT $CFLAGS $LDFLAGS "$@" $(pkg-config --cflags --libs tabiya) \
        -o "$(basename "$1" .c)"
}

# The C++ compiler that goes with CC, and so with its sanitizers.
cxx() {
    case ${CC:-cc} in
    *clang*) ${CC/clang/clang++} "$@" ;;
    *gcc*) ${CC/gcc/g++} "$@" ;;
    *) c++ "$@" ;;
    esac
}

functions_in_header() {
    grep -v '^typedef' "$PREFIX/include/tabiya.h" | grep -o 'tabiya_[a-z0-9_]*(' | tr -d '(' | sort -u
}

@test "the library exports the functions of its header, and nothing else" {
    nm -g "$PREFIX/lib/libtabiya.a" | awk 'NF == 3 && $3 !~ /asan/ { sub(/^_/, "", $3); print $3 }' |
        sort >exported
    (($(wc -l <exported) > 60))
    diff exported <(functions_in_header)
}

@test "a host may use the library's inner names for its own" {
    local name
    for name in chess_start buffer_grow fen_parse search_run chess_reach; do
        nm -g "$BUILD/obj/libcore.a" | grep -E " [A-TV-Z] _?$name\$"
    done
    build_c "$ROOT/tests/library/clash.c"
    same "$(./clash)" 'Ra8# 01234'
}

@test "a game is played to its end, from C and from C++" {
    build_c "$EXAMPLES/play.c"
    cxx -std=c++11 $STRICT $CFLAGS $LDFLAGS -x c++ "$EXAMPLES/play.c" \
        $(pkg-config --cflags --libs tabiya) -o play++
    expect 0 ./play e4 f7f6 d2-d4 g5
    same "${lines[3]}|${lines[9]}" '5  . . . . . . p Q|checkmate'
    same "${output##*$'\n'}" '1. e4 f6 2. d4 g5 3. Qh5# 1-0'
    same "$(./play++ e4 f7f6 d2-d4 g5)" "$output"
    ./play++ e4 e5 Qh5 Nc6 Qxf7 | sed -n '/^\[Event/,$p' >game.pgn
    expect 0 pgn fmt game.pgn
    same "$output$stderr" "$(cat game.pgn)"
    lacks "$output" '"*"'
    expect 1 ./play++ e4 e5 Ke3
    same "$stderr" "play: illegal move 2. Ke3: no king of White's can go to e3"
}

@test "a stream goes on after a bad game" {
    build_c "$EXAMPLES/scan.c"
    { printf '[White "M\xfcller"]\r\n\r\n1. e4 e5 *\r\n\r\n[White "B"]\n\n1. e4\ne4 *\n\n' &&
        cat "$EXAMPLES/opera.pgn"; } | gzip >games.pgn.gz
    expect 1 ./scan games.pgn.gz
    same "$(cut -f1,3,4 <<<"$output")" $'Müller\t*\t2\nMorphy, Paul\t1-0\t33'
    contains "$stderr" 'games.pgn.gz:8: illegal move 1... e4'
    if [[ ${ZSTD:-} == yes ]]; then
        pgn fmt -o opera.pgn.zst "$EXAMPLES/opera.pgn"
        same "$(./scan opera.pgn.zst)" "${lines[1]}"
    fi
    expect 2 ./scan missing.pgn
    same "$stderr" 'missing.pgn: cannot read: No such file or directory'
}

@test "the library goes into a shared object, and there it runs engines" {
    ${CC:-cc} $CFLAGS -fPIC -shared -Dmain=shared_main "$EXAMPLES/lines.c" \
        $(pkg-config --cflags --libs tabiya) -o liblines.so
    echo 'int shared_main(int, char **); int main(int n, char **v) { return shared_main(n, v); }' >main.c
    ${CC:-cc} $CFLAGS $LDFLAGS main.c "$PWD/liblines.so" -o lines
    local fen='6k1/5ppp/8/8/8/8/8/R3K3 w'
    expect 0 ./lines "$fen"
    same "${lines[0]%% *}|${lines[1]}|${#lines[@]}" 'Stockfish|mate 1: Ra8#|4'
    expect 0 ./lines "$fen" builtin
    same "${lines[0]%% *}|${lines[1]}|${#lines[@]}" 'Tabiya|mate 1: Ra8#|4'
    expect 1 ./lines "$fen" "bash '$ROOT/tests/tools/scripted_engine.sh' exit-at-once"
    contains "$stderr" 'no network file'
}

@test "running out of memory is an error that changes nothing" {
    [[ $(uname) == Linux ]] || skip "needs the linker's --wrap"
    build_c "$ROOT/tests/library/starved.c" -Wl,--wrap={malloc,calloc,realloc,aligned_alloc}
    same "$(./starved)" 'done'
}

@test "the header has the Makefile's version" {
    local version
    version=$(sed -n 's/^VERSION := //p' "$ROOT/Makefile")
    cat >version.c <<'END'
#include <tabiya.h>
#include <stdio.h>
int main(void)
{
    printf("%s %s %d.%d.%d", tabiya_version(), TABIYA_VERSION, TABIYA_VERSION_MAJOR,
           TABIYA_VERSION_MINOR, TABIYA_VERSION_PATCH);
}
END
    build_c version.c -std=c17
    same "$(./version) $(pkg-config --modversion tabiya)" "$version $version $version $version"
}

@test "the manual has every name of the header and no other, and its example runs" {
    local page=$ROOT/man/tabiya.3
    diff <(functions_in_header) <(sed -n 's/^\.It Ft .* Fn \(tabiya_[a-z0-9_]*\).*/\1/p' "$page" | sort)
    names() { grep -oE '(tabiya|TABIYA)_[A-Za-z0-9_]+' "$1" | grep -vE '^TABIYA_([A-H][1-8]|H|CPU)$' | sort -u; }
    diff <(names "$PREFIX/include/tabiya.h") <(names "$page")
    sed -n '/^#include <stdio.h>/,/^}/{s/\\e/\\/g;p;}' "$page" >example.c
    build_c example.c
    same "$(./example)" "$(sed -n '/^It prints:/,/^\.Ed/p' "$page" | sed '1,2d;$d')"
}
