// The tests of othello.hpp. They write their files in the current folder.

#include <othello.hpp>

#include "check.h"

using namespace othello;
using namespace std::literals;

static_assert(std::is_nothrow_move_constructible_v<Match> && !std::is_copy_constructible_v<Match>);
static_assert(std::is_trivially_copyable_v<Position>);

template <class Work> static othello_error error_of(Work work) {
    try {
        work();
        return OTHELLO_OK;
    } catch (const Error &error) {
        CHECK(error.what()[0] != '\0');
        return error.code();
    }
}

static void rules() {
    const Position start;
    CHECK(start.flips(F5) == bit(E5) && (start.legal_mask() & bit(F5)) && start.safe_discs(Color::black) == 0);
    CHECK(start.play(F5) != start && Position(start.to_string()) == start && !start.outcome());
    CHECK(error_of([&] { (void)start.play(A1); }) == OTHELLO_ERROR_FLIPS_NOTHING);
    CHECK(error_of([] { Game(std::string("f5\0d6", 5)); }) == OTHELLO_ERROR_PARSE);
    CHECK(tier_name(parse_tier("expert")) == "Master" && move_name(choose(Tier::master, Position(ENDING))) == "a7");
    CHECK(start.legal_moves().size() == 4 && Game(BLOCKED).position().must_pass());
    CHECK(Game(WIPE_OUT).position().outcome()->scores[0] == 64);

    Game game;
    CHECK(game.moves().empty() && game.play(parse_move("f5")) == bit(E5));
    const Game copy = game.clone();
    CHECK(game.undo() == F5 && copy.transcript() == "f5" && game.redo() == F5);
    Game moved = std::move(game);
    // NOLINTNEXTLINE(bugprone-use-after-move): that must be an error, not a crash.
    CHECK(moved.moves() == std::vector<Move>{F5} && error_of([&] { game.undo(); }) == OTHELLO_ERROR_NULL);
}

static void matches() {
    Match match = Match::against(Tier::club, Color::black, 5);
    CHECK(!match.request() && match.play(F5).size() == 2);
    const Request request = *match.request();
    const Thinking thinking(request);
    thinking.pause();
    CHECK(!thinking.poll() && !thinking.wait_for(-1ms));
    thinking.resume();
    CHECK(match.accept(request, thinking.wait())[0].square == choose(Tier::club, request.position, 5));
    thinking.cancel();
    CHECK(error_of([&] { thinking.wait(); }) == OTHELLO_ERROR_CANCELLED);

    match.undo();
    match.redo();
    match.save("wrapper-match.txt");
    match.take_back();
    CHECK(Match::load("wrapper-match.txt").state().move_count == 2 && match.rematch().state().seed == 6);
    CHECK(Match::parse(match.clone().to_string()).state().can_redo);
}

static void daily() {
    const Date date = parse_date("2027-01-01");
    Match match = Match::daily(date);
    while (!match.position().is_game_over()) {
        match.request() ? match.play_computer() : match.play(choose(Tier::beginner, match.position()));
    }
    Streak streak;
    CHECK(verify_daily(date, match.game().transcript()).verdict == OTHELLO_VERDICT_LOSS);
    CHECK(streak.record(match) == OTHELLO_STREAK_NOT_A_WIN);
    CHECK(streak.record(date, OTHELLO_VERDICT_WIN) == OTHELLO_STREAK_STARTED);
    streak.save("wrapper-streak.txt");
    CHECK(Streak::parse(Streak::load("wrapper-streak.txt").to_string()).state(date).current == 1);
    CHECK(today().year >= 2020);
    const Match unplayed = Match::daily(date);
    CHECK(resumes_for(unplayed, Streak(), date) && !resumes_for(unplayed, Streak(), {2027, 1, 2}));
    CHECK(daily_standing(unplayed, streak, 1798761600).stays && !daily_standing(unplayed, streak, 1798848000, 0).stays);
}

static Searcher small_searcher() {
    auto options = defaults<othello_searcher_options>();
    options.hash_bytes = 1 << 20;
    return Searcher(options);
}

