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
    bytes[12] = 2;
    file = fopen("newer.book", "wb");
    CHECK(file && fwrite(bytes, sizeof bytes - 1, 1, file) == 1 && fclose(file) == 0);
    FAILS(OTHELLO_ERROR_SAVE_NEWER, othello_book_load("newer.book", &book));
}

void test_openings(void) {
    names();
    embedded_book();
    files();
}
