#include "check.h"

static othello_record *next(othello_reader *reader) {
    othello_record *record;
    OK(othello_reader_next(reader, &record));
    return record;
}

static void check_moves(const othello_record *record, const char *transcript) {
    othello_game *game;
    OK(othello_record_copy_game(record, &game));
    TEXT(transcript, othello_game_format, game);
    othello_game_free(game);
}

static othello_record *annotated(void) {
    othello_game *game = game_of(WIPE_OUT);
    othello_record *record;
    OK(othello_record_new(game, &record));
    OK(othello_record_set_player(record, OTHELLO_WHITE, "Club"));
    OK(othello_record_set_tag(record, "Event", "Caf\xc3\xa9"));
    OK(othello_record_set_comment(record, 7, "the slip"));
    othello_game_free(game);
    return record;
}

static void a_record_survives_text(void) {
    othello_record *original = annotated(), *record;
    othello_record_result result;
    char text[1024];
    size_t count;
    OK(othello_record_format(original, OTHELLO_FILE_PGN, text, sizeof text, NULL));
    FAILS(OTHELLO_ERROR_UNWRITABLE, othello_record_format(original, OTHELLO_FILE_WTHOR, text, sizeof text, NULL));
    OK(othello_record_parse(text, &record));
    check_moves(record, WIPE_OUT);
    TEXT("", othello_record_get_player, record, OTHELLO_BLACK);
    TEXT("Club", othello_record_get_player, record, OTHELLO_WHITE);
    TEXT("Event", othello_record_get_tag_name, record, 0);
    TEXT("Caf\xc3\xa9", othello_record_get_tag, record, "event");
    TEXT("the slip", othello_record_get_comment, record, 7);
    OK(othello_record_get_tag_count(record, &count));
    OK(othello_record_get_result(record, &result));
    CHECK(count == 1 && result.is_stated && result.black_margin == 64 && result.scores[OTHELLO_BLACK] == 64);
    othello_record_free(record);

    OK(othello_record_clone(original, &record));
    OK(othello_record_set_result(record, "W+"));
    OK(othello_record_get_result(record, &result));
    CHECK(result.winner == OTHELLO_WHITE && !result.has_margin && result.scores[0] == OTHELLO_NONE);
    OK(othello_record_set_result(record, ""));
    TEXT("", othello_record_format_result, record);
    TEXT("64-0", othello_record_format_result, original);
    othello_record_free(record);
    othello_record_free(original);
}

static void every_format_is_written_and_recognised(void) {
    const char *names[] = {"", "transcript", "csv", "wthor", "ggf", "pgn", "sgf", "obf"};
    othello_record *original = annotated();
    for (othello_file_format format = OTHELLO_FILE_TRANSCRIPT; format <= OTHELLO_FILE_OBF; format++) {
        char path[32] = "games.", bytes[1024];
        othello_file_format parsed;
        TEXT(names[format], othello_file_format_get_name, format);
        OK(othello_file_format_get_extension(format, path + 6, sizeof path - 6, NULL));
        OK(othello_file_format_parse(path + 6, &parsed));
        CHECK(parsed == format);

        othello_writer *writer;
        othello_reader *readers[2];
        size_t size;
        OK(othello_writer_new(format, &writer));
        OK(othello_writer_add(writer, original));
        OK(othello_writer_format_omissions(writer, bytes, sizeof bytes, NULL));
        CHECK(format != OTHELLO_FILE_TRANSCRIPT || strstr(bytes, "the players"));
        CHECK(format != OTHELLO_FILE_PGN || bytes[0] == '\0');
        OK(othello_writer_save(writer, path));
        OK(othello_writer_get_bytes(writer, bytes, sizeof bytes, &size));
        OK(othello_reader_open(path, NULL, &readers[0]));
        OK(othello_reader_new(bytes, size, NULL, &readers[1]));
        memset(bytes, 0, sizeof bytes); /* The reader has its own copy. */
        for (int i = 0; i < 2; i++) {
            othello_reader_state state;
            othello_record *record = next(readers[i]);
            check_moves(record, format == OTHELLO_FILE_OBF ? "" : WIPE_OUT);
            CHECK(next(readers[i]) == NULL);
            OK(othello_reader_get_state(readers[i], &state));
            CHECK(state.format == format && state.record_number == 1 && state.bytes_read == size);
            othello_record_free(record);
            othello_reader_free(readers[i]);
        }
        othello_writer_free(writer);
    }
    othello_record_free(original);
}

static size_t slurp(const char *path, char *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    return size;
}

static othello_record *first_record(const char *bytes, size_t size, othello_reader_options options) {
    othello_reader *reader;
    options.size = sizeof options;
    OK(othello_reader_new(bytes, size, &options, &reader));
    othello_record *record = next(reader);
    othello_reader_free(reader);
    return record;
}

