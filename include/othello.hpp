// othello for C++17: owning types over othello.h, with exceptions for errors. MIT OR Apache-2.0.
//
// Each method is the C function of the same name, which othello.h documents. Const methods may run
// on several threads at once. Owners move and do not copy; `get()` lends the handle to a C function.

#ifndef OTHELLO_HPP
#define OTHELLO_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "othello.h"

namespace othello {

using Move = othello_move;
using Date = othello_date;
using Event = othello_event;
using Outcome = othello_outcome;
using Request = othello_request;
using SearchResult = othello_search_result;

enum class Color : othello_color { black = OTHELLO_BLACK, white = OTHELLO_WHITE };

enum class Tier : othello_tier {
    beginner = OTHELLO_TIER_BEGINNER,
    casual = OTHELLO_TIER_CASUAL,
    club = OTHELLO_TIER_CLUB,
    strong = OTHELLO_TIER_STRONG,
    master = OTHELLO_TIER_MASTER,
};

/// A failed call. `code()` is an `OTHELLO_ERROR_` number, and `what()` has the particulars.
class Error : public std::runtime_error {
  public:
    Error(othello_error code, const char *detail) : std::runtime_error(detail), code_(code) {}
    othello_error code() const noexcept { return code_; }

  private:
    othello_error code_;
};

/// Throws for the failure of a C function.
inline void check(othello_error error) {
    if (error != OTHELLO_OK) throw Error(error, othello_error_get_detail());
}

/// An option struct with its size set and every default.
template <class Options> Options defaults() {
    Options options{};
    options.size = sizeof options;
    return options;
}

namespace detail {

// These three call a C function whose last arguments are its output.
template <class T, class Function, class... Inputs> T value(Function function, Inputs... inputs) {
    T out{};
    check(function(inputs..., &out));
    return out;
}

template <class T, class Function, class... Inputs> std::vector<T> array(Function function, Inputs... inputs) {
    std::size_t count = 0;
    const othello_error error = function(inputs..., nullptr, 0, &count);
    if (error != OTHELLO_ERROR_SHORT_BUFFER) check(error);
    std::vector<T> items(count);
    check(function(inputs..., items.data(), items.size(), &count));
    return items;
}

template <class Function, class... Inputs> std::string text(Function function, Inputs... inputs) {
    const std::vector<char> bytes = array<char>(function, inputs...);
    return {bytes.begin(), bytes.end() - 1};
}

// C would silently drop what follows a NUL.
inline const char *c_str(const std::string &text) {
    if (text.find('\0') != std::string::npos) throw Error(OTHELLO_ERROR_PARSE, "the text holds a NUL");
    return text.c_str();
}

template <class Enum> std::int32_t number(Enum value) { return static_cast<std::int32_t>(value); }

inline std::optional<Move> any_move(Move move) { return move == OTHELLO_NONE ? std::nullopt : std::optional(move); }

inline std::vector<Event> events(const othello_events &list) { return {list.items, list.items + list.count}; }

template <class T, void (*Free)(T *)> class Owner {
  public:
    /// Takes over a handle from the C API.
    explicit Owner(T *handle) noexcept : handle_(handle) {}
    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }

  protected:
    template <class Function, class... Inputs> static T *make(Function function, Inputs... inputs) {
        return value<T *>(function, inputs...);
    }

  private:
    struct Deleter {
        void operator()(T *handle) const noexcept { Free(handle); }
    };
    std::unique_ptr<T, Deleter> handle_;
};

// No exception may cross the library, so one from a callback stops the search and is thrown after it.
struct Watcher {
    std::function<void(const SearchResult &)> on_progress;
    std::exception_ptr thrown;

    void attach(othello_search_options &options) {
        if (!on_progress) return;
        options.context = this;
        options.should_stop = [](void *self) { return static_cast<Watcher *>(self)->thrown != nullptr; };
        options.on_progress = [](void *context, const SearchResult *result) {
            auto *self = static_cast<Watcher *>(context);
            try {
                if (!self->thrown) self->on_progress(*result);
            } catch (...) {
                self->thrown = std::current_exception();
            }
        };
    }
};

inline std::uint32_t milliseconds(std::chrono::milliseconds time, std::int64_t least) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(time.count(), least, UINT32_MAX));
}

} // namespace detail

