// Part of othello.hpp: tiers, levels and their thinking.

#ifndef OTHELLO_OPPONENTS_HPP
#define OTHELLO_OPPONENTS_HPP

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "callbacks.hpp"
#include "rules.hpp"

namespace othello {

using Request = othello_request;

enum class Tier : othello_tier {
    beginner = OTHELLO_TIER_BEGINNER,
    casual = OTHELLO_TIER_CASUAL,
    club = OTHELLO_TIER_CLUB,
    strong = OTHELLO_TIER_STRONG,
    master = OTHELLO_TIER_MASTER,
};

/// One of the twenty levels, which are taken wherever a tier is.
inline Tier level(int number) {
    if (number < 1 || number > 20) throw Error(OTHELLO_ERROR_INVALID_ARGUMENT, "expected a level from 1 to 20");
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
inline std::string tier_alias(Tier tier) { return detail::text(othello_tier_format_alias, detail::number(tier)); }
inline std::uint32_t tier_version(Tier tier) {
    return detail::value<std::uint32_t>(othello_tier_get_version, detail::number(tier));
}
inline bool is_available(Tier tier) { return detail::value<bool>(othello_tier_is_available, detail::number(tier)); }

inline Move choose(Tier tier, const Position &position, std::uint64_t seed = 0) {
    return detail::value<Move>(othello_tier_choose, detail::number(tier), &position, seed);
}

/// Thinks on this thread. Once `should_stop` returns true, it throws `OTHELLO_ERROR_CANCELLED`.
inline Move answer_request(const Request &request, std::function<bool()> should_stop = {}) {
    using Watcher = detail::Watcher<Move>;
    Watcher watcher(std::move(should_stop));
    Move move = OTHELLO_NONE;
    const othello_error error = othello_request_answer(&request, Watcher::should_stop, &watcher, &move);
    watcher.rethrow();
    check(error);
    return move;
}

/// Destroying it cancels it.
struct Thinking : detail::Owner<othello_thinking, othello_thinking_free> {
    using Owner::Owner;
    explicit Thinking(const Request &request) : Owner(make(othello_thinking_new, &request)) {}

    Request request() const { return detail::value<Request>(othello_thinking_get_request, get()); }
    bool is_paused() const { return detail::value<bool>(othello_thinking_is_paused, get()); }
    std::chrono::duration<double> elapsed() const {
        return std::chrono::duration<double>(detail::value<double>(othello_thinking_get_elapsed, get()));
    }
    std::optional<Move> poll() const { return detail::any_move(detail::value<Move>(othello_thinking_poll, get())); }
    Move wait() const { return detail::value<Move>(othello_thinking_wait, get()); }
    std::optional<Move> wait_for(std::chrono::milliseconds time) const {
        return detail::any_move(detail::value<Move>(othello_thinking_wait_for, get(), detail::milliseconds(time, 0)));
    }
    void pause() const { check(othello_thinking_pause(get())); }
    void resume() const { check(othello_thinking_resume(get())); }
    void cancel() const { check(othello_thinking_cancel(get())); }
};

} // namespace othello

#endif // OTHELLO_OPPONENTS_HPP
