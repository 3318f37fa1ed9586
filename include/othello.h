/*
 * othello: an embeddable Othello engine. Link with -lothello; there is no set-up and no data file.
 * MIT OR Apache-2.0. Made by `make header` from othello-ffi/src: do not edit.
 *
 * Errors     A function that can fail returns OTHELLO_OK or an OTHELLO_ERROR_ number. A failure
 *            changes nothing and writes no output, except the size that a short buffer needs.
 * Pointers   Null gets OTHELLO_ERROR_NULL unless the function says that it may be null. Any other
 *            pointer must be valid, and an output must not overlap another argument.
 * Text in    UTF-8 that ends in a NUL. That goes for paths too.
 * Text out   `buffer` has room for `capacity` bytes. `needed`, which may be null, gets the size with
 *            the NUL, on success and on OTHELLO_ERROR_SHORT_BUFFER. To ask for the size alone, pass
 *            a null buffer and a capacity of 0.
 * Arrays     Like text out, but in items, and `count` is required.
 * Options    Zero the struct, set `size` to its sizeof, then set what you need: 0 is each field's
 *            default. Later releases may add fields at the end.
 * Results    A result that may gain fields starts with `size`, which the library sets, and ends in
 *            room for them, so its sizeof stays the same. Other structs never change.
 * Stopping   A search, a review, a hint and a request each take `should_stop` and its `context`.
 *
 * Each function ends with its ownership and its thread safety:
 *
 * borrowed   It keeps no pointer after it returns. That also goes for the inputs of a function
 *            whose `*out` the caller frees, with the _free function of that type.
 * taken      The handle is gone after the call.
 * static     The result lasts as long as the program, and is not to be freed.
 * any        Call it from any number of threads at once.
 * shared     The same, while no exclusive call has one of its arguments.
 * exclusive  No other call may have its first argument at the same time.
 *
 * No handle is tied to the thread that made it. A bare-metal build has the functions of library,
 * error (but for get_detail and get_fields), move, symmetry, position, tier, request, date
 * and daily.
 */

#ifndef OTHELLO_H
#define OTHELLO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The release that this header belongs to. othello_library_get_version gives the library's. */
#define OTHELLO_VERSION "0.2.0"
#define OTHELLO_VERSION_MAJOR 0
#define OTHELLO_VERSION_MINOR 2
#define OTHELLO_VERSION_PATCH 0

/** Whether this header is of that release or a later one. It works in `#if`. */
#define OTHELLO_VERSION_AT_LEAST(major, minor, patch) \
    (OTHELLO_VERSION_MAJOR != (major)   ? OTHELLO_VERSION_MAJOR > (major) \
     : OTHELLO_VERSION_MINOR != (minor) ? OTHELLO_VERSION_MINOR > (minor) \
                                        : OTHELLO_VERSION_PATCH >= (patch))

/** Level `n`, from 1 to 20, as an othello_tier. */
#define OTHELLO_LEVEL(n) (OTHELLO_LEVEL_BASE + (n))

/**
 * Stands for a colour, a move or any other number where there is none.
 */
#define OTHELLO_NONE -1

/**
 * No move has more events.
 */
#define OTHELLO_MAX_EVENTS 32

/**
 * No game or line has more moves, passes included.
 */
#define OTHELLO_MAX_PLIES 128

/**
 * Room for the name of any opening, with its NUL.
 */
#define OTHELLO_OPENING_NAME_SIZE 64

/**
 * The most reasons that a move gets.
 */
#define OTHELLO_MAX_REASONS 4

/**
 * Room for the text of any reason, with its NUL.
 */
#define OTHELLO_REASON_TEXT_SIZE 256

/**
 * Scores all the moves of positions, and never loses or repeats what it has finished. What is learned in
 * a position flows back to those before it.
 */
typedef struct othello_analysis othello_analysis;

/**
 * Positions of the opening, with a score for each of their moves. It never changes.
 */
typedef struct othello_book othello_book;

/**
 * Stops work from another thread. Give the work `othello_canceller_is_cancelled` as its `should_stop`, and the
 * canceller as its `context`. Once cancelled, it stays so.
 */
typedef struct othello_canceller othello_canceller;

/**
 * A starting position and the moves from it, with unlimited undo and redo.
 * A copy of a record's or a match's game knows which of its moves were dealt, and a review charges those to nobody.
 */
typedef struct othello_game othello_game;

/**
 * A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
 */
typedef struct othello_match othello_match;

/**
 * Reads records one at a time, in any format, and checks every move.
 */
typedef struct othello_reader othello_reader;

/**
 * A game with its players, stated result, tags and comments. Text that it lacks is empty. A position
 * of an OBF file is a game without moves.
 */
typedef struct othello_record othello_record;

/**
 * The verdicts on the moves of one game.
 */
typedef struct othello_review othello_review;

/**
 * Finds best moves and scores. Its hash table lasts from one call to the next, and can change
 * estimates but never a proven score.
 */
typedef struct othello_searcher othello_searcher;

/**
 * The days in a row on which the daily game was won.
 */
typedef struct othello_streak othello_streak;

/**
 * A request being answered in the background. It does not hold the match, so the app stays free to
 * undo or start again. In a forked child, one that had not finished is cancelled, and can be freed.
 */
typedef struct othello_thinking othello_thinking;

/**
 * Collects records in memory, and turns them into one file.
 */
typedef struct othello_writer othello_writer;

/**
 * `OTHELLO_OK` or an `OTHELLO_ERROR_` number. Later releases may add numbers.
 */
typedef int32_t othello_error;

/**
 * A day of the Gregorian calendar, in UTC. As an output, all zeros stand for no date.
 */
typedef struct othello_date {
    /**
     * From 1 to 9999.
     */
    int32_t year;
    /**
     * From 1 to 12.
     */
    uint32_t month;
    /**
     * From 1.
     */
    uint32_t day;
} othello_date;

/**
 * A computer player: one of the `OTHELLO_TIER_` numbers, or a level as `OTHELLO_LEVEL(N)`.
 */
typedef int32_t othello_tier;

/**
 * `OTHELLO_BLACK` or `OTHELLO_WHITE`, and the index into any array that has a value for each.
 */
typedef int32_t othello_color;

/**
 * The game that everyone plays on one day.
 */
typedef struct othello_daily {
    /**
     * The seed of the computer's replies.
     */
    uint64_t seed;
    /**
     * The opponent.
     */
    othello_tier tier;
    /**
     * The player's colour.
     */
    othello_color color;
} othello_daily;

/**
 * The discs and the side to move. Copy it freely, or fill it in to set up any board.
 */
typedef struct othello_position {
    /**
     * The mask of Black's discs.
     */
    uint64_t black;
    /**
     * The mask of White's discs. No square may be in both masks.
     */
    uint64_t white;
    /**
     * The side to move.
     */
    othello_color turn;
} othello_position;

/**
 * A square from a1 = 0 and h1 = 7 to h8 = 63, or `OTHELLO_PASS`. Bit i of a mask is square i.
 */
typedef int32_t othello_move;

/**
 * How a finished game came out.
 */
typedef struct othello_outcome {
    /**
     * `OTHELLO_NONE` for a draw.
     */
    othello_color winner;
    /**
     * The discs that each colour has on the board.
     */
    uint32_t discs[2];
    /**
     * The official score of each colour: empty squares go to the winner, and are shared in a draw.
     */
    uint32_t scores[2];
} othello_outcome;

/**
 * A finished game as one side sees it: one of the `OTHELLO_VERDICT_` numbers.
 */
typedef int32_t othello_verdict;

/**
 * A finished daily game whose replies are right.
 */
typedef struct othello_daily_result {
    /**
     * The final counts.
     */
    struct othello_outcome outcome;
    /**
     * How the player did.
     */
    othello_verdict verdict;
} othello_daily_result;

/**
 * One of the `OTHELLO_SYMMETRY_` numbers.
 */
typedef int32_t othello_symmetry;

/**
 * All that is needed to find the computer's move. Its bytes can go to another thread, process or Web Worker.
 */
typedef struct othello_request {
    /**
     * The position to move in.
     */
    struct othello_position position;
    /**
     * As for `othello_tier_choose`.
     */
    uint64_t seed;
    /**
     * The tier or level that is to move.
     */
    othello_tier tier;
} othello_request;

/**
 * Asked every few thousand positions, on the thread that made the call; true stops the work. It
 * must be quick, and must not throw or `longjmp`. `othello_canceller_is_cancelled` is a ready one.
 */
typedef bool (*othello_stop_callback)(void *context);

/**
 * How to build a searcher.
 */
typedef struct othello_searcher_options {
    /**
     * `sizeof(othello_searcher_options)`.
     */
    uint32_t size;
    /**
     * Up to 64 threads, the caller's included. The default is 1, and WebAssembly takes no more.
     */
    uint32_t threads;
    /**
     * The size of the hash table. The default is 64 MiB, and the least is 4 KiB.
     */
    size_t hash_bytes;
    /**
     * Forces a kernel, named as by `othello_library_get_kernel`.
     */
    const char *kernel;
} othello_searcher_options;

/**
 * How far a score can be trusted: one of the `OTHELLO_ACCURACY_` numbers.
 */
typedef int32_t othello_accuracy;

/**
 * What a search found.
 */
typedef struct othello_search_result {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * How many discs ahead the search looked. Only a proof reaches the number of empty squares.
     */
    uint32_t depth;
    /**
     * The positions visited by the whole call so far, on all threads.
     */
    uint64_t nodes;
    /**
     * The final margin in discs for the side to move, from -64 to 64.
     */
    float score;
    /**
     * How far the score can be trusted.
     */
    othello_accuracy accuracy;
    /**
     * The first move of the line. `OTHELLO_NONE` only if the game is over.
     */
    othello_move best_move;
    /**
     * How many moves of `line` are in use.
     */
    uint32_t line_length;
    /**
     * The expected play, passes included. It is always legal.
     */
    othello_move line[OTHELLO_MAX_PLIES];
    /**
     * The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
     */
    float error;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[7];
} othello_search_result;