inline Move parse_move(const std::string &text) { return detail::value<Move>(othello_move_parse, detail::c_str(text)); }
inline std::string move_name(Move move) { return detail::text(othello_move_format, move); }
/// One of the twenty levels, which are taken wherever a tier is.
inline Tier level(int number) {
    if (number < 1 || number > 20) throw Error(OTHELLO_ERROR_OUT_OF_RANGE, "expected a level from 1 to 20");
    return Tier{OTHELLO_LEVEL(number)};
}
inline std::uint32_t rating(Tier tier) {
    return detail::value<std::uint32_t>(othello_tier_get_rating, detail::number(tier));
}
inline Tier suggest_level(const std::vector<othello_past_game> &games) {
    return Tier{detail::value<othello_tier>(othello_level_suggest, games.data(), games.size())};
}
inline Tier parse_tier(const std::string &text) {
    return Tier{detail::value<othello_tier>(othello_tier_parse, detail::c_str(text))};
}
inline std::string tier_name(Tier tier) { return detail::text(othello_tier_format, detail::number(tier)); }
inline Date parse_date(const std::string &text) { return detail::value<Date>(othello_date_parse, detail::c_str(text)); }

/// The UTC date by the system clock.
inline Date today() {
    using Clock = std::chrono::system_clock;
    return detail::value<Date>(othello_date_from_unix_time, Clock::to_time_t(Clock::now()));
}

inline othello_daily_result verify_daily(const Date &date, const std::string &transcript) {
    return detail::value<othello_daily_result>(othello_daily_verify, &date, detail::c_str(transcript));
}

/// A plain value. By default it is the standard start.
struct Position : othello_position {
    Position() : Position(detail::value<othello_position>(othello_position_init)) {}
    Position(const othello_position &position) : othello_position(position) {}
    explicit Position(const std::string &text)
        : Position(detail::value<othello_position>(othello_position_parse, detail::c_str(text))) {}

    std::string to_string() const { return detail::text(othello_position_format, this); }
    std::uint64_t legal_mask() const { return detail::value<std::uint64_t>(othello_position_get_legal_mask, this); }
    std::vector<Move> legal_moves() const { return detail::array<Move>(othello_position_get_legal_moves, this); }
    std::uint64_t flips(Move move) const {
        return detail::value<std::uint64_t>(othello_position_get_flips, this, move);
    }
    std::uint64_t safe_discs(Color color) const {
        return detail::value<std::uint64_t>(othello_position_get_safe_discs, this, detail::number(color));
    }
    bool must_pass() const { return detail::value<bool>(othello_position_must_pass, this); }
    bool is_game_over() const { return detail::value<bool>(othello_position_is_game_over, this); }

    std::optional<Outcome> outcome() const {
        if (!is_game_over()) return std::nullopt;
        return detail::value<Outcome>(othello_position_get_outcome, this);
    }

    /// The position after a move.
    [[nodiscard]] Position play(Move move) const {
        Position next = *this;
        check(othello_position_play(&next, move));
        return next;
    }

    friend bool operator==(const Position &a, const Position &b) {
        return a.black == b.black && a.white == b.white && a.turn == b.turn;
    }
    friend bool operator!=(const Position &a, const Position &b) { return !(a == b); }
};

inline Move choose(Tier tier, const Position &position, std::uint64_t seed = 0) {
    return detail::value<Move>(othello_tier_choose, detail::number(tier), &position, seed);
}

struct Game : detail::Owner<othello_game, othello_game_free> {
    using Owner::Owner;
    explicit Game(const Position &start = {}) : Owner(make(othello_game_new, &start)) {}
    explicit Game(const std::string &transcript, const Position &start = {})
        : Owner(make(othello_game_parse, &start, detail::c_str(transcript))) {}

