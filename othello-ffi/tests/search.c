#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "check.h"

static othello_position start(void) {
    othello_position position;
    OK(othello_position_init(&position));
    return position;
}

static void an_ending_is_solved(othello_searcher *searcher) {
    othello_position position = position_of(ENDING);
    othello_search_result result, results[4];
    othello_search_options options = {.size = sizeof options, .win_draw_loss = 1};
    othello_outcome outcome;
    size_t count;
    OK(othello_searcher_search(searcher, &position, &options, &result));
    CHECK(result.score < 0 && result.accuracy >= OTHELLO_ACCURACY_WIN_DRAW_LOSS);
    OK(othello_searcher_analyse(searcher, &position, NULL, results, 4, &count));
    CHECK(count == 4 && results[0].score == -10 && results[3].score == -36 && results[3].best_move == D1);

    OK(othello_searcher_clear(searcher));
    OK(othello_searcher_search(searcher, &position, NULL, &result));
    CHECK(result.best_move == A7 && result.score == -10 && result.accuracy == OTHELLO_ACCURACY_EXACT &&
          result.nodes > 0);
    for (uint32_t ply = 0; ply < result.line_length; ply++) OK(othello_position_play(&position, result.line[ply]));
    OK(othello_position_get_outcome(&position, &outcome));
    CHECK(outcome.scores[OTHELLO_BLACK] == 27);

    OK(othello_searcher_search(searcher, &position, NULL, &result));
    OK(othello_searcher_analyse(searcher, &position, NULL, NULL, 0, &count));
    CHECK(result.best_move == OTHELLO_NONE && result.line_length == 0 && count == 0);
}

static void note_depth(void *depth, const othello_search_result *result) {
    CHECK(result->depth > *(uint32_t *)depth);
    *(uint32_t *)depth = result->depth;
}

static bool is_deep_enough(void *depth) { return *(uint32_t *)depth >= 3; }

/* The start cannot be solved, so each of these searches ends only if its limit arrives. */
static void each_limit_ends_a_search(othello_searcher *searcher) {
    const othello_position position = start();
    uint32_t depth = 0;
    othello_search_options limits[] = {
        {.depth = 4},
        {.nodes = 1000},
        {.milliseconds = 5},
        {.on_progress = note_depth, .should_stop = is_deep_enough, .context = &depth},
    };
    for (int i = 0; i < 4; i++) {
        othello_search_result result;
        limits[i].size = sizeof limits[i];
        OK(othello_searcher_search(searcher, &position, &limits[i], &result));
        CHECK(result.accuracy == OTHELLO_ACCURACY_ESTIMATE && result.best_move != OTHELLO_NONE);
        CHECK(i != 0 || result.depth == 4);
    }
    CHECK(depth >= 3);
}

static void a_clock_or_a_soft_time_ends_a_search(othello_searcher *searcher) {
    const othello_position position = start();
    othello_search_result result, results[4];
    size_t count;
    othello_search_options times[] = {
        {.has_clock = 1},
        {.remaining_milliseconds = 200, .increment_milliseconds = 10},
        {.soft_milliseconds = 1},
        {.remaining_milliseconds = UINT32_MAX, .soft_milliseconds = 1},
        {.remaining_milliseconds = 1, .soft_milliseconds = UINT32_MAX},
    };
    for (int i = 0; i < 5; i++) {
        times[i].size = sizeof times[i];
        OK(othello_searcher_search(searcher, &position, &times[i], &result));
        OK(othello_searcher_analyse(searcher, &position, &times[i], results, 4, &count));
        CHECK(result.accuracy == OTHELLO_ACCURACY_ESTIMATE && result.best_move != OTHELLO_NONE && count == 4);
    }

    /* With time to spare, the other limits decide. */
    const othello_search_options ample[] = {
        {.size = sizeof *ample, .depth = 5, .remaining_milliseconds = UINT32_MAX},
        {.size = sizeof *ample, .depth = 5, .soft_milliseconds = UINT32_MAX},
    };
    for (int i = 0; i < 2; i++) {
        OK(othello_searcher_search(searcher, &position, &ample[i], &result));
        CHECK(result.depth == 5);
    }
}

static void the_static_score_is_the_movers(const othello_searcher *searcher) {
    othello_position position = start();
    othello_game *game = game_of(WIPE_OUT);
    float score;
    OK(othello_searcher_evaluate(searcher, &position, &score));
    CHECK(score > -8 && score < 8);
    OK(othello_game_get_position(game, &position));
    OK(othello_searcher_evaluate(searcher, &position, &score));
    CHECK(score == -64);
    othello_game_free(game);
}

