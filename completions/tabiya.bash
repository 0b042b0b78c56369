# Completion of verbs and options for the Tabiya programs, read from their own --help.
# Source this file from ~/.bashrc.

_tabiya() {
    local program=$1 word=$2 verbs verb=() words
    # A verb may have verbs of its own.
    while verbs=$("$program" "${verb[@]}" --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z0-9-]*\) .*/\1/p') &&
        ((COMP_CWORD > ${#verb[@]} + 1)) && [[ -n $verbs ]] &&
        grep -Fqx -- "${COMP_WORDS[${#verb[@]} + 1]}" <<<"$verbs"; do
        verb+=("${COMP_WORDS[${#verb[@]} + 1]}")
    done
    if [[ $word == -* ]]; then
        words=$("$program" "${verb[@]}" --help | sed -n 's/^  \(-., \)\{0,1\} \{0,4\}\(--[a-z0-9-]*\).*/\2/p')
    elif ((COMP_CWORD == ${#verb[@]} + 1)); then
        words=$verbs
    fi
    COMPREPLY=()
    while read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen -W "${words:-}" -- "$word")
}

complete -o default -F _tabiya analyze checkers fen motifs perft pgn tamerlane
