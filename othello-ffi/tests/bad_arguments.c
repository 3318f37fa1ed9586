/*
 * Gives every function bad arguments, one at a time. Each call must fail with the right number and a
 * detail, write no output and change no handle. bad_calls.py lists the calls from the header, so a
 * new function cannot be missed.
 */

#include "check.h"

#define UNTOUCHED 0xAA

/* Good arguments, named after their types. */
static struct {
    othello_position position;
    othello_date date;
    othello_request request;
    othello_game *game;
    othello_match *match;
    othello_streak *streak;
    othello_thinking *thinking;
    othello_canceller *canceller;
    othello_searcher *searcher;
    othello_review *review;
    othello_record *record;
    othello_reader *reader;
    othello_writer *writer;
    othello_book *book;
    othello_analysis *analysis;
} good;

/* Room for any output, and for a size. */
static uint64_t output[4096];
static size_t size_output;
static char before[4096];
static int calls;

static void set_up(void) {
    othello_searcher_options small = {.size = sizeof small, .hash_bytes = 1 << 16};
    good.position = position_of(ENDING);
    good.date = (othello_date){2027, 1, 1};
    good.request = (othello_request){good.position, 0, OTHELLO_TIER_CLUB};
    OK(othello_game_parse(&good.position, "a7", &good.game));
    OK(othello_searcher_new(&small, &good.searcher));
    OK(othello_review_new(good.searcher, good.game, NULL, &good.review));
    othello_game_free(good.game);

    good.game = game_of("f5d6");
    OK(othello_game_undo(good.game, NULL));
    OK(othello_record_new(good.game, &good.record));
    OK(othello_record_set_tag(good.record, "Scores", "D6:+0;"));
    good.match = match_of((othello_match_options){.game = good.game});
    OK(othello_streak_new(&good.streak));
    OK(othello_thinking_new(&good.request, &good.thinking));
    OK(othello_canceller_new(&good.canceller));
    OK(othello_book_new(&good.book));
    OK(othello_analysis_new(&small, &good.analysis));
    OK(othello_writer_new(OTHELLO_FILE_PGN, &good.writer));
    OK(othello_writer_add(good.writer, good.record));
    OK(othello_writer_save(good.writer, "good.pgn"));
    OK(othello_reader_open("good.pgn", NULL, &good.reader));
}

static void tear_down(void) {
    othello_game_free(good.game);
    othello_match_free(good.match);
    othello_streak_free(good.streak);
    othello_thinking_free(good.thinking);
    othello_canceller_free(good.canceller);
    othello_searcher_free(good.searcher);
    othello_review_free(good.review);
    othello_record_free(good.record);
    othello_reader_free(good.reader);
    othello_writer_free(good.writer);
    othello_book_free(good.book);
    othello_analysis_free(good.analysis);
}

/* All that a call could have changed, in eight slots of 512 bytes. */
static void describe(char *slots) {
    othello_reader_state reader;
    size_t size;
    memset(slots, 0, sizeof before);
    OK(othello_position_format(&good.position, slots, 512, NULL));
    OK(othello_date_format(&good.date, slots + 512, 512, NULL));
    OK(othello_game_format(good.game, slots + 2 * 512, 512, NULL));
    OK(othello_match_format(good.match, slots + 3 * 512, 512, NULL));
    OK(othello_streak_format(good.streak, slots + 4 * 512, 512, NULL));
    OK(othello_record_format(good.record, OTHELLO_FILE_PGN, slots + 5 * 512, 512, NULL));
    OK(othello_writer_get_bytes(good.writer, slots + 6 * 512, 512, &size));
    OK(othello_reader_get_state(good.reader, &reader));
    slots[7 * 512] = (char)reader.record_number;
}

static bool is_untouched(const void *bytes, size_t size) {
    return *(const unsigned char *)bytes == UNTOUCHED && memcmp(bytes, (const char *)bytes + 1, size - 1) == 0;
}

/* Fails in a way of its own, so that a detail left from the last call cannot pass for the next one's. */
static void reset(void) {
    memset(output, UNTOUCHED, sizeof output);
    memset(&size_output, UNTOUCHED, sizeof size_output);
    FAILS(OTHELLO_ERROR_INVALID_ARGUMENT, othello_move_format(424242, NULL, 0, NULL));
}

static void check_refusal(othello_error expected, othello_error error, const char *call) {
    char after[sizeof before];
    const char *detail = othello_error_get_detail();
    const bool reports_size = error == OTHELLO_ERROR_SHORT_BUFFER;
    check_at(error == expected, call, "the error number", error);
    check_at(detail[0] && !strstr(detail, "424242"), call, "the detail", error);
    check_at(is_untouched(output, sizeof output), call, "the output", error);
    check_at(is_untouched(&size_output, sizeof size_output) != reports_size, call, "the size", error);
    describe(after);
    check_at(memcmp(before, after, sizeof before) == 0, call, "the handles", error);
    calls++;
}

#define REFUSED(expected, call) (reset(), check_refusal(OTHELLO_ERROR_##expected, call, #call))

/* Options of a later release, with a field set that this one lacks. */
static const uint32_t later_options[64] = {[0] = sizeof later_options, [63] = 1};

static void functions_without_error_numbers(void) {
    CHECK(strcmp(othello_error_get_message(-1), othello_error_get_message(INT32_MAX)) == 0);
    CHECK(strcmp(othello_error_get_message(OTHELLO_ERROR_NULL), othello_error_get_message(-1)) != 0);
    CHECK(othello_buffer_new(SIZE_MAX) == NULL && othello_buffer_new(SIZE_MAX / 2 - 64) == NULL);
    for (size_t size = 0; size < 3; size++) {
        char *buffer = othello_buffer_new(size);
        CHECK(buffer && (uintptr_t)buffer % 16 == 0 && (size == 0 || buffer[size - 1] == 0));
        othello_buffer_free(buffer);
    }
    CHECK(strchr(othello_library_get_version(), '.') != NULL);
}

static void values_at_the_edge(void) {
    REFUSED(INVALID_ARGUMENT, othello_date_from_unix_time(INT64_MAX, (void *)output));
    REFUSED(INVALID_ARGUMENT, othello_date_from_unix_time(INT64_MIN, (void *)output));
    REFUSED(INVALID_ARGUMENT, othello_date_add_days(&good.date, INT32_MAX));
    REFUSED(INVALID_ARGUMENT, othello_date_add_days(&good.date, INT32_MIN));
    REFUSED(INVALID_ARGUMENT, othello_date_parse("2027-02-29", (void *)output));
    REFUSED(NOT_DAILY, othello_streak_record_match(good.streak, good.match, (void *)output));
    REFUSED(INVALID_ARGUMENT, othello_reader_new("f5", SIZE_MAX, NULL, (void *)output));
    REFUSED(IO, othello_match_load(".", (void *)output));
    REFUSED(IO, othello_reader_open(".", NULL, (void *)output));
}

void test_bad_arguments(void) {
    set_up();
    describe(before);
#include "bad_calls.inc"
    functions_without_error_numbers();
    values_at_the_edge();
    tear_down();
    printf("%d calls with a bad argument were refused.\n", calls);
}
