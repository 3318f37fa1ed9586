// Part of othello.hpp: where and why a game was lost.

#ifndef OTHELLO_REVIEW_HPP
#define OTHELLO_REVIEW_HPP

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "records.hpp"
#include "search.hpp"

namespace othello {

/// How hard a review looks: by a preset, or by limits for each search. An exception from a callback
/// stops the review, and is thrown on.
struct ReviewOptions {
    othello_preset preset = OTHELLO_PRESET_DEFAULT;
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint32_t> depth{};
    std::optional<std::uint64_t> nodes{};
    /// Solves each position with at most this many empty squares, whatever the limits.
    std::optional<std::int32_t> exact_from{};
    /// Reviews only the moves played with at most this many empty squares.
    std::uint32_t from_empties = 64;
    /// How many of the first moves are charged to nobody. By default, those that the game's record or match dealt.
    std::optional<std::uint32_t> dealt_moves{};
    /// Gets each verdict, last move first, and how many are still to come.
    std::function<void(const othello_move_review &, std::uint32_t)> on_move{};
    std::function<bool()> should_stop{};
    /// The language of reasons, comments and annotations, as for `text`. Empty is English.
    std::string language{};
};

/// A colour, grade, idea, tier, level, opening or error, from its English name, in `ja`, `zh` or the language of a
/// file.
inline std::string text(const std::string &term, const std::string &language) {
    return detail::text(othello_language_get_text, detail::c_str(language), detail::c_str(term));
}
inline std::string opening_id(const std::string &name) {
    return detail::text(othello_opening_get_id, detail::c_str(name));
}
inline float win_chance(float score, std::uint32_t empties) {
    return detail::value<float>(othello_score_get_win_chance, score, empties);
}

struct Review : detail::Owner<othello_review, othello_review_free> {
    using Owner::Owner;
    Review(Searcher &searcher, const Game &game, const ReviewOptions &options = {})
        : Review(watched(options, othello_review_new, searcher.get(), game.get())) {}

    /// A review of one move: the best in `position`.
    static Review hint(const Position &position, const ReviewOptions &options = {}) {
        return watched(options, othello_review_new_hint, &position);
    }

    bool is_complete() const { return detail::value<bool>(othello_review_is_complete, get()); }
    std::vector<othello_move_review> moves() const {
        return detail::array<othello_move_review>(othello_review_get_moves, get());
    }
    std::vector<float> black_scores() const { return detail::array<float>(othello_review_get_black_scores, get()); }
    othello_side_review side(Color color) const {
        return detail::value<othello_side_review>(othello_review_get_side, get(), detail::number(color));
    }
    /// `index` counts in `moves()`.
    std::string comment(std::size_t index) const { return detail::text(othello_review_get_comment, get(), index); }
    Record annotate(const Record &record) const {
        return Record(detail::value<othello_record *>(othello_review_annotate, get(), record.get()));
    }

  private:
    template <class Function, class... Inputs>
    static Review watched(const ReviewOptions &given, Function function, Inputs... inputs) {
        auto options = detail::limited_by<othello_review_options>(given);
        options.preset = given.preset;
        if (!given.language.empty()) options.language = detail::c_str(given.language);
        if (given.dealt_moves) options.dealt_moves = *given.dealt_moves == 0 ? OTHELLO_NONE : *given.dealt_moves;
        if (given.exact_from) options.exact_from = *given.exact_from == 0 ? OTHELLO_NONE : *given.exact_from;
        if (given.from_empties == 0) throw Error(OTHELLO_ERROR_INVALID_ARGUMENT, "from_empties must be at least 1");
        options.from_empties = given.from_empties;
        using Watcher = detail::Watcher<othello_move_review, std::uint32_t>;
        Watcher watcher(given.should_stop, given.on_move);
        options.context = &watcher;
        options.should_stop = Watcher::should_stop;
        options.on_move = Watcher::report;
        othello_review *handle = nullptr;
        const othello_error error = function(inputs..., &options, &handle);
        Review review(handle);
        watcher.rethrow();
        check(error);
        return review;
    }
};

} // namespace othello

#endif // OTHELLO_REVIEW_HPP