/**
 * Gets the best result each time a search completes a stage, on the thread that made the call.
 * `result` lasts until it returns. It must not use the searcher, throw or `longjmp`.
 */
typedef void (*othello_progress_callback)(void *context, const struct othello_search_result *result);

/**
 * How far an analysis has come.
 */
typedef struct othello_update {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * How many `rows` there are.
     */
    uint32_t row_count;
    /**
     * A result for each legal move, best first.
     */
    const struct othello_search_result *rows;
    /**
     * How long a proof still needs. It is negative until that can be told.
     */
    double seconds_left;
} othello_update;

/**
 * Gets the rows of an analysis as they change, under the same rules as `othello_progress_callback`.
 */
typedef void (*othello_update_callback)(void *context, const struct othello_update *update);

/**
 * A search ends at the first limit that it meets, or once the position is solved. 0 is no limit, so
 * the defaults solve exactly, which takes seconds at 26 empty squares and days at 40.
 */
typedef struct othello_search_options {
    /**
     * `sizeof(othello_search_options)`.
     */
    uint32_t size;
    /**
     * The most discs to look ahead.
     */
    uint32_t depth;
    /**
     * The most positions to visit, give or take a few thousand for each thread.
     */
    uint64_t nodes;
    /**
     * The most time to take. WebAssembly has no clock, and refuses every limit of time.
     */
    uint32_t milliseconds;
    /**
     * 1 stops once the winner is proven, which takes less work than the exact margin.
     */
    uint32_t win_draw_loss;
    /**
     * After this long, the search finishes the stage that it is in, which can take several times as long.
     */
    uint32_t soft_milliseconds;
    /**
     * 1 puts the search on a game clock even if the next two fields are 0, as when the time has run out.
     */
    uint32_t has_clock;
    /**
     * The mover's time for the rest of the game. The engine decides what to spend, and never oversteps.
     */
    uint32_t remaining_milliseconds;
    /**
     * What that clock gains after each move.
     */
    uint32_t increment_milliseconds;
    /**
     * May be null.
     */
    othello_progress_callback on_progress;
    /**
     * May be null. It must not use the searcher.
     */
    othello_stop_callback should_stop;
    /**
     * Passed to each callback.
     */
    void *context;
    /**
     * May be null. Only an analysis calls it.
     */
    othello_update_callback on_update;
} othello_search_options;

/**
 * One of the `OTHELLO_FILE_` numbers. Those below 16 are both recognised and written.
 */
typedef int32_t othello_file_format;

/**
 * Where a failure lies. A field that does not apply is `OTHELLO_NONE`.
 */
typedef struct othello_error_fields {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * The square of the move at fault.
     */
    othello_move square;
    /**
     * Which move of a transcript or a record is at fault, from 1.
     */
    int64_t move_number;
    /**
     * Which record is at fault, from 1.
     */
    int64_t record;
    /**
     * The line of the fault in a text file, from 1.
     */
    int64_t line;
    /**
     * The byte of the fault in a binary file, from 0.
     */
    int64_t offset;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[8];
} othello_error_fields;

/**
 * One of a player's past games against the computer.
 */
typedef struct othello_past_game {
    /**
     * The tier or level.
     */
    othello_tier opponent;
    /**
     * The player's result.
     */
    othello_verdict verdict;
} othello_past_game;

/**
 * One of the `OTHELLO_EVENT_` numbers. Skip any that you do not know.
 */
typedef int32_t othello_event_kind;

/**
 * One thing that happened in a match.
 */
typedef struct othello_event {
    /**
     * What happened.
     */
    othello_event_kind kind;
    /**
     * To whom.
     */
    othello_color color;
    /**
     * Where, or `OTHELLO_NONE`.
     */
    othello_move square;
    /**
     * For a flip, which of the move's runs it is in, from 0. Runs come clockwise from the top.
     */
    uint32_t run;
    /**
     * For a flip, its steps from the placed disc, from 1.
     */
    uint32_t distance;
} othello_event;

/**
 * What one move did, in the order to show it: the disc placed, the flips run by run and outward
 * from it, then a pass or the end.
 */
typedef struct othello_events {
    /**
     * How many of `items` are in use.
     */
    uint32_t count;
    /**
     * The events.
     */
    struct othello_event items[OTHELLO_MAX_EVENTS];
} othello_events;

/**
 * What a match is waiting for: one of the `OTHELLO_STATUS_` numbers.
 */
typedef int32_t othello_status;

/**
 * `OTHELLO_PERSON`, or a tier or a level.
 */
typedef int32_t othello_player;

/**
 * How a match ended: one of the `OTHELLO_ENDING_` numbers. Later releases may add numbers.
 */
typedef int32_t othello_ending;

/**
 * What happens when a person is blocked. A blocked computer always passes at once.
 */
typedef int32_t othello_passes;

/**
 * A match at one moment: all that an app draws.
 */
typedef struct othello_match_state {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * What the match is waiting for.
     */
    othello_status status;
    /**
     * The position now.
     */
    struct othello_position position;
    /**
     * The position before the first move.
     */
    struct othello_position start;
    /**
     * The squares that `othello_match_play` would take now: none on the computer's turn or in a pause.
     */
    uint64_t playable;
    /**
     * The seed of the computer's moves.
     */
    uint64_t seed;
    /**
     * Each side's time for the game, or 0 without clocks.
     */
    uint64_t milliseconds;
    /**
     * What a side gains with each disc that it places.
     */
    uint64_t increment_milliseconds;
    /**
     * What each colour's clock showed at the last tick.
     */
    uint64_t milliseconds_left[2];
    /**
     * The person, tier or level that plays each colour.
     */
    othello_player players[2];
    /**
     * How many discs each colour has.
     */
    uint32_t discs[2];
    /**
     * How many discs of each colour can never be flipped again.
     */
    uint32_t safe_discs[2];
    /**
     * How many discs have been placed. Passes do not count.
     */
    uint32_t move_count;
    /**
     * Where the last disc was placed, or `OTHELLO_NONE`.
     */
    othello_move last_square;
    /**
     * How many of `moves` are in use.
     */
    uint32_t moves_length;
    /**
     * The moves so far, passes included.
     */
    othello_move moves[OTHELLO_MAX_PLIES];
    /**
     * How the game ended, or `OTHELLO_NONE`.
     */
    othello_ending ending;
    /**
     * The result. A resignation or a loss on time is scored 64-0. Until the game is over, it has no winner and
     * its counts are 0.
     */
    struct othello_outcome outcome;
    /**
     * The person's colour in a game against the computer. Otherwise `OTHELLO_NONE`, and the game is not scored.
     */
    othello_color person;
    /**
     * That person's result once the game is over. Otherwise `OTHELLO_NONE`.
     */
    othello_verdict verdict;
    /**
     * That person's points.
     */
    uint32_t score;
    /**
     * How a blocked person passes.
     */
    othello_passes passes;
    /**
     * How many corners one side was given.
     */
    uint32_t handicap;
    /**
     * That side, or `OTHELLO_NONE`.
     */
    othello_color handicap_for;
    /**
     * How many of the first moves were dealt.
     */
    uint32_t dealt_moves;
    /**
     * The date of a daily game. Otherwise all zeros.
     */
    struct othello_date daily;
    /**
     * The last named opening that the game has reached, or empty text.
     */
    char opening[OTHELLO_OPENING_NAME_SIZE];
    /**
     * Whether `othello_match_undo` is available.
     */
    bool can_undo;
    /**
     * Whether `othello_match_redo` is available.
     */
    bool can_redo;
    /**
     * Whether `othello_match_take_back` is available.
     */
    bool can_take_back;
    /**
     * Whether the clocks are paused.
     */
    bool is_paused;
    /**
     * The option of that name.
     */
    bool no_undo_while_thinking;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[32];
} othello_match_state;

/**
 * How to set up a match. The defaults are two people, automatic passes, undo at any time, no clocks and the
 * standard start.
 */
typedef struct othello_match_options {
    /**
     * `sizeof(othello_match_options)`.
     */
    uint32_t size;
    /**
     * Who plays Black.
     */
    othello_player black;
    /**
     * Who plays White.
     */
    othello_player white;
    /**
     * How a blocked person passes.
     */
    othello_passes passes;
    /**
     * The same seed gives the same replies to the same moves. Pass a random one for variety.
     */
    uint64_t seed;
    /**
     * 1 makes undo, redo and take back unavailable on the computer's turn.
     */
    uint32_t no_undo_while_thinking;
    /**
     * From 1 to 4 corners: a1, then h8, h1 and a8. They go to the person who plays the computer, and otherwise to
     * Black. To name the side, set one of the next two fields in place of this one.
     */
    uint32_t handicap;
    /**
     * The same corners for Black.
     */
    uint32_t black_handicap;
    /**
     * The same corners for White.
     */
    uint32_t white_handicap;
    /**
     * 1 deals eight moves, chosen by `seed`, that leave the game about level. They cannot be taken back.
     */
    uint32_t deal;
    /**
     * Must be 0.
     */
    uint32_t reserved;
    /**
     * Each side's time for the game, up to a year. 0 is no clocks.
     */
    uint64_t milliseconds;
    /**
     * What a side gains with each disc that it places. It needs `milliseconds`.
     */
    uint64_t increment_milliseconds;
    /**
     * May be null. Otherwise it deals the moves of this seed, which are the same in every release.
     */
    const uint64_t *deal_seed;
    /**
     * May be null. Otherwise the match carries on from a copy of it. With a handicap or a deal it must be new or
     * begin with them, or the error is `OTHELLO_ERROR_OTHER_START`.
     */
    const struct othello_game *game;
} othello_match_options;

/**
 * What a result did to a streak: one of the `OTHELLO_STREAK_` numbers.
 */
typedef int32_t othello_streak_change;

/**
 * What an app that stays open shows of a daily game.
 */
