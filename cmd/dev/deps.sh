#!/bin/sh
# Installs what is missing with apt, dnf or Homebrew, and says so first. `make deps` calls it.
# Beyond what building and running need, each argument adds the tools for a purpose, as below.
set -eu
PATH=$PATH:/usr/games:/usr/local/games

has() {
    command -v "$1" >/dev/null 2>&1
}

has_header() {
    # shellcheck disable=SC2046 # the flags are words
    echo "#include <$1>" | ${CC:-cc} $(pkg-config --cflags "$2" 2>/dev/null) -E -x c - >/dev/null 2>&1
}

has_stockfish() {
    [ -n "${STOCKFISH_PATH:-}" ] || has stockfish
}

has_browser() {
    "$(dirname "$0")/browser.sh" >/dev/null
}

has_clang_runtimes() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c - -o /dev/null >/dev/null 2>&1
}

has_arm64_library() {
    [ -f "/usr/lib/aarch64-linux-gnu/lib$1.a" ]
}

# Ubuntu has Chromium only as a snap, which cannot read the tests' temporary files.
is_ubuntu() {
    grep -qs '^ID=ubuntu' /etc/os-release
}

manager=none
for candidate in apt-get dnf brew; do
    if [ $manager = none ] && has $candidate; then
        manager=$candidate
    fi
done

missing=
# need APT DNF BREW TEST...: the package's name for each manager, or - where it has none.
need() {
    case $manager in
    dnf) package=$2 ;;
    brew) package=$3 ;;
    *) package=$1 ;;
    esac
    name=$1
    shift 3
    if "$@"; then
        return
    elif [ "$package" = - ]; then
        echo "deps: $manager has no package for $name; going on without it" >&2
    else
        missing="$missing $package"
    fi
}

need make make make has make
need gcc gcc - has "${CC:-cc}"
need libc6-dev glibc-devel - has_header stdio.h libc
need diffutils diffutils - has cmp
need pkg-config pkgconf-pkg-config pkgconf has pkg-config
need zlib1g-dev zlib-devel zlib has_header zlib.h zlib
need libyaml-dev libyaml-devel libyaml has_header yaml.h yaml-0.1
need libzstd-dev libzstd-devel zstd has_header zstd.h libzstd
need stockfish stockfish stockfish has_stockfish

for purpose in "$@"; do
    case $purpose in
    test)
        need bats bats bats-core has bats
        need jq jq jq has jq
        need parallel parallel parallel has parallel
        need zstd zstd zstd has zstd
        need procps procps-ng - has ps
        need bash bash bash bash -c '((BASH_VERSINFO[0] >= 5))'
        need pgn-extract - pgn-extract has pgn-extract
        need polyglot - - has polyglot
        need tmux tmux tmux has tmux
        need zsh zsh zsh has zsh
        need fish fish fish has fish
        need g++ gcc-c++ - has "${CXX:-c++}"
        [ $manager != apt-get ] || need dpkg-dev - - has dpkg-shlibdeps
        is_ubuntu || need chromium chromium - has_browser
        ;;
    deb) need dpkg-dev dpkg-dev - has dpkg-shlibdeps ;;
    lint)
        need clang clang llvm has clang
        need clang-format clang-tools-extra clang-format has clang-format
        need clang-tidy clang-tools-extra llvm has clang-tidy
        need shellcheck ShellCheck shellcheck has shellcheck
        need mandoc mandoc mandoc has mandoc
        ;;
    sanitize)
        need clang clang llvm has clang
        need libclang-rt-dev compiler-rt - has_clang_runtimes
        need llvm llvm - has llvm-symbolizer
        ;;
    cross)
        need gcc-aarch64-linux-gnu - - has aarch64-linux-gnu-gcc
        need libc6-dev-arm64-cross - - test -f /usr/aarch64-linux-gnu/lib/libc.a
        need qemu-user - - has qemu-aarch64
        need zlib1g-dev:arm64 - - has_arm64_library z
        need libyaml-dev:arm64 - - has_arm64_library yaml
        ;;
    esac
done

if [ -z "$missing" ]; then
    echo "deps: nothing is missing"
    exit 0
elif [ $manager = none ]; then
    echo "deps: found no apt-get, dnf or brew; install the like of:$missing" >&2
    exit 1
fi

sudo=
if [ $manager != brew ] && [ "$(id -u)" != 0 ]; then
    has sudo || { echo "deps: as root, run: $manager install$missing" >&2 && exit 1; }
    sudo=sudo
fi
echo "deps: installing with ${sudo:+sudo }$manager:$missing"
# shellcheck disable=SC2086 # the packages are words
case $manager in
apt-get)
    case $missing in *:arm64*) $sudo dpkg --add-architecture arm64 ;; esac
    $sudo apt-get update -qq || echo "deps: could not refresh the package lists; trying anyway" >&2
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    ;;
dnf) $sudo dnf install -y $missing ;;
brew) brew install $missing ;;
esac
