// The sizes past which Outrider refuses at once. docs/table-files.md lists them for referees.
#pragma once

#include <cstdint>

namespace outrider::limits {

constexpr std::int64_t fileBytes = 20'000'000;
constexpr std::int64_t dice = 10'000;
constexpr std::int64_t sides = 1'000'000;
constexpr int nesting = 64;
constexpr int steps = 100'000;
// Operators in a row, and fields that wait on one another: both use the stack.
constexpr int chain = 1'000;

} // namespace outrider::limits
