// Part of othello.hpp: errors, and how the other parts call the C functions.

#ifndef OTHELLO_CALLS_HPP
#define OTHELLO_CALLS_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "../othello.h"

namespace othello {

/// A failed call. `code()` is an `OTHELLO_ERROR_` number, and `what()` has the particulars.
class Error : public std::runtime_error {
  public:
    Error(othello_error code, const char *detail, const othello_error_fields &fields = nowhere)
        : std::runtime_error(detail), code_(code), fields_(fields) {}
    othello_error code() const noexcept { return code_; }
    /// The code as every language names it, such as `flips_nothing`.
    std::string name() const { return othello_error_get_name(code_); }
    /// The square, the move's number and the line at fault.
    const othello_error_fields &fields() const noexcept { return fields_; }

  private:
    static constexpr othello_error_fields nowhere{
        sizeof(othello_error_fields), OTHELLO_NONE, OTHELLO_NONE, OTHELLO_NONE, OTHELLO_NONE, OTHELLO_NONE, {}};
    othello_error code_;
    othello_error_fields fields_;
};

/// What an `OTHELLO_ERROR_` number means.
inline std::string error_message(othello_error error) { return othello_error_get_message(error); }
/// The release of the library that is running. `OTHELLO_VERSION` is that of the header.
inline std::string library_version() { return othello_library_get_version(); }
inline std::string library_kernel() { return othello_library_get_kernel(); }

/// Throws for the failure of a C function.
inline void check(othello_error error) {
    if (error == OTHELLO_OK) return;
    othello_error_fields fields{};
    othello_error_get_fields(&fields);
    throw Error(error, othello_error_get_detail(), fields);
}

/// An option struct with its size set and every default.
template <class Options> Options defaults() {
    Options options{};
    options.size = sizeof options;
    return options;
}

namespace detail {

// These three call a C function whose last arguments are its output.
template <class T, class Function, class... Inputs> T value(Function function, Inputs... inputs) {
    T out{};
    check(function(inputs..., &out));
    return out;
}

template <class T, class Function, class... Inputs> std::vector<T> array(Function function, Inputs... inputs) {
    std::size_t count = 0;
    const othello_error error = function(inputs..., nullptr, 0, &count);
    if (error != OTHELLO_ERROR_SHORT_BUFFER) check(error);
    std::vector<T> items(count);
    check(function(inputs..., items.data(), items.size(), &count));
    return items;
}

template <class Function, class... Inputs> std::string text(Function function, Inputs... inputs) {
    const std::vector<char> bytes = array<char>(function, inputs...);
    return {bytes.begin(), bytes.end() - 1};
}

// C would silently drop what follows a NUL.
inline const char *c_str(const std::string &text) {
    if (text.find('\0') != std::string::npos) throw Error(OTHELLO_ERROR_PARSE, "the text holds a NUL");
    return text.c_str();
}

template <class Enum> std::int32_t number(Enum value) { return static_cast<std::int32_t>(value); }

template <class T, void (*Free)(T *)> class Owner {
  public:
    /// Takes over a handle from the C API.
    explicit Owner(T *handle) noexcept : handle_(handle) {}
    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }

  protected:
    template <class Function, class... Inputs> static T *make(Function function, Inputs... inputs) {
        return value<T *>(function, inputs...);
    }

  private:
    struct Deleter {
        void operator()(T *handle) const noexcept { Free(handle); }
    };
    std::unique_ptr<T, Deleter> handle_;
};

inline std::uint32_t milliseconds(std::chrono::milliseconds time, std::int64_t least) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(time.count(), least, UINT32_MAX));
}

} // namespace detail

/// The number of a code such as `flips_nothing`.
inline othello_error parse_error(const std::string &name) {
    return detail::value<othello_error>(othello_error_parse, detail::c_str(name));
}

} // namespace othello

#endif // OTHELLO_CALLS_HPP
