#include "check.h"
#include "motif_lines.h"
#include "motifs/report.h"
#include "motifs/words.h"
#include "positions.h"

/* `themes` lists what the line must have and, after a minus, what it must not. */
static const struct sample {
    const char *themes;
    const char *fen;
    const char *moves;
} samples[] = {
    { "fork short", "r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8" },
    { "-fork oneMove", "r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+" },
    { "-fork", "r3k3/8/8/3Nb3/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8" },
    { "pin", "4k3/3r4/8/8/8/8/7P/4KB2 w", "Bb5 Ke7 Bxd7" },
    { "-pin", "3qk3/6p1/5n2/8/8/8/8/2B1K3 w", "Bg5" },
    { "skewer queenRookEndgame", "8/8/8/3k3q/8/8/8/1R2K3 w", "Rb5+ Kd4 Rxh5" },
    { "discoveredAttack -discoveredCheck", "6k1/8/8/3q4/8/3B4/8/3R2K1 w", "Bh7+ Kxh7 Rxd5" },
    { "discoveredAttack discoveredCheck -doubleCheck", "4k3/8/8/8/4N3/8/8/4RK2 w", "Nc3+" },
    { "-discoveredAttack discoveredCheck doubleCheck", "4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6+" },
    { "hangingPiece", "4k3/8/5n2/8/8/8/8/3RK3 b", "(Nd5) Rxd5" },
    { "-hangingPiece", "4k3/8/5n2/3B4/8/8/8/3RK3 b", "(Nxd5) Rxd5" },
    { "trappedPiece", "6k1/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Bxb3 cxb3" },
    { "-trappedPiece", "6k1/8/8/8/8/8/b1P5/2K5 w", "Kb2 Bb3 cxb3" },
    { "sacrifice smotheredMate mate mateIn2", "r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+ Rxg8 Nf7#" },
    { "deflection", "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8" },
    { "attraction fork long", "6k1/5p2/3q4/4N3/8/8/8/4K2R w", "Rh8+ Kxh8 Nxf7+ Kg7 Nxd6" },
    { "-attraction", "6k1/5p2/3q4/4N3/8/8/8/4K2R w", "Rh8+ Kg7 Nxf7" },
    { "interference", "r6k/8/8/8/n1N5/8/8/3Q2K1 w", "Na5 Kg8 Qxa4" },
    { "intermezzo", "6k1/8/8/4b3/8/2N5/1P6/3R2K1 b", "(Bxc3) Rd8+ Kg7 bxc3" },
    { "clearance", "k7/8/8/8/8/8/3N4/3R2K1 w", "Nf3 Kb7 Rd5" },
    { "xRayAttack", "6k1/5ppp/8/3r4/7Q/8/8/3R2K1 w", "Qd8+ Rxd8 Rxd8#" },
    { "capturingDefender", "6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5" },
    { "quietMove", "6k1/5ppp/8/8/8/8/P7/R5K1 w", "Rd1 Kh8 Rd8#" },
    { "defensiveMove -quietMove pawnEndgame", "8/8/4k3/8/8/4K3/4P3/8 w", "Ke4" },
    { "advancedPawn -promotion", "8/8/P7/7k/8/8/8/4K3 w", "a7" },
    { "promotion -underPromotion -pawnEndgame", "8/P7/8/7k/8/8/8/4K3 w", "a8=Q" },
    { "underPromotion", "8/P7/8/7k/8/8/8/4K3 w", "a8=R" },
    { "-underPromotion mateIn1", "7k/P5pp/8/8/8/8/8/4K3 w", "a8=R#" },
    { "enPassant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6" },
    { "castling rookEndgame", "4k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O" },
    { "attackingF2F7 bishopEndgame", "4k3/5p2/8/8/2B5/8/8/4K3 w", "Bxf7+" },
    { "-attackingF2F7", "6k1/5p2/8/8/2B5/8/8/4K3 w", "Bxf7+" },
    { "collinearMove", "3r2k1/8/8/8/8/8/8/3R2K1 w", "Rd4" },
    { "-collinearMove", "3b2k1/8/8/8/8/8/8/3R2K1 w", "Rd4" },
    { "exposedKing queenEndgame veryLong", "6k1/8/8/8/8/8/8/3Q2K1 w",
      "Qd8+ Kg7 Qd7+ Kg6 Qd6+ Kg5 Qd5+" },
    { "knightEndgame", "4k3/4p3/8/8/8/8/8/1N2K3 w", "Nc3" },
    { "kingsideAttack", "r1bq1rk1/pppp1ppp/8/7Q/8/3B4/PPPP1PPP/R3K2R w", "Qxh7#" },
    { "queensideAttack", "1kr1qb1r/ppp2ppp/8/Q7/8/4B3/PPP2PPP/R3K2R w", "Qxa7#" },
    { "mateIn3", "8/8/4k3/1R6/R7/8/8/6K1 w", "Ra6+ Ke7 Rb7+ Ke8 Ra8#" },
    { "mateIn4", "8/8/8/4k3/R7/1R6/8/6K1 w", "Rb5+ Ke6 Ra6+ Ke7 Rb7+ Ke8 Ra8#" },
    { "mateIn5", "8/8/8/8/4k3/1R6/R7/6K1 w", "Ra4+ Ke5 Rb5+ Ke6 Ra6+ Ke7 Rb7+ Ke8 Ra8#" },

    { "backRankMate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#" },
    { "anastasiaMate", "8/4N1pk/8/8/8/R7/8/4K3 w", "Rh3#" },
    { "hookMate", "R7/4kp2/5N2/4P3/8/8/8/4K3 w", "Re8#" },
    { "arabianMate", "7k/R7/5N2/8/8/8/8/4K3 w", "Rh7#" },
    { "bodenMate -doubleBishopMate", "2kr4/3p4/8/8/5B2/8/8/4KB2 w", "Ba6#" },
    { "doubleBishopMate -bodenMate", "7k/7p/8/3B4/8/8/8/2B1K3 w", "Bb2#" },
    { "dovetailMate", "8/8/4p3/3pk3/8/6P1/8/4KQ2 w", "Qf4#" },
    { "operaMate -pillsburysMate", "4k3/5p2/8/6B1/8/8/8/3RK3 w", "Rd8#" },
    { "pillsburysMate -operaMate", "5rk1/5p1p/5B2/8/8/8/8/4K2R w", "Rg1#" },
    { "epauletteMate", "3rkr2/8/8/8/8/7Q/8/6K1 w", "Qe6#" },
    { "cornerMate", "7k/7p/8/4N3/8/8/8/4K1R1 w", "Nf7#" },
    { "morphysMate", "7k/7p/8/8/7B/8/8/4K1R1 w", "Bf6#" },
    { "swallowstailMate", "8/3r1r2/4k3/R7/8/8/7Q/6K1 w", "Qe5#" },
    { "triangleMate", "8/4p3/4k3/3R4/8/8/8/5QK1 w", "Qf5#" },
    { "blindSwineMate", "5rk1/1R5R/8/8/8/8/8/4K3 w", "Rbg7#" },
    { "killBoxMate", "4k3/8/3Q4/8/8/8/8/5RK1 w", "Rf8#" },
    { "vukovicMate", "4k3/R7/4NP2/8/8/8/8/4K3 w", "Re7#" },
    { "balestraMate", "4k3/8/5Q2/8/8/8/8/4KB2 w", "Bb5#" },
};

