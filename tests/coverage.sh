#!/usr/bin/env bash
# coverage.sh FOLDER PERCENT: the share of the lines of lib/ that the programs built in FOLDER with
# --coverage have run, for each module. It fails below PERCENT, and lists the other lines in
# FOLDER/missed.txt. A line of a header or of a hot unit counts once, however often it is compiled.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$1

find "$folder/obj" -name '*.gcno' -print0 | xargs -0 "${GCOV:-gcov}" --stdout 2>/dev/null |
    awk -F: -v floor="$2" -v missed="sort -t: -k1,1 -k2n >'$folder/missed.txt'" '
        $3 == "Source" && $2 == 0 { file = $4; sub(/^\.\//, "", file); next }
        file !~ /^lib\// || $2 + 0 == 0 || $1 ~ /^ *-$/ { next }
        { ran[file ":" $2 + 0] += $1 !~ /[#=]/ }
        function row(name, part, whole) {
            return sprintf("%-14s %6d of %6d lines  %5.1f%%", name, part, whole, 100 * part / whole)
        }
        END {
            for (line in ran) {
                split(line, path, "/")
                lines[path[2]]++
                all++
                if (ran[line]) {
                    covered[path[2]]++
                    all_covered++
                } else {
                    print line | missed
                }
            }
            if (all == 0) {
                print "gcov found no line of lib/"
                exit 1
            }
            for (module in lines)
                print row("lib/" module, covered[module], lines[module]) | "sort"
            close("sort")
            print row("lib", all_covered, all) ", of which " floor "% is the least allowed"
            exit 100 * all_covered < floor * all
        }'
