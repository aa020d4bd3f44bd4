// The ranges that head a table's rows, as books print them and referees type them.
#pragma once

#include "core/dice/roller.h"
#include "core/support/problem.h"

#include <optional>

namespace outrider {

constexpr Number openBelow = absent + 1;
constexpr Number openAbove = std::numeric_limits<Number>::max();

struct Range {
    Number from = 0;
    Number to = 0;
    // How many zeros each end was written as, if nothing else. What "00" means depends on the whole table.
    int zerosFrom = 0;
    int zerosTo = 0;

    [[nodiscard]] std::string text() const;
};

// Reads "7", "01–12", "96-00", "15+", "2 or less", "-2--1" and "1,3,5".
Outcome<std::vector<Range>> parseRanges(std::string_view text);

// The range, if the text is "a-b" and nothing more, with a no greater than b.
std::optional<Range> bareRange(std::string_view text);

// 2-8 is 2d4. A range that no common dice make is even.
Dice diceForRange(const Range& range);

} // namespace outrider
