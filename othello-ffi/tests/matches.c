#include "check.h"

static void a_turn_reports_its_events_and_can_be_taken_back(void) {
    othello_match *match = match_of((othello_match_options){.white = OTHELLO_TIER_CLUB, .seed = 7});
    othello_events events;
    FAILS(OTHELLO_ERROR_PERSONS_TURN, othello_match_play_computer(match, NULL));
    OK(othello_match_play(match, F5, &events));
    const othello_event placed = events.items[0], flipped = events.items[1];
    CHECK(events.count == 2 && placed.kind == OTHELLO_EVENT_PLACED && placed.square == F5);
    CHECK(flipped.kind == OTHELLO_EVENT_FLIPPED && flipped.square == E5 && flipped.run == 0 && flipped.distance == 1);

    othello_match_state state = state_of(match);
    CHECK(state.status == OTHELLO_STATUS_COMPUTER_TO_MOVE && state.playable == 0 && state.seed == 7);
    CHECK(state.players[0] == OTHELLO_PERSON && state.players[1] == OTHELLO_TIER_CLUB && state.person == OTHELLO_BLACK);
    CHECK(state.discs[0] == 4 && state.discs[1] == 1 && state.last_square == F5 && state.score == 12);
    CHECK(state.verdict == OTHELLO_NONE && state.daily.year == 0 && state.can_undo && !state.can_redo);
    FAILS(OTHELLO_ERROR_COMPUTERS_TURN, othello_match_play(match, D6, NULL));

    OK(othello_match_play_computer(match, NULL));
    OK(othello_match_take_back(match));
    CHECK(state_of(match).move_count == 0 && state_of(match).last_square == OTHELLO_NONE);
    OK(othello_match_redo(match, NULL));
    TEXT("f5", othello_match_format_transcript, match);
    othello_match_free(match);
}

static void passes_are_automatic_or_confirmed(void) {
    othello_game *game = game_of(BLOCKED);
    othello_match *automatic = match_of((othello_match_options){.game = game});
    othello_match *confirmed = match_of((othello_match_options){.game = game, .passes = OTHELLO_PASSES_CONFIRMED});
    othello_events events;
    CHECK(state_of(automatic).position.turn == OTHELLO_WHITE && state_of(automatic).person == OTHELLO_NONE);
    CHECK(state_of(confirmed).status == OTHELLO_STATUS_PERSON_TO_PASS);
    OK(othello_match_play(confirmed, OTHELLO_PASS, &events));
    CHECK(events.count == 1 && events.items[0].kind == OTHELLO_EVENT_PASSED && events.items[0].color == OTHELLO_BLACK);
    othello_match_free(automatic);
    othello_match_free(confirmed);
    othello_game_free(game);
}

static void options_may_come_from_a_later_header(void) {
    struct {
        othello_match_options known;
        uint64_t added;
    } later = {{.size = sizeof later, .white = OTHELLO_TIER_CLUB, .no_undo_while_thinking = 1}, 0};
    othello_match *match;
    OK(othello_match_new(&later.known, &match));
    OK(othello_match_play(match, F5, NULL));
    CHECK(state_of(match).no_undo_while_thinking);
    FAILS(OTHELLO_ERROR_COMPUTERS_TURN, othello_match_undo(match));
    othello_match_free(match);
}

