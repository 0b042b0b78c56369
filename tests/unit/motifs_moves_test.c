/* Each motif where it holds, with its sentence, and beside it where it nearly does. */
#include "check.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "motif_lines.h"
#include "motifs/report.h"
#include "motifs/threats.h"
#include "motifs/words.h"
#include "positions.h"

struct sample {
    enum motif_kind kind;
    const char *fen;
    const char *moves;    /* the last is judged; with none, the board */
    const char *sentence; /* NULL for a near miss */
};

static const struct sample samples[] = {
    { MOTIF_CAPTURE, "4k3/8/8/3p4/4P3/8/8/4K3 w", "exd5", "exd5 takes the pawn on d5" },
    { MOTIF_CAPTURE, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "exd6 takes the pawn on d5" },
    { MOTIF_CAPTURE, "4k3/8/8/3p4/4P3/8/8/4K3 w", "e5", NULL },
    /* Castling is spelled as the king taking its rook. */
    { MOTIF_CAPTURE, "4k3/8/8/8/8/8/8/5KR1 w G", "O-O", NULL },

    { MOTIF_EN_PASSANT, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6",
      "exd6 takes the pawn on d5 en passant" },
    { MOTIF_EN_PASSANT, "4k3/8/3p4/3pP3/8/8/8/4K3 w", "exd6", NULL },

    { MOTIF_PROMOTION, "8/P7/8/7k/8/8/7P/4K3 w", "a8=N", "a8=N promotes the pawn to a knight" },
    { MOTIF_PROMOTION, "8/8/P7/7k/8/8/8/4K3 w", "a7", NULL },

    { MOTIF_CASTLING, "4k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O",
      "O-O-O castles, with the king on c1 and the rook on d1" },
    { MOTIF_CASTLING, "4k3/8/8/8/8/8/8/R3K3 w Q", "Kd1", NULL },

    { MOTIF_CHECK, "4k3/8/8/8/8/8/8/R3K3 w", "Ra8+", "Ra8+ checks the king on e8" },
    { MOTIF_CHECK, "2n1k3/8/8/8/8/8/8/R3K3 w", "Ra8", NULL },

    { MOTIF_CHECKMATE, "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "Ra8# checkmates the king on g8" },
    { MOTIF_CHECKMATE, "6k1/5pp1/7p/8/8/8/8/R3K3 w", "Ra8+", NULL },
    { MOTIF_CHECKMATE, "7k/8/8/6Q1/8/8/8/4K3 w", "Qg6", NULL },

    { MOTIF_DISCOVERED_CHECK, "4k3/8/8/8/4N3/8/8/4RK2 w", "Nc3+",
      "Nc3+ uncovers a check by the rook on e1" },
    { MOTIF_DISCOVERED_CHECK, "8/8/8/R2pP2k/8/8/8/4K3 w - d6", "exd6+",
      "exd6+ uncovers a check by the rook on a5" },
    { MOTIF_DISCOVERED_CHECK, "4k3/4p3/8/8/4N3/8/8/4RK2 w", "Nf6+", NULL },
    { MOTIF_DISCOVERED_CHECK, "5k2/8/8/8/8/8/8/4K2R w K", "O-O+", NULL },

    { MOTIF_DOUBLE_CHECK, "4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6+",
      "Nf6+ gives double check with the rook on e1 and the knight on f6" },
    { MOTIF_DOUBLE_CHECK, "4k3/8/8/8/4N3/8/8/4RK2 w", "Nc3+", NULL },

    { MOTIF_FORK, "r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+",
      "Nc7+ forks the king on e8 and the rook on a8" },
    { MOTIF_FORK, "7k/8/2n1r3/8/3P4/8/8/7K w", "d5",
      "d5 forks the rook on e6 and the knight on c6" },
    { MOTIF_FORK, "r3k3/8/q7/3N4/8/8/8/4K3 w", "Nc7+",
      "Nc7+ forks the king on e8, the queen on a6 and the rook on a8" },
    /* The bishop that could take the knight is pinned. */
    { MOTIF_FORK, "r3k3/8/8/3Nb3/8/8/8/4RK2 w", "Nc7+",
      "Nc7+ forks the king on e8 and the rook on a8" },
    { MOTIF_FORK, "r3k3/8/8/3Nb3/8/8/8/5K2 w", "Nc7+", NULL },
    { MOTIF_FORK, "r3k3/8/8/1P1Nb3/8/8/8/2R2K2 w", "Nc7+", NULL },
    { MOTIF_FORK, "7k/8/8/2n1r3/4p3/8/3P4/7K w", "d4", NULL },
    { MOTIF_FORK, "6k1/1p6/n7/8/8/8/8/2Q1K3 w", "Qc4+", NULL },
    /* A block or a king's move saves both, unless the blocker is simply taken. */
    { MOTIF_FORK, "4k3/r7/8/8/8/8/8/2Q3K1 w", "Qe3+", NULL },
    { MOTIF_FORK, "4k3/2n5/8/8/8/8/1Q6/6K1 w", "Qe5+", NULL },
    { MOTIF_FORK, "4k3/8/8/n7/8/8/1Q6/6K1 w", "Qe5+",
      "Qe5+ forks the king on e8 and the knight on a5" },

    { MOTIF_PIN, "4k3/8/2n5/8/8/8/8/4KB2 w", "Bb5", "Bb5 pins the knight on c6 to the king on e8" },
    { MOTIF_PIN, "4k3/3p4/2n5/8/8/8/8/4KB2 w", "Bb5", NULL },
    { MOTIF_PIN, "4k3/8/p1n5/8/8/8/8/4KB2 w", "Bb5", NULL },
    { MOTIF_PIN, "4k3/8/2n5/1B6/8/8/8/4K3 w", "Ba4", NULL },

    { MOTIF_RELATIVE_PIN, "3qk3/6p1/5n2/8/8/8/8/2B1K3 w", "Bg5",
      "Bg5 pins the knight on f6 to the queen on d8" },
    { MOTIF_RELATIVE_PIN, "3qk3/4b1p1/5n2/8/8/8/8/2B1K3 w", "Bg5", NULL },
    { MOTIF_RELATIVE_PIN, "3rk3/6p1/5n2/8/8/8/8/2Q1K3 w", "Qg5", NULL },

    { MOTIF_SKEWER, "8/8/8/3k3q/8/8/8/1R2K3 w", "Rb5+",
      "Rb5+ skewers the king on d5 to the queen on h5" },
    { MOTIF_SKEWER, "r6k/8/8/3q4/8/8/4B1P1/6K1 w", "Bf3",
      "Bf3 skewers the queen on d5 to the rook on a8" },
    { MOTIF_SKEWER, "r6k/8/8/3q4/8/8/4B3/6K1 w", "Bf3", NULL },
    { MOTIF_SKEWER, "8/8/8/3kn3/8/8/8/1R2K3 w", "Rb5+", NULL },
    { MOTIF_SKEWER, "2r5/8/8/3k3q/8/8/8/1R2K3 w", "Rb5+", NULL },

    { MOTIF_DISCOVERED_ATTACK, "6k1/8/8/3q4/8/3B4/8/3R2K1 w", "Bh7+",
      "Bh7+ uncovers an attack by the rook on d1 against the queen on d5" },
    { MOTIF_DISCOVERED_ATTACK, "6k1/8/4p3/3n4/8/3B4/8/3R2K1 w", "Bh7+", NULL },
    { MOTIF_DISCOVERED_ATTACK, "6k1/8/8/3q4/8/3B4/8/3R2K1 w", "Bb1", NULL },

    { MOTIF_TRAPPED, "6k1/8/8/8/8/8/bPP5/2K5 w", "b3", NULL },
    { MOTIF_TRAPPED, "6k1/8/8/8/8/1P6/b1P5/2K5 w", "Kb2", "Kb2 traps the bishop on a2" },
    { MOTIF_TRAPPED, "6k1/8/8/8/8/8/b1P5/2K5 w", "Kb2", NULL },

    { MOTIF_MATERIAL_WON, "4k3/8/8/3n4/8/8/8/3RK3 w", "Rxd5", "Rxd5 wins the knight on d5" },
    { MOTIF_MATERIAL_WON, "4k3/8/4p3/3r4/8/2N5/8/4K3 w", "Nxd5",
      "Nxd5 wins the rook on d5, for a net gain of 2 pawns" },
    { MOTIF_MATERIAL_WON, "4k3/8/4p3/3n4/8/2N5/8/4K3 w", "Nxd5", NULL },
    { MOTIF_MATERIAL_WON, "4k3/8/4p3/3n4/8/2N5/8/4K3 w", "Nxd5 exd5", NULL },
    /* A trade across two squares, and a capture after a trade that is over. */
    { MOTIF_MATERIAL_WON, "4k3/8/7p/n5N1/1P6/8/8/4K3 w", "bxa5", NULL },
    { MOTIF_MATERIAL_WON, "4k3/8/7p/n5N1/1P6/8/8/4K3 w", "bxa5 hxg5", NULL },
    { MOTIF_MATERIAL_WON, "4k3/8/4p3/3n3b/8/2N5/8/4K2R w", "Nxd5 exd5 Rxh5",
      "Rxh5 wins the bishop on h5" },

    { MOTIF_HANGING, "4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", "Nd5 leaves the knight on d5 hanging" },
    { MOTIF_HANGING, "2r1k3/8/8/8/8/2N5/1P6/4K3 w", "b3", "b3 leaves the knight on c3 hanging" },
    { MOTIF_HANGING, "2r1k3/8/8/8/8/2N5/1P6/4K3 w", "Ke2", NULL },
    { MOTIF_HANGING, "4k3/8/4p3/3n4/8/2N5/8/4K3 w", "Nxd5", NULL },
    { MOTIF_HANGING, "3rr2k/5P2/8/8/8/8/8/6K1 w", "fxe8=Q+", NULL },
    { MOTIF_HANGING, "3r3k/5P2/8/8/8/8/8/6K1 w", "f8=Q+", "f8=Q+ leaves the queen on f8 hanging" },

    { MOTIF_MATE_THREAT, "6k1/5ppp/8/8/8/8/P7/3R2K1 w", "a3", NULL },
    { MOTIF_MATE_THREAT, "6k1/5ppp/8/8/8/1p5n/P7/R6K w", "Rc1 Nf2+ Kg2", NULL },
    { MOTIF_MATE_THREAT, "6k1/5ppp/8/8/8/8/P7/R5K1 w", "Rd1", "Rd1 threatens mate with Rd8#" },
    { MOTIF_MATE_THREAT, "6k1/5pp1/7p/8/8/8/P7/R5K1 w", "Rd1", NULL },

    { MOTIF_FORK, "r3k3/2N5/8/8/8/8/8/4K3 b", "",
      "The knight on c7 forks the king on e8 and the rook on a8" },
    { MOTIF_PIN, "4k3/8/2n5/1B6/8/8/8/4K3 w", "",
      "The bishop on b5 pins the knight on c6 to the king on e8" },
    { MOTIF_RELATIVE_PIN, "3qk3/6p1/5n2/6B1/8/8/8/4K3 w", "",
      "The bishop on g5 pins the knight on f6 to the queen on d8" },
    { MOTIF_SKEWER, "8/8/8/1R1k3q/8/8/8/4K3 b", "",
      "The rook on b5 skewers the king on d5 to the queen on h5" },
    { MOTIF_HANGING, "2r1k3/8/8/8/8/2N5/8/4K3 w", "",
      "The knight on c3 is hanging to the rook on c8" },
    { MOTIF_TRAPPED, "6k1/8/8/8/8/1P6/bKP5/8 w", "", "The bishop on a2 is trapped" },
    { MOTIF_TRAPPED, "6k1/8/8/8/8/8/bKP5/8 w", "", NULL },

    { MOTIF_BATTERY, "6k1/3p4/8/8/8/8/3R4/3Q2K1 w", "",
      "The queen on d1 backs up the rook on d2 in a battery" },
    { MOTIF_BATTERY, "6k1/3p4/8/8/8/8/3B4/3R2K1 w", "", NULL },
    { MOTIF_BATTERY, "6k1/3p4/8/8/8/8/8/R4RK1 w", "", NULL },

    { MOTIF_OVERLOADED, "6k1/8/4p3/3n1b2/8/8/8/3R1RK1 w", "",
      "The pawn on e6 is overloaded, defending the bishop on f5 and the knight on d5" },
    { MOTIF_OVERLOADED, "6k1/8/4p1p1/3n1b2/8/8/8/3R1RK1 w", "", NULL },

    { MOTIF_WEAK_BACK_RANK, "6k1/5ppp/8/8/8/7P/8/3R2K1 w", "",
      "The king on g8 has a weak back rank, with no square to escape to" },
    { MOTIF_WEAK_BACK_RANK, "r5k1/5ppp/8/8/8/7P/3R4/3R2K1 w", "",
      "The king on g8 has a weak back rank, with no square to escape to" },
    { MOTIF_WEAK_BACK_RANK, "r5k1/5ppp/8/8/8/7P/8/3R2K1 w", "", NULL },
    { MOTIF_WEAK_BACK_RANK, "6k1/5pp1/7p/8/8/7P/8/3R2K1 w", "", NULL },
    { MOTIF_WEAK_BACK_RANK, "6k1/5ppp/8/8/8/7P/8/3B2K1 w", "", NULL },
};

static struct motif_report report;
static struct motif_report swapped;

static void judge(struct motif_report *judged)
{
    if (judged->line.length > 0)
        motif_report_moves(judged);
    else
        motif_report_board(judged);
}

static const struct motif *find_last(const struct motif_report *judged, enum motif_kind kind)
{
    for (size_t i = 0; i < judged->motifs.count; i++)
        if (judged->motifs.items[i].kind == kind &&
            judged->motifs.items[i].ply == judged->line.length)
            return &judged->motifs.items[i];
    return NULL;
}

static void samples_hold_for_both_colours(void)
{
    static struct buffer sentence;
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        check_context("%s: %s after %s", motif_name(sample->kind), sample->moves, sample->fen);
        line_of(&report.line, sample->fen, sample->moves);
        line_swapped(&swapped.line, &report.line);
        judge(&report);
        judge(&swapped);
        const struct motif *motif = find_last(&report, sample->kind);
        sentence.size = 0;
        if (motif)
            motif_add_sentence(&sentence, &report.line, motif);
        CHECK_TEXT(buffer_text(&sentence), sample->sentence ? sample->sentence : "");
        CHECK_INT(find_last(&swapped, sample->kind) != NULL, motif != NULL);
    }
}

