/* Names of openings, and books. */

#include "check.h"

static othello_position after(const char *transcript) {
    othello_position position;
    othello_game *game = game_of(transcript);
    OK(othello_game_get_position(game, &position));
    othello_game_free(game);
    return position;
}

static void names(void) {
    const char *const named[][2] = {{"f5d6c3d3c4f4", "Tiger"}, {"c4e3f6e6f5", "Tiger"}, {"d3c3", "Diagonal"}, {"f5", ""}};
    for (size_t index = 0; index < sizeof named / sizeof *named; index++) {
        othello_game *game = game_of(named[index][0]);
        TEXT(named[index][1], othello_game_get_opening, game);
        othello_game_free(game);
    }
}

static void embedded_book(void) {
    const othello_position opening = after("f5"), ending = position_of(ENDING);
    othello_book *book;
    othello_book_move moves[OTHELLO_MAX_PLIES];
    othello_move chosen;
    size_t count;
    OK(othello_book_new(&book));
    OK(othello_book_get_moves(book, &opening, moves, OTHELLO_MAX_PLIES, &count));
    CHECK(count == 3 && moves[0].score >= moves[1].score && moves[1].score > moves[2].score + 2);
    CHECK(moves[2].mv == F5 - 8 && moves[0].stays_in_book);
    OK(othello_book_choose(book, &opening, 7, &chosen));
    CHECK(chosen == moves[0].mv || chosen == moves[1].mv);

    OK(othello_book_get_moves(book, &ending, moves, OTHELLO_MAX_PLIES, &count));
    OK(othello_book_choose(book, &ending, 7, &chosen));
    CHECK(count == 0 && chosen == OTHELLO_NONE);
    othello_book_free(book);
}

static void files(void) {
    /* A book without positions. */
    char bytes[] = "othello-book\1\0\0\0\0\0\0\0\xd4\x18\xbf\x38";
    const othello_position start = after("");
    othello_book *book;
    othello_move chosen;
    FILE *file = fopen("empty.book", "wb");
    CHECK(file && fwrite(bytes, sizeof bytes - 1, 1, file) == 1 && fclose(file) == 0);
    OK(othello_book_load("empty.book", &book));
    OK(othello_book_choose(book, &start, 0, &chosen));
    CHECK(chosen == OTHELLO_NONE);
    othello_book_free(book);
    OK(othello_book_from_bytes(bytes, sizeof bytes - 1, &book));
    othello_book_free(book);

    FAILS(OTHELLO_ERROR_SAVE_DAMAGED, othello_book_from_bytes(bytes, sizeof bytes - 2, &book));
    bytes[12] = 3;
    file = fopen("newer.book", "wb");
    CHECK(file && fwrite(bytes, sizeof bytes - 1, 1, file) == 1 && fclose(file) == 0);
    FAILS(OTHELLO_ERROR_SAVE_NEWER, othello_book_load("newer.book", &book));
}

static void count_rows(void *rows, const othello_update *update) { *(uint32_t *)rows = update->row_count; }

static void analysis_is_kept(void) {
    const othello_position opening = after("f5d6"), ending = position_of(ENDING);
    uint32_t updated = 0;
    const othello_searcher_options small = {.size = sizeof small, .hash_bytes = 1 << 16};
    const othello_search_options options = {.size = sizeof options, .depth = 4, .on_update = count_rows, .context = &updated};
    othello_search_result rows[5], known[5], solved;
    othello_analysis *analysis;
    size_t count;
    OK(othello_analysis_open("mine.book", &small, &analysis));
    OK(othello_analysis_run(analysis, &opening, &options, rows, 5, &count));
    CHECK(count == 5 && updated == 5 && rows[0].error > 0);
    FAILS(OTHELLO_ERROR_INVALID_ARGUMENT, othello_analysis_solve(analysis, &ending, &options, &solved));
    OK(othello_analysis_solve(analysis, &ending, NULL, &solved));
    CHECK(solved.score == -10 && solved.error == 0);
    othello_analysis_free(analysis);

    OK(othello_analysis_open("mine.book", &small, &analysis));
    OK(othello_analysis_get_known(analysis, &opening, known, 5, &count));
    CHECK(count == 5 && known[0].best_move == rows[0].best_move && known[0].score == rows[0].score);
    othello_analysis_free(analysis);
}

void test_openings(void) {
    analysis_is_kept();
    names();
    embedded_book();
    files();
}
