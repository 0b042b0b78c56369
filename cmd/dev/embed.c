/* `embed NAME <FILE` writes C that defines the bytes `NAME` and their count `NAME_size`. */
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: embed NAME <FILE >SOURCE\n");
        return 2;
    }
    printf("/* Written by cmd/dev/embed.c. */\n#include <stddef.h>\n");
    printf("const unsigned char %s[] = {\n", argv[1]);
    size_t size = 0;
    for (int byte; (byte = getchar()) != EOF;)
        printf("%d,%s", byte, ++size % 32 ? "" : "\n");
    printf("0 };\nconst size_t %s_size = %zu;\n", argv[1], size);
    return ferror(stdin) || fflush(stdout) != 0 || ferror(stdout);
}
