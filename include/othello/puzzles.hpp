// Part of othello.hpp: positions in which one move is right.

#ifndef OTHELLO_PUZZLES_HPP
#define OTHELLO_PUZZLES_HPP

#include <cstdint>
#include <vector>

#include "dates.hpp"
#include "rules.hpp"

namespace othello {

/// A plain value.
struct Puzzle : othello_puzzle {
    Puzzle(const othello_puzzle &puzzle) : othello_puzzle(puzzle) {}

    static Puzzle from_position(const Position &position) {
        return detail::value<othello_puzzle>(othello_puzzle_from_position, &position);
    }
    static Puzzle from_seed(std::uint64_t seed, std::uint32_t least_empties, std::uint32_t most_empties) {
        return detail::value<othello_puzzle>(othello_puzzle_from_seed, seed, least_empties, most_empties);
    }
    static Puzzle from_date(const Date &date) { return detail::value<othello_puzzle>(othello_puzzle_from_date, &date); }
    static std::vector<Puzzle> find(const Game &game, std::uint32_t least_empties, std::uint32_t most_empties) {
        // Asking for the size first would solve each position twice. A board has 64 squares to be empty.
        std::vector<othello_puzzle> found(64);
        found.resize(detail::value<std::size_t>(othello_puzzle_find, game.get(), least_empties, most_empties,
                                                found.data(), found.size()));
        return {found.begin(), found.end()};
    }

    std::vector<Move> solution_moves() const { return {solution, solution + solution_length}; }
    /// Judges the moves of both sides from the puzzle's position. Passes count.
    othello_attempt check(const std::vector<Move> &moves) const {
        Game game(position);
        for (const Move move : moves) game.play(move);
        return detail::value<othello_attempt>(othello_puzzle_check, game.get());
    }
};

} // namespace othello

#endif // OTHELLO_PUZZLES_HPP
