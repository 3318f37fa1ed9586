// othello for C++17: owning types over othello.h, with exceptions for errors. MIT OR Apache-2.0.
//
// Each method is the C function of the same name, which othello.h documents. Const methods may run
// on several threads at once. Owners move and do not copy; `get()` lends the handle to a C function.

#ifndef OTHELLO_HPP
#define OTHELLO_HPP

#include "othello/book.hpp"
#include "othello/daily.hpp"
#include "othello/matches.hpp"
#include "othello/opponents.hpp"
#include "othello/puzzles.hpp"
#include "othello/records.hpp"
#include "othello/review.hpp"
#include "othello/rules.hpp"
#include "othello/search.hpp"

#endif // OTHELLO_HPP
