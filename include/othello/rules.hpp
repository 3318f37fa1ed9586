// Part of othello.hpp: moves, positions and games.

#ifndef OTHELLO_RULES_HPP
#define OTHELLO_RULES_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "calls.hpp"

namespace othello {

using Move = othello_move;
using Outcome = othello_outcome;

enum class Color : othello_color { black = OTHELLO_BLACK, white = OTHELLO_WHITE };

enum class Symmetry : othello_symmetry {
    identity = OTHELLO_SYMMETRY_IDENTITY,
    rotate_90 = OTHELLO_SYMMETRY_ROTATE_90,
    rotate_180 = OTHELLO_SYMMETRY_ROTATE_180,
    rotate_270 = OTHELLO_SYMMETRY_ROTATE_270,
    flip_horizontal = OTHELLO_SYMMETRY_FLIP_HORIZONTAL,
    flip_vertical = OTHELLO_SYMMETRY_FLIP_VERTICAL,
    flip_diagonal = OTHELLO_SYMMETRY_FLIP_DIAGONAL,
    flip_anti_diagonal = OTHELLO_SYMMETRY_FLIP_ANTI_DIAGONAL,
};

namespace detail {

inline std::optional<Move> any_move(Move move) { return move == OTHELLO_NONE ? std::nullopt : std::optional(move); }

} // namespace detail

inline Move parse_move(const std::string &text) { return detail::value<Move>(othello_move_parse, detail::c_str(text)); }
inline std::string move_name(Move move) { return detail::text(othello_move_format, move); }
inline Move transform_move(Move move, Symmetry symmetry) {
    return detail::value<Move>(othello_move_transform, move, detail::number(symmetry));
}
inline Symmetry invert(Symmetry symmetry) {
    return Symmetry{detail::value<othello_symmetry>(othello_symmetry_invert, detail::number(symmetry))};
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

    [[nodiscard]] Position transform(Symmetry symmetry) const {
        Position turned = *this;
        check(othello_position_transform(&turned, detail::number(symmetry)));
        return turned;
    }
    Symmetry canonical_symmetry() const {
        return Symmetry{detail::value<othello_symmetry>(othello_position_get_canonical_symmetry, this)};
    }

    friend bool operator==(const Position &a, const Position &b) {
        return a.black == b.black && a.white == b.white && a.turn == b.turn;
    }
    friend bool operator!=(const Position &a, const Position &b) { return !(a == b); }
};

struct Game : detail::Owner<othello_game, othello_game_free> {
    using Owner::Owner;
    explicit Game(const Position &start = {}) : Owner(make(othello_game_new, &start)) {}
    explicit Game(const std::string &transcript, const Position &start = {})
        : Owner(make(othello_game_parse, &start, detail::c_str(transcript))) {}

    Game clone() const { return Game(make(othello_game_clone, get())); }
    Position start() const { return detail::value<othello_position>(othello_game_get_start, get()); }
    Position position() const { return detail::value<othello_position>(othello_game_get_position, get()); }
    std::vector<Move> moves() const { return detail::array<Move>(othello_game_get_moves, get()); }
    std::vector<Move> undone_moves() const { return detail::array<Move>(othello_game_get_undone_moves, get()); }
    std::string transcript() const { return detail::text(othello_game_format, get()); }
    /// The name of its opening, or empty text.
    std::string opening() const { return detail::text(othello_game_get_opening, get()); }
    /// Returns the discs that the move flipped.
    std::uint64_t play(Move move) { return detail::value<std::uint64_t>(othello_game_play, get(), move); }
    std::uint64_t play_after_any_pass(Move move) {
        return detail::value<std::uint64_t>(othello_game_play_after_any_pass, get(), move);
    }
    Move undo() { return detail::value<Move>(othello_game_undo, get()); }
    Move redo() { return detail::value<Move>(othello_game_redo, get()); }
};

} // namespace othello

#endif // OTHELLO_RULES_HPP
