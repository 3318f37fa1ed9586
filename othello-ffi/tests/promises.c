/* What programs that are already built rely on. To change a line here, give the library a new soname. */

#include "check.h"

static void error_numbers_are_fixed(void) {
    const othello_error numbers[][2] = {
        {OTHELLO_OK, 0},
        {OTHELLO_ERROR_NULL, 1},
        {OTHELLO_ERROR_INVALID_ARGUMENT, 2},
        {OTHELLO_ERROR_UTF8, 3},
        {OTHELLO_ERROR_SHORT_BUFFER, 4},
        {OTHELLO_ERROR_OPTIONS, 5},
        {OTHELLO_ERROR_PARSE, 7},
        {OTHELLO_ERROR_OCCUPIED, 20},
        {OTHELLO_ERROR_FLIPS_NOTHING, 21},
        {OTHELLO_ERROR_MUST_PASS, 22},
        {OTHELLO_ERROR_MAY_NOT_PASS, 23},
        {OTHELLO_ERROR_GAME_OVER, 24},
        {OTHELLO_ERROR_UNFINISHED, 25},
        {OTHELLO_ERROR_OTHER_GAME, 26},
        {OTHELLO_ERROR_NOT_A_PUZZLE, 27},
        {OTHELLO_ERROR_COMPUTERS_TURN, 40},
        {OTHELLO_ERROR_PERSONS_TURN, 41},
        {OTHELLO_ERROR_STALE_ANSWER, 42},
        {OTHELLO_ERROR_NOTHING_TO_UNDO, 43},
        {OTHELLO_ERROR_NOTHING_TO_REDO, 44},
        {OTHELLO_ERROR_NO_TAKE_BACKS, 45},
        {OTHELLO_ERROR_WRONG_REPLY, 46},
        {OTHELLO_ERROR_NOT_DAILY, 47},
        {OTHELLO_ERROR_PAUSED, 48},
        {OTHELLO_ERROR_NO_CLOCK, 49},
        {OTHELLO_ERROR_CLOCK_RAN_BACKWARDS, 50},
        {OTHELLO_ERROR_OTHER_START, 51},
        {OTHELLO_ERROR_OUT_OF_TURN, 52},
        {OTHELLO_ERROR_NEEDS_TICK, 53},
        {OTHELLO_ERROR_SAVE_DAMAGED, 60},
        {OTHELLO_ERROR_SAVE_NEWER, 61},
        {OTHELLO_ERROR_FILE_NOT_FOUND, 62},
        {OTHELLO_ERROR_IO, 63},
        {OTHELLO_ERROR_UNWRITABLE, 64},
        {OTHELLO_ERROR_BUSY, 65},
        {OTHELLO_ERROR_UNSUPPORTED, 80},
        {OTHELLO_ERROR_OUT_OF_MEMORY, 81},
        {OTHELLO_ERROR_CANCELLED, 82},
        {OTHELLO_ERROR_INTERNAL, 83},
        {OTHELLO_ERROR_BOT_FAILED, 84},
    };
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        CHECK(numbers[i][0] == numbers[i][1]);
        CHECK(strcmp(othello_error_get_message(numbers[i][0]), othello_error_get_message(-1)) != 0);
    }
}

static void structs_keep_their_size(void) {
    CHECK(sizeof(othello_date) == 12);
    CHECK(sizeof(othello_daily) == 16);
    CHECK(sizeof(othello_position) == 24);
    CHECK(sizeof(othello_outcome) == 20);
    CHECK(sizeof(othello_daily_result) == 24);
    CHECK(sizeof(othello_request) == 40);
    CHECK(sizeof(othello_error_fields) == 72);
    CHECK(sizeof(othello_past_game) == 8);
    CHECK(sizeof(othello_event) == 20);
    CHECK(sizeof(othello_events) == 644);
    CHECK(sizeof(othello_match_state) == 920);
    CHECK(sizeof(othello_daily_standing) == 32);
    CHECK(sizeof(othello_book_move) == 32);
    CHECK(sizeof(othello_puzzle) == 584);
    CHECK(sizeof(othello_attempt) == 12);
    CHECK(sizeof(othello_reader_state) == 24);
    CHECK(sizeof(othello_record_result) == 24);
    CHECK(sizeof(othello_scored_move) == 8);
    CHECK(sizeof(othello_reason) == 280);
    CHECK(sizeof(othello_move_review) == 2288);
    CHECK(sizeof(othello_side_review) == 60);
    CHECK(sizeof(othello_searcher_info) == 24);
    CHECK(sizeof(othello_search_result) == 576);
    CHECK(sizeof(othello_streak_state) == 20);
}

/* These are the sizes that this soname began with, which every later release must take. */
static void first_options_are_taken(void) {
    const othello_match_options match_options = {.size = 80};
    const othello_searcher_options searcher_options = {.size = 24, .hash_bytes = 1};
    const othello_search_options search_options = {.size = 72};
    const othello_review_options review_options = {.size = 72};
    const othello_reader_options reader_options = {.size = 64};
    const othello_position ending = position_of(ENDING);
    othello_game *game = game_of("");
    othello_match *match;
    othello_searcher *searcher;
    othello_search_result result;
    othello_review *review;
    othello_reader *reader;
    OK(othello_match_new(&match_options, &match));
    OK(othello_searcher_new(&searcher_options, &searcher));
    OK(othello_searcher_search(searcher, &ending, &search_options, &result));
    OK(othello_review_new(searcher, game, &review_options, &review));
    OK(othello_reader_new(NULL, 0, &reader_options, &reader));
    othello_reader_free(reader);
    othello_review_free(review);
    othello_searcher_free(searcher);
    othello_match_free(match);
    othello_game_free(game);
}

void test_promises(void) {
    error_numbers_are_fixed();
    if (sizeof(void *) == 8) {
        structs_keep_their_size();
        first_options_are_taken();
    }
}
