// Part of othello.hpp: passing C++ callbacks through the C functions.

#ifndef OTHELLO_CALLBACKS_HPP
#define OTHELLO_CALLBACKS_HPP

#include <exception>
#include <functional>
#include <utility>

#include "calls.hpp"

namespace othello {

/// A `should_stop` that another thread can set: give the work `std::ref(canceller)`.
struct Canceller : detail::Owner<othello_canceller, othello_canceller_free> {
    using Owner::Owner;
    Canceller() : Owner(make(othello_canceller_new)) {}
    bool is_cancelled() const { return othello_canceller_is_cancelled(const_cast<othello_canceller *>(get())); }
    bool operator()() const { return is_cancelled(); }
    void cancel() const { check(othello_canceller_cancel(get())); }
};

namespace detail {

// No exception may cross the library, so one from a callback stops the work and is thrown after it.
template <class Item, class... Extra> class Watcher {
  public:
    using Report = std::function<void(const Item &, Extra...)>;

    explicit Watcher(std::function<bool()> should_stop, Report report = {})
        : should_stop_(std::move(should_stop)), report_(std::move(report)) {}

    // These two are the C callbacks, whose context is the watcher.
    static bool should_stop(void *context) noexcept {
        auto &self = *static_cast<Watcher *>(context);
        bool stop = false;
        self.guard([&] { stop = self.should_stop_ && self.should_stop_(); });
        return stop || self.thrown_;
    }
    static void report(void *context, const Item *item, Extra... extra) noexcept {
        auto &self = *static_cast<Watcher *>(context);
        if (self.report_) self.guard([&] { self.report_(*item, extra...); });
    }

    void rethrow() const {
        if (thrown_) std::rethrow_exception(thrown_);
    }

    template <class Call> void guard(Call call) noexcept {
        try {
            if (!thrown_) call();
        } catch (...) {
            thrown_ = std::current_exception();
        }
    }

  private:
    std::function<bool()> should_stop_;
    Report report_;
    std::exception_ptr thrown_;
};

} // namespace detail

} // namespace othello

#endif // OTHELLO_CALLBACKS_HPP
