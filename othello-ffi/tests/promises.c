/* What programs that are already built rely on. Lines may be added here, and never changed. */

#include "check.h"

static void error_numbers_are_fixed(void) {
    const othello_error numbers[][2] = {
        {OTHELLO_OK, 0},
        {OTHELLO_ERROR_NULL, 1},
        {OTHELLO_ERROR_OUT_OF_RANGE, 2},
        {OTHELLO_ERROR_UTF8, 3},
        {OTHELLO_ERROR_SHORT_BUFFER, 4},
        {OTHELLO_ERROR_OPTIONS, 5},
        {OTHELLO_ERROR_BOARD, 6},
        {OTHELLO_ERROR_PARSE, 7},
        {OTHELLO_ERROR_DATE, 8},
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
        {OTHELLO_ERROR_SAVE_DAMAGED, 60},
        {OTHELLO_ERROR_SAVE_NEWER, 61},
        {OTHELLO_ERROR_FILE_NOT_FOUND, 62},
        {OTHELLO_ERROR_IO, 63},
        {OTHELLO_ERROR_UNWRITABLE, 64},
        {OTHELLO_ERROR_UNSUPPORTED, 80},
        {OTHELLO_ERROR_OUT_OF_MEMORY, 81},
        {OTHELLO_ERROR_CANCELLED, 82},
        {OTHELLO_ERROR_INTERNAL, 83},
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
    CHECK(sizeof(othello_event) == 20);
    CHECK(sizeof(othello_events) == 644);
    CHECK(sizeof(othello_match_state) == 112);
    CHECK(sizeof(othello_streak_state) == 20);
    CHECK(sizeof(othello_searcher_info) == 24);
    CHECK(sizeof(othello_search_result) == 544);
    CHECK(sizeof(othello_move_review) == 56);
    CHECK(sizeof(othello_side_review) == 20);
    CHECK(sizeof(othello_record_result) == 24);
    CHECK(sizeof(othello_scored_move) == 8);
    CHECK(sizeof(othello_reader_state) == 40);
}

#define AT(field, offset) CHECK(offsetof(checked, field) == offset)
#define LAYOUT(type, ...)                                                                                              \
    do {                                                                                                               \
        typedef type checked;                                                                                          \
        __VA_ARGS__;                                                                                                   \
    } while (0)

static void fields_keep_their_place(void) {
    LAYOUT(othello_date, AT(year, 0), AT(month, 4), AT(day, 8));
    LAYOUT(othello_daily, AT(seed, 0), AT(tier, 8), AT(color, 12));
    LAYOUT(othello_position, AT(black, 0), AT(white, 8), AT(turn, 16));
    LAYOUT(othello_outcome, AT(winner, 0), AT(discs, 4), AT(scores, 12));
    LAYOUT(othello_daily_result, AT(outcome, 0), AT(verdict, 20));
    LAYOUT(othello_request, AT(position, 0), AT(seed, 24), AT(tier, 32));
    LAYOUT(othello_event, AT(kind, 0), AT(color, 4), AT(square, 8), AT(run, 12), AT(distance, 16));
    LAYOUT(othello_events, AT(count, 0), AT(items, 4));
    LAYOUT(othello_match_state, AT(position, 0), AT(playable, 24), AT(seed, 32), AT(status, 40), AT(players, 44),
           AT(discs, 52), AT(safe_discs, 60), AT(move_count, 68), AT(last_square, 72), AT(person, 76), AT(verdict, 80),
           AT(score, 84), AT(passes, 88), AT(daily, 92), AT(can_undo, 104), AT(can_redo, 105), AT(can_take_back, 106),
           AT(no_undo_while_thinking, 107));
    LAYOUT(othello_match_options, AT(size, 0), AT(black, 4), AT(white, 8), AT(passes, 12), AT(seed, 16),
           AT(no_undo_while_thinking, 24), AT(reserved, 28));
    LAYOUT(othello_reader_options, AT(size, 0), AT(format, 4), AT(start, 8), AT(column, 16), AT(players, 24),
           AT(players_size, 32), AT(tournaments, 40), AT(tournaments_size, 48), AT(encoding, 56));
    LAYOUT(othello_reader_state, AT(record_number, 0), AT(bytes_read, 8), AT(fault_line, 16), AT(fault_offset, 24),
           AT(fault_move, 32), AT(format, 36));
    LAYOUT(othello_record_result, AT(black_margin, 0), AT(winner, 8), AT(scores, 12), AT(is_stated, 20),
           AT(has_margin, 21));
    LAYOUT(othello_scored_move, AT(mv, 0), AT(score, 4));
    LAYOUT(othello_move_review, AT(position, 0), AT(ply, 24), AT(number, 28), AT(played, 32), AT(best, 36),
           AT(played_score, 40), AT(best_score, 44), AT(loss, 48), AT(is_exact, 52));
    LAYOUT(othello_review_options, AT(size, 0), AT(depth, 4), AT(nodes, 8), AT(milliseconds, 16), AT(exact_from, 20),
           AT(from_empties, 24), AT(reserved, 28), AT(canceller, 32), AT(on_move, 40), AT(should_stop, 48),
           AT(context, 56), AT(preset, 64), AT(dealt_moves, 68));
    LAYOUT(othello_reason, AT(squares, 0), AT(kind, 8), AT(subject, 12), AT(count, 16), AT(other_count, 20),
           AT(text, 24));
    LAYOUT(othello_advice, AT(reasons, 0), AT(reason_count, 1536), AT(grade, 1540), AT(line_length, 1544),
           AT(line, 1548), AT(played_line_length, 2060), AT(played_line, 2064), AT(is_dealt, 2576));
    LAYOUT(othello_puzzle, AT(position, 0), AT(margin, 24), AT(difficulty, 28), AT(solution_length, 32),
           AT(solution, 36));
    LAYOUT(othello_attempt, AT(wrong_move, 0), AT(reply, 4), AT(is_solved, 8));
    LAYOUT(othello_side_review, AT(move_count, 0), AT(total_loss, 4), AT(mean_loss, 8), AT(turning_point, 12),
           AT(is_exact, 16));
    LAYOUT(othello_searcher_options, AT(size, 0), AT(threads, 4), AT(hash_bytes, 8), AT(kernel, 16));
    LAYOUT(othello_searcher_info, AT(kernel, 0), AT(hash_bytes, 8), AT(threads, 16));
    LAYOUT(othello_search_result, AT(nodes, 0), AT(score, 8), AT(accuracy, 12), AT(depth, 16), AT(best_move, 20),
           AT(line_length, 24), AT(line, 28));
    LAYOUT(othello_search_options, AT(size, 0), AT(depth, 4), AT(nodes, 8), AT(milliseconds, 16), AT(win_draw_loss, 20),
           AT(canceller, 24), AT(on_progress, 32), AT(should_stop, 40), AT(context, 48));
    LAYOUT(othello_streak_state, AT(current, 0), AT(best, 4), AT(last_win, 8));
}

/* These are the sizes of the first release, which every later one must take. */
static void first_options_are_taken(void) {
    const othello_match_options match_options = {.size = 32};
    const othello_searcher_options searcher_options = {.size = 24, .hash_bytes = 1};
    const othello_search_options search_options = {.size = 56};
    const othello_review_options review_options = {.size = 64};
    const othello_reader_options reader_options = {.size = 56};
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
        fields_keep_their_place();
        first_options_are_taken();
    }
}
