#!/usr/bin/env bash
# A UCI engine with one fault, named by its first argument. Otherwise it plays the first legal move
# and scores it at 10 centipawns. "crash-once FILE" crashes unless FILE exists, and makes it.
# "stall-on-d4 FILE" waits in games with 1. d4 for as long as FILE exists.
fault=$1

first_legal_move() {
    local start=${position%% moves *} moves=
    [[ $position == *' moves '* ]] && moves=${position#* moves }
    fen apply -q --moves "$moves" "${start#fen }" | fen moves -q | sed -n 1p
}

search() {
    local move
    move=$(first_legal_move)
    case $fault in
    crash-once) [[ -e $2 ]] || { touch "$2" && kill -SEGV $$; } ;;
    crash-on-d4) [[ $position != *d2d4* ]] || { echo 'out of cheese' >&2 && exit 3; } ;;
    stall-on-d4) while [[ $position == *d2d4* && -e ${2:-} ]]; do sleep 0.05; done ;;
    illegal-on-d4) [[ $position != *d2d4* ]] || move=a1a1 ;;
    hang-on-d4) [[ $position != *d2d4* ]] || return ;;
    hang) return ;;
    hang-with-child) sleep 300 & echo $! >"$2" && wait ;;
    flood) while :; do echo 'info string busy'; done ;;
    illegal) move=a1a1 ;;
    glances) echo "info depth 1 nodes 20 score cp 10 pv $move" ;;
    runs-out) [[ $rest != nodes* ]] || { printf 'info nodes 99\nbestmove (none)\n' && return; } ;;
    no-score) echo "bestmove $move" && return ;;
    twice) printf 'info depth 1 score cp 10 pv %s\nbestmove %s\nbestmove a1a1\n' "$move" "$move" && return ;;
    needs-stop | ignores-nodes)
        echo "info depth 1 nodes $([[ $fault == needs-stop ]] && echo 1 || echo 9999999) score cp 10 pv $move"
        pending=$move
        return
        ;;
    esac
    printf 'info depth 1 score cp 10 pv %s\r\nbestmove %s\r\n' "$move" "$move"
}

[[ $fault == exit-at-once ]] && echo 'no network file' && exit 1
while read -r command rest; do
    case $command in
    uci)
        [[ $fault == offers ]] && printf 'option name %s type string\n' SyzygyPath Contempt
        [[ $fault == mute ]] || printf 'id name Scripted \033[31m"%s"\nuciok\n' "$fault"
        ;;
    isready) echo readyok ;;
    position) position=$rest ;;
    go) search "$@" ;;
    stop) [[ -z ${pending:-} ]] || { echo "bestmove $pending" && pending=; } ;;
    quit) exit 0 ;;
    esac
done