static void thinking_runs_in_the_background(void) {
    othello_match *match = match_of((othello_match_options){.white = OTHELLO_TIER_STRONG});
    othello_thinking *thinking;
    othello_request request;
    othello_move move, expected;
    bool is_paused;
    double seconds;
    FAILS(OTHELLO_ERROR_PERSONS_TURN, othello_match_get_request(match, &request));
    OK(othello_match_play(match, F5, NULL));
    OK(othello_match_get_request(match, &request));
    OK(othello_tier_choose(request.tier, &request.position, request.seed, &expected));

    OK(othello_thinking_new(&request, &thinking));
    OK(othello_thinking_pause(thinking));
    OK(othello_thinking_is_paused(thinking, &is_paused));
    OK(othello_thinking_wait_for(thinking, 1, &move));
    CHECK(is_paused && move == OTHELLO_NONE);
    OK(othello_thinking_resume(thinking));
    OK(othello_thinking_wait(thinking, &move));
    OK(othello_thinking_poll(thinking, &move));
    OK(othello_thinking_get_elapsed(thinking, &seconds));
    CHECK(move == expected && seconds > 0);

    OK(othello_thinking_get_request(thinking, &request));
    OK(othello_match_undo(match));
    FAILS(OTHELLO_ERROR_STALE_ANSWER, othello_match_accept(match, &request, move, NULL));
    OK(othello_match_redo(match, NULL));
    OK(othello_match_accept(match, &request, move, NULL));
    CHECK(state_of(match).last_square == move);
    OK(othello_thinking_cancel(thinking));
    FAILS(OTHELLO_ERROR_CANCELLED, othello_thinking_wait(thinking, &move));
    othello_thinking_free(thinking);
    othello_match_free(match);
}

static void a_hint_is_the_best_move(void) {
    othello_position ending = position_of(ENDING);
    othello_game *game;
    othello_match *match;
    othello_request request;
    othello_move move;
    OK(othello_game_new(&ending, &game));
    match = match_of((othello_match_options){.game = game});
    OK(othello_match_get_hint(match, &move));
    OK(othello_match_get_hint_request(match, OTHELLO_TIER_CASUAL, &request));
    CHECK(move == A7 && request.tier == OTHELLO_TIER_CASUAL && request.position.black == ending.black);
    othello_match_free(match);
    othello_game_free(game);
}

static void a_match_survives_text_and_a_file(void) {
    othello_match *match = match_of((othello_match_options){.black = OTHELLO_TIER_CASUAL, .seed = 3}), *copies[4];
    char saved[1024];
    OK(othello_match_play_computer(match, NULL));
    OK(othello_match_format(match, saved, sizeof saved, NULL));
    OK(othello_match_save(match, "match-\xc3\xa9.txt"));
    OK(othello_match_load("match-\xc3\xa9.txt", &copies[0]));
    OK(othello_match_parse(saved, &copies[1]));
    OK(othello_match_clone(match, &copies[2]));
    for (int i = 0; i < 3; i++) TEXT(saved, othello_match_format, copies[i]);
    OK(othello_match_new_rematch(match, &copies[3]));
    CHECK(state_of(copies[3]).seed == 4 && state_of(copies[3]).move_count == 0);
    for (int i = 0; i < 4; i++) othello_match_free(copies[i]);
    othello_match_free(match);

    othello_streak *streak;
    FAILS(OTHELLO_ERROR_SAVE_DAMAGED, othello_streak_load("match-\xc3\xa9.txt", &streak));
    *strchr(saved, '1') = '9';
    FAILS(OTHELLO_ERROR_SAVE_NEWER, othello_match_parse(saved, &match));
}

