/* Plays the golden timed match. Each line of input is `CALL NOW COLOR MOVE`, and gets the error and the state as JSON.
 */

#include <inttypes.h>

#include "check.h"

static othello_error make_call(othello_match *match, const char *call, uint64_t now, othello_color color,
                               othello_move move) {
    othello_request request;
    if (strcmp(call, "tick") == 0) return othello_match_tick(match, now, NULL);
    if (strcmp(call, "pause") == 0) return othello_match_pause(match, now, NULL);
    if (strcmp(call, "resume") == 0) return othello_match_resume(match, now);
    if (strcmp(call, "take_back") == 0) return othello_match_take_back(match);
    if (strcmp(call, "play") == 0) return othello_match_play(match, move, NULL);
    if (strcmp(call, "play_as") == 0) return othello_match_play_as(match, color, move, now, NULL);
    if (strcmp(call, "play_computer") == 0) return othello_match_play_computer(match, NULL);
    CHECK(strcmp(call, "accept") == 0);
    OK(othello_match_get_request(match, &request));
    OK(othello_request_answer(&request, NULL, NULL, &move));
    return othello_match_accept(match, &request, move, NULL);
}

int main(void) {
    othello_match *match = match_of((othello_match_options){.white = OTHELLO_LEVEL(7),
                                                            .seed = 5,
                                                            .handicap = 1,
                                                            .deal = 1,
                                                            .milliseconds = 300000,
                                                            .increment_milliseconds = 3000});
    char call[16], color[8], square[8], state[4096];
    uint64_t now;
    while (scanf("%15s %" SCNu64 " %7s %7s", call, &now, color, square) == 4) {
        othello_move move;
        OK(othello_move_parse(square, &move));
        const othello_error error = make_call(match, call, now, color[0] == 'b' ? OTHELLO_BLACK : OTHELLO_WHITE, move);
        OK(othello_match_format_state(match, state, sizeof state, NULL));
        printf("[\"%s\", %s]\n", othello_error_get_name(error), state);
    }
    othello_match_free(match);
    return 0;
}
