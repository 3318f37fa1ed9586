// Part of othello.hpp: days of the calendar, in UTC.

#ifndef OTHELLO_DATES_HPP
#define OTHELLO_DATES_HPP

#include <chrono>
#include <cstdint>
#include <string>

#include "calls.hpp"

namespace othello {

using Date = othello_date;

inline Date parse_date(const std::string &text) { return detail::value<Date>(othello_date_parse, detail::c_str(text)); }
inline std::string date_name(const Date &date) { return detail::text(othello_date_format, &date); }
inline Date date_from_unix_time(std::int64_t seconds) {
    return detail::value<Date>(othello_date_from_unix_time, seconds);
}

/// The UTC date by the system clock.
inline Date today() {
    using Clock = std::chrono::system_clock;
    return date_from_unix_time(Clock::to_time_t(Clock::now()));
}

[[nodiscard]] inline Date add_days(Date date, std::int32_t days) {
    check(othello_date_add_days(&date, days));
    return date;
}
inline std::int32_t days_since(const Date &date, const Date &earlier) {
    return detail::value<std::int32_t>(othello_date_get_days_since, &date, &earlier);
}

} // namespace othello

#endif // OTHELLO_DATES_HPP
