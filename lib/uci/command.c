#include "uci/command.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/path.h"

static bool is_file(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

static bool find_in(struct text folders, const char *name, struct buffer *path)
{
    while (folders.size > 0) {
        const struct text folder = text_take_until(&folders, ':');
        path->size = 0;
        buffer_printf(path, "%.*s/%s", (int)folder.size, folder.data, name);
        if (folder.size > 0 && is_file(buffer_string(path)) &&
            access(buffer_string(path), X_OK) == 0)
            return true;
    }
    return false;
}

bool uci_find_program(const char *name, struct buffer *path)
{
    static const char usual[] = "/usr/games:/usr/local/games:/usr/local/bin:/opt/homebrew/bin:"
                                "/opt/local/bin:/snap/bin:/usr/bin";
    const char *folders = getenv("PATH");
    return (folders && find_in(text_of(folders), name, path)) ||
           find_in(text_of(usual), name, path);
}

bool uci_find_stockfish(struct buffer *path)
{
    const char *named = getenv("STOCKFISH_PATH");
    if (named && named[0])
        buffer_add(path, named);
    else if (!uci_find_program("stockfish", path))
        path->size = 0;
    return path->size > 0;
}

enum status uci_command_add(struct uci_command *command, struct text word, struct error *err)
{
    if (command->count == UCI_MOST_WORDS)
        return error_set(err, STATUS_ENGINE, "the engine's command has more than %d words",
                         UCI_MOST_WORDS);
    command->words[command->count++] = arena_copy(&command->strings, word).data;
    command->words[command->count] = NULL;
    return command->strings.failed ? error_no_memory(err) : STATUS_OK;
}

/* Removes one word from `rest` into `word`. False if a quote is left open. */
static bool take_word(struct text *rest, struct buffer *word)
{
    path_take_home(rest, word);
    char quote = '\0';
    for (; rest->size > 0 && (quote || !char_is_blank(rest->data[0]));
         *rest = text_after(*rest, 1)) {
        const char c = rest->data[0];
        if (c == quote) {
            quote = '\0';
        } else if (!quote && (c == '"' || c == '\'')) {
            quote = c;
        } else {
            if (c == '\\' && rest->size > 1 &&
                (!quote || (quote == '"' && char_is_in(rest->data[1], "\"\\"))))
                *rest = text_after(*rest, 1);
            buffer_add_char(word, rest->data[0]);
        }
    }
    return !quote;
}

enum status uci_command_split(struct uci_command *command, struct text text, struct error *err)
{
    struct buffer word = { 0 };
    enum status status = STATUS_OK;
    while (status == STATUS_OK && (text = text_skip_blanks(text)).size > 0) {
        word.size = 0;
        status =
            take_word(&text, &word)
                ? uci_command_add(command, buffer_text(&word), err)
                : error_set(err, STATUS_ENGINE, "a quote in the engine's command is not closed");
    }
    buffer_release(&word);
    if (status == STATUS_OK && command->count == 0)
        return error_set(err, STATUS_ENGINE, "the engine's command is empty");
    return status;
}

static enum status locate(struct uci_command *command, struct error *err)
{
    const char *name = command->words[0];
    if (strchr(name, '/')) {
        if (is_file(name) && access(name, X_OK) == 0)
            return STATUS_OK;
        return error_set(err, STATUS_ENGINE, "cannot run the engine %s: %s", name,
                         access(name, F_OK) == 0 ? "it is not an executable file" : "no such file");
    }
    struct buffer path = { 0 };
    const bool found = uci_find_program(name, &path);
    if (found)
        command->words[0] = arena_copy(&command->strings, buffer_text(&path)).data;
    buffer_release(&path);
    if (found)
        return STATUS_OK;
    error_set(err, STATUS_ENGINE, "cannot run the engine %s: no such program", name);
    return is_file(name) ? error_append(err, " on PATH; did you mean ./%s?", name) : STATUS_ENGINE;
}

enum status uci_command_parse(struct uci_command *command, const char *text, struct error *err)
{
    const enum status status = is_file(text) ? uci_command_add(command, text_of(text), err)
                                             : uci_command_split(command, text_of(text), err);
    return status == STATUS_OK ? locate(command, err) : status;
}

void uci_command_release(struct uci_command *command)
{
    arena_release(&command->strings);
    *command = (struct uci_command){ 0 };
}