static void every_motif_has_a_sample_and_a_near_miss(void)
{
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++) {
        int counts[2] = { 0 };
        for (size_t i = 0; i < COUNT_OF(samples); i++)
            counts[samples[i].sentence != NULL] += samples[i].kind == kind;
        check_context("%s", motif_name(kind));
        CHECK(counts[0] > 0 && counts[1] > 0);
    }
}

static bool mates_after_a_pass(struct chess_position pos)
{
    chess_move moves[CHESS_MAX_MOVES];
    chess_play(&pos, CHESS_NULL_MOVE);
    for (int i = chess_generate(&pos, moves) - 1; i >= 0; i--) {
        struct chess_position next = pos;
        chess_play(&next, moves[i]);
        if (chess_checkers(&next) && !chess_can_move(&next))
            return true;
    }
    return false;
}

static void mate_threats_agree_with_trying_every_move(void)
{
    struct random random = { 1 };
    int threats = 0;
    for (int i = 0; i < 5000; i++) {
        const struct chess_position pos = random_position(&random);
        const bool threatened = !chess_checkers(&pos) && mates_after_a_pass(pos);
        check_context("%s", fen_of(&pos));
        CHECK_INT(threat_of_mate(&pos) != CHESS_NO_MOVE, threatened);
        threats += threatened;
    }
    CHECK(threats > 20);
}

static void the_quick_reader_agrees_with_the_legal_moves(void)
{
    struct random random = { 2 };
    for (int i = 0; i < 40; i++) {
        const struct chess_position pos = random_position(&random);
        check_context("%s", fen_of(&pos));
        for (int squares = 0; squares < SQUARES * SQUARES; squares++) {
            char name[4];
            struct text rest = text_between(
                name, square_write(square_write(name, squares / SQUARES), squares % SQUARES));
            chess_move thorough;
            chess_move quick;
            struct error err;
            const enum status status = chess_parse_move(&pos, rest, &thorough, &err);
            CHECK_INT(motif_take_move(&pos, &rest, &quick, &err), status);
            CHECK(status != STATUS_OK || quick == thorough);
        }
    }
}

const struct test tests[] = {
    TEST(samples_hold_for_both_colours),
    TEST(every_motif_has_a_sample_and_a_near_miss),
    TEST(mate_threats_agree_with_trying_every_move),
    TEST(the_quick_reader_agrees_with_the_legal_moves),
    { 0 },
};
