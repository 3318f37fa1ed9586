/* The three light tiers play each other, with no allocator and no C library. */

#include <othello.h>

#include "board.h"

/* Prints the moves, and then the score. */
static othello_error play(othello_tier black, othello_tier white, uint64_t seed) {
    othello_position position;
    othello_outcome outcome;
    othello_error error = othello_position_init(&position);
    while (!error && othello_position_get_outcome(&position, &outcome) == OTHELLO_ERROR_UNFINISHED) {
        othello_move move;
        char name[5];
        error = othello_tier_choose(position.turn == OTHELLO_BLACK ? black : white, &position, seed, &move);
        if (!error) error = othello_position_play(&position, move);
        if (!error) error = othello_move_format(move, name, sizeof name, NULL);
        if (!error && move != OTHELLO_PASS) board_print(name);
    }
    if (error) return error;
    board_print("\nGame over: ");
    board_print_number(outcome.scores[OTHELLO_BLACK]);
    board_print("-");
    board_print_number(outcome.scores[OTHELLO_WHITE]);
    board_print("\n");
    return OTHELLO_OK;
}

int main(void) {
    othello_error error = play(OTHELLO_TIER_BEGINNER, OTHELLO_TIER_CASUAL, 1);
    if (!error) error = play(OTHELLO_TIER_CASUAL, OTHELLO_TIER_CLUB, 2);
    if (!error) error = play(OTHELLO_TIER_CLUB, OTHELLO_TIER_CLUB, 3);
    return error;
}
