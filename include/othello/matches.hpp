// Part of othello.hpp: a game between people, tiers and levels.

#ifndef OTHELLO_MATCHES_HPP
#define OTHELLO_MATCHES_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dates.hpp"
#include "opponents.hpp"

namespace othello {

using Event = othello_event;

struct Match : detail::Owner<othello_match, othello_match_free> {
    using Owner::Owner;
    explicit Match(const othello_match_options &options) : Owner(make(othello_match_new, &options)) {}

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
    /// The state as the JSON that every language has for it.
    std::string state_json() const { return detail::text(othello_match_format_state, get()); }
    Position position() const { return state().position; }
    Game game() const { return Game(detail::value<othello_game *>(othello_match_copy_game, get())); }
    std::string transcript() const { return detail::text(othello_match_format_transcript, get()); }
    Move hint() const { return detail::value<Move>(othello_match_get_hint, get()); }
    Request hint_request(Tier tier) const {
        return detail::value<Request>(othello_match_get_hint_request, get(), detail::number(tier));
    }

    /// The thinking to be done, if it is the computer's turn.
    std::optional<Request> request() const {
        if (state().status != OTHELLO_STATUS_COMPUTER_TO_MOVE) return std::nullopt;
        return detail::value<Request>(othello_match_get_request, get());
    }

    std::vector<Event> play(Move move) { return advance(othello_match_play, move); }
    /// For a server: checks the turn, runs the clock to `now` and plays.
    std::vector<Event> play_as(Color color, Move move, std::uint64_t now) {
        return advance(othello_match_play_as, detail::number(color), move, now);
    }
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
        const auto events = detail::value<othello_events>(function, get(), inputs...);
        return {events.items, events.items + events.count};
    }
};

} // namespace othello

#endif // OTHELLO_MATCHES_HPP