typedef struct othello_daily_standing {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * The streak to show. While yesterday's game can still be won, it stands as it did yesterday.
     */
    uint32_t streak;
    /**
     * What a win in this game does to the streak. `OTHELLO_NONE` unless it is a daily game.
     */
    othello_streak_change if_won;
    /**
     * Whether the game stays on the board. Otherwise today's takes its place.
     */
    bool stays;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[4];
} othello_daily_standing;

/**
 * A move with its score in a book.
 */
typedef struct othello_book_move {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * The move.
     */
    othello_move mv;
    /**
     * The expected final margin in discs, for the side that plays it.
     */
    float score;
    /**
     * Whether the book has the position after it.
     */
    bool stays_in_book;
    /**
     * The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
     */
    float error;
    /**
     * How many discs ahead the score looks.
     */
    uint32_t depth;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[2];
} othello_book_move;

/**
 * An ending of 2 to 20 empty squares in which exactly one of several moves is proven to win, or a midgame of up to 50
 * in which one is clearly best. It depends on the position alone.
 */
typedef struct othello_puzzle {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * The final margin of the solution, in discs for the solver.
     */
    int32_t margin;
    /**
     * The position to solve, for the side to move.
     */
    struct othello_position position;
    /**
     * From 1 for the easiest to 5.
     */
    uint32_t difficulty;
    /**
     * How many moves of `solution` are in use.
     */
    uint32_t solution_length;
    /**
     * The best play by both sides, passes included, and in an ending to the end of the game.
     */
    othello_move solution[OTHELLO_MAX_PLIES];
    /**
     * Whether it is a proven ending. A midgame's solution and margin are estimates.
     */
    bool is_exact;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[7];
} othello_puzzle;

/**
 * What `othello_puzzle_check` makes of some moves.
 */
typedef struct othello_attempt {
    /**
     * The index in `othello_game_get_moves` of the move that threw the win away, or `OTHELLO_NONE`.
     */
    int32_t wrong_move;
    /**
     * The opponent's best answer to the wrong move, or else to the last one. It may be a pass.
     * `OTHELLO_NONE` if it is the solver's turn or the game is over.
     */
    othello_move reply;
    /**
     * Whether the solver has played the game out and won.
     */
    bool is_solved;
} othello_attempt;

/**
 * How to read. The defaults suit nearly every file.
 */
typedef struct othello_reader_options {
    /**
     * `sizeof(othello_reader_options)`.
     */
    uint32_t size;
    /**
     * Takes the input to be in this format. By default it is recognised from the content.
     */
    othello_file_format format;
    /**
     * Where the games of a text format start, unless they say so themselves.
     */
    const struct othello_position *start;
    /**
     * The heading of the CSV column that has the moves.
     */
    const char *column;
    /**
     * The bytes of WTHOR's list of players. A file that is opened finds its lists beside it.
     */
    const void *players;
    /**
     * How many bytes `players` has.
     */
    size_t players_size;
    /**
     * The bytes of WTHOR's list of tournaments.
     */
    const void *tournaments;
    /**
     * How many bytes `tournaments` has.
     */
    size_t tournaments_size;
    /**
     * The encoding of text without a byte-order mark, such as `shift_jis`. By default it is recognised.
     */
    const char *encoding;
} othello_reader_options;

/**
 * How far a reader has come.
 */
typedef struct othello_reader_state {
    /**
     * The number of the last record read, counted from 1 with the bad ones.
     */
    uint64_t record_number;
    /**
     * How many bytes have been taken in, for showing progress.
     */
    uint64_t bytes_read;
    /**
     * The input's format, or `OTHELLO_NONE` if it has none.
     */
    othello_file_format format;
} othello_reader_state;

/**
 * The result that a file states. After a resignation or a loss on time it is not the board's.
 */
typedef struct othello_record_result {
    /**
     * The discs that Black won by, if `has_margin`; negative for a loss.
     */
    double black_margin;
    /**
     * `OTHELLO_NONE` for a draw, and if no result is stated.
     */
    othello_color winner;
    /**
     * The score of each colour, or `OTHELLO_NONE` if that is not given.
     */
    int32_t scores[2];
    /**
     * Whether the record has a result.
     */
    bool is_stated;
    /**
     * Whether it gives more than the winner.
     */
    bool has_margin;
} othello_record_result;

/**
 * A move with the exact score that an OBF file lists for it.
 */
typedef struct othello_scored_move {
    /**
     * The move.
     */
    othello_move mv;
    /**
     * The final margin for the side that plays it.
     */
    int32_t score;
} othello_scored_move;

/**
 * A ready choice between time and certainty: one of the `OTHELLO_PRESET_` numbers.
 */
typedef int32_t othello_preset;

/**
 * How good a move was: one of the `OTHELLO_GRADE_` numbers. Higher is worse.
 */
typedef int32_t othello_grade;

/**
 * What a reason states of its subject: one of the `OTHELLO_REASON_` numbers. Later releases may add numbers.
 */
typedef int32_t othello_reason_kind;

/**
 * A fact about a move, checked on the board or the expected lines.
 */
typedef struct othello_reason {
    /**
     * The mask of the squares that show it on the board, or 0.
     */
    uint64_t squares;
    /**
     * What it states.
     */
    othello_reason_kind kind;
    /**
     * The move that it is about.
     */
    othello_move subject;
    /**
     * The number of moves or discs that its kind names, or 0.
     */
    uint32_t count;
    /**
     * The number that `count` is compared with, or 0.
     */
    uint32_t other_count;
    /**
     * The fact in the language of the review, such as "g2 gives up the corner h1".
     */
    char text[OTHELLO_REASON_TEXT_SIZE];
} othello_reason;

/**
 * The verdict on one move. Scores are final margins in discs for the side that played it.
 */
typedef struct othello_move_review {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * How good the move was, by the discs that it lost and by what it did to the result.
     */
    othello_grade grade;
    /**
     * The position before the move.
     */
    struct othello_position position;
    /**
     * The move's index in `othello_game_get_moves`, where passes count.
     */
    uint32_t ply;
    /**
     * Its number as players count: from 1, without passes.
     */
    uint32_t number;
    /**
     * The move played.
     */
    othello_move played;
    /**
     * The best move, which is the one played unless another scores at least 0.05 discs more.
     */
    othello_move best;
    /**
     * The score after the move played.
     */
    float played_score;
    /**
     * The score after the best move.
     */
    float best_score;
    /**
     * The score after the move played, for Black whoever played it.
     */
    float black_score;
    /**
     * The discs that the move gave away.
     */
    float loss;
    /**
     * What speaks for a best move, or against one that is worse than good, weightiest first.
     */
    struct othello_reason reasons[OTHELLO_MAX_REASONS];
    /**
     * How many of `reasons` are in use. There may be none.
     */
    uint32_t reason_count;
    /**
     * How many moves of `line` are in use.
     */
    uint32_t line_length;
    /**
     * The expected play from the best move on, passes included.
     */
    othello_move line[OTHELLO_MAX_PLIES];
    /**
     * How many moves of `played_line` are in use.
     */
    uint32_t played_line_length;
    /**
     * The same from the move played on.
     */
    othello_move played_line[OTHELLO_MAX_PLIES];
    /**
     * Whether both scores are proven.
     */
    bool is_exact;
    /**
     * Whether it is proven that no move but the best keeps the result.
     */
    bool is_only_move;
    /**
     * Whether the move was dealt, and so is charged to nobody.
     */
    bool is_dealt;
    /**
     * Whether the move leads from one position of the embedded book to another.
     */
    bool is_book;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[16];
} othello_move_review;

/**
 * Gets each verdict, last move first, and how many are still to come, on the thread that made the
 * call. `review` lasts until it returns. It must not use the searcher, throw or `longjmp`.
 */
typedef void (*othello_review_callback)(void *context, const struct othello_move_review *review, uint32_t remaining);

/**
 * How hard a review looks: by a preset, or by limits for each search.
 */
typedef struct othello_review_options {
    /**
     * `sizeof(othello_review_options)`.
     */
    uint32_t size;
    /**
     * The most discs to look ahead.
     */
    uint32_t depth;
    /**
     * The most positions to visit.
     */
    uint64_t nodes;
    /**
     * The most time to take. WebAssembly has no clock, and refuses it.
     */
    uint32_t milliseconds;
    /**
     * Solves each position with at most this many empty squares, whatever the limits. The default
     * is the preset's own number, or 18 beside limits, and `OTHELLO_NONE` leaves them all to the limits.
     */
    int32_t exact_from;
    /**
     * Reviews only the moves played with at most this many empty squares. The default is all.
     */
    uint32_t from_empties;
    /**
     * Must be 0 if there is a limit.
     */
    othello_preset preset;
    /**
     * How many of the game's first moves are charged to nobody, as the 8 of XOT. The default is those that were
     * dealt in the record or the match that the game was copied from, and `OTHELLO_NONE` charges every move.
     */
    uint32_t dealt_moves;
    /**
     * Must be 0.
     */
    uint32_t reserved;
    /**
     * May be null.
     */
    othello_review_callback on_move;
    /**
     * May be null. It must not use the searcher.
     */
    othello_stop_callback should_stop;
    /**
     * Passed to both callbacks.
     */
    void *context;
    /**
     * The language of reasons, comments and annotations, as for `othello_language_get_text`. Null is English.
     */
    const char *language;
} othello_review_options;

/**
 * How one side played.
 */
typedef struct othello_side_review {
    /**
     * How many of the struct's first bytes this library filled in.
     */
    uint32_t size;
    /**
     * How many of its moves were reviewed, without its passes and dealt moves.
     */
    uint32_t move_count;
    /**
     * The sum of its losses, in discs.
     */
    float total_loss;
    /**
     * Its loss for each move.
     */
    float mean_loss;
    /**
     * From 0 to 100. It is an estimate unless `is_exact`.
     */
    float accuracy;
    /**
     * The index in `othello_review_get_moves` of its last move that threw away a win or a draw, or
     * else of its costliest. `OTHELLO_NONE` if none was worse than good before the game was decided.
     */
    int32_t turning_point;
    /**
     * Whether all its losses are proven.
     */
    bool is_exact;
    /**
     * Room for later fields. It is zero.
     */
    uint32_t reserved[8];
} othello_side_review;

