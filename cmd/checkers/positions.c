/* The words of the verbs that every game's program has. */
#include "checkers/verbs.h"
#include "screen/verbs.h"

const struct cli_verb checkers_check_verb = {
    .name = "check",
    .operands = "[INPUT...]",
    .summary = "write the canonical text of each good position",
    .about = "A position is the side to move, White's squares and Black's, with K before a\n"
             "king. A PDN game is checked move by move, and gives its last position.\n",
    .examples = "checkers check B:W21-32:B1-12\n"
                "checkers check games.pdn | wc -l\n",
    .options = { CLI_PIPELINE_OPTIONS },
    .run = cli_run_check,
};

const struct cli_verb checkers_moves_verb = {
    .name = "moves",
    .operands = "[INPUT...]",
    .summary = "list the legal moves",
    .about = "One move a line, with every square that it lands on, and an empty line between\n"
             "positions. In JSON the key `legal` lists them, each with what it captures.\n",
    .examples = "checkers moves startpos\n"
                "checkers moves --from 2 --json B:W6,7,14,15,22,23:BK2\n",
    .options = { cli_moves_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_moves,
};

const struct cli_verb checkers_apply_verb = {
    .name = "apply",
    .operands = "--moves MOVES [INPUT...]",
    .summary = "write the position after some moves",
    .about = "A move is its squares: 11-15, 15x24x31, or 15x31 if no other has those ends.\n",
    .examples = "checkers apply --moves '11-15 22-18 15x22' startpos\n",
    .options = { cli_apply_options, CLI_PIPELINE_OPTIONS },
    .run = cli_run_apply,
};

const struct cli_verb checkers_show_verb = {
    .name = "show",
    .operands = "[INPUT...]",
    .summary = "draw a diagram",
    .about = "Any placement is drawn, valid or not, beside the numbers of the squares.\n"
             "In ASCII, b and w are men, and B and W are kings.\n",
    .examples = "checkers show startpos\n"
                "checkers new --opening | checkers show --flip\n",
    .options = { cli_diagram_options, CLI_PICTURE_OPTIONS, CLI_PIPELINE_OPTIONS },
    .run = cli_run_show,
};

static enum cli_exit edit(const struct cli_args *args)
{
    return screen_edit_or(args, checkers_look(), cli_run_edit);
}

const struct cli_verb checkers_edit_verb = {
    .name = "edit",
    .operands = "[INPUT...]",
    .summary = "change the pieces or the turn",
    .about = "A piece is its side, K for a king, and its square or a range. The board is\n"
             "changed in the order of the options, and the turn afterwards. Any placement is\n"
             "allowed: `checkers check` tells if it is valid.\n",
    .examples = "checkers edit --remove 1,4 startpos\n"
                "checkers edit --clear --put WK23,WK27,B12,BK28 --turn white startpos\n",
    .options = { cli_edit_options, CLI_PIPELINE_OPTIONS, screen_edit_options, SCREEN_OPTIONS },
    .run = edit,
};
