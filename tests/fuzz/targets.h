// Each parser of referees' text, fed any bytes. It may refuse them, but must not crash or hang, and what it
// accepts must hold together. libFuzzer runs these for minutes, and the tests for a moment.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outrider::testing {

struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view bytes); // Throws std::logic_error if a promise is broken.
    std::vector<std::string> seeds;
};

const std::vector<FuzzTarget>& fuzzTargets();

} // namespace outrider::testing
