/* Play Black against a tier: `play [TIER]`. Type a square, `undo`, or nothing to take a hint. */

#include <othello.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(othello_error error) {
    if (error != OTHELLO_OK) {
        fprintf(stderr, "error: %s\n", othello_error_get_detail());
        exit(EXIT_FAILURE);
    }
}

static void draw(const othello_match_state *state) {
    printf("\n  a b c d e f g h");
    for (int square = 0; square < 64; square++) {
        uint64_t bit = (uint64_t)1 << square;
        if (square % 8 == 0) printf("\n%d", square / 8 + 1);
        printf(" %c", state->position.black & bit   ? 'X'
                      : state->position.white & bit ? 'O'
                      : state->playable & bit       ? '.'
                                                    : ' ');
    }
    printf("\n");
}

static void tell(const othello_events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        const othello_event *event = &events->items[i];
        const char *side = event->color == OTHELLO_BLACK ? "Black" : "White";
        char square[5];
        if (event->kind == OTHELLO_EVENT_PASSED) printf("%s is blocked and passes.\n", side);
        if (event->kind == OTHELLO_EVENT_PLACED) {
            check(othello_move_format(event->square, square, sizeof square, NULL));
            printf("%s plays %s.\n", side, square);
        }
    }
}

static othello_error take_turn(othello_match *match, othello_events *events) {
    char line[80] = "";
    othello_move move;
    printf("Your move: ");
    fflush(stdout);
    if (fgets(line, sizeof line, stdin)) line[strcspn(line, "\r\n")] = '\0';
    if (strcmp(line, "undo") == 0) return othello_match_take_back(match);
    othello_error error = line[0] ? othello_move_parse(line, &move) : othello_match_get_hint(match, &move);
    return error ? error : othello_match_play(match, move, events);
}

int main(int argc, char **argv) {
    othello_match_options options = {.size = sizeof options, .black = OTHELLO_PERSON};
    check(othello_tier_parse(argc > 1 ? argv[1] : "club", &options.white));
    othello_match *match;
    check(othello_match_new(&options, &match));

    othello_match_state state;
    while (check(othello_match_get_state(match, &state)), state.status != OTHELLO_STATUS_OVER) {
        othello_events events = {0};
        if (state.status == OTHELLO_STATUS_COMPUTER_TO_MOVE) {
            check(othello_match_play_computer(match, &events));
        } else {
            draw(&state);
            if (take_turn(match, &events) != OTHELLO_OK) printf("Refused: %s.\n", othello_error_get_detail());
        }
        tell(&events);
    }
    draw(&state);
    printf("Game over: %u-%u\n", (unsigned)state.discs[OTHELLO_BLACK], (unsigned)state.discs[OTHELLO_WHITE]);
    othello_match_free(match);
    return EXIT_SUCCESS;
}
