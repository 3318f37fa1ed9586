/* Grades, reasons, accuracy, hints, annotated games and puzzles. */

#include "check.h"

static othello_review *review_of(othello_searcher *searcher, const othello_game *game, othello_review_options options) {
    othello_review *review;
    options.size = sizeof options;
    OK(othello_review_new(searcher, game, &options, &review));
    return review;
}

static void reasons_and_names_come_in_other_languages(othello_searcher *searcher) {
    othello_game *game = game_of(WIPE_OUT);
    othello_review *review = review_of(searcher, game, (othello_review_options){.depth = 2, .language = "ja"});
    othello_move_review moves[9];
    char text[512];
    size_t count;
    float chance;
    OK(othello_review_get_moves(review, moves, 9, &count));
    CHECK(strcmp(moves[7].reasons[0].text, "b4では全滅します") == 0);
    OK(othello_review_get_comment(review, 7, text, sizeof text, NULL));
    CHECK(strstr(text, "大悪手") == text);
    OK(othello_language_get_text("zh", "Tiger", text, sizeof text, NULL));
    CHECK(strcmp(text, "虎定式") == 0);
    OK(othello_opening_get_id("Rose-Bill", text, sizeof text, NULL));
    CHECK(strcmp(text, "rose-bill") == 0);
    OK(othello_score_get_win_chance(8, 20, &chance));
    CHECK(0.5f < chance && chance < 1);
    othello_review_free(review);
    othello_game_free(game);
}

static void a_blunder_has_a_grade_a_line_and_a_reason(othello_searcher *searcher) {
    othello_game *game = game_of(WIPE_OUT);
    othello_review *review = review_of(searcher, game, (othello_review_options){.preset = OTHELLO_PRESET_QUICK});
    othello_record *record, *annotated;
    othello_move_review moves[9];
    othello_side_review black, white;
    char text[4096];
    size_t count;
    OK(othello_review_get_moves(review, moves, 9, &count));
    const othello_move_review reviewed = moves[7];
    CHECK(reviewed.grade == OTHELLO_GRADE_BLUNDER && !reviewed.is_dealt && reviewed.played_line_length == 2);
    CHECK(reviewed.line_length > 0 && reviewed.line[0] != reviewed.played_line[0] && reviewed.reason_count > 0);
    CHECK(reviewed.reasons[0].kind == OTHELLO_REASON_ALLOWS_WIPE_OUT);
    CHECK(strcmp(reviewed.reasons[0].text, "b4 allows a wipe-out") == 0);
    OK(othello_review_get_comment(review, 7, text, sizeof text, NULL));
    CHECK(strstr(text, "Blunder: b4 loses ~") == text);
    OK(othello_review_get_side(review, OTHELLO_BLACK, &black));
    OK(othello_review_get_side(review, OTHELLO_WHITE, &white));
    CHECK(0 < white.accuracy && white.accuracy < black.accuracy && black.accuracy <= 100);

    OK(othello_record_new(game, &record));
    OK(othello_review_annotate(review, record, &annotated));
    OK(othello_record_format(annotated, OTHELLO_FILE_PGN, text, sizeof text, NULL));
    CHECK(strstr(text, "b4??") && strstr(text, "(4... "));
    othello_record_free(annotated);
    othello_record_free(record);
    OK(othello_record_parse("f5d6", &record));
    FAILS(OTHELLO_ERROR_OTHER_GAME, othello_review_annotate(review, record, &annotated));
    othello_record_free(record);
    othello_review_free(review);
    othello_game_free(game);
}

static void add_loss(void *total, const othello_move_review *move, uint32_t remaining) {
    (void)remaining;
    *(float *)total += move->loss;
}

static void dealt_moves_cost_nothing(othello_searcher *searcher) {
    float total = 0;
    othello_review_options options = {.depth = 4, .on_move = add_loss, .context = &total};
    othello_record *record;
    othello_game *game;
    othello_side_review side;
    OK(othello_record_parse("[Variant \"xot\"] 1. d3 c3 2. e6 e3 3. c4 f6 4. d2 c5", &record));
    OK(othello_record_copy_game(record, &game));
    othello_review *review = review_of(searcher, game, options);
    OK(othello_review_get_side(review, OTHELLO_BLACK, &side));
    CHECK(side.move_count == 0 && total == 0);
    othello_review_free(review);
    options.dealt_moves = OTHELLO_NONE;
    review = review_of(searcher, game, options);
    OK(othello_review_get_side(review, OTHELLO_BLACK, &side));
    CHECK(side.move_count == 4);
    othello_review_free(review);
    othello_game_free(game);
    othello_record_free(record);
}

static void a_puzzle_is_solved_by_its_hint(void) {
    othello_puzzle puzzle, again, found[19];
    othello_review *hint;
    othello_move_review reviewed;
    othello_attempt attempt;
    othello_game *game;
    size_t count;
    OK(othello_puzzle_from_seed(7, 8, 10, &puzzle));
    OK(othello_review_new_hint(&puzzle.position, NULL, &hint));
    OK(othello_review_get_moves(hint, &reviewed, 1, &count));
    CHECK(reviewed.line[0] == puzzle.solution[0] && reviewed.reasons[0].kind == OTHELLO_REASON_ONLY_WIN);
    CHECK(puzzle.margin > 0 && puzzle.difficulty >= 1 && puzzle.difficulty <= 5);
    othello_review_free(hint);

    OK(othello_game_parse(&puzzle.position, "", &game));
    for (uint32_t ply = 0; ply < puzzle.solution_length; ply++) {
        const bool is_last = ply + 1 == puzzle.solution_length;
        OK(othello_game_play(game, puzzle.solution[ply], NULL));
        OK(othello_puzzle_check(game, &attempt));
        CHECK(attempt.wrong_move == OTHELLO_NONE && attempt.is_solved == is_last);
        CHECK(attempt.reply == (ply % 2 == 0 && !is_last ? puzzle.solution[ply + 1] : OTHELLO_NONE));
    }
    OK(othello_puzzle_find(game, 2, 20, found, 19, &count));
    CHECK(count > 0 && found[0].position.black == puzzle.position.black);
    FAILS(OTHELLO_ERROR_SHORT_BUFFER, othello_puzzle_find(game, 2, 20, NULL, 0, &count));
    othello_game_free(game);

    OK(othello_game_parse(&puzzle.position, "", &game));
    for (othello_move move = 0; move == puzzle.solution[0] || othello_game_play(game, move, NULL); move++) continue;
    OK(othello_puzzle_check(game, &attempt));
    CHECK(attempt.wrong_move == 0 && !attempt.is_solved);
    othello_game_free(game);

    OK(othello_puzzle_from_date(&(othello_date){2027, 1, 4}, &puzzle));
    OK(othello_puzzle_from_position(&puzzle.position, &again));
    CHECK(memcmp(puzzle.solution, again.solution, sizeof again.solution) == 0);
    const othello_position lost = position_of(ENDING);
    FAILS(OTHELLO_ERROR_NOT_A_PUZZLE, othello_puzzle_from_position(&lost, &again));
}

void test_coach(void) {
    const othello_searcher_options small = {.size = sizeof small, .hash_bytes = 1 << 20};
    othello_searcher *searcher;
    OK(othello_searcher_new(&small, &searcher));
    a_blunder_has_a_grade_a_line_and_a_reason(searcher);
    reasons_and_names_come_in_other_languages(searcher);
    dealt_moves_cost_nothing(searcher);
    a_puzzle_is_solved_by_its_hint();
    othello_searcher_free(searcher);
}