    Game clone() const { return Game(make(othello_game_clone, get())); }
    Position position() const { return detail::value<othello_position>(othello_game_get_position, get()); }
    std::vector<Move> moves() const { return detail::array<Move>(othello_game_get_moves, get()); }
    std::string transcript() const { return detail::text(othello_game_format, get()); }
    /// Returns the discs that the move flipped.
    std::uint64_t play(Move move) { return detail::value<std::uint64_t>(othello_game_play, get(), move); }
    Move undo() { return detail::value<Move>(othello_game_undo, get()); }
    Move redo() { return detail::value<Move>(othello_game_redo, get()); }
};

struct Match : detail::Owner<othello_match, othello_match_free> {
    using Owner::Owner;
    explicit Match(const othello_match_options &options) : Owner(make(othello_match_new, &options)) {}
    Match(const othello_match_options &options, const othello_set_up &set_up)
        : Owner(make(othello_match_new_set_up, nullptr, &options, &set_up)) {}

    /// A person who plays `color` against `tier`.
    static Match against(Tier tier, Color color, std::uint64_t seed = 0) {
        auto options = defaults<othello_match_options>();
        (color == Color::black ? options.white : options.black) = detail::number(tier);
        options.seed = seed;
        return Match(options);
    }
    static Match daily(const Date &date, othello_passes passes = OTHELLO_PASSES_AUTOMATIC) {
        return Match(make(othello_match_new_daily, &date, passes));
    }
    static Match parse(const std::string &saved) { return Match(make(othello_match_parse, detail::c_str(saved))); }
    static Match load(const std::string &path) { return Match(make(othello_match_load, detail::c_str(path))); }

    Match clone() const { return Match(make(othello_match_clone, get())); }
    Match rematch() const { return Match(make(othello_match_new_rematch, get())); }
    std::string to_string() const { return detail::text(othello_match_format, get()); }
    void save(const std::string &path) const { check(othello_match_save(get(), detail::c_str(path))); }
    othello_match_state state() const { return detail::value<othello_match_state>(othello_match_get_state, get()); }
    othello_match_details details() const {
        return detail::value<othello_match_details>(othello_match_get_details, get());
    }
    std::optional<Outcome> outcome() const {
        if (state().status != OTHELLO_STATUS_OVER) return std::nullopt;
        return detail::value<Outcome>(othello_match_get_outcome, get());
    }
    Position position() const { return state().position; }
    Game game() const { return Game(detail::value<othello_game *>(othello_match_copy_game, get())); }
    bool resumes_on(const Date &date) const { return detail::value<bool>(othello_match_resumes_on, get(), &date); }
    Move hint() const { return detail::value<Move>(othello_match_get_hint, get()); }

    /// The thinking to be done, if it is the computer's turn.
    std::optional<Request> request() const {
        if (state().status != OTHELLO_STATUS_COMPUTER_TO_MOVE) return std::nullopt;
        return detail::value<Request>(othello_match_get_request, get());
    }

    std::vector<Event> play(Move move) { return advance(othello_match_play, move); }
    std::vector<Event> play_computer() { return advance(othello_match_play_computer); }
    std::vector<Event> accept(const Request &request, Move move) {
        return advance(othello_match_accept, &request, move);
    }
    std::vector<Event> redo() { return advance(othello_match_redo); }
    void undo() { check(othello_match_undo(get())); }
    void take_back() { check(othello_match_take_back(get())); }
    std::vector<Event> resign(Color color) { return advance(othello_match_resign, detail::number(color)); }

    /// `now` is in milliseconds from any fixed moment.
    std::vector<Event> tick(std::uint64_t now) { return advance(othello_match_tick, now); }
    std::vector<Event> pause(std::uint64_t now) { return advance(othello_match_pause, now); }
    void resume(std::uint64_t now) { check(othello_match_resume(get(), now)); }

  private:
    template <class Function, class... Inputs> std::vector<Event> advance(Function function, Inputs... inputs) {
        return detail::events(detail::value<othello_events>(function, get(), inputs...));
    }
};

/// Destroying it cancels it.
struct Thinking : detail::Owner<othello_thinking, othello_thinking_free> {
    using Owner::Owner;
    explicit Thinking(const Request &request) : Owner(make(othello_thinking_new, &request)) {}

