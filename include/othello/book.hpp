// Part of othello.hpp: opening books.

#ifndef OTHELLO_BOOK_HPP
#define OTHELLO_BOOK_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules.hpp"

namespace othello {

/// By default it is the book that comes with the engine.
struct Book : detail::Owner<othello_book, othello_book_free> {
    using Owner::Owner;
    Book() : Owner(make(othello_book_new)) {}
    static Book load(const std::string &path) { return Book(make(othello_book_load, detail::c_str(path))); }
    static Book from_bytes(std::string_view bytes) {
        return Book(make(othello_book_from_bytes, bytes.data(), bytes.size()));
    }

    std::vector<othello_book_move> moves(const Position &position) const {
        return detail::array<othello_book_move>(othello_book_get_moves, get(), &position);
    }
    std::optional<Move> choose(const Position &position, std::uint64_t seed = 0) const {
        return detail::any_move(detail::value<Move>(othello_book_choose, get(), &position, seed));
    }
};

} // namespace othello

#endif // OTHELLO_BOOK_HPP
