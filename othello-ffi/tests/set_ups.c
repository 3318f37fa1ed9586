/* Levels, clocks, resigning, handicaps and dealt openings. */

#include "check.h"

static othello_match *saved_and_loaded(othello_match *match) {
    char saved[1024];
    OK(othello_match_format(match, saved, sizeof saved, NULL));
    othello_match_free(match);
    OK(othello_match_parse(saved, &match));
    return match;
}

static void a_level_is_taken_as_a_tier(void) {
    uint32_t low, club, high;
    OK(othello_tier_get_rating(OTHELLO_LEVEL(1), &low));
    OK(othello_tier_get_rating(OTHELLO_TIER_CLUB, &club));
    OK(othello_tier_get_rating(OTHELLO_LEVEL(20), &high));
    CHECK(low < club && club == 1600 && club < high && OTHELLO_LEVEL(7) == 107);
    TEXT("Level 7", othello_tier_format, OTHELLO_LEVEL(7));
    TEXT("", othello_tier_format_alias, OTHELLO_LEVEL(20));
    FAILS(OTHELLO_ERROR_INVALID_ARGUMENT, othello_tier_get_rating(OTHELLO_LEVEL(21), &high));
    CHECK(strcmp(othello_error_get_detail(), "expected a level from 1 to 20, not 21") == 0);

    const othello_past_game win = {OTHELLO_LEVEL(6), OTHELLO_VERDICT_WIN};
    othello_tier next, first;
    OK(othello_level_suggest(&win, 1, &next));
    OK(othello_level_suggest(NULL, 0, &first));
    CHECK(next == OTHELLO_LEVEL(7) && first == OTHELLO_LEVEL(3));
}

static void a_timed_handicapped_match_against_a_level(void) {
    othello_match *match = match_of((othello_match_options){.white = OTHELLO_LEVEL(7),
                                                            .seed = 7,
                                                            .handicap = 2,
                                                            .deal = 1,
                                                            .milliseconds = 300000,
                                                            .increment_milliseconds = 3000});
    othello_match_state state;
    uint64_t now = 0, left[2] = {300000, 300000};
    OK(othello_match_tick(match, now, NULL));
    FAILS(OTHELLO_ERROR_NOTHING_TO_UNDO, othello_match_undo(match));
    while (othello_match_get_state(match, &state) == OTHELLO_OK && state.status != OTHELLO_STATUS_OVER) {
        const bool is_computers = state.status == OTHELLO_STATUS_COMPUTER_TO_MOVE;
        othello_request request;
        othello_move move;
        OK(is_computers ? othello_match_get_request(match, &request)
                        : othello_match_get_hint_request(match, OTHELLO_LEVEL(3), &request));
        CHECK(request.tier == OTHELLO_LEVEL(is_computers ? 7 : 3));
        OK(othello_request_answer(&request, NULL, NULL, &move));
        OK(othello_match_tick(match, now += 4000, NULL));
        OK(is_computers ? othello_match_accept(match, &request, move, NULL) : othello_match_play(match, move, NULL));
        left[state.position.turn] -= 1000;
        match = saved_and_loaded(match);
    }
    CHECK(state.ending == OTHELLO_ENDING_PLAYED_OUT && memcmp(state.milliseconds_left, left, sizeof left) == 0);
    CHECK(state.milliseconds == 300000 && state.increment_milliseconds == 3000 && state.dealt_moves == 8);
    CHECK(state.handicap == 2 && state.handicap_for == OTHELLO_BLACK && state.position.black & bit(A1));
    CHECK(state.players[OTHELLO_WHITE] == OTHELLO_LEVEL(7));
    othello_match_free(match);
}

static void a_clock_pauses_never_runs_backwards_and_runs_out(void) {
    othello_match *match = match_of((othello_match_options){.milliseconds = 1000});
    othello_events events;
    OK(othello_match_tick(match, 500, NULL));
    FAILS(OTHELLO_ERROR_CLOCK_RAN_BACKWARDS, othello_match_tick(match, 499, NULL));
    OK(othello_match_pause(match, 900, &events));
    CHECK(events.count == 0 && state_of(match).is_paused && state_of(match).milliseconds_left[0] == 600);
    FAILS(OTHELLO_ERROR_PAUSED, othello_match_play(match, F5, NULL));
    OK(othello_match_resume(match, 0));
    OK(othello_match_tick(match, 600, &events));
    CHECK(events.count == 1 && events.items[0].kind == OTHELLO_EVENT_ENDED && events.items[0].color == OTHELLO_WHITE);
    CHECK(state_of(match).ending == OTHELLO_ENDING_OUT_OF_TIME);
    othello_match_free(match);
}

static void a_resignation_shows_in_the_outcome_and_the_record(void) {
    othello_match *match = match_of((othello_match_options){.white = OTHELLO_LEVEL(2)});
    othello_record *record;
    FAILS(OTHELLO_ERROR_NO_CLOCK, othello_match_pause(match, 0, NULL));
    CHECK(state_of(match).ending == OTHELLO_NONE && state_of(match).handicap_for == OTHELLO_NONE);
    OK(othello_match_resign(match, OTHELLO_BLACK, NULL));
    match = saved_and_loaded(match);
    const othello_outcome outcome = state_of(match).outcome;
    CHECK(outcome.winner == OTHELLO_WHITE && outcome.scores[OTHELLO_WHITE] == 64 && outcome.discs[OTHELLO_WHITE] == 2);
    CHECK(state_of(match).ending == OTHELLO_ENDING_RESIGNED);
    OK(othello_match_copy_record(match, &record));
    TEXT("resignation", othello_record_get_tag, record, "Termination");
    othello_record_free(record);
    othello_match_free(match);
}

static void a_game_that_began_otherwise_takes_no_handicap(void) {
    othello_game *game = game_of("f5");
    const othello_match_options options = {.size = sizeof options, .handicap = 1, .game = game};
    othello_match *match;
    FAILS(OTHELLO_ERROR_OTHER_START, othello_match_new(&options, &match));
    othello_game_free(game);
}

void test_set_ups(void) {
    a_level_is_taken_as_a_tier();
    a_timed_handicapped_match_against_a_level();
    a_clock_pauses_never_runs_backwards_and_runs_out();
    a_resignation_shows_in_the_outcome_and_the_record();
    a_game_that_began_otherwise_takes_no_handicap();
}