static struct motif_report report;
static struct motif_report swapped;

static const char *names_of(struct theme_set themes)
{
    static struct buffer names;
    names.size = 0;
    theme_set_add_names(&names, themes, " ");
    return buffer_string(&names);
}

static void samples_have_their_themes(void)
{
    struct theme_set seen = { 0 };
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        check_context("%s", sample->fen);
        line_of(&report.line, sample->fen, sample->moves);
        motif_report_themes(&report);
        struct text rest = text_of(sample->themes);
        for (struct text name; (name = text_take_word(&rest)).size > 0;) {
            check_context("%.*s in %s, which has %s", TEXT_SHOWN(name), sample->moves,
                          names_of(report.themes));
            const bool wanted = !text_take(&name, "-");
            const enum theme theme = theme_from_name(name);
            CHECK(theme != THEME_COUNT);
            CHECK_INT(theme_set_has(&report.themes, theme), wanted);
            if (wanted)
                theme_set_add(&seen, theme);
        }
    }
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        check_context("a sample of %s", theme_name(theme));
        CHECK(theme_set_has(&seen, theme) || theme == THEME_ZUGZWANG || theme == THEME_CRUSHING ||
              theme == THEME_ADVANTAGE);
    }
}

static void check_same_motifs(void)
{
    int balance[MOTIF_KINDS] = { 0 };
    for (size_t i = 0; i < report.motifs.count; i++)
        balance[report.motifs.items[i].kind]++;
    for (size_t i = 0; i < swapped.motifs.count; i++)
        balance[swapped.motifs.items[i].kind]--;
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++)
        CHECK_STRING(balance[kind] == 0 ? "" : motif_name(kind), "");
}