static void search() {
    Searcher searcher = small_searcher();
    const Position ending(ENDING);
    CHECK(searcher.solve(ending).score == -10 && searcher.analyse(ending, {}).back().best_move == D1);
    searcher.clear();

    // The start cannot be solved, so these end only if their limit arrives.
    Canceller canceller;
    Limits limits[5];
    limits[0].depth = 0;
    limits[1].nodes = 0;
    limits[2].time = 0ms;
    limits[3].should_stop = std::ref(canceller);
    limits[3].on_progress = [&](const SearchResult &) { canceller.cancel(); };
    limits[4].on_progress = [](const SearchResult &) { throw Error(-7, "from the callback"); };
    for (int i = 0; i < 5; i++) CHECK(error_of([&] { searcher.search({}, limits[i]); }) == (i < 4 ? OTHELLO_OK : -7));

    Limits timed[3];
    timed[0].remaining = 0ms;
    timed[1].soft_time = 0ms;
    timed[2].increment = 1s;
    CHECK(searcher.search({}, timed[0]).best_move != OTHELLO_NONE && searcher.analyse({}, timed[1]).size() == 4);
    CHECK(error_of([&] { searcher.search({}, timed[2]); }) == OTHELLO_ERROR_INVALID_ARGUMENT);
    CHECK(searcher.evaluate(Game(WIPE_OUT).position()) == -64);

    const Review review(searcher, Game("d1", ending));
    CHECK(review.is_complete() && review.moves()[0].best == A7 && review.side(Color::black).total_loss == 26);
    CHECK(review.black_scores() == std::vector<float>({-10, -36}));
}

static void records() {
    Record record{Game(WIPE_OUT)};
    record.set_player(Color::white, "Club");
    record.set_tag("Event", "Test");
    CHECK(Record::parse(record.to_string(OTHELLO_FILE_SGF)).tag("Event") == "Test");

    Writer writer(OTHELLO_FILE_PGN);
    writer.add(record);
    writer.save("wrapper.pgn");
    CHECK(writer.omissions().empty() && writer.bytes().at(0) == '[');
    CHECK(Reader::open("wrapper.pgn").next()->player(Color::white) == "Club");
    CHECK(Reader::open_all({"wrapper.pgn"}).next()->tag("Event") == "Test");

    Reader reader = Reader::from_bytes("f5a1\ne6f4\n");
    CHECK(error_of([&] { reader.next(); }) == OTHELLO_ERROR_FLIPS_NOTHING);
    CHECK(reader.next()->game().transcript() == "e6f4" && !reader.next());
}

static void levels_and_clocks() {
    auto options = defaults<othello_match_options>();
    options.white = OTHELLO_LEVEL(4);
    options.milliseconds = 1000;
    Match match(options);
    match.resume(0);
    CHECK(error_of([&] { match.play_as(Color::white, F5, 50); }) == parse_error("out_of_turn"));
    CHECK(match.tick(100).empty() && match.play_as(Color::black, F5, 400).size() == 2 && match.pause(500).empty());
    CHECK(match.state().milliseconds_left[0] == 600 && match.state().milliseconds_left[1] == 900);
    CHECK(match.resign(Color::black).size() == 1 && match.state().outcome.winner == OTHELLO_WHITE);
    CHECK(match.state_json().find(R"("computer":"level 4")") != std::string::npos);
    CHECK(Record(match).player(Color::white) == tier_name(level(4)));
    CHECK(rating(suggest_level({{options.white, OTHELLO_VERDICT_LOSS}})) < rating(level(4)));
    CHECK(error_of([] { level(21); }) == OTHELLO_ERROR_INVALID_ARGUMENT);
}

static void versions() {
    const std::string parts = std::to_string(OTHELLO_VERSION_MAJOR) + '.' + std::to_string(OTHELLO_VERSION_MINOR) +
                              '.' + std::to_string(OTHELLO_VERSION_PATCH);
    CHECK(library_version() == OTHELLO_VERSION && library_version().rfind(parts, 0) == 0);
#if !OTHELLO_VERSION_AT_LEAST(0, 0, 99) ||                                                                             \
    OTHELLO_VERSION_AT_LEAST(OTHELLO_VERSION_MAJOR, OTHELLO_VERSION_MINOR, 99) ||                                      \
    !OTHELLO_VERSION_AT_LEAST(OTHELLO_VERSION_MAJOR, OTHELLO_VERSION_MINOR, OTHELLO_VERSION_PATCH)
#error "versions compare wrongly"
#endif
    CHECK(error_message(OTHELLO_ERROR_OCCUPIED) == "the square has a disc");
    CHECK(tier_alias(Tier::club) == "Advanced" && tier_version(Tier::club) == 1 && is_available(Tier::master));
}

