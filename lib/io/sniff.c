#include "io/sniff.h"

#include "base/attributes.h"

static bool has_suffix(const char *name, const char *const *suffixes)
{
    const char *dot = strrchr(name, '.');
    return dot && text_is_listed_any_case(text_of(dot + 1), suffixes);
}

static bool has_at(struct text start, size_t offset, const char *magic)
{
    return start.size > offset && text_starts(text_after(start, offset), magic);
}

/* These databases have no common magic number, so it takes the name and binary content. */
static const char *sniff_database(struct text start, const char *name)
{
    static const char *const chessbase[] = { "cbh", "cbv", "cbg",  "cba",  "cbf",   "cbz",
                                             "cbp", "cbt", "2cbh", "2cbg", "cbone", NULL };
    static const char *const scid[] = { "si4", "sg4", "sn4", "si5", "sg5", "sn5", NULL };
    static const char chessbase_header[] = { 0, 0, 0x2c, 0, 0x2e, 1 };
    const bool binary = start.size > 0 && memchr(start.data, 0, start.size);
    if ((binary && has_suffix(name, chessbase)) ||
        (start.size >= sizeof chessbase_header &&
         memcmp(start.data, chessbase_header, sizeof chessbase_header) == 0))
        return "this is a ChessBase database; export its games as PGN from ChessBase";
    if (binary && has_suffix(name, scid))
        return "this is a Scid database; export its games as PGN from Scid";
    return NULL;
}

const char *sniff_foreign(struct text start, const char *name)
{
    static const struct {
        size_t offset;
        const char *magic;
        const char *advice;
    } kinds[] = {
        { 0, "PK\3\4", "this is a zip archive; pipe it in with `unzip -p FILE`" },
        { 0, "PK\5\6", "this is an empty zip archive" },
        { 0, "\3757zXZ", "this is an xz archive; pipe it in with `xzcat FILE`" },
        { 0, "7z\274\257", "this is a 7z archive; pipe it in with `7z x -so FILE`" },
        { 0, "Rar!\32", "this is a RAR archive; pipe it in with `unrar p -inul FILE`" },
        { 257, "ustar", "this is a tar archive; pipe it in with `tar -xOf FILE`" },
        { 0, "%PDF-", "this is a PDF document; copy the games into a plain text file" },
        { 0, "{\\rtf1", "this is a rich text (RTF) document; save it as plain text" },
        { 0, "\320\317\21\340", "this is an Office document; save it as plain text" },
    };
    if (text_starts(start, "BZh") && start.size > 3 && char_is_digit(start.data[3]))
        return "this is a bzip2 archive; pipe it in with `bzcat FILE`";
    if (start.size >= 4 && memcmp(start.data, "\xff\xfe\0\0", 4) == 0)
        return "this is UTF-32 text; pipe it in with `iconv -f UTF-32 -t UTF-8 FILE`";
    /* A tar header pads its names with NULs, which tells it from text with "mustard" in it. */
    const bool binary = start.size > 0 && memchr(start.data, 0, start.size);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (has_at(start, kinds[i].offset, kinds[i].magic) && (binary || kinds[i].offset == 0))
            return kinds[i].advice;
    return sniff_database(start, name);
}
