/* What an engine prints, as a pipe hands it over: where the pieces end must not change a line. */
#include "base/utf8.h"
#include "fuzz.h"
#include "uci/lines.h"

static void require_next_lines(struct uci_lines *lines, bool ended, struct text *expected)
{
    for (struct text line; uci_lines_take(lines, ended, &line);) {
        REQUIRE(expected->size > 0);
        REQUIRE_SAME(line, text_trim(text_take_until(expected, '\n')));
        const struct text last = text_of(lines->last);
        if (line.size == 0)
            continue;
        REQUIRE(last.size <= line.size && memcmp(last.data, line.data, last.size) == 0);
        REQUIRE(utf8_is_valid(last) || !utf8_is_valid(line));
    }
}

void fuzz(struct text input)
{
    const size_t step = fuzz_take_dial(&input) + 1;
    struct uci_lines lines = { 0 };
    struct text expected = input;
    while (input.size > 0) {
        const size_t size = step < input.size ? step : input.size;
        REQUIRE(uci_lines_add(&lines, fuzz_copy((struct text){ input.data, size })));
        input = text_after(input, size);
        require_next_lines(&lines, false, &expected);
        REQUIRE(expected.size == uci_lines_unread(&lines) + input.size);
    }
    require_next_lines(&lines, true, &expected);
    REQUIRE(expected.size == 0);
    uci_lines_release(&lines);
}
