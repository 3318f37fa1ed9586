#include "check.h"

static void positions_are_plain_values(void) {
    othello_position start, position;
    uint64_t mask;
    OK(othello_position_init(&start));
    TEXT("---------------------------OX------XO--------------------------- X", othello_position_format, &start);
    OK(othello_position_get_legal_mask(&start, &mask));
    CHECK(mask == (bit(19) | bit(26) | bit(F5) | bit(44)));
    OK(othello_position_get_flips(&start, F5, &mask));
    CHECK(mask == bit(E5));

    position = start;
    FAILS(OTHELLO_ERROR_OCCUPIED, othello_position_play(&position, D4));
    FAILS(OTHELLO_ERROR_MAY_NOT_PASS, othello_position_play(&position, OTHELLO_PASS));
    FAILS(OTHELLO_ERROR_FLIPS_NOTHING, othello_position_play(&position, A1));
    CHECK(strcmp(othello_error_get_detail(), "a1 would flip nothing") == 0);
    OK(othello_position_play(&position, F5));
    CHECK(position.black == (start.black | bit(E5) | bit(F5)) && position.turn == OTHELLO_WHITE);

    position = position_of(ENDING);
    OK(othello_position_get_safe_discs(&position, OTHELLO_WHITE, &mask));
    CHECK((mask & bit(A1)) && !(mask & position.black));
}

static void each_symmetry_has_its_number(void) {
    const othello_move where_b1_goes[] = {1, 15, 62, 48, 6, 57, 8, 55};
    othello_position first = {0, 0, 0};
    for (othello_symmetry symmetry = 0; symmetry < 8; symmetry++) {
        othello_move move;
        othello_symmetry other;
        OK(othello_move_transform(1, symmetry, &move));
        CHECK(move == where_b1_goes[symmetry]);
        OK(othello_symmetry_invert(symmetry, &other));
        OK(othello_move_transform(move, other, &move));
        CHECK(move == 1);

        othello_position position = position_of(ENDING);
        OK(othello_position_transform(&position, symmetry));
        OK(othello_position_get_canonical_symmetry(&position, &other));
        OK(othello_position_transform(&position, other));
        if (symmetry == 0) first = position;
        CHECK(position.black == first.black && position.white == first.white);
    }
}

static void games_undo_and_redo_across_a_pass(void) {
    othello_game *game = game_of(BLOCKED), *copy;
    othello_position position;
    othello_move move, moves[OTHELLO_MAX_PLIES];
    size_t count;
    uint64_t flips;
    bool must_pass;
    OK(othello_game_get_position(game, &position));
    OK(othello_position_must_pass(&position, &must_pass));
    OK(othello_position_get_legal_moves(&position, moves, 1, &count));
    CHECK(must_pass && count == 1 && moves[0] == OTHELLO_PASS);
    FAILS(OTHELLO_ERROR_MUST_PASS, othello_game_play(game, E3, NULL));
    OK(othello_game_play(game, OTHELLO_PASS, &flips));
    CHECK(flips == 0);
    OK(othello_game_undo(game, NULL));
    OK(othello_game_play_after_any_pass(game, E3, &flips));
    CHECK(flips & bit(E5));
    TEXT(BLOCKED "e3", othello_game_format, game);
    OK(othello_game_get_moves(game, moves, OTHELLO_MAX_PLIES, &count));
    CHECK(count == 10 && moves[8] == OTHELLO_PASS);
    FAILS(OTHELLO_ERROR_NOTHING_TO_REDO, othello_game_redo(game, NULL));

    OK(othello_game_clone(game, &copy));
    while (count-- > 0) {
        OK(othello_game_undo(game, &move));
        CHECK(move == moves[count]);
    }
    FAILS(OTHELLO_ERROR_NOTHING_TO_UNDO, othello_game_undo(game, NULL));
    OK(othello_game_get_moves(game, NULL, 0, &count));
    CHECK(count == 0);
    OK(othello_game_get_undone_moves(game, moves, 10, &count));
    OK(othello_game_redo(game, &move));
    CHECK(count == 10 && move == moves[0]);
    TEXT(BLOCKED "e3", othello_game_format, copy);
    othello_game_free(copy);
    othello_game_free(game);
}

static void a_game_may_have_a_set_up_start(void) {
    othello_position start = position_of(ENDING), position;
    othello_game *game;
    OK(othello_game_new(&start, &game));
    OK(othello_game_play(game, A7, NULL));
    OK(othello_game_get_start(game, &position));
    TEXT(ENDING, othello_position_format, &position);
    othello_game_free(game);
    FAILS(OTHELLO_ERROR_FLIPS_NOTHING, othello_game_parse(NULL, "f5d6a1", &game));
    CHECK(strcmp(othello_error_get_detail(), "move 3: a1 would flip nothing") == 0);
}

static void only_a_finished_game_has_an_outcome(void) {
    othello_position position = position_of(ENDING);
    othello_outcome outcome;
    othello_game *game = game_of(WIPE_OUT);
    bool is_over;
    FAILS(OTHELLO_ERROR_UNFINISHED, othello_position_get_outcome(&position, &outcome));
    OK(othello_game_get_position(game, &position));
    OK(othello_position_is_game_over(&position, &is_over));
    OK(othello_position_get_outcome(&position, &outcome));
    CHECK(is_over && outcome.winner == OTHELLO_BLACK && outcome.discs[0] == 13 && outcome.scores[0] == 64);
    FAILS(OTHELLO_ERROR_GAME_OVER, othello_position_play(&position, A1));
    othello_game_free(game);
}

static void text_fits_a_buffer_of_exactly_its_size(void) {
    char buffer[] = "######";
    size_t needed;
    FAILS(OTHELLO_ERROR_SHORT_BUFFER, othello_move_format(OTHELLO_PASS, buffer, 4, &needed));
    CHECK(needed == 5 && strcmp(buffer, "######") == 0);
    OK(othello_move_format(OTHELLO_PASS, buffer, 5, NULL));
    CHECK(memcmp(buffer, "pass\0#", 7) == 0);
}

static bool always(void *calls) { return ++*(int *)calls; }

static void tiers_describe_themselves_and_can_be_stopped(void) {
    othello_request request = {position_of(ENDING), 0, OTHELLO_TIER_MASTER};
    othello_tier tier;
    othello_move move;
    uint32_t version;
    bool is_available;
    int calls = 0;
    OK(othello_tier_parse("ADVANCED", &tier));
    TEXT("Club", othello_tier_format, tier);
    TEXT("Advanced", othello_tier_format_alias, tier);
    TEXT("", othello_tier_format_alias, OTHELLO_TIER_CASUAL);
    OK(othello_tier_get_version(tier, &version));
    OK(othello_tier_is_available(OTHELLO_TIER_MASTER, &is_available));
    CHECK(tier == OTHELLO_TIER_CLUB && version == 1 && is_available);
    OK(othello_request_answer(&request, NULL, NULL, &move));
    FAILS(OTHELLO_ERROR_CANCELLED, othello_request_answer(&request, always, &calls, &move));
    CHECK(move == A7 && calls == 1);
}

void test_rules(void) {
    positions_are_plain_values();
    each_symmetry_has_its_number();
    games_undo_and_redo_across_a_pass();
    a_game_may_have_a_set_up_start();
    only_a_finished_game_has_an_outcome();
    text_fits_a_buffer_of_exactly_its_size();
    tiers_describe_themselves_and_can_be_stopped();
}
