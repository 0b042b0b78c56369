# Puts `prefix` before the names of the `programs` in a manual page: in its title, in references,
# and where a command starts. The same words are also verbs, keys and formats, and those stay.

BEGIN {
    gsub(/ /, "|", programs)
    name = "(" programs ")"
}

# Prefixes each name that follows `before` and is followed by `after`.
function rename(before, after,    done, rest, start) {
    done = ""
    for (rest = "\n" $0 "\n"; match(rest, before name after); rest = substr(rest, start + 1)) {
        start = RSTART
        match(substr(rest, start), name after)
        start += RSTART - 1
        done = done substr(rest, 1, start - 1) prefix substr(rest, start, 1)
    }
    done = done rest
    $0 = substr(done, 2, length(done) - 2)
}

prefix == "" { print; next }

/^\.Dt / { section = $3 }
/^\.Dt / && section == 1 { $2 = toupper(prefix) $2 }
/^\.Sh / { heading = $2 }
/^\.Bd .*-literal/ { literal = 1 }
/^\.Ed/ { literal = 0 }

/^\./ {
    rename("[. ]Xr ", " 1")
    if (section == 1 || heading != "NAME")
        rename("[. ]Nm ", "[ \n]")
    rename("([. ](Ql|Cm|Ic|Li|Ta) |\n[.]Dl )", " [-a-z0-9<]")
}

literal || /^\.(Dl|Ql) / {
    rename("([^|][|] |[$<][(]|&& |; |do |xargs )", "[ )\n]")
    rename("['\"= ]", " uci")
    rename("['\"]", " --")
}

# A name and nothing but numbers is a line of output.
literal && !/^[a-z]+ [0-9]+ [0-9]+$/ {
    rename("\n *([$] )?", "( [^ ]|\n)")
    rename("\n", ": [^ ]")
}

{ print }