static void check_symmetry(void)
{
    check_context("%s", fen_of(motif_line_first(&report.line)));
    line_swapped(&swapped.line, &report.line);
    motif_report_solution(&report);
    motif_report_solution(&swapped);
    CHECK(memcmp(&report.themes, &swapped.themes, sizeof report.themes) == 0);
    check_same_motifs();
    motif_report_board(&report);
    motif_report_board(&swapped);
    check_same_motifs();
}

static void swapping_colours_changes_nothing(void)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        line_of(&report.line, samples[i].fen, samples[i].moves);
        if (report.line.plies[0].move == CHESS_NO_MOVE)
            check_symmetry();
    }
    struct random random = { 3 };
    for (int i = 0; i < 10000; i++) {
        line_at_random(&report.line, &random, 1 + random_below(&random, 9));
        check_symmetry();
    }
}

static void check_variation(const char *fen, const char *moves, struct score score, int length,
                            const char *themes)
{
    check_context("%s", moves);
    line_of(&report.line, fen, moves);
    motif_report_variation(&report, score);
    CHECK_INT(report.line.length, length);
    CHECK_STRING(names_of(report.themes), themes);
}

static void a_variation_is_cut_to_its_forcing_part(void)
{
    const char *const fork = "r3k3/7p/8/3N4/8/8/7P/4K3 w";
    const struct score none = { SCORE_NONE, 0 };
    const struct score mate_in_2 = { SCORE_MATE, 2 };
    check_variation(fork, "Nc7+ Kd7 Nxa8 Kc6 h4 Kb7 h5 Kxa8 h6", score_centipawns(300), 3,
                    "advantage fork short");
    check_variation(fork, "h3 h6 h4 h5 Nc7+ Kd7 Nxa8", score_centipawns(0), 1, "");
    check_variation("startpos", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", none, 1, "");
    check_variation("startpos", "e4 d5 exd5 Qxd5 Nc3", none, 1, "");
    /* The first move may be quiet, and an announced mate need not be shown. */
    const char *const back_rank = "6k1/5ppp/8/8/8/8/P7/R5K1 w";
    check_variation(back_rank, "Rd1 Kh8 Rd8#", none, 3,
                    "backRankMate mate mateIn2 quietMove rookEndgame short");
    check_variation(back_rank, "Rd1", mate_in_2, 1, "mate mateIn2 rookEndgame");
}

static void null_moves_earn_nothing(void)
{
    line_of(&report.line, "r3k3/8/8/3N4/8/8/7P/4K3 w", "-- Kd7 Nb6+ Kc6 Nxa8");
    motif_report_solution(&report);
    CHECK_STRING(names_of(report.themes), "");
    line_of(&report.line, "r3k3/8/8/3N4/8/8/7P/4K3 w", "Nb6 -- Nxa8 -- --");
    motif_report_solution(&report);
    CHECK_STRING(names_of(report.themes), "short");
}

static void themes_are_in_the_order_of_their_names(void)
{
    for (enum theme theme = 1; theme < THEME_COUNT; theme++)
        CHECK(strcmp(theme_name(theme - 1), theme_name(theme)) < 0);
}

const struct test tests[] = {
    TEST(samples_have_their_themes),
    TEST(swapping_colours_changes_nothing),
    TEST(a_variation_is_cut_to_its_forcing_part),
    TEST(null_moves_earn_nothing),
    TEST(themes_are_in_the_order_of_their_names),
    { 0 },
};