/**
 * What a searcher was built with.
 */
typedef struct othello_searcher_info {
    /**
     * The kernel's name, which is static.
     */
    const char *kernel;
    /**
     * The size of the hash table.
     */
    size_t hash_bytes;
    /**
     * How many threads it uses.
     */
    uint32_t threads;
} othello_searcher_info;

/**
 * A streak as it stands on one day.
 */
typedef struct othello_streak_state {
    /**
     * Its length. It lasts through the day after the last win, and is then 0.
     */
    uint32_t current;
    /**
     * The longest so far.
     */
    uint32_t best;
    /**
     * The last day that counted, or all zeros.
     */
    struct othello_date last_win;
} othello_streak_state;

/**
 * Success.
 */
#define OTHELLO_OK 0

/**
 * A required pointer is null.
 */
#define OTHELLO_ERROR_NULL 1

/**
 * An argument is out of range, or contradicts another.
 */
#define OTHELLO_ERROR_INVALID_ARGUMENT 2

/**
 * The text is not UTF-8.
 */
#define OTHELLO_ERROR_UTF8 3

/**
 * The buffer is too short.
 */
#define OTHELLO_ERROR_SHORT_BUFFER 4

/**
 * The option struct has a wrong size, or sets a field that this release lacks.
 */
#define OTHELLO_ERROR_OPTIONS 5

/**
 * The text cannot be read.
 */
#define OTHELLO_ERROR_PARSE 7

/**
 * The square is occupied.
 */
#define OTHELLO_ERROR_OCCUPIED 20

/**
 * The move would flip nothing.
 */
#define OTHELLO_ERROR_FLIPS_NOTHING 21

/**
 * No square is legal, so the mover must pass.
 */
#define OTHELLO_ERROR_MUST_PASS 22

/**
 * The mover has a legal square and may not pass.
 */
#define OTHELLO_ERROR_MAY_NOT_PASS 23

/**
 * The game is over.
 */
#define OTHELLO_ERROR_GAME_OVER 24

/**
 * The game is not finished.
 */
#define OTHELLO_ERROR_UNFINISHED 25

/**
 * The record is not of the game that was reviewed.
 */
#define OTHELLO_ERROR_OTHER_GAME 26

/**
 * The position is no puzzle.
 */
#define OTHELLO_ERROR_NOT_A_PUZZLE 27

/**
 * It is the computer's turn.
 */
#define OTHELLO_ERROR_COMPUTERS_TURN 40

/**
 * It is not the computer's turn.
 */
#define OTHELLO_ERROR_PERSONS_TURN 41

/**
 * The answer is for a position that has since changed.
 */
#define OTHELLO_ERROR_STALE_ANSWER 42

/**
 * There is no move to take back.
 */
#define OTHELLO_ERROR_NOTHING_TO_UNDO 43

/**
 * There is no move to redo.
 */
#define OTHELLO_ERROR_NOTHING_TO_REDO 44

/**
 * There are no take-backs in the daily game.
 */
#define OTHELLO_ERROR_NO_TAKE_BACKS 45

/**
 * A move of the computer is not the daily game's reply.
 */
#define OTHELLO_ERROR_WRONG_REPLY 46

/**
 * This is not a daily game.
 */
#define OTHELLO_ERROR_NOT_DAILY 47

/**
 * The game is paused.
 */
#define OTHELLO_ERROR_PAUSED 48

/**
 * The game has no clock.
 */
#define OTHELLO_ERROR_NO_CLOCK 49

/**
 * The time is earlier than the last one given.
 */
#define OTHELLO_ERROR_CLOCK_RAN_BACKWARDS 50

/**
 * The game does not begin with the handicap or the dealt opening.
 */
#define OTHELLO_ERROR_OTHER_START 51

/**
 * It is the other side's turn.
 */
#define OTHELLO_ERROR_OUT_OF_TURN 52

/**
 * A timed match needs a tick just before each move, undo or redo.
 */
#define OTHELLO_ERROR_NEEDS_TICK 53

/**
 * The save is damaged, cut short or of another kind.
 */
#define OTHELLO_ERROR_SAVE_DAMAGED 60

/**
 * The save needs a newer release.
 */
#define OTHELLO_ERROR_SAVE_NEWER 61

/**
 * There is no such file or directory.
 */
#define OTHELLO_ERROR_FILE_NOT_FOUND 62

/**
 * The file cannot be read or written.
 */
#define OTHELLO_ERROR_IO 63

/**
 * The file format cannot hold the record.
 */
#define OTHELLO_ERROR_UNWRITABLE 64

/**
 * The file or the searcher is in use.
 */
#define OTHELLO_ERROR_BUSY 65

/**
 * This build or platform cannot do that.
 */
#define OTHELLO_ERROR_UNSUPPORTED 80

/**
 * There is not enough memory.
 */
#define OTHELLO_ERROR_OUT_OF_MEMORY 81

/**
 * The work was cancelled.
 */
#define OTHELLO_ERROR_CANCELLED 82

/**
 * The library has a fault; please report it.
 */
#define OTHELLO_ERROR_INTERNAL 83

/**
 * A bot gave no move.
 */
#define OTHELLO_ERROR_BOT_FAILED 84

/**
 * Moves first.
 */
#define OTHELLO_BLACK 0

/**
 * Moves second.
 */
#define OTHELLO_WHITE 1

/**
 * The move of a blocked side.
 */
#define OTHELLO_PASS 64

/**
 * Changes nothing.
 */
#define OTHELLO_SYMMETRY_IDENTITY 0

/**
 * A quarter turn clockwise: a1 goes to h1.
 */
#define OTHELLO_SYMMETRY_ROTATE_90 1

/**
 * A half turn, which shows the board from the other side.
 */
#define OTHELLO_SYMMETRY_ROTATE_180 2

/**
 * A quarter turn anticlockwise: a1 goes to a8.
 */
#define OTHELLO_SYMMETRY_ROTATE_270 3

/**
 * Swaps left and right.
 */
#define OTHELLO_SYMMETRY_FLIP_HORIZONTAL 4

/**
 * Swaps top and bottom.
 */
#define OTHELLO_SYMMETRY_FLIP_VERTICAL 5

/**
 * Mirrors in the diagonal from a1 to h8.
 */
#define OTHELLO_SYMMETRY_FLIP_DIAGONAL 6

/**
 * Mirrors in the diagonal from h1 to a8.
 */
#define OTHELLO_SYMMETRY_FLIP_ANTI_DIAGONAL 7

/**
 * Fewer discs than the other side.
 */
#define OTHELLO_VERDICT_LOSS 0

/**
 * As many discs as the other side.
 */
#define OTHELLO_VERDICT_DRAW 1

/**
 * More discs than the other side.
 */
#define OTHELLO_VERDICT_WIN 2

/**
 * Always flips the most discs. Also called Starter.
 */
#define OTHELLO_TIER_BEGINNER 1

/**
 * Knows that corners matter, and little else.
 */
#define OTHELLO_TIER_CASUAL 2

/**
 * Plays for mobility, and reads out the last few moves. Also called Advanced.
 */
#define OTHELLO_TIER_CLUB 3

/**
 * Perfect from 12 empty squares. It needs a build with the weights.
 */
#define OTHELLO_TIER_STRONG 4

/**
 * Perfect from 14 empty squares. It needs a build with the weights. Also called Expert.
 */
#define OTHELLO_TIER_MASTER 5

/**
 * Level N, from 1 to 20, is this plus N, or `OTHELLO_LEVEL(N)`. It is taken wherever a tier is,
 * except on bare metal. Levels above 8 need a build with the weights.
 */
#define OTHELLO_LEVEL_BASE 100

/**
 * `color` placed a disc on `square`.
 */
#define OTHELLO_EVENT_PLACED 1

/**
 * The disc on `square` turned to `color`.
 */
#define OTHELLO_EVENT_FLIPPED 2

/**
 * `color` was blocked and passed.
 */
#define OTHELLO_EVENT_PASSED 3

/**
 * The game is over. `color` is the winner, or `OTHELLO_NONE` for a draw.
 */
#define OTHELLO_EVENT_ENDED 4

/**
 * One game a line, such as `f5d6c3`.
 */
#define OTHELLO_FILE_TRANSCRIPT 1

/**
 * A table with a column of transcripts.
 */
#define OTHELLO_FILE_CSV 2

/**
 * The binary files of the French federation's database.
 */
#define OTHELLO_FILE_WTHOR 3

/**
 * The format of the GGS server and of NBoard.
 */
#define OTHELLO_FILE_GGF 4

/**
 * Tags and numbered moves, as in chess.
 */
#define OTHELLO_FILE_PGN 5

/**
 * Smart Game Format.
 */
#define OTHELLO_FILE_SGF 6

/**
 * One position a line, with the scores of its moves.
 */
#define OTHELLO_FILE_OBF 7

/**
 * The games of Othello Quest. It is only read.
 */
#define OTHELLO_FILE_JSON 16

/**
 * SGF with squares written as `f5`, the only form that Edax loads. It is recognised as SGF.
 */
#define OTHELLO_FILE_EDAX_SGF 17

/**
 * A side whose moves come from `othello_match_play`.
 */
#define OTHELLO_PERSON 0

/**
 * The turn is skipped, and the move that blocked it reports the pass.
 */
#define OTHELLO_PASSES_AUTOMATIC 0

/**
 * The match waits until the person plays `OTHELLO_PASS`.
 */
#define OTHELLO_PASSES_CONFIRMED 1

/**
 * A person is to place a disc.
 */
#define OTHELLO_STATUS_PERSON_TO_MOVE 0

/**
 * A person is blocked, and is to confirm the pass.
 */
