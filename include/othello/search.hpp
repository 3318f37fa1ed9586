// Part of othello.hpp: best moves and scores.

#ifndef OTHELLO_SEARCH_HPP
#define OTHELLO_SEARCH_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "callbacks.hpp"
#include "rules.hpp"

namespace othello {

using SearchResult = othello_search_result;
using Update = othello_update;

/// A search ends at the first of these that it meets. With none, it solves the position.
struct Limits {
    std::optional<std::uint32_t> depth{};
    std::optional<std::uint64_t> nodes{};
    std::optional<std::chrono::milliseconds> time{};
    bool win_draw_loss = false;
    /// An exception from it stops the search, and is thrown on.
    std::function<void(const SearchResult &)> on_progress{};
    /// After this long, the search finishes the stage that it is in.
    std::optional<std::chrono::milliseconds> soft_time{};
    /// The mover's time on a game clock, and what each move adds. The engine decides what to spend.
    std::optional<std::chrono::milliseconds> remaining{};
    std::chrono::milliseconds increment{};
    /// Asked every few thousand positions. True ends the search, with its best result so far.
    std::function<bool()> should_stop{};
    /// Gets the rows of an `Analysis` as they change.
    std::function<void(const Update &)> on_update{};
};

namespace detail {

// In C, 0 is no limit. Here a limit that has run down to 0 is still a limit.
template <class Options, class Given> Options limited_by(const Given &limits) {
    auto options = defaults<Options>();
    if (limits.depth) options.depth = std::max<std::uint32_t>(*limits.depth, 1);
    if (limits.nodes) options.nodes = std::max<std::uint64_t>(*limits.nodes, 1);
    if (limits.time) options.milliseconds = milliseconds(*limits.time, 1);
    return options;
}

template <class Work> std::invoke_result_t<Work, othello_search_options *> within(const Limits &limits, Work work) {
    auto options = limited_by<othello_search_options>(limits);
    options.win_draw_loss = limits.win_draw_loss;
    if (limits.soft_time) options.soft_milliseconds = milliseconds(*limits.soft_time, 1);
    options.has_clock = limits.remaining.has_value();
    if (limits.remaining) options.remaining_milliseconds = milliseconds(*limits.remaining, 0);
    options.increment_milliseconds = milliseconds(limits.increment, 0);
    if (options.increment_milliseconds > 0 && !limits.remaining) {
        throw Error(OTHELLO_ERROR_INVALID_ARGUMENT, "an increment needs the remaining time");
    }
    Watcher<SearchResult> watcher(limits.should_stop, limits.on_progress);
    struct Context {
        Watcher<SearchResult> &watcher;
        const Limits &limits;
    } context{watcher, limits};
    options.context = &context;
    options.should_stop = [](void *at) {
        return Watcher<SearchResult>::should_stop(&static_cast<Context *>(at)->watcher);
    };
    if (limits.on_progress) {
        options.on_progress = [](void *at, const SearchResult *result) {
            Watcher<SearchResult>::report(&static_cast<Context *>(at)->watcher, result);
        };
    }
    if (limits.on_update) {
        options.on_update = [](void *at, const Update *update) {
            auto &self = *static_cast<Context *>(at);
            self.watcher.guard([&] { self.limits.on_update(*update); });
        };
    }
    auto found = work(&options);
    watcher.rethrow();
    return found;
}

} // namespace detail

struct Searcher : detail::Owner<othello_searcher, othello_searcher_free> {
    using Owner::Owner;
    explicit Searcher(const othello_searcher_options &options = defaults<othello_searcher_options>())
        : Owner(make(othello_searcher_new, &options)) {}

    othello_searcher_info info() const {
        return detail::value<othello_searcher_info>(othello_searcher_get_info, get());
    }
    void clear() { check(othello_searcher_clear(get())); }
    float evaluate(const Position &position) const {
        return detail::value<float>(othello_searcher_evaluate, get(), &position);
    }
    SearchResult solve(const Position &position) { return search(position, {}); }
    SearchResult search(const Position &position, const Limits &limits) {
        return detail::within(limits, [&](auto *options) {
            return detail::value<SearchResult>(othello_searcher_search, get(), &position, options);
        });
    }
    std::vector<SearchResult> analyse(const Position &position, const Limits &limits) {
        return detail::within(limits, [&](auto *options) {
            return detail::array<SearchResult>(othello_searcher_analyse, get(), &position, options);
        });
    }
};

/// Scores all the moves of positions and keeps its work, in memory or in the book at a path.
struct Analysis : detail::Owner<othello_analysis, othello_analysis_free> {
    using Owner::Owner;
    explicit Analysis(const othello_searcher_options &options = defaults<othello_searcher_options>())
        : Owner(make(othello_analysis_new, &options)) {}
    static Analysis open(const std::string &path,
                         const othello_searcher_options &options = defaults<othello_searcher_options>()) {
        return Analysis(make(othello_analysis_open, detail::c_str(path), &options));
    }

    std::vector<SearchResult> run(const Position &position, const Limits &limits) {
        return detail::within(limits, [&](auto *options) {
            return detail::array<SearchResult>(othello_analysis_run, get(), &position, options);
        });
    }
    /// Of `callbacks`, only the functions may be set.
    SearchResult solve(const Position &position, const Limits &callbacks = {}) {
        return detail::within(callbacks, [&](auto *options) {
            return detail::value<SearchResult>(othello_analysis_solve, get(), &position, options);
        });
    }
    std::vector<SearchResult> known(const Position &position) const {
        return detail::array<SearchResult>(othello_analysis_get_known, get(), &position);
    }
};

} // namespace othello

#endif // OTHELLO_SEARCH_HPP
