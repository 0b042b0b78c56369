#!/usr/bin/env bats
# The completions, with real presses of Tab in each shell.
# shellcheck disable=SC2016 # other shells expand these

load helpers
load installing

# What is typed before Tab, and the last word afterwards.
cases() {
    cat <<'END'
fen ch|check
pgn fi|filter
pgn help ded|dedupe
analyze endg|endgame
checkers endgame pr|probe
analyze endgame --tables x ver|verify
analyze --from-ev|--from-evals
perft --ga|--game
pgn filter --stale|--stalemate
fen --vers|--version
checkers endgame build --pie|--pieces
fen show --format un|unicode
fen show --format=un|--format=unicode
fen show --flip --theme br|brutal
fen show --theme=mi|--theme=midnight
fen show --color ne|never
fen show --color star|startpos
analyze --color=al|--color=always
analyze --level me|medium
analyze play --level cas|casual
perft --game tam|tamerlane
analyze -e builtin:h|builtin:hard
analyze --engine=builtin:e|--engine=builtin:easy
analyze --engine rem|remote
analyze --engine my-eng|my-engine
analyze --engine graph:tr|graph:tree.graph
analyze match builtin stockf|stockfish
motifs --only smo|smotheredMate
motifs --only=fork,zugz|--only=fork,zugzwang
motifs puzzles --only pin,motif:skew|pin,motif:skewer
pgn filter --time-control blitz,ra|blitz,rapid
tamerlane rules gir|giraffe
checkers rules crow|crowning
analyze endgame train mix|mixed
analyze endgame build KQK KPP|KPPK
analyze config se|set
analyze config set board-s|board-style
analyze config set theme ae|aero
fen moves --san star|startpos
perft 3 star|startpos
perft star|star
analyze gam|games.pgn
analyze -j 2 rep|report
analyze -e play --depth 2 --resu|--resume
analyze games.pgn rep|rep
pgn -j 2 filter --stale|--stalemate
perft --game checkers div|divide
pgn check my\ g|my games.pgn
pgn check -- gam|games.pgn
pgn fmt -o gam|games.pgn
pgn fmt --output=gam|--output=games.pgn
pgn split --dir ta|tables
pgn split --dir=ta|--dir=tables
pgn split --dir my|my folder
analyze --depth gam|gam
fen new gam|gam
analyze -e hum|human:
END
}

terminal() {
    tmux -u -f /dev/null -S "$BATS_TEST_TMPDIR/tmux" "$@"
}

# A shell that is hung up on may still write its history into the test's folder.
teardown() {
    local shell
    shell=$(terminal display-message -p '#{pane_pid}' 2>/dev/null) || return 0
    terminal kill-server
    eventually is_gone "$shell"
}

# enter KEY...: ends a line that calls `last-word`, and waits for what that says, in $word.
enter() {
    terminal send-keys "$@" Enter
    IFS= read -r -t 120 word <&5 || fail "$(terminal capture-pane -p)"
}

# completes SHELL SETUP: types the cases on its input into the shell.
completes() {
    local typed word
    command -v tmux >/dev/null || skip 'no tmux'
    command -v "${1%% *}" >/dev/null || skip "no ${1%% *}"
    cat >wanted
    mkdir -p work/{tables,'my folder'} tools
    touch work/{games.pgn,'my games.pgn',tree.graph,tame.txt}
    ln -s "$(type -P true)" tools/my-engine
    mkfifo said
    printf '#!/bin/sh\n%s\n' 'shift $(($# - 1)); echo "$1" >../said' >tools/last-word
    chmod +x tools/last-word
    analyze config set engines.remote.command 'ssh far stockfish'
    analyze config set themes.midnight.base neon
    PATH=$PWD/tools:$PATH
    HOME=$PWD SHELL=/bin/sh INPUTRC=/dev/null \
        terminal new-session -d -x 200 -c "$PWD/work" "PATH='$PATH' exec $1"
    {
        enter "$2; last-word ready"
        while IFS='|' read -r typed _; do
            enter "$typed" Tab C-a 'last-word '
            echo "$typed|${word%/}"
        done <wanted >seen
    } 5<>said
    diff wanted seen
}

@test "the completions are those of the option tables" {
    cp -R "$ROOT/completions" fresh
    "$ROOT/cmd/dev/completions.sh" fresh "$BUILD"/bin/*
    diff -r "$ROOT/completions" fresh || fail "run: make completions"
    # That could pass if nothing were rewritten.
    sed -e /--stalemate/d -e '1s/ perft//' fresh/_tabiya >stale && mv stale fresh/_tabiya
    "$ROOT/cmd/dev/completions.sh" fresh "$BUILD"/bin/*
    cmp "$ROOT/completions/_tabiya" fresh/_tabiya
}

@test "bash completes verbs, options and values" {
    completes 'bash --norc' "source '$ROOT/completions/tabiya.bash'" < <(cases)
}

@test "bash completes without compopt, which 3.2 lacks" {
    completes 'bash --norc' "enable -n compopt; source '$ROOT/completions/tabiya.bash'" \
        < <(cases | grep -E 'gam|--dir|hum')
}

@test "bash completes files after a redirection, and takes none for an operand" {
    completes 'bash --norc' "source '$ROOT/completions/tabiya.bash'" <<'END'
fen new > gam|new
analyze 2>log rep|report
perft > out div|divide
END
    [[ ! -e work/gam ]]
}

@test "zsh completes verbs, options and values" {
    completes 'zsh -f' "bindkey -e; fpath+=('$ROOT/completions'); autoload compinit; compinit -uD" < <(cases)
}

@test "fish completes verbs, options and values" {
    completes 'fish --no-config' "source '$ROOT/completions/tabiya.fish'" < <(cases)
}

@test "fish describes verbs, options and values" {
    command -v fish >/dev/null || skip 'no fish'
    HOME=$PWD fish --no-config -c "source '$ROOT/completions/tabiya.fish'
        complete -C'fen sh'; complete -C'pgn filter -'; complete -C'tamerlane tour 1'" >offered
    contains "$(cat offered)" $'show\tdraw a diagram'
    contains "$(cat offered)" $'\n-v\tkeep the games that do not match'
    contains "$(cat offered)" $'\n--white\t'
    grep -q $'^17\t.' offered
}

renamed_cases() {
    printf '%s\n' 'my-fen show --theme mi|midnight' 'my-checkers endgame pr|probe' 'fen sho|sho'
}

install_renamed() {
    [[ -d $BATS_FILE_TMPDIR/usr ]] || project_make install PREFIX="$BATS_FILE_TMPDIR/usr" PROGRAM_PREFIX=my-
    ln -s "$BATS_FILE_TMPDIR/usr" usr
    PATH=$PWD/usr/bin:$PATH
}

@test "renamed programs are completed in bash" {
    install_renamed
    completes 'bash --norc' 'source ../usr/share/bash-completion/completions/my-fen' < <(renamed_cases)
}

@test "renamed programs are completed in zsh" {
    install_renamed
    completes 'zsh -f' 'bindkey -e; fpath=(../usr/share/zsh/site-functions ${fpath:#*/(site|vendor)-*}); autoload compinit; compinit -uD' < <(renamed_cases)
}

@test "renamed programs are completed in fish" {
    install_renamed
    completes 'fish --no-config' 'set fish_complete_path ../usr/share/fish/vendor_completions.d' < <(renamed_cases)
}