#define OTHELLO_STATUS_PERSON_TO_PASS 1

/**
 * The computer is to move, and its request is open.
 */
#define OTHELLO_STATUS_COMPUTER_TO_MOVE 2

/**
 * The game is over.
 */
#define OTHELLO_STATUS_OVER 3

/**
 * Neither side can move.
 */
#define OTHELLO_ENDING_PLAYED_OUT 0

/**
 * The loser resigned.
 */
#define OTHELLO_ENDING_RESIGNED 1

/**
 * The loser's clock ran out.
 */
#define OTHELLO_ENDING_OUT_OF_TIME 2

/**
 * No move is better. Forced and dealt moves have this grade too.
 */
#define OTHELLO_GRADE_BEST 0

/**
 * It costs little.
 */
#define OTHELLO_GRADE_GOOD 1

/**
 * It costs as much as three discs.
 */
#define OTHELLO_GRADE_INACCURACY 2

/**
 * It costs as much as six discs, as does throwing away a win or a draw.
 */
#define OTHELLO_GRADE_MISTAKE 3

/**
 * It costs as much as twelve discs, as does turning a win into a loss.
 */
#define OTHELLO_GRADE_BLUNDER 4

/**
 * It is proven to win, and every other move not to.
 */
#define OTHELLO_REASON_ONLY_WIN 1

/**
 * It is proven to draw, and every other move to lose.
 */
#define OTHELLO_REASON_ONLY_DRAW 2

/**
 * Its line takes every disc of the opponent.
 */
#define OTHELLO_REASON_WIPES_OUT 3

/**
 * It takes the corner in `squares`.
 */
#define OTHELLO_REASON_TAKES_CORNER 4

/**
 * It leaves the opponent `count` moves, and every other move at least `other_count`, which is more.
 */
#define OTHELLO_REASON_LEAVES_FEWEST_REPLIES 5

/**
 * Its line loses every disc, and the best line does not.
 */
#define OTHELLO_REASON_ALLOWS_WIPE_OUT 6

/**
 * The opponent takes the corner in `squares` `count` turns after the reply, and not in the best line.
 */
#define OTHELLO_REASON_GIVES_UP_CORNER 7

/**
 * It is on the X-square of the empty corner in `squares`, which the best line keeps off.
 */
#define OTHELLO_REASON_OPENS_X_SQUARE 8

/**
 * In its line the opponent moves last in the region in `squares`, and in the best line the mover does.
 */
#define OTHELLO_REASON_LOSES_LAST_MOVE 9

/**
 * After the expected reply the mover has `count` moves, against `other_count` in the best line.
 */
#define OTHELLO_REASON_LEAVES_FEWER_MOVES 10

/**
 * It gives the opponent `count` moves, against `other_count` after the best move.
 */
#define OTHELLO_REASON_GIVES_MORE_REPLIES 11

/**
 * It is on a C-square of the empty corner in `squares`, which the best line keeps off.
 */
#define OTHELLO_REASON_OPENS_C_SQUARE 12

/**
 * It makes an unbalanced edge or a gap of one square. `squares` has the hole.
 */
#define OTHELLO_REASON_WEAKENS_EDGE 13

/**
 * In its line the opponent wedges in at `squares`, and in the best line nowhere.
 */
#define OTHELLO_REASON_ALLOWS_WEDGE 14

/**
 * Its line ends with `count` discs on the edge in `squares`, and the best line with `other_count`.
 */
#define OTHELLO_REASON_LOSES_EDGE 15

/**
 * The expected reply is the square of the best move, in `squares`.
 */
#define OTHELLO_REASON_MISSES_KEY_SQUARE 16

/**
 * The expected reply, in `squares`, is not legal after the best move.
 */
#define OTHELLO_REASON_GIVES_ACCESS 17

/**
 * It is a free move, and would still be one after the best move and its reply.
 */
#define OTHELLO_REASON_SPENDS_FREE_MOVE 18

/**
 * The expected reply, in `squares`, would flip more frontier discs after the best move.
 */
#define OTHELLO_REASON_MISSES_POISON 19

/**
 * After the expected reply the best move, in `squares`, flips at least two more frontier discs.
 */
#define OTHELLO_REASON_POISONS_OWN_MOVE 20

/**
 * The best move leaves the opponent the wall in `squares`, and this one a wall three or more discs shorter.
 */
#define OTHELLO_REASON_BREAKS_WALL 21

/**
 * At once or four plies on, the mover has the wall in `squares`, of `count` discs against `other_count`.
 */
#define OTHELLO_REASON_BUILDS_WALL 22

/**
 * It flips the `count` frontier discs in `squares`, and the best move `other_count`.
 */
#define OTHELLO_REASON_IS_LOUD 23

/**
 * The opponent then has the `count` quiet moves in `squares`, against `other_count` after the best move.
 */
#define OTHELLO_REASON_GIVES_QUIET_MOVES 24

/**
 * At one of its next three turns the mover has `count` harmless moves, and in the best line `other_count`.
 */
#define OTHELLO_REASON_LOSES_TEMPO 25

/**
 * Within three more turns of its line the mover opens the X-square in `squares`, and in the best line none.
 */
#define OTHELLO_REASON_FORCED_TO_X_SQUARE 26

/**
 * It is harmless, and of the discs in `squares` that it flips, only `count` are on the frontier.
 */
#define OTHELLO_REASON_IS_QUIET 27

/**
 * The opponent's quiet move in `squares` is no longer legal.
 */
#define OTHELLO_REASON_DENIES_ACCESS 28

/**
 * The opponent had a quiet move on the same square.
 */
#define OTHELLO_REASON_TAKES_KEY_SQUARE 29

/**
 * It goes between the opponent's two edge discs in `squares`.
 */
#define OTHELLO_REASON_WEDGES 30

/**
 * The mover then controls the diagonal in `squares`, and did not before.
 */
#define OTHELLO_REASON_TAKES_DIAGONAL 31

/**
 * It makes the free move in `squares`.
 */
#define OTHELLO_REASON_GAINS_FREE_MOVE 32

/**
 * The opponent's quiet move in `squares` is still legal, but no longer quiet.
 */
#define OTHELLO_REASON_POISONS_REPLY 33

/**
 * The opponent is left with the wall of `count` discs in `squares`.
 */
#define OTHELLO_REASON_KEEPS_WALL 34

/**
 * It plays into the odd region in `squares`, and in its line the mover moves last there.
 */
#define OTHELLO_REASON_TAKES_LAST_MOVE 35

/**
 * About a second a game.
 */
#define OTHELLO_PRESET_DEFAULT 0

/**
 * A fraction of a second a game.
 */
#define OTHELLO_PRESET_QUICK 1

/**
 * Several seconds a game, and exact from 24 empty squares.
 */
#define OTHELLO_PRESET_THOROUGH 2

/**
 * Nothing is proven.
 */
#define OTHELLO_ACCURACY_ESTIMATE 0

/**
 * The sign of the score is proven, and the true margin is at least as far from zero.
 */
#define OTHELLO_ACCURACY_WIN_DRAW_LOSS 1

/**
 * The score is the margin after perfect play by both sides.
 */
#define OTHELLO_ACCURACY_EXACT 2

/**
 * A draw or a loss changes nothing, and the day can still be won.
 */
#define OTHELLO_STREAK_NOT_A_WIN 0

/**
 * This is the first win, or the first since a missed day.
 */
#define OTHELLO_STREAK_STARTED 1

/**
 * The streak is a day longer.
 */
#define OTHELLO_STREAK_EXTENDED 2

/**
 * That day was won already.
 */
#define OTHELLO_STREAK_ALREADY_COUNTED 3

/**
 * The day comes before the last one won, and does not count.
 */
#define OTHELLO_STREAK_BACKDATED 4

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The game of a date. `othello_match_new_daily` starts it.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_daily_get(const struct othello_date *date, struct othello_daily *out);

/**
 * The computer's move in `position` on that day.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_daily_reply(const struct othello_date *date,
                                  const struct othello_position *position,
                                  othello_move *out);

/**
 * Replays a submitted transcript and gives its result. It fails at the first move that cannot be
 * read or played, or that the computer would not have played, and if the game is not finished.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_daily_verify(const struct othello_date *date,
                                   const char *transcript,
                                   struct othello_daily_result *out);

/**
 * Reads `2027-01-31`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_date_parse(const char *text, struct othello_date *out);

/**
 * Writes `2027-01-31`, in 11 bytes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_date_format(const struct othello_date *date, char *buffer, size_t capacity, size_t *needed);

/**
 * The UTC date of a time in seconds since 1970. `time(NULL)` gives today.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_date_from_unix_time(int64_t seconds, struct othello_date *out);

/**
 * Moves a date on, in place, or back if `days` is negative.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_date_add_days(struct othello_date *date, int32_t days);

/**
 * The days from `earlier` to `date`; negative if `date` comes first.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_date_get_days_since(const struct othello_date *date,
                                          const struct othello_date *earlier,
                                          int32_t *out);

/**
 * What an error number means, in English. Never null, whatever the number.
 *
 * Ownership: static. Threads: any.
 */
const char *othello_error_get_message(othello_error error);

/**
 * The code that every language has for an error, such as `flips_nothing`. Of the faults that only C has,
 * `OTHELLO_ERROR_UTF8` is `parse` and the others are `invalid_argument`. Never null, whatever the number.
 *
 * Ownership: static. Threads: any.
 */
const char *othello_error_get_name(othello_error error);

/**
 * The number of a code such as `flips_nothing`, which a server in another language may have sent.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_error_parse(const char *text, othello_error *out);

/**
 * The release, such as `0.2.0`.
 *
 * Ownership: static. Threads: any.
 */
const char *othello_library_get_version(void);

/**
 * The instruction set in use: `portable`, `avx2`, `avx512` or `neon`. All give the same moves. It
 * is the fastest that runs here, unless the environment variable `OTHELLO_KERNEL` names another.
 *
 * Ownership: static. Threads: any.
 */
