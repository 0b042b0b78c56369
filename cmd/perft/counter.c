#include "perft/counter.h"

enum { USUAL_HASH_MIB = 64 };

const struct cli_option counter_options[] = {
    [OPTION_TABLE] = { .name = "hash",
                       .arg = "MIB",
                       .max = 1 << 24,
                       .help = "the size of our hash table; 0 for none (default: 64)" },
    [OPTION_NO_BULK] = { .name = "no-bulk",
                         .help =
                             "generate and play every move, with no hash unless --hash is given" },
    { 0 },
};

enum status counter_open(struct perft_counter *counter, struct perft_table *table,
                         const struct cli_args *args, struct error *err)
{
    const bool no_bulk = cli_has(args, &counter_options[OPTION_NO_BULK]);
    *counter = (struct perft_counter){ .jobs = cli_jobs(args), .table = table, .no_bulk = no_bulk };
    const int64_t mib =
        cli_number(args, &counter_options[OPTION_TABLE], no_bulk ? 0 : USUAL_HASH_MIB);
    return perft_table_init(table, (size_t)mib, err);
}

void add_count(struct buffer *out, uint64_t count, bool grouped)
{
    if (!grouped || count < 1000) {
        buffer_add_uint(out, count);
        return;
    }
    add_count(out, count / 1000, true);
    buffer_printf(out, ",%03d", (int)(count % 1000));
}