static void the_daily_game_feeds_a_streak(void) {
    othello_date date, day;
    othello_daily daily;
    othello_match *match;
    othello_streak *streak;
    OK(othello_date_from_unix_time(1798761600, &date));
    TEXT("2027-01-01", othello_date_format, &date);
    OK(othello_daily_get(&date, &daily));
    OK(othello_match_new_daily(&date, OTHELLO_PASSES_AUTOMATIC, &match));
    OK(othello_streak_new(&streak));
    CHECK(daily.tier == OTHELLO_TIER_CLUB && daily.seed == 20270101 && daily.color == state_of(match).person);
    FAILS(OTHELLO_ERROR_UNFINISHED, othello_streak_record_match(streak, match, NULL));

    othello_match_state state;
    othello_events events = {0};
    while ((state = state_of(match)).status != OTHELLO_STATUS_OVER) {
        othello_move move;
        if (state.playable) {
            OK(othello_tier_choose(OTHELLO_TIER_BEGINNER, &state.position, 0, &move));
            OK(othello_match_play(match, move, &events));
        } else {
            OK(othello_daily_reply(&date, &state.position, &move));
            OK(othello_match_play_computer(match, &events));
            CHECK(events.items[0].square == move);
        }
    }
    CHECK(events.items[events.count - 1].kind == OTHELLO_EVENT_ENDED &&
          events.items[events.count - 1].color != daily.color);
    CHECK(state.verdict == OTHELLO_VERDICT_LOSS && state.daily.year == 2027 && state.safe_discs[0] == state.discs[0]);
    FAILS(OTHELLO_ERROR_NO_TAKE_BACKS, othello_match_take_back(match));

    char text[1024];
    othello_daily_result result;
    othello_streak_change change;
    OK(othello_match_format_transcript(match, text, sizeof text, NULL));
    OK(othello_daily_verify(&date, text, &result));
    CHECK(result.verdict == OTHELLO_VERDICT_LOSS && result.outcome.discs[1] == state.discs[1]);
    day = date;
    int32_t days;
    OK(othello_date_add_days(&day, -1));
    OK(othello_date_get_days_since(&date, &day, &days));
    CHECK(day.year == 2026 && days == 1);
    FAILS(OTHELLO_ERROR_WRONG_REPLY, othello_daily_verify(&day, text, &result));
    OK(othello_streak_record_match(streak, match, &change));
    CHECK(change == OTHELLO_STREAK_NOT_A_WIN);
    OK(othello_streak_record_verdict(streak, &day, OTHELLO_VERDICT_WIN, NULL));
    OK(othello_streak_record_verdict(streak, &date, OTHELLO_VERDICT_WIN, &change));
    CHECK(change == OTHELLO_STREAK_EXTENDED);

    othello_streak *loaded, *parsed;
    othello_streak_state standing;
    OK(othello_streak_save(streak, "streak.txt"));
    OK(othello_streak_load("streak.txt", &loaded));
    OK(othello_streak_format(loaded, text, sizeof text, NULL));
    OK(othello_streak_parse(text, &parsed));
    OK(othello_streak_get_state(parsed, &date, &standing));
    CHECK(standing.current == 2 && standing.best == 2 && standing.last_win.year == 2027);
    othello_streak_free(parsed);
    othello_streak_free(loaded);
    othello_streak_free(streak);
    othello_match_free(match);
}

static void yesterdays_game_resumes_only_once_it_is_begun(void) {
    const othello_date date = {2027, 1, 1}, next = {2027, 1, 2};
    const int64_t midnight = 1798848000;
    othello_match *match;
    othello_streak *streak;
    othello_daily_standing standing;
    bool resumes;
    OK(othello_streak_new(&streak));
    OK(othello_match_new_daily(&date, OTHELLO_PASSES_AUTOMATIC, &match));
    OK(othello_match_resumes_for(match, streak, &next, &resumes));
    CHECK(!resumes);
    if (!state_of(match).playable) OK(othello_match_play_computer(match, NULL));
    for (othello_move move = 0; othello_match_play(match, move, NULL); move++) continue;
    OK(othello_match_resumes_for(match, streak, &next, &resumes));
    OK(othello_match_get_daily_standing(match, streak, midnight, NULL, &standing));
    CHECK(resumes && standing.stays && standing.streak == 0 && standing.if_won == OTHELLO_STREAK_STARTED);
    OK(othello_streak_record_verdict(streak, &date, OTHELLO_VERDICT_WIN, NULL));
    OK(othello_match_resumes_for(match, streak, &next, &resumes));
    CHECK(!resumes);
    othello_streak_free(streak);
    othello_match_free(match);
}

void test_matches(void) {
    yesterdays_game_resumes_only_once_it_is_begun();
    a_turn_reports_its_events_and_can_be_taken_back();
    passes_are_automatic_or_confirmed();
    options_may_come_from_a_later_header();
    thinking_runs_in_the_background();
    a_hint_is_the_best_move();
    a_match_survives_text_and_a_file();
    the_daily_game_feeds_a_streak();
}