const char *othello_library_get_kernel(void);

/**
 * Reads a move such as `f5` or `pass`, in either case.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_move_parse(const char *text, othello_move *out);

/**
 * Writes a move as `f5` or `pass`, in at most 5 bytes.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_move_format(othello_move mv, char *buffer, size_t capacity, size_t *needed);

/**
 * The same move on a turned or mirrored board.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_move_transform(othello_move mv, othello_symmetry symmetry, othello_move *out);

/**
 * The symmetry that undoes this one.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_symmetry_invert(othello_symmetry symmetry, othello_symmetry *out);

/**
 * The standard start, with Black to move.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_position_init(struct othello_position *out);

/**
 * Reads 64 of `X`, `O` and `-` from a1 to h8, then the side to move. It also takes a transcript such as
 * `f5d6`, alone or after such a board, and gives the position that this reaches.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_position_parse(const char *text, struct othello_position *out);

/**
 * Writes the text that `othello_position_parse` reads, in 67 bytes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_format(const struct othello_position *position,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

/**
 * The squares where the mover may place a disc: none for a blocked side and in a finished game.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_legal_mask(const struct othello_position *position, uint64_t *out);

/**
 * The legal moves: the squares from a1 to h8, a lone pass for a blocked side, or none in a finished game.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_legal_moves(const struct othello_position *position,
                                               othello_move *moves,
                                               size_t capacity,
                                               size_t *count);

/**
 * The discs that a move would flip: none for a pass, or if it is not legal.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_flips(const struct othello_position *position, othello_move mv, uint64_t *out);

/**
 * The discs of `color` that can never be flipped again.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_safe_discs(const struct othello_position *position,
                                              othello_color color,
                                              uint64_t *out);

/**
 * Whether a pass is the only legal move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_must_pass(const struct othello_position *position, bool *out);

/**
 * Whether neither side can move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_is_game_over(const struct othello_position *position, bool *out);

/**
 * The result, or `OTHELLO_ERROR_UNFINISHED` while a side can move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_outcome(const struct othello_position *position, struct othello_outcome *out);

/**
 * Plays a move, in place. If it is not legal, the error says why.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_position_play(struct othello_position *position, othello_move mv);

/**
 * Turns or mirrors the board, in place.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_position_transform(struct othello_position *position, othello_symmetry symmetry);

/**
 * The symmetry that gives the one form which all eight transforms of this position share.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_position_get_canonical_symmetry(const struct othello_position *position, othello_symmetry *out);

/**
 * `othello_tier_choose` for a request. `should_stop` may be null; it gets `context`, and once it
 * returns true the call gives `OTHELLO_ERROR_CANCELLED`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_request_answer(const struct othello_request *request,
                                     othello_stop_callback should_stop,
                                     void *context,
                                     othello_move *out);

/**
 * Reads a name such as `club`, `Advanced` or `level 7`, in either case.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_parse(const char *text, othello_tier *out);

/**
 * Writes a name such as `Club` or `Level 7`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_format(othello_tier tier, char *buffer, size_t capacity, size_t *needed);

/**
 * Writes a tier's other name, such as `Advanced`, or empty text if it has none.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_format_alias(othello_tier tier, char *buffer, size_t capacity, size_t *needed);

/**
 * A number that rises with each release in which the tier's moves change. Beginner to Club stay at 1.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_get_version(othello_tier tier, uint32_t *out);

/**
 * Its strength on this library's own Elo scale, on which Club is 1600.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_get_rating(othello_tier tier, uint32_t *out);

/**
 * Whether this build can play the tier. If not, asking for its move gives `OTHELLO_ERROR_UNSUPPORTED`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_tier_is_available(othello_tier tier, bool *out);

/**
 * The tier's move, found on this thread; a pass if the mover is blocked. It depends on these
 * arguments alone, on every platform. The seed decides between moves that are about equal.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_tier_choose(othello_tier tier,
                                  const struct othello_position *position,
                                  uint64_t seed,
                                  othello_move *out);

/**
 * An analysis that lives in memory. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_analysis_new(const struct othello_searcher_options *options, struct othello_analysis **out);

/**
 * An analysis that starts from the book at `path`, if there is one, and saves to it every ten seconds and at the
 * end of each call. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_analysis_open(const char *path,
                                    const struct othello_searcher_options *options,
                                    struct othello_analysis **out);

/**
 * Frees an analysis. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_analysis_free(struct othello_analysis *analysis);

/**
 * Deepens all the moves together, the close ones most, and gives a row for each, best first. It carries on from what
 * is known. The limits are for the whole call, and `options` may be null. A short array is refused before any search.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_analysis_run(struct othello_analysis *analysis,
                                   const struct othello_position *position,
                                   const struct othello_search_options *options,
                                   struct othello_search_result *rows,
                                   size_t capacity,
                                   size_t *count);

/**
 * Proves the exact score of a position with up to 40 empty squares, in parts that are kept, so that a later call carries
 * on. If it is stopped it gives the best row so far. `options` may be null, and may have callbacks but no limits.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_analysis_solve(struct othello_analysis *analysis,
                                     const struct othello_position *position,
                                     const struct othello_search_options *options,
                                     struct othello_search_result *out);

/**
 * The rows that are known of a position, best first, without a search.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_analysis_get_known(const struct othello_analysis *analysis,
                                         const struct othello_position *position,
                                         struct othello_search_result *rows,
                                         size_t capacity,
                                         size_t *count);

/**
 * `size` zeroed bytes that are aligned for any struct here, or null if there is no such memory.
 * It is for hosts without `malloc`, such as JavaScript with the WebAssembly build.
 *
 * Ownership: the caller frees the result with `othello_buffer_free`. Threads: any.
 */
void *othello_buffer_new(size_t size);

/**
 * Frees memory from `othello_buffer_new`. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_buffer_free(void *buffer);

/**
 * A canceller that is not cancelled.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_canceller_new(struct othello_canceller **out);

/**
 * Frees a canceller. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_canceller_free(struct othello_canceller *canceller);

/**
 * Stops all work that watches this canceller.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_canceller_cancel(const struct othello_canceller *canceller);

/**
 * Whether an `othello_canceller` has been cancelled; false for null. It is an `othello_stop_callback`.
 *
 * Ownership: borrowed. Threads: shared.
 */
bool othello_canceller_is_cancelled(void *canceller);

/**
 * Reads a format's name or extension, such as `wthor` or `WTB`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_file_format_parse(const char *text, othello_file_format *out);

/**
 * Writes a format's name, such as `wthor`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_file_format_get_name(othello_file_format format, char *buffer, size_t capacity, size_t *needed);

/**
 * Writes the usual end of a file's name, such as `wtb`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_file_format_get_extension(othello_file_format format,
                                                char *buffer,
                                                size_t capacity,
                                                size_t *needed);

/**
 * A game without moves, from `start`, or from the standard start if that is null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_game_new(const struct othello_position *start, struct othello_game **out);

/**
 * Replays a transcript such as `f5d6c3`, in which passes may be left out. `start` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_game_parse(const struct othello_position *start,
                                 const char *transcript,
                                 struct othello_game **out);

/**
 * A copy, undone moves included.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_game_clone(const struct othello_game *game, struct othello_game **out);

/**
 * Frees a game. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_game_free(struct othello_game *game);

/**
 * Writes the moves so far as a transcript, without passes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_format(const struct othello_game *game, char *buffer, size_t capacity, size_t *needed);

/**
 * The position before the first move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_get_start(const struct othello_game *game, struct othello_position *out);

/**
 * The position now.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_get_position(const struct othello_game *game, struct othello_position *out);

/**
 * The moves from the start to now, passes included.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_get_moves(const struct othello_game *game,
                                     othello_move *moves,
                                     size_t capacity,
                                     size_t *count);

/**
 * The moves that `othello_game_redo` would play, in that order.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_get_undone_moves(const struct othello_game *game,
                                            othello_move *moves,
                                            size_t capacity,
                                            size_t *count);

/**
 * Plays a move and forgets the undone ones. `flips`, which may be null, gets the discs that it flipped.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_game_play(struct othello_game *game, othello_move mv, uint64_t *flips);

/**
 * Like `othello_game_play`, but a blocked side passes first. It replays records that leave passes out.
 * `flips` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_game_play_after_any_pass(struct othello_game *game, othello_move mv, uint64_t *flips);

/**
 * Takes back the last move, which may be a pass. `mv`, which may be null, gets that move.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_game_undo(struct othello_game *game, othello_move *mv);

/**
 * Plays the last undone move again. `mv`, which may be null, gets that move.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_game_redo(struct othello_game *game, othello_move *mv);

/**
 * Writes a colour, grade, idea, tier, level, opening or error in a language: `en`, `ja`, `zh`, or the path of a
 * file such as `fr.ftl`. `term` is its English name, such as `blunder`, `level 7`, `Tiger` or `flips_nothing`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_language_get_text(const char *language,
                                        const char *term,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *needed);

/**
 * The particulars of this thread's last failure, such as `move 3: a1 would flip nothing`. Never
 * null; empty before the first failure. Not on bare metal.
 *
 * Ownership: the library's, until this thread's next failure. Threads: any.
 */
const char *othello_error_get_detail(void);

