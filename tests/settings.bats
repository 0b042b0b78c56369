#!/usr/bin/env bats
# Settings: their order, their errors, and `analyze config`.
# shellcheck disable=SC2154 # bats sets $stderr

load helpers

limit_sent() {
    analyze --engine-log log "$@" startpos >/dev/null
    sed -n 's/.*> go //p' log
}

@test "a flag beats the environment, which beats the file" {
    analyze config set nodes 300
    same "$(limit_sent)" 'nodes 300'
    same "$(TABIYA_NODES=200 limit_sent)" 'nodes 200'
    same "$(TABIYA_NODES=200 limit_sent --nodes 100)" 'nodes 100'
    same "$(limit_sent --depth 2)" 'depth 2'
}

@test "--config beats TABIYA_CONFIG, and a named file must exist" {
    echo 'depth: 1' >a.yaml
    echo 'depth: 2' >b.yaml
    same "$(TABIYA_CONFIG=a.yaml limit_sent)" 'depth 1'
    same "$(TABIYA_CONFIG=a.yaml limit_sent --config b.yaml)" 'depth 2'
    expect 2 fen check --config c.yaml startpos
    contains "$stderr" 'c.yaml: cannot read'
}

@test "a path in the settings may start with ~/, and null sets nothing" {
    mkdir home
    printf '%s\n' 'tables: ~/tb' 'cache: null' 'engine: s' 'engines:' '  s:' '    syzygy: ~/a:/b:~/c' \
        '    options: {Move Overhead: null}' >c.yaml
    HOME=$PWD/home analyze endgame build --config c.yaml KQK
    test -s home/tb/chess-KQK.table
    HOME=$PWD/home analyze --config c.yaml --depth 1 --engine-log log startpos
    contains "$(<log)" "SyzygyPath value $PWD/home/a:/b:$PWD/home/c"
    [[ ! -e \~ && ! -e null ]]
    expect 2 env -u HOME analyze --config c.yaml startpos
    contains "$stderr" "c.yaml:1: 'tables' has ~/ in it, but HOME is not set"
    analyze config set cache null
    analyze --depth 1 startpos
    test -s null
}

@test "a theme that the settings name but do not have is an error with its line" {
    printf 'jobs: 1\ntheme: nope\n' >c.yaml
    expect 2 fen show --config c.yaml --format svg startpos
    contains "$stderr" "c.yaml:2: unknown theme 'nope'"
}

@test "a bad settings file is an error with its line, in every program" {
    local content message
    while IFS='|' read -r content message; do
        printf '%b\n' "$content" >bad.yaml
        expect 2 pgn check --config bad.yaml </dev/null
        contains "$stderr" "bad.yaml:$message"
    done <<'END'
# mine\nnodez: 5|2: unknown key 'nodez'
jobs: many|1: 'jobs' takes a whole number from 1 to 1024, not 'many'
nodes: 1\nnodes: 2|2: 'nodes' is given twice
nodes:\n  a: 1|1: 'nodes' takes a value
engines:\n  a:\n    path: x|3: unknown key 'path'
nodes: 1\n depth: [|2: bad YAML
just words|1: expected lines of the form
END
    TABIYA_JOBS=0 expect 2 fen check startpos
    contains "$stderr" 'TABIYA_JOBS takes a whole number'
}

@test "a file saved on Windows reads the same" {
    printf '# caf\xe9\r\ndepth: 2\r\n' >latin.yaml
    same "$(limit_sent --config latin.yaml)" 'depth 2'
    printf 'depth: 2\r\n' | iconv -t UTF-16 >wide.yaml
    same "$(limit_sent --config wide.yaml)" 'depth 2'
}

@test "a profile gives the command and options, which are checked against the engine" {
    printf 'engine: weak\nengines:\n  weak:\n    command: [stockfish]\n    options:\n      skill level: 3\n' >p.yaml
    limit_sent --config p.yaml --depth 1
    contains "$(<log)" '> setoption name Skill Level value 3'
    analyze config set --config p.yaml 'engines.weak.options.skill level' 99
    expect 2 analyze --config p.yaml startpos
    contains "$stderr" "'Skill Level' takes a number from 0 to 20, not '99'"
    analyze config set --config q.yaml engines.odd.options.SyzygyPath $'x\nquit'
    expect 2 analyze --config q.yaml --engine odd startpos
    contains "$stderr" 'takes one line of text'
}

@test "config set keeps comments and layout, and refuses a bad key or value" {
    printf '# Mine é\nnodes: 5 # few\nengines:\n    a:\n        command: x\n# End' >c.yaml
    export TABIYA_CONFIG=c.yaml
    analyze config set nodes 70
    analyze config set engines.sf15.1.command 'ssh box: stockfish'
    analyze config set hash 64
    same "$(<c.yaml)" '# Mine é
nodes: 70 # few
engines:
    sf15.1:
      command: "ssh box: stockfish"
    a:
        command: x
# End
hash: 64'
    cp c.yaml before
    expect 2 analyze config set colour red
    expect 2 analyze config set depth deep
    cmp c.yaml before
}

@test "config show gives the values in force with their origin, as a usable file" {
    analyze config set hash 64
    analyze config set engines.a.options.Contempt 5
    TABIYA_LINES=2 analyze config show >shown.yaml
    grep -Eq '^hash: 64 +# settings file$' shown.yaml
    grep -Eq '^lines: 2 +# environment$' shown.yaml
    grep -Eq '^nodes: 100000 +# default$' shown.yaml
    same "$(analyze config show --config shown.yaml --json | jq -c '[.lines, .hash, .engines]')" \
        '[2,64,{"a":{"options":{"Contempt":"5"}}}]'
}
