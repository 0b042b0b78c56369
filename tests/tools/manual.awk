# awk -f manual.awk OFFERED PAGE...: says where the pages and the programs differ.
# OFFERED has lines of "PROGRAM VERB OPTION", with "." for no verb.
#
# A verb's part of its program's page is the subsection, or the row of a table, that names it. Its
# options must be described there, in a page that is referred to there, in the rest of the
# program's page, or in tabiya(7).

function spelled(option) { return (option ~ /,/ ? "-" : "--") option }

# Sets `verbs` to those of this program's verbs that are among the words.
function enter(text,    count, words, i) {
    verbs = ""
    count = split(text, words, /[ ,]+/)
    for (i = 1; i <= count; i++)
        if (words[i] != "." && (program, words[i]) in is_verb) {
            verbs = verbs " " words[i]
            has_part[program, words[i]] = 1
        }
}

function describe(option,    count, names, i) {
    count = split(verbs, names, " ")
    if (count == 0)
        in_page[page, option] = 1
    if (count == 0 && program != "" && !((program, option) in in_program))
        print page ": " program " has no " spelled(option)
    for (i = 1; i <= count; i++) {
        in_part[program, names[i], option] = 1
        if (!((program, names[i], option) in offered))
            print page ": " program " " names[i] " has no " spelled(option)
    }
}

function refer(target,    count, names, i) {
    count = split(verbs == "" ? "." : verbs, names, " ")
    for (i = 1; i <= count; i++)
        pages_of[program, names[i]] = pages_of[program, names[i]] " " target
}

NR == FNR {
    offered[$1, $2, $3] = is_verb[$1, $2] = in_program[$1, $3] = anywhere[$3] = 1
    next
}

FNR == 1 {
    page = FILENAME
    sub(/.*\//, "", page)
    program = page ~ /\.1$/ ? substr(page, 1, length(page) - 2) : ""
}

$1 == ".Sh" { verbs = ""; section = $2 }
$1 == ".Ss" { enter(substr($0, 5)) }
{ is_row = $1 == ".It" && $2 == "Cm" && $4 == "Ta" }
is_row { enter($3) }

/^\./ {
    letter = ""
    for (i = 1; i < NF; i++) {
        macro = i == 1 ? substr($1, 2) : $i
        if (macro == "Xr" && section != "SEE")
            refer($(i + 1) "." $(i + 2))
        if (macro != "Fl")
            continue
        if ($(i + 1) !~ /^-[a-z]/) {
            letter = $(i + 1)
            continue
        }
        option = substr($(i + 1), 2)
        if (!(option in anywhere) && section != "FROM")
            print page ": nothing has --" option
        else if ($1 == ".It" && $2 == "Fl") {
            describe(option)
            if (letter != "")
                describe(letter "," option)
        }
        letter = ""
    }
}

is_row { verbs = "" }

END {
    for (key in is_verb) {
        split(key, part, SUBSEP)
        if (part[2] != "." && !(key in has_part))
            print part[1] " " part[2] " is not described"
    }
    for (key in offered) {
        split(key, part, SUBSEP)
        option = part[3]
        found = key in in_part
        list = part[1] ".1 tabiya.7" pages_of[part[1], part[2]]
        # Whatever takes its options from analyze(1) takes those that it refers to.
        if (list ~ /analyze\.1/)
            list = list pages_of["analyze", "."]
        count = split(list, pages, " ")
        for (i = 1; i <= count; i++)
            if ((pages[i], option) in in_page)
                found = wanted[pages[i], option] = 1
        if (!found)
            print part[1] " " part[2] ": " spelled(option) " is not described"
    }
    for (key in in_page) {
        split(key, part, SUBSEP)
        if (!(key in wanted))
            print part[1] ": none of its verbs has " spelled(part[2])
    }
}
