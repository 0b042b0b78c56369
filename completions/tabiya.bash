# Completion of verbs and options for the Tabiya programs, read from their own --help.
# Source this file from ~/.bashrc.

_tabiya() {
    local program=$1 word=$2 verbs verb=() words
    verbs=$("$program" --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z0-9-]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -Fqx -- "${COMP_WORDS[1]}" <<<"$verbs"; then
        verb=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        words=$("$program" "${verb[@]}" --help | sed -n 's/^  \(-., \)\{0,1\} \{0,4\}\(--[a-z0-9-]*\).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        words=$verbs
    fi
    COMPREPLY=()
    while read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen -W "${words:-}" -- "$word")
}

complete -o default -F _tabiya analyze checkers fen motifs perft pgn tamerlane