static void symmetries_and_histories() {
    const Position ending(ENDING);
    const Position turned = ending.transform(Symmetry::rotate_90);
    CHECK(transform_move(A1, Symmetry::rotate_90) == H1 && turned.transform(invert(Symmetry::rotate_90)) == ending);
    CHECK(turned != ending &&
          turned.transform(turned.canonical_symmetry()) == ending.transform(ending.canonical_symmetry()));

    Game game(BLOCKED);
    const Move square = game.position().play(OTHELLO_PASS).legal_moves().at(0);
    game.play_after_any_pass(square);
    CHECK(game.undo() == square && game.undo() == OTHELLO_PASS && game.start() == Position());
    CHECK(game.undone_moves() == std::vector<Move>({OTHELLO_PASS, square}));
    auto options = defaults<othello_match_options>();
    options.game = game.get();
    CHECK(Match(options).transcript() == BLOCKED);
    options.handicap = 1;
    CHECK(error_of([&] { Match{options}; }) == OTHELLO_ERROR_OTHER_START);
}

static void an_error_says_where() try {
    Game("f5d6a1").undo();
    CHECK(false);
} catch (const Error &error) {
    CHECK(error.name() == "flips_nothing" && error.fields().square == A1 && error.fields().move_number == 3);
}

static void dates() {
    const Date date = date_from_unix_time(1798761600);
    CHECK(date_name(add_days(date, -1)) == "2026-12-31" && days_since(parse_date("2027-02-01"), date) == 31);
    const othello_daily game = daily_game(date);
    CHECK(game.color == Match::daily(date).state().person);
    CHECK(daily_reply(date, Position(ENDING)) == choose(Tier{game.tier}, Position(ENDING), game.seed));
}

static void stopping() {
    const Request request = Match::against(Tier::club, Color::black).hint_request(Tier::master);
    CHECK(answer_request(request) == choose(Tier::master, {}, request.seed));
    const Request slow{Game("f5d6c3d3c4f4f6f3e6e7d7c5").position(), 0, OTHELLO_TIER_MASTER};
    CHECK(error_of([&] { answer_request(slow, [] { return true; }); }) == OTHELLO_ERROR_CANCELLED);
    CHECK(error_of([&] { answer_request(slow, []() -> bool { throw Error(-7, "from the callback"); }); }) == -7);
    const Thinking thinking(request);
    thinking.pause();
    CHECK(thinking.is_paused() && thinking.request().tier == OTHELLO_TIER_MASTER && thinking.elapsed() >= 0s);

    Searcher searcher = small_searcher();
    Limits limits;
    limits.should_stop = [] { return true; };
    CHECK(searcher.search({}, limits).accuracy == OTHELLO_ACCURACY_ESTIMATE &&
          searcher.info().kernel == library_kernel());
}