/**
 * Where this thread's last failure lies. Not on bare metal.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_error_get_fields(struct othello_error_fields *out);

/**
 * The level to play next, as `OTHELLO_LEVEL(N)`, from `length` past games, oldest first. Recent
 * ones count most. With no games, `past_games` is not read.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_level_suggest(const struct othello_past_game *past_games, size_t length, othello_tier *out);

/**
 * Plays a person's move. If it is refused, the error says why. `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_play(struct othello_match *match, othello_move mv, struct othello_events *events);

/**
 * For a server: checks that it is the turn of the person with `color`, ticks at `now`, and plays. A refusal changes
 * nothing, the clocks included. If that side's time has run out, the game ends and the move is not played.
 * `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_play_as(struct othello_match *match,
                                    othello_color color,
                                    othello_move mv,
                                    uint64_t now,
                                    struct othello_events *events);

/**
 * Thinks on this thread and plays the computer's move. `events` may be null. A timed match gives
 * `OTHELLO_ERROR_NEEDS_TICK`: there, answer the request, then tick, then accept the answer.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_play_computer(struct othello_match *match, struct othello_events *events);

/**
 * The thinking to be done on the computer's turn, for `othello_thinking_new` or `othello_request_answer`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_get_request(const struct othello_match *match, struct othello_request *out);

/**
 * Plays the move that answers `request`. If that request is no longer open, as after an undo, the
 * error is `OTHELLO_ERROR_STALE_ANSWER`. `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_accept(struct othello_match *match,
                                   const struct othello_request *request,
                                   othello_move mv,
                                   struct othello_events *events);

/**
 * The move of `othello_review_new_hint` for the side to move, found on this thread. A build without the weights
 * gives Club's move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_get_hint(const struct othello_match *match, othello_move *out);

/**
 * Asks what `tier` would play for the side to move, as a request that can be answered in the background.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_get_hint_request(const struct othello_match *match,
                                             othello_tier tier,
                                             struct othello_request *out);

/**
 * Undoes the last move of either side, with any automatic pass that followed it.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_undo(struct othello_match *match);

/**
 * Plays the last undone move again. `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_redo(struct othello_match *match, struct othello_events *events);

/**
 * Returns to a person's last decision: undoes that disc, and every reply and pass since.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_take_back(struct othello_match *match);

/**
 * Ends the game as a loss for `color`. It cannot be undone. `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_resign(struct othello_match *match, othello_color color, struct othello_events *events);

/**
 * Charges the side to move for the time since the last tick. `now` is in milliseconds from any
 * fixed moment. The first tick starts the clocks; without clocks, or in a pause, a tick does nothing.
 * A move, undo or redo without a tick of its own before it gets `OTHELLO_ERROR_NEEDS_TICK`. The tick that starts
 * the clocks serves a person, but not the computer. Tick as often as the clocks are drawn, too.
 * `events` may be null, and is empty unless the mover has now lost on time.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_tick(struct othello_match *match, uint64_t now, struct othello_events *events);

/**
 * Ticks, then stops the clocks. Until they resume, moves, undo and redo are refused. `events` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_pause(struct othello_match *match, uint64_t now, struct othello_events *events);

/**
 * Runs the clocks, if there are any, from `now`, and charges nobody for the time since the last
 * tick. `now` may count from a new moment, so this is also the call after a load.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_match_resume(struct othello_match *match, uint64_t now);

/**
 * Everything that an app draws.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_get_state(const struct othello_match *match, struct othello_match_state *out);

/**
 * Writes the state as the JSON that every language has for it, in about 2 KB. A build without the feature
 * `json` gets `OTHELLO_ERROR_UNSUPPORTED`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_format_state(const struct othello_match *match,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

/**
 * Writes the moves so far as a transcript, without passes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_format_transcript(const struct othello_match *match,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *needed);

/**
 * A new match. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_new(const struct othello_match_options *options, struct othello_match **out);

/**
 * The daily game of a date. It allows no undo, redo or take back, and keeps its date past midnight.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_new_daily(const struct othello_date *date,
                                      othello_passes passes,
                                      struct othello_match **out);

/**
 * A new match with the same players, rules and set-up and the next seed, or another try at a daily game.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_new_rematch(const struct othello_match *match, struct othello_match **out);

/**
 * A copy, undone moves included.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_clone(const struct othello_match *match, struct othello_match **out);

/**
 * A copy of the moves so far, for a review. It knows those that were dealt.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_copy_game(const struct othello_match *match, struct othello_game **out);

/**
 * The match so far as a record, with the computer's name, the result, and the tags `Termination`,
 * `TimeControl`, `Handicap` and `Dealt` where they apply.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_match_copy_record(const struct othello_match *match, struct othello_record **out);

/**
 * Frees a match. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_match_free(struct othello_match *match);

/**
 * Writes the whole match in the saved format, which is versioned and has a checksum.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_format(const struct othello_match *match, char *buffer, size_t capacity, size_t *needed);

/**
 * Reads what `othello_match_format` wrote.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_match_parse(const char *text, struct othello_match **out);

/**
 * Writes the saved format to a file, all at once or not at all.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_save(const struct othello_match *match, const char *path);

/**
 * Reads a file that `othello_match_save` wrote.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_match_load(const char *path, struct othello_match **out);

/**
 * Whether this is the daily game to carry on with on `today`, rather than start that day's. It must be
 * unfinished, and either today's, or yesterday's with a move by the player and a win that would still count.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_resumes_for(const struct othello_match *match,
                                        const struct othello_streak *streak,
                                        const struct othello_date *today,
                                        bool *out);

/**
 * Applies `othello_match_resumes_for` to a game that is on the board. Today's game stays when it is over too, and
 * so does an earlier one that was last played today, or is unfinished and was played in the last five minutes.
 * Times are in seconds since 1970. `last_played`, which may be null, is when the game last changed.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_match_get_daily_standing(const struct othello_match *match,
                                               const struct othello_streak *streak,
                                               int64_t now,
                                               const int64_t *last_played,
                                               struct othello_daily_standing *out);

/**
 * Writes the name of the last named opening that the game has reached, such as `Tiger`, by any order
 * of moves and under any symmetry. The text is empty if there is none.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_game_get_opening(const struct othello_game *game, char *buffer, size_t capacity, size_t *needed);

/**
 * Writes the key of an opening, such as `rose-bill`, which never changes. `term` is its English name.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_opening_get_id(const char *term, char *buffer, size_t capacity, size_t *needed);

/**
 * The book that comes with the engine. A build without it gets `OTHELLO_ERROR_UNSUPPORTED`.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_book_new(struct othello_book **out);

/**
 * Reads a book of ours or of Edax. Any other file, or a damaged one, gets `OTHELLO_ERROR_SAVE_DAMAGED`.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_book_load(const char *path, struct othello_book **out);

/**
 * `othello_book_load` for a file's bytes, which it copies.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_book_from_bytes(const void *bytes, size_t size, struct othello_book **out);

/**
 * Frees a book. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_book_free(struct othello_book *book);

/**
 * Every legal move, best first, or none if the book lacks the position. Edax's books score only the better moves.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_book_get_moves(const struct othello_book *book,
                                     const struct othello_position *position,
                                     struct othello_book_move *moves,
                                     size_t capacity,
                                     size_t *count);

/**
 * A move within half a disc of the best, which the seed picks, or `OTHELLO_NONE` if the book lacks the position.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_book_choose(const struct othello_book *book,
                                  const struct othello_position *position,
                                  uint64_t seed,
                                  othello_move *out);

/**
 * The puzzle of a position. One without exactly one winning move gets `OTHELLO_ERROR_NOT_A_PUZZLE`,
 * and one with too many or too few empty squares `OTHELLO_ERROR_INVALID_ARGUMENT`.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_puzzle_from_position(const struct othello_position *position, struct othello_puzzle *out);

/**
 * A puzzle from the engine's own games. It depends only on these three numbers, on every platform.
 * An ending is also the same in every release.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_puzzle_from_seed(uint64_t seed,
                                       uint32_t least_empties,
                                       uint32_t most_empties,
                                       struct othello_puzzle *out);

/**
 * The puzzle of a day, the same for everyone.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_puzzle_from_date(const struct othello_date *date, struct othello_puzzle *out);

/**
 * The puzzles among a game's positions, in the order of play. There is at most one for each number
 * of empty squares.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_puzzle_find(const struct othello_game *game,
                                  uint32_t least_empties,
                                  uint32_t most_empties,
                                  struct othello_puzzle *puzzles,
                                  size_t capacity,
                                  size_t *count);

/**
 * Checks a solver's answers. `game` starts at a puzzle's position, and has the moves of both sides.
 * Every move that keeps the win is right, whether or not the solution has it.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_puzzle_check(const struct othello_game *game, struct othello_attempt *out);

/**
 * A reader of a copy of `size` bytes. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_reader_new(const void *bytes,
                                 size_t size,
                                 const struct othello_reader_options *options,
                                 struct othello_reader **out);

/**
 * A reader of a file of any size, which stays open until the reader is freed. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_reader_open(const char *path,
                                  const struct othello_reader_options *options,
                                  struct othello_reader **out);

/**
 * A reader of `path_count` files and folders, one after another and each file in its own format. A folder
 * stands for the game files in and below it, in the order of their names. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_reader_open_all(const char *const *paths,
                                      size_t path_count,
                                      const struct othello_reader_options *options,
                                      struct othello_reader **out);

/**
 * Writes the path of the file that the last record or error came from. It is empty for bytes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_reader_get_path(const struct othello_reader *reader,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

/**
 * Frees a reader. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_reader_free(struct othello_reader *reader);

/**
 * The next record, or null at the end. A bad record gives an error and, unlike other failures,
 * moves the reader on: call again for the record after it. `othello_error_get_fields` says where it is bad.
 *
 * Ownership: the caller frees `*out`. Threads: exclusive.
 */
othello_error othello_reader_next(struct othello_reader *reader, struct othello_record **out);

