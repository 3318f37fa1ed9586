// Part of othello.hpp: the daily game and its streak.

#ifndef OTHELLO_DAILY_HPP
#define OTHELLO_DAILY_HPP

#include <cstdint>
#include <optional>
#include <string>

#include "matches.hpp"

namespace othello {

inline othello_daily daily_game(const Date &date) { return detail::value<othello_daily>(othello_daily_get, &date); }
inline Move daily_reply(const Date &date, const Position &position) {
    return detail::value<Move>(othello_daily_reply, &date, &position);
}
inline othello_daily_result verify_daily(const Date &date, const std::string &transcript) {
    return detail::value<othello_daily_result>(othello_daily_verify, &date, detail::c_str(transcript));
}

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
    othello_streak_change record(const Date &date, othello_verdict verdict) {
        return detail::value<othello_streak_change>(othello_streak_record_verdict, get(), &date, verdict);
    }
};

/// Whether `match` is the daily game to carry on with on `today`.
inline bool resumes_for(const Match &match, const Streak &streak, const Date &today) {
    return detail::value<bool>(othello_match_resumes_for, match.get(), streak.get(), &today);
}
/// Times are in seconds since 1970.
inline othello_daily_standing daily_standing(const Match &match, const Streak &streak, std::int64_t now,
                                             std::optional<std::int64_t> last_played = {}) {
    return detail::value<othello_daily_standing>(othello_match_get_daily_standing, match.get(), streak.get(), now,
                                                 last_played ? &*last_played : nullptr);
}

} // namespace othello

#endif // OTHELLO_DAILY_HPP