static void coaching() {
    Searcher searcher = small_searcher();
    const Game game(WIPE_OUT);
    std::vector<std::uint32_t> remaining;
    ReviewOptions options;
    options.depth = 2;
    options.dealt_moves = 2;
    options.on_move = [&](const othello_move_review &, std::uint32_t left) { remaining.push_back(left); };
    const Review review(searcher, game, options);
    CHECK(remaining.size() == 9 && remaining.back() == 0 && review.moves()[1].is_dealt && !review.moves()[2].is_dealt);
    CHECK(review.moves()[7].grade == OTHELLO_GRADE_BLUNDER && review.comment(7).rfind("Blunder: b4", 0) == 0);
    CHECK(review.side(Color::white).accuracy < review.side(Color::black).accuracy);
    CHECK(review.annotate(Record(game)).comment(7) == review.comment(7));

    Canceller canceller;
    options.should_stop = std::ref(canceller);
    options.on_move = [&](const othello_move_review &, std::uint32_t) { canceller.cancel(); };
    CHECK(!Review(searcher, game, options).is_complete() && canceller.is_cancelled());
    options.should_stop = {};
    options.on_move = [](const othello_move_review &, std::uint32_t) { throw Error(-7, "from the callback"); };
    CHECK(error_of([&] { Review(searcher, game, options); }) == -7);
    options.preset = OTHELLO_PRESET_QUICK;
    CHECK(error_of([&] { Review(searcher, game, options); }) == OTHELLO_ERROR_INVALID_ARGUMENT);

    ReviewOptions unsolved;
    unsolved.depth = 1;
    unsolved.exact_from = 0;
    CHECK(!Review::hint(Position(ENDING), unsolved).moves().at(0).is_exact);
    CHECK(Review::hint(Position(ENDING)).moves().at(0).line[0] == A7);
}

static void puzzles() {
    const Puzzle puzzle = Puzzle::from_seed(7, 8, 10);
    const std::vector<Move> solution = puzzle.solution_moves();
    CHECK(puzzle.check(solution).is_solved && puzzle.check({solution[0]}).reply == solution[1]);
    CHECK(Puzzle::from_position(puzzle.position).solution_moves() == solution);
    Game game(puzzle.position);
    game.play(solution[0]);
    CHECK(Puzzle::find(game, 2, 20).at(0).solution_moves() == solution && Puzzle::find(Game(), 2, 20).empty());
    CHECK(Puzzle::from_date({2027, 1, 4}).margin > 0);
}

static void record_details() {
    Record record = Record::parse("[Variant \"xot\"] 1. d3 c3 2. e6 e3 3. c4 f6 4. d2 c5");
    const Record copy = record.clone();
    record.set_result("W+4");
    record.set_comment(1, "diagonal");
    CHECK(record.result().black_margin == -4 && record.result_text() == "30-34" && !copy.result().is_stated);
    CHECK(record.comment(1) == "diagonal" && record.tag_names().at(0) == "Variant" && record.dealt_moves() == 8);
    Record won{Game(WIPE_OUT)};
    won.set_result("W+");
    CHECK(!won.note().empty() && Record::parse(ENDING "; A7:-10;").scores().at(0).score == -10);

    CHECK(file_format_name(parse_file_format("WTB")) == "wthor" && file_extension(OTHELLO_FILE_WTHOR) == "wtb");
    Reader reader = Reader::open("wrapper.pgn");
    CHECK(reader.next() && reader.state().format == OTHELLO_FILE_PGN && reader.path() == "wrapper.pgn");
}

static void openings() {
    const Book book;
    const Position opened = Position().play(F5);
    CHECK(Game("f5d6c3d3c4").opening() == "Tiger" && Game().opening().empty());
    CHECK(book.moves(opened).size() == 3 && book.choose(opened, 7).value() != book.moves(opened).back().mv);
    CHECK(!book.choose(Position(ENDING)));
    const auto without_positions = "othello-book\1\0\0\0\0\0\0\0\xd4\x18\xbf\x38"sv;
    CHECK(Book::from_bytes(without_positions).moves(opened).empty());
    CHECK(error_of([] { Book::load("wrapper.pgn"); }) == OTHELLO_ERROR_SAVE_DAMAGED);

    Analysis analysis;
    Limits limits{3};
    std::uint32_t updated = 0;
    limits.on_update = [&](const Update &update) { updated = update.row_count; };
    CHECK(analysis.run(opened, limits).size() == 3 && updated == 3 && analysis.known(opened).at(0).error > 0);
    CHECK(analysis.solve(Position(ENDING)).score == -10);
}

int main() try {
    versions();
    an_error_says_where();
    rules();
    matches();
    levels_and_clocks();
    daily();
    search();
    records();
    record_details();
    symmetries_and_histories();
    dates();
    stopping();
    coaching();
    puzzles();
    openings();
    puts("The C++ tests pass.");
} catch (const Error &error) {
    fprintf(stderr, "thrown: %s\n", error.what());
    return EXIT_FAILURE;
}
