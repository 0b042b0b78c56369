/* `network_source NAME <FILE` checks a pair network's file, and writes C that defines it as NAME.
 */
#include <stdio.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "nn/pair.h"

static void print_row(struct text *rest, int count)
{
    printf("{");
    for (int i = 0; i < count; i++)
        printf("%d,", (int16_t)bytes_take_fixed(rest, 2));
    printf("},\n");
}

static void print_network(const char *name, struct text weights)
{
    printf("/* Written by cmd/dev/network_source.c. */\n#include \"nn/pair.h\"\n");
    printf("const struct pair_network %s = {\n{", name);
    for (int feature = 0; feature < PAIR_FEATURES; feature++)
        print_row(&weights, PAIR_WIDTH);
    printf("},");
    print_row(&weights, PAIR_WIDTH);
    printf("{");
    for (int head = 0; head < PAIR_HEADS; head++) {
        printf("{");
        print_row(&weights, PAIR_WIDTH);
        print_row(&weights, PAIR_WIDTH);
        printf("},");
    }
    printf("},");
    print_row(&weights, PAIR_HEADS);
    print_row(&weights, PAIR_FEATURES);
    printf("};\n");
}

int main(int argc, char **argv)
{
    static char bytes[PAIR_FILE_SIZE + 1];
    if (argc != 2) {
        fprintf(stderr, "usage: network_source NAME <FILE >SOURCE\n");
        return 2;
    }
    struct text rest = { bytes, fread(bytes, 1, sizeof bytes, stdin) };
    const struct text checked = { bytes, PAIR_FILE_SIZE - 8 };
    struct text checksum = { text_end(checked), 8 };
    if (rest.size != PAIR_FILE_SIZE || !text_take(&rest, PAIR_MAGIC) ||
        bytes_take_fixed(&rest, 2) != PAIR_VERSION ||
        bytes_take_fixed(&checksum, 8) != hash_add_text(0, checked)) {
        fprintf(stderr, "network_source: the file is damaged, or no network of this version\n");
        return 1;
    }
    print_network(argv[1], rest);
    return fflush(stdout) != 0 || ferror(stdout);
}
