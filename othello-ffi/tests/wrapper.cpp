// The tests of othello.hpp. They write their files in the current folder.

#include <othello.hpp>

#include "check.h"

using namespace othello;
using namespace std::chrono_literals;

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
    check(othello_streak_record_verdict(streak.get(), &date, OTHELLO_VERDICT_WIN, nullptr));
    streak.save("wrapper-streak.txt");
    CHECK(Streak::parse(Streak::load("wrapper-streak.txt").to_string()).state(date).current == 1);
    CHECK(today().year >= 2020);
    CHECK(Match::daily({2027, 1, 1}).resumes_on({2027, 1, 1}) && !Match::daily({2027, 1, 1}).resumes_on({2027, 1, 2}));
}

static void search() {
    auto small = defaults<othello_searcher_options>();
    small.hash_bytes = 1 << 20;
    Searcher searcher(small);
    const Position ending(ENDING);
    CHECK(searcher.solve(ending).score == -10 && searcher.analyse(ending, {}).back().best_move == D1);
    searcher.clear();

    // The start cannot be solved, so these end only if their limit arrives.
    Canceller canceller;
    Limits limits[5];
    limits[0].depth = 0;
    limits[1].nodes = 0;
    limits[2].time = 0ms;
    limits[3].canceller = &canceller;
    limits[3].on_progress = [&](const SearchResult &) { canceller.cancel(); };
    limits[4].on_progress = [](const SearchResult &) { throw Error(-7, "from the callback"); };
    for (int i = 0; i < 5; i++) CHECK(error_of([&] { searcher.search({}, limits[i]); }) == (i < 4 ? OTHELLO_OK : -7));

    Limits timed[3];
    timed[0].remaining = 0ms;
    timed[1].soft_time = 0ms;
    timed[2].increment = 1s;
    CHECK(searcher.search({}, timed[0]).best_move != OTHELLO_NONE && searcher.analyse({}, timed[1]).size() == 4);
    CHECK(error_of([&] { searcher.search({}, timed[2]); }) == OTHELLO_ERROR_OUT_OF_RANGE);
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
    auto set_up = defaults<othello_set_up>();
    options.white = OTHELLO_LEVEL(4);
    set_up.milliseconds = 1000;
    Match match(options, set_up);
    match.resume(0);
    CHECK(match.tick(100).empty() && match.pause(400).empty() && match.details().milliseconds_left[0] == 600);
    CHECK(!match.outcome() && match.resign(Color::black).size() == 1 && match.outcome()->winner == OTHELLO_WHITE);
    CHECK(Record(match).player(Color::white) == tier_name(level(4)));
    CHECK(rating(suggest_level({{options.white, OTHELLO_VERDICT_LOSS}})) < rating(level(4)));
    CHECK(error_of([] { level(21); }) == OTHELLO_ERROR_OUT_OF_RANGE);
}

int main() {
    rules();
    matches();
    levels_and_clocks();
    daily();
    search();
    records();
    puts("The C++ tests pass.");
}