    std::optional<Move> poll() const { return detail::any_move(detail::value<Move>(othello_thinking_poll, get())); }
    Move wait() const { return detail::value<Move>(othello_thinking_wait, get()); }
    std::optional<Move> wait_for(std::chrono::milliseconds time) const {
        return detail::any_move(detail::value<Move>(othello_thinking_wait_for, get(), detail::milliseconds(time, 0)));
    }
    void pause() const { check(othello_thinking_pause(get())); }
    void resume() const { check(othello_thinking_resume(get())); }
    void cancel() const { check(othello_thinking_cancel(get())); }
};

struct Streak : detail::Owner<othello_streak, othello_streak_free> {
    using Owner::Owner;
    Streak() : Owner(make(othello_streak_new)) {}
    static Streak parse(const std::string &saved) { return Streak(make(othello_streak_parse, detail::c_str(saved))); }
    static Streak load(const std::string &path) { return Streak(make(othello_streak_load, detail::c_str(path))); }

    std::string to_string() const { return detail::text(othello_streak_format, get()); }
    void save(const std::string &path) const { check(othello_streak_save(get(), detail::c_str(path))); }
    othello_streak_state state(const Date &date) const {
        return detail::value<othello_streak_state>(othello_streak_get_state, get(), &date);
    }
    othello_streak_change record(const Match &match) {
        return detail::value<othello_streak_change>(othello_streak_record_match, get(), match.get());
    }
};

struct Canceller : detail::Owner<othello_canceller, othello_canceller_free> {
    using Owner::Owner;
    Canceller() : Owner(make(othello_canceller_new)) {}
    void cancel() const { check(othello_canceller_cancel(get())); }
};

/// A search ends at the first of these that it meets. With none, it solves the position.
struct Limits {
    std::optional<std::uint32_t> depth{};
    std::optional<std::uint64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    bool win_draw_loss = false;
    const Canceller *canceller = nullptr;
    /// An exception from it stops the search, and is thrown on.
    std::function<void(const SearchResult &)> on_progress{};
    /// After this long, the search finishes the stage that it is in.
    std::optional<std::chrono::milliseconds> soft_time{};
    /// The mover's time on a game clock, and what each move adds. The engine decides what to spend.
    std::optional<std::chrono::milliseconds> remaining{};
    std::chrono::milliseconds increment{};
};

struct Searcher : detail::Owner<othello_searcher, othello_searcher_free> {
    using Owner::Owner;
    explicit Searcher(const othello_searcher_options &options = defaults<othello_searcher_options>())
        : Owner(make(othello_searcher_new, &options)) {}

    void clear() { check(othello_searcher_clear(get())); }
    float evaluate(const Position &position) const {
        return detail::value<float>(othello_searcher_evaluate, get(), &position);
    }
    SearchResult solve(const Position &position) { return search(position, {}); }
    SearchResult search(const Position &position, const Limits &limits) {
        return within(limits, [&](auto *options, auto *time) {
            return detail::value<SearchResult>(othello_searcher_search_timed, get(), &position, options, time);
        });
    }
    std::vector<SearchResult> analyse(const Position &position, const Limits &limits) {
        return within(limits, [&](auto *options, auto *time) {
            return detail::array<SearchResult>(othello_searcher_analyse_timed, get(), &position, options, time);
        });
    }

  private:
    template <class Work>
    static std::invoke_result_t<Work, othello_search_options *, othello_time_options *> within(const Limits &limits,
                                                                                               Work work) {
        // In C, 0 is no limit. Here a limit that has run down to 0 is still a limit.
        auto options = defaults<othello_search_options>();
        if (limits.depth) options.depth = std::max<std::uint32_t>(*limits.depth, 1);
        if (limits.nodes) options.nodes = std::max<std::uint64_t>(*limits.nodes, 1);
        if (limits.time) options.milliseconds = detail::milliseconds(*limits.time, 1);
        if (limits.canceller) options.canceller = limits.canceller->get();
        options.win_draw_loss = limits.win_draw_loss;
        auto time = defaults<othello_time_options>();
        if (limits.soft_time) time.soft_milliseconds = detail::milliseconds(*limits.soft_time, 1);
        if (limits.remaining) time.remaining_milliseconds = detail::milliseconds(*limits.remaining, 1);
        time.increment_milliseconds = detail::milliseconds(limits.increment, 0);
        if (time.increment_milliseconds > 0 && !limits.remaining) {
            throw Error(OTHELLO_ERROR_OUT_OF_RANGE, "an increment needs the remaining time");
        }
        detail::Watcher watcher{limits.on_progress, nullptr};
        watcher.attach(options);
        auto found = work(&options, limits.soft_time || limits.remaining ? &time : nullptr);
        if (watcher.thrown) std::rethrow_exception(watcher.thrown);
        return found;
    }
};

