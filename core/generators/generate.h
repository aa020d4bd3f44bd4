// Rolling: a pure function from a library and a request to a result.
#pragma once

#include "core/generators/result.h"
#include "core/library/library.h"

namespace outrider {

// Pins that no longer fit are dropped, and the result's notices say so. A new pin that cannot be taken,
// such as a 7 on a d6, is refused.
Outcome<Result> generate(const Library& library, const Request& request);

// One field of the result, hidden or not, working out only what it depends on. The request must have no pins.
Outcome<Scalar> peek(const Library& library, const Request& request, std::string_view field);

enum class Detail : std::uint8_t {
    Cards, // Leaves out the field tree, which is most of the cost of a small result.
    Full,
};

// Rolls with seedAt(request.seed, 0), then 1 and so on, until `count` are done or `take` returns false.
Outcome<void> generateMany(const Library& library, const Request& request, std::int64_t count, Detail detail,
                           const std::function<bool(const Result&)>& take);

// One roster line, from the inputs of the stat line recipe: `who`, and then `count`, `level` and so on.
Outcome<RosterLine> statLine(const Library& library, const Inputs& inputs, Key seed);

// What a form offers for an input that is a row: the rows of its table under the request's other inputs.
std::vector<std::string> inputChoices(const Library& library, const Request& request, std::string_view input);

// The values that a recipe's inputs take under a request, defaults included.
Outcome<Inputs> effectiveInputs(const Library& library, const Request& request);

} // namespace outrider