/**
 * How far it has come. Before the first record, this reads ahead to learn the format.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_reader_get_state(struct othello_reader *reader, struct othello_reader_state *out);

/**
 * A record of a copy of `game`, without players or tags. A finished game gets its result.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_record_new(const struct othello_game *game, struct othello_record **out);

/**
 * How many of the first moves were dealt: the number in the tag Dealt, or else 8 if the tag Variant names XOT.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_dealt_moves(const struct othello_record *record, uint32_t *out);

/**
 * Reads text that holds exactly one record, in any text format.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_record_parse(const char *text, struct othello_record **out);

/**
 * A copy.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_record_clone(const struct othello_record *record, struct othello_record **out);

/**
 * Frees a record. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_record_free(struct othello_record *record);

/**
 * Writes the record as a file of its own, in a text format.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_format(const struct othello_record *record,
                                    othello_file_format format,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *needed);

/**
 * A copy of the start and the moves, which knows those that were dealt.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_record_copy_game(const struct othello_record *record, struct othello_game **out);

/**
 * Writes who played `color`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_player(const struct othello_record *record,
                                        othello_color color,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *needed);

/**
 * Names a player.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_record_set_player(struct othello_record *record, othello_color color, const char *name);

/**
 * The stated result.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_result(const struct othello_record *record, struct othello_record_result *out);

/**
 * Writes the stated result, such as `34-30`, `B+3` or `W+`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_format_result(const struct othello_record *record,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *needed);

/**
 * Writes a warning to show with the record, such as that its finished board contradicts the stated winner, or
 * else nothing.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_note(const struct othello_record *record,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

/**
 * States a result, such as `34-30`, `B+4`, `W+` or `draw`. Empty text removes it.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_record_set_result(struct othello_record *record, const char *result);

/**
 * The scores that an OBF file lists for the last position.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_scores(const struct othello_record *record,
                                        struct othello_scored_move *scores,
                                        size_t capacity,
                                        size_t *count);

/**
 * How many tags it has.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_tag_count(const struct othello_record *record, size_t *out);

/**
 * Writes the name of a tag. They count from 0, in the file's order.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_tag_name(const struct othello_record *record,
                                          size_t index,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *needed);

/**
 * Writes the value of a tag. In every format they have the names of PGN, such as `Event` and `Date`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_tag(const struct othello_record *record,
                                     const char *name,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *needed);

/**
 * Adds or replaces a tag. An empty value removes it.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_record_set_tag(struct othello_record *record, const char *name, const char *value);

/**
 * Writes the comment on the move at index `ply` of `othello_game_get_moves`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_record_get_comment(const struct othello_record *record,
                                         size_t ply,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

/**
 * Comments on the move at index `ply`. An empty comment removes it.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_record_set_comment(struct othello_record *record, size_t ply, const char *comment);

/**
 * Reviews a game on this thread. `options` may be null. A review that is stopped succeeds,
 * with the game's last moves only.
 *
 * Ownership: the caller frees `*out`. Threads: exclusive.
 */
othello_error othello_review_new(struct othello_searcher *searcher,
                                 const struct othello_game *game,
                                 const struct othello_review_options *options,
                                 struct othello_review **out);

/**
 * A hint with its line and reasons, as a review of one move: the best in `position`. Without a limit of time, the
 * same position and options always give the same hint. `options` may be null. A finished game gets
 * `OTHELLO_ERROR_GAME_OVER`, and a stop `OTHELLO_ERROR_CANCELLED`.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_review_new_hint(const struct othello_position *position,
                                      const struct othello_review_options *options,
                                      struct othello_review **out);

/**
 * Frees a review. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_review_free(struct othello_review *review);

/**
 * False if the review was stopped.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_review_is_complete(const struct othello_review *review, bool *out);

/**
 * The moves reviewed, passes included, in the order of play.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_review_get_moves(const struct othello_review *review,
                                       struct othello_move_review *moves,
                                       size_t capacity,
                                       size_t *count);

/**
 * The points of a graph: Black's score before the first move reviewed, and after each.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_review_get_black_scores(const struct othello_review *review,
                                              float *scores,
                                              size_t capacity,
                                              size_t *count);

/**
 * How one side played.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_review_get_side(const struct othello_review *review,
                                      othello_color color,
                                      struct othello_side_review *out);

/**
 * The verdict on the move at this index of `othello_review_get_moves` and its reasons in its language,
 * with ~ before an estimate.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_review_get_comment(const struct othello_review *review,
                                         size_t index,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

/**
 * A copy of the record that was reviewed, with marks, comments and the better lines, to write as
 * PGN or SGF. A record of another game gets `OTHELLO_ERROR_OTHER_GAME`.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_review_annotate(const struct othello_review *review,
                                      const struct othello_record *record,
                                      struct othello_record **out);

/**
 * The share of the points, from 0 to 1, that tournament players take with this score and this many squares empty.
 *
 * Ownership: borrowed. Threads: any.
 */
othello_error othello_score_get_win_chance(float score, uint32_t empties, float *out);

/**
 * A searcher. `options` may be null.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_searcher_new(const struct othello_searcher_options *options, struct othello_searcher **out);

/**
 * Frees a searcher. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_searcher_free(struct othello_searcher *searcher);

/**
 * What it was built with.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_searcher_get_info(const struct othello_searcher *searcher, struct othello_searcher_info *out);

/**
 * Forgets all earlier searches.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_searcher_clear(struct othello_searcher *searcher);

/**
 * The best move within the limits of `options`. If that is null, the position is solved exactly.
 * A search that is stopped succeeds, with its best result so far.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_searcher_search(struct othello_searcher *searcher,
                                      const struct othello_position *position,
                                      const struct othello_search_options *options,
                                      struct othello_search_result *out);

/**
 * One result for each legal move, best first; none if the game is over. The limits are for the
 * whole call, and `options` may be null. A short array is refused before any search.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_searcher_analyse(struct othello_searcher *searcher,
                                       const struct othello_position *position,
                                       const struct othello_search_options *options,
                                       struct othello_search_result *results,
                                       size_t capacity,
                                       size_t *count);

/**
 * The static score: the margin in discs that the evaluation expects for the side to move, without
 * looking ahead. A blocked side passes first, and a finished game has its true margin.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_searcher_evaluate(const struct othello_searcher *searcher,
                                        const struct othello_position *position,
                                        float *out);

/**
 * A streak with no wins.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_streak_new(struct othello_streak **out);

/**
 * Frees a streak. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_streak_free(struct othello_streak *streak);

/**
 * The streak as it stands on `today`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_streak_get_state(const struct othello_streak *streak,
                                       const struct othello_date *today,
                                       struct othello_streak_state *out);

/**
 * Records a finished daily game under its own date. Doing so twice does no harm. `change` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_streak_record_match(struct othello_streak *streak,
                                          const struct othello_match *match,
                                          othello_streak_change *change);

/**
 * Records a result that is taken on trust, such as one from `othello_daily_verify`. `change` may be null.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_streak_record_verdict(struct othello_streak *streak,
                                            const struct othello_date *date,
                                            othello_verdict verdict,
                                            othello_streak_change *change);

/**
 * Writes the streak in the saved format, which is versioned and has a checksum.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_streak_format(const struct othello_streak *streak, char *buffer, size_t capacity, size_t *needed);

/**
 * Reads what `othello_streak_format` wrote.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_streak_parse(const char *text, struct othello_streak **out);

/**
 * Writes the saved format to a file, all at once or not at all.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_streak_save(const struct othello_streak *streak, const char *path);

/**
 * Reads a file that `othello_streak_save` wrote.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_streak_load(const char *path, struct othello_streak **out);

/**
 * Starts to answer a copy of `request` on a new thread, and returns at once. Without threads, as
 * in WebAssembly, the error is `OTHELLO_ERROR_UNSUPPORTED`.
 *
 * Ownership: the caller frees `*out`. Threads: shared.
 */
othello_error othello_thinking_new(const struct othello_request *request, struct othello_thinking **out);

/**
 * Cancels, waits the moment that the thread needs to stop, and frees. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_thinking_free(struct othello_thinking *thinking);

/**
 * What is being answered, for `othello_match_accept`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_get_request(const struct othello_thinking *thinking, struct othello_request *out);

/**
 * The move, or `OTHELLO_NONE` while it is thinking or paused. It never blocks.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_poll(const struct othello_thinking *thinking, othello_move *out);

/**
 * Blocks until there is a move. While paused, that is until another thread resumes or cancels.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_wait(const struct othello_thinking *thinking, othello_move *out);

/**
 * Like `othello_thinking_wait`, but gives up with `OTHELLO_NONE` after a time.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_wait_for(const struct othello_thinking *thinking,
                                        uint32_t milliseconds,
                                        othello_move *out);

/**
 * Puts the thread to sleep and holds back the answer. Pausing does not change the move.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_pause(const struct othello_thinking *thinking);

/**
 * Carries on after a pause.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_resume(const struct othello_thinking *thinking);

/**
 * Whether it has been paused and not resumed.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_is_paused(const struct othello_thinking *thinking, bool *out);

/**
 * Stops for good and returns at once. Polling and waiting then give `OTHELLO_ERROR_CANCELLED`.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_cancel(const struct othello_thinking *thinking);

/**
 * How many seconds it has thought, pauses left out.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_thinking_get_elapsed(const struct othello_thinking *thinking, double *out);

/**
 * A writer with no records.
 *
 * Ownership: the caller frees `*out`. Threads: any.
 */
othello_error othello_writer_new(othello_file_format format, struct othello_writer **out);

/**
 * Frees a writer. Null is ignored.
 *
 * Ownership: taken. Threads: exclusive.
 */
void othello_writer_free(struct othello_writer *writer);

/**
 * Adds a copy of a record. If the format cannot hold its game, more records may still follow.
 *
 * Ownership: borrowed. Threads: exclusive.
 */
othello_error othello_writer_add(struct othello_writer *writer, const struct othello_record *record);

/**
 * Writes what the format does not keep, such as `the players (12 records)`; empty if it keeps all.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_writer_format_omissions(const struct othello_writer *writer,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *needed);

/**
 * The bytes of the file, with no NUL added. WTHOR keeps names in lists of their own, which only
 * `othello_writer_save` writes.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_writer_get_bytes(const struct othello_writer *writer,
                                       void *bytes,
                                       size_t capacity,
                                       size_t *count);

/**
 * Writes the file, all at once or not at all. New WTHOR names go to lists beside it.
 *
 * Ownership: borrowed. Threads: shared.
 */
othello_error othello_writer_save(const struct othello_writer *writer, const char *path);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* OTHELLO_H */