struct Review : detail::Owner<othello_review, othello_review_free> {
    using Owner::Owner;
    Review(Searcher &searcher, const Game &game,
           const othello_review_options &options = defaults<othello_review_options>())
        : Owner(make(othello_review_new, searcher.get(), game.get(), &options)) {}

    bool is_complete() const { return detail::value<bool>(othello_review_is_complete, get()); }
    std::vector<othello_move_review> moves() const {
        return detail::array<othello_move_review>(othello_review_get_moves, get());
    }
    std::vector<float> black_scores() const { return detail::array<float>(othello_review_get_black_scores, get()); }
    othello_side_review side(Color color) const {
        return detail::value<othello_side_review>(othello_review_get_side, get(), detail::number(color));
    }
};

struct Record : detail::Owner<othello_record, othello_record_free> {
    using Owner::Owner;
    explicit Record(const Match &match) : Owner(make(othello_match_copy_record, match.get())) {}
    explicit Record(const Game &game) : Owner(make(othello_record_new, game.get())) {}
    static Record parse(const std::string &text) { return Record(make(othello_record_parse, detail::c_str(text))); }

    std::string to_string(othello_file_format format) const {
        return detail::text(othello_record_format, get(), format);
    }
    Game game() const { return Game(detail::value<othello_game *>(othello_record_copy_game, get())); }
    std::string player(Color color) const {
        return detail::text(othello_record_get_player, get(), detail::number(color));
    }
    std::string tag(const std::string &name) const {
        return detail::text(othello_record_get_tag, get(), detail::c_str(name));
    }
    void set_player(Color color, const std::string &name) {
        check(othello_record_set_player(get(), detail::number(color), detail::c_str(name)));
    }
    void set_tag(const std::string &name, const std::string &text) {
        check(othello_record_set_tag(get(), detail::c_str(name), detail::c_str(text)));
    }
};

struct Reader : detail::Owner<othello_reader, othello_reader_free> {
    using Owner::Owner;
    static Reader open(const std::string &path, const othello_reader_options *options = nullptr) {
        return Reader(make(othello_reader_open, detail::c_str(path), options));
    }
    /// Files and folders, one after another.
    static Reader open_all(const std::vector<std::string> &paths, const othello_reader_options *options = nullptr) {
        std::vector<const char *> texts;
        for (const std::string &path : paths) {
            texts.push_back(detail::c_str(path));
        }
        return Reader(make(othello_reader_open_all, texts.data(), texts.size(), options));
    }
    static Reader from_bytes(std::string_view bytes, const othello_reader_options *options = nullptr) {
        return Reader(make(othello_reader_new, bytes.data(), bytes.size(), options));
    }

    /// Empty at the end. A bad record throws, and the next call reads the one after it.
    std::optional<Record> next() {
        auto *record = detail::value<othello_record *>(othello_reader_next, get());
        return record ? std::optional<Record>(std::in_place, record) : std::nullopt;
    }
};

struct Writer : detail::Owner<othello_writer, othello_writer_free> {
    using Owner::Owner;
    explicit Writer(othello_file_format format) : Owner(make(othello_writer_new, format)) {}

    void add(const Record &record) { check(othello_writer_add(get(), record.get())); }
    std::string omissions() const { return detail::text(othello_writer_format_omissions, get()); }
    std::vector<std::uint8_t> bytes() const { return detail::array<std::uint8_t>(othello_writer_get_bytes, get()); }
    void save(const std::string &path) const { check(othello_writer_save(get(), detail::c_str(path))); }
};

} // namespace othello

#endif // OTHELLO_HPP
