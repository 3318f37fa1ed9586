// Part of othello.hpp: game files.

#ifndef OTHELLO_RECORDS_HPP
#define OTHELLO_RECORDS_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "matches.hpp"

namespace othello {

inline othello_file_format parse_file_format(const std::string &text) {
    return detail::value<othello_file_format>(othello_file_format_parse, detail::c_str(text));
}
inline std::string file_format_name(othello_file_format format) {
    return detail::text(othello_file_format_get_name, format);
}
inline std::string file_extension(othello_file_format format) {
    return detail::text(othello_file_format_get_extension, format);
}

struct Record : detail::Owner<othello_record, othello_record_free> {
    using Owner::Owner;
    explicit Record(const Match &match) : Owner(make(othello_match_copy_record, match.get())) {}
    explicit Record(const Game &game) : Owner(make(othello_record_new, game.get())) {}
    static Record parse(const std::string &text) { return Record(make(othello_record_parse, detail::c_str(text))); }

    Record clone() const { return Record(make(othello_record_clone, get())); }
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
    /// In the file's order.
    std::vector<std::string> tag_names() const {
        std::vector<std::string> names(detail::value<std::size_t>(othello_record_get_tag_count, get()));
        for (std::size_t index = 0; index < names.size(); index++) {
            names[index] = detail::text(othello_record_get_tag_name, get(), index);
        }
        return names;
    }
    othello_record_result result() const {
        return detail::value<othello_record_result>(othello_record_get_result, get());
    }
    std::string result_text() const { return detail::text(othello_record_format_result, get()); }
    std::string note() const { return detail::text(othello_record_get_note, get()); }
    std::string comment(std::size_t ply) const { return detail::text(othello_record_get_comment, get(), ply); }
    std::uint32_t dealt_moves() const { return detail::value<std::uint32_t>(othello_record_get_dealt_moves, get()); }
    std::vector<othello_scored_move> scores() const {
        return detail::array<othello_scored_move>(othello_record_get_scores, get());
    }

    void set_result(const std::string &text) { check(othello_record_set_result(get(), detail::c_str(text))); }
    void set_comment(std::size_t ply, const std::string &text) {
        check(othello_record_set_comment(get(), ply, detail::c_str(text)));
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
        texts.reserve(paths.size());
        for (const std::string &path : paths) {
            texts.push_back(detail::c_str(path));
        }
        return Reader(make(othello_reader_open_all, texts.data(), texts.size(), options));
    }
    static Reader from_bytes(std::string_view bytes, const othello_reader_options *options = nullptr) {
        return Reader(make(othello_reader_new, bytes.data(), bytes.size(), options));
    }

    std::string path() const { return detail::text(othello_reader_get_path, get()); }
    othello_reader_state state() { return detail::value<othello_reader_state>(othello_reader_get_state, get()); }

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

#endif // OTHELLO_RECORDS_HPP