#ifndef _WIN32
static void a_forked_child_can_free_a_thinking_and_search(othello_searcher *searcher) {
    const othello_request request = {.position = start(), .tier = OTHELLO_TIER_MASTER};
    othello_thinking *thinking;
    othello_move move;
    int status;
    OK(othello_thinking_new(&request, &thinking));
    OK(othello_thinking_pause(thinking));
    const pid_t child = fork();
    if (child == 0) {
        OK(othello_thinking_resume(thinking));
        const othello_error error = othello_thinking_wait(thinking, &move);
        CHECK(error == OTHELLO_OK || (error == OTHELLO_ERROR_CANCELLED && strstr(othello_error_get_detail(), "fork")));
        othello_thinking_free(thinking);
        an_ending_is_solved(searcher);
        /* Unlike an exit, this keeps valgrind from counting what the parent's thread holds as lost. */
        execlp("true", "true", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    othello_thinking_free(thinking);
}
#endif

static void *cancel(void *canceller) {
    CHECK(othello_error_get_detail()[0] == '\0'); /* Each thread has its own. */
    OK(othello_canceller_cancel(canceller));
    return NULL;
}

static void another_thread_cancels(othello_searcher *searcher) {
    const othello_position position = start();
    othello_canceller *canceller;
    othello_search_result result;
    pthread_t thread;
    OK(othello_canceller_new(&canceller));
    CHECK(!othello_canceller_is_cancelled(canceller) && !othello_canceller_is_cancelled(NULL));
    othello_search_options options = {
        .size = sizeof options, .should_stop = othello_canceller_is_cancelled, .context = canceller};
    CHECK(pthread_create(&thread, NULL, cancel, canceller) == 0);
    OK(othello_searcher_search(searcher, &position, &options, &result));
    CHECK(pthread_join(thread, NULL) == 0);
    CHECK(othello_canceller_is_cancelled(canceller) && result.best_move != OTHELLO_NONE);
    othello_canceller_free(canceller);
}

static void count_move(void *seen, const othello_move_review *review, uint32_t remaining) {
    CHECK(review->ply == remaining);
    ++*(uint32_t *)seen;
}

static void a_review_finds_the_loss(othello_searcher *searcher) {
    const othello_position position = position_of(ENDING);
    othello_game *game;
    othello_review *review;
    othello_move_review move;
    othello_side_review side;
    float graph[2];
    size_t count;
    bool is_complete;
    OK(othello_game_parse(&position, "d1", &game));
    OK(othello_review_new(searcher, game, NULL, &review));
    OK(othello_review_is_complete(review, &is_complete));
    OK(othello_review_get_moves(review, &move, 1, &count));
    CHECK(is_complete && move.played == D1 && move.best == A7 && move.number == 1 && move.is_exact);
    CHECK(move.played_score == -36 && move.best_score == -10 && move.loss == 26 &&
          move.position.black == position.black);
    OK(othello_review_get_black_scores(review, graph, 2, &count));
    CHECK(count == 2 && graph[0] == -10 && graph[1] == -36);
    OK(othello_review_get_side(review, OTHELLO_BLACK, &side));
    CHECK(side.move_count == 1 && side.total_loss == 26 && side.mean_loss == 26 && side.turning_point == 0);
    OK(othello_review_get_side(review, OTHELLO_WHITE, &side));
    CHECK(side.move_count == 0 && side.turning_point == OTHELLO_NONE);
    othello_review_free(review);

    othello_review_options shallow = {.size = sizeof shallow, .depth = 1, .exact_from = OTHELLO_NONE};
    OK(othello_searcher_clear(searcher));
    OK(othello_review_new(searcher, game, &shallow, &review));
    OK(othello_review_get_moves(review, &move, 1, &count));
    CHECK(!move.is_exact);
    othello_review_free(review);
    othello_game_free(game);
}

static size_t moves_reviewed(othello_searcher *searcher, othello_review_options options, bool completes) {
    othello_game *game = game_of(WIPE_OUT);
    othello_review *review;
    othello_move_review moves[9];
    size_t count;
    bool is_complete;
    options.size = sizeof options;
    options.depth = 2;
    OK(othello_review_new(searcher, game, &options, &review));
    OK(othello_review_is_complete(review, &is_complete));
    OK(othello_review_get_moves(review, moves, 9, &count));
    CHECK(is_complete == completes);
    othello_review_free(review);
    othello_game_free(game);
    return count;
}

static void a_review_can_be_narrowed_and_stopped(othello_searcher *searcher) {
    uint32_t seen = 0;
    othello_review_options watched = {.on_move = count_move, .should_stop = is_deep_enough, .context = &seen};
    othello_canceller *canceller;
    OK(othello_canceller_new(&canceller));
    OK(othello_canceller_cancel(canceller));
    CHECK(moves_reviewed(searcher, watched, false) == 3);
    CHECK(moves_reviewed(searcher, (othello_review_options){.from_empties = 53}, true) == 2);
    const othello_review_options cancelled = {.should_stop = othello_canceller_is_cancelled, .context = canceller};
    CHECK(moves_reviewed(searcher, cancelled, false) == 0);
    othello_canceller_free(canceller);
}

void test_search(void) {
    othello_searcher_options options = {
        .size = sizeof options, .threads = 2, .hash_bytes = 1 << 20, .kernel = "portable"};
    othello_searcher *searcher;
    othello_searcher_info info;
    OK(othello_searcher_new(&options, &searcher));
    OK(othello_searcher_get_info(searcher, &info));
    CHECK(info.threads == 2 && info.hash_bytes <= 1 << 20 && strcmp(info.kernel, "portable") == 0);
    an_ending_is_solved(searcher);
    each_limit_ends_a_search(searcher);
    a_clock_or_a_soft_time_ends_a_search(searcher);
    the_static_score_is_the_movers(searcher);
#ifndef _WIN32
    a_forked_child_can_free_a_thinking_and_search(searcher);
#endif
    another_thread_cancels(searcher);
    a_review_finds_the_loss(searcher);
    a_review_can_be_narrowed_and_stopped(searcher);
    othello_searcher_free(searcher);
}