static void options_reach_the_reader(void) {
    char games[1024], players[1024], tournaments[1024];
    othello_reader_options lists = {
        .players = players,
        .players_size = slurp("games.jou", players, sizeof players),
        .tournaments = tournaments,
        .tournaments_size = slurp("games.trn", tournaments, sizeof tournaments),
    };
    othello_record *record = first_record(games, slurp("games.wtb", games, sizeof games), lists);
    TEXT("Club", othello_record_get_player, record, OTHELLO_WHITE);
    TEXT("Caf\xc3\xa9", othello_record_get_tag, record, "Event");
    othello_record_free(record);

    const char *table = "one,two\nd1,a7\n";
    const othello_position start = position_of(ENDING);
    othello_reader_options column = {.format = OTHELLO_FILE_CSV, .start = &start, .column = "two"};
    othello_writer *writer;
    record = first_record(table, strlen(table), column);
    check_moves(record, "a7");
    OK(othello_writer_new(OTHELLO_FILE_WTHOR, &writer));
    FAILS(OTHELLO_ERROR_UNWRITABLE, othello_writer_add(writer, record));
    othello_writer_free(writer);
    othello_record_free(record);
}

static void an_encoding_can_be_named(void) {
    const char *text = "Black: \xf1\nf5d6";
    othello_record *record = first_record(text, strlen(text), (othello_reader_options){.encoding = "koi8-r"});
    TEXT("\xd0\xaf", othello_record_get_player, record, OTHELLO_BLACK);
    othello_record_free(record);
}

static void several_files_are_read_in_turn(void) {
    const char *paths[] = {"games.sgf", "games.wtb"};
    othello_reader *reader;
    OK(othello_reader_open_all(paths, 2, NULL, &reader));
    for (size_t i = 0; i < 2; i++) {
        othello_record *record = next(reader);
        TEXT("Club", othello_record_get_player, record, OTHELLO_WHITE);
        TEXT(paths[i], othello_reader_get_path, reader);
        othello_record_free(record);
    }
    CHECK(next(reader) == NULL);
    othello_reader_free(reader);
}

static void quest_json_is_recognised(void) {
    const char *text = "{\"position\": {\"moves\": [{\"m\": \"f5\"}]}}";
    othello_reader *reader;
    othello_reader_state state;
    OK(othello_reader_new(text, strlen(text), NULL, &reader));
    OK(othello_reader_get_state(reader, &state));
    CHECK(state.format == OTHELLO_FILE_JSON);
    othello_record *record = next(reader);
    char sgf[256];
    OK(othello_record_format(record, OTHELLO_FILE_EDAX_SGF, sgf, sizeof sgf, NULL));
    CHECK(strstr(sgf, ";B[f5])") != NULL);
    othello_record_free(record);
    othello_reader_free(reader);
}

static void a_contradicted_winner_has_a_note(void) {
    othello_record *record;
    OK(othello_record_parse(WIPE_OUT " 0-64", &record));
    TEXT("the stated result is 0-64, but on the board it is: black wins 64-0", othello_record_get_note, record);
    othello_record_free(record);
}

static void reading_goes_on_after_a_bad_record(void) {
    const char *text = "f5a1\ne6f4\n";
    othello_reader *reader;
    othello_record *record;
    othello_reader_state state;
    OK(othello_reader_new(text, strlen(text), NULL, &reader));
    FAILS(OTHELLO_ERROR_FLIPS_NOTHING, othello_reader_next(reader, &record));
    OK(othello_reader_get_state(reader, &state));
    CHECK(state.record_number == 1 && last_fields().line == 1 && last_fields().move_number == 2);
    record = next(reader);
    check_moves(record, "e6f4");
    OK(othello_reader_get_state(reader, &state));
    CHECK(state.record_number == 2);
    othello_record_free(record);
    othello_reader_free(reader);
}

static void a_problem_lists_its_scores(void) {
    othello_record *record;
    othello_scored_move scores[2];
    size_t count;
    OK(othello_record_parse(ENDING "; A7:-10; D1:-36;", &record));
    OK(othello_record_get_scores(record, scores, 2, &count));
    CHECK(count == 2 && scores[1].mv == D1 && scores[1].score == -36);
    othello_record_free(record);
}

void test_records(void) {
    a_record_survives_text();
    every_format_is_written_and_recognised();
    options_reach_the_reader();
    an_encoding_can_be_named();
    several_files_are_read_in_turn();
    quest_json_is_recognised();
    a_contradicted_winner_has_a_note();
    reading_goes_on_after_a_bad_record();
    a_problem_lists_its_scores();
}
