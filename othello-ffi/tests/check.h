/* What the C and C++ tests share. A failed check ends the program. */

#ifndef CHECK_H
#define CHECK_H

#include <othello.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check_at(condition, #condition, __FILE__, __LINE__)
#define FAILS(error, call) CHECK((call) == (error))
#define OK(call) FAILS(OTHELLO_OK, call)
/* TEXT("f5", othello_move_format, 37) checks a function that writes text. */
#define TEXT(expected, function, ...)                                                                                  \
    do {                                                                                                               \
        char written[1024];                                                                                            \
        size_t needed;                                                                                                 \
        OK(function(__VA_ARGS__, written, sizeof written, &needed));                                                   \
        CHECK(strcmp(written, expected) == 0 && needed == strlen(expected) + 1);                                       \
    } while (0)

/* Black is blocked, and the game is not over. */
#define BLOCKED "e6f6d3e7e8d8g7f8"
/* Black wins with 13 discs to none. */
#define WIPE_OUT "c4c5e6e3e2d6c6b4a4"
/* Black's moves score a7 -10, g2 -24, f1 -30 and d1 -36. */
#define ENDING "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X"

enum { A1 = 0, D1 = 3, H1 = 7, E3 = 20, D4 = 27, E5 = 36, F5 = 37, D6 = 43, A7 = 48 };

static inline void check_at(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what, othello_error_get_detail());
        exit(EXIT_FAILURE);
    }
}

static inline uint64_t bit(int square) { return (uint64_t)1 << square; }

static inline othello_game *game_of(const char *transcript) {
    othello_game *game;
    OK(othello_game_parse(NULL, transcript, &game));
    return game;
}

static inline othello_match *match_of(othello_match_options options) {
    othello_match *match;
    options.size = sizeof options;
    OK(othello_match_new(&options, &match));
    return match;
}

static inline othello_match_state state_of(const othello_match *match) {
    othello_match_state state;
    OK(othello_match_get_state(match, &state));
    return state;
}

static inline othello_error_fields last_fields(void) {
    othello_error_fields fields;
    OK(othello_error_get_fields(&fields));
    return fields;
}

static inline othello_position position_of(const char *text) {
    othello_position position;
    OK(othello_position_parse(text, &position));
    return position;
}

#endif
