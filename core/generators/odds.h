// The odds of dice, of a table's rows, or of any field of a recipe: calculated, or sampled.
#pragma once

#include "core/generators/result.h"
#include "core/library/library.h"

namespace outrider {

struct Odds {
    struct Line {
        Scalar value;
        double p = 0;
    };

    double exists = 0;       // The chance that the field applies. The rest is conditional on that.
    std::vector<Line> lines; // Numbers in order, then other values with the likeliest first.
    std::optional<Number> least;
    std::optional<Number> most;
    std::optional<double> mean;
    std::int64_t samples = 0; // 0 when the odds were calculated.
};

// A table or dice needs no path. Only the request's `what`, inputs and struck rows count. Where calculating
// would take too long, the odds are sampled instead, and `samples` says so.
Outcome<Odds> calculateOdds(const Library& library, const Request& request, std::string_view path);

// Sample n is what seedAt(request.seed, n) would roll.
Outcome<Odds> simulate(const Library& library, const Request& request, std::string_view path,
                       std::int64_t count);

// The lines to chart. More than `most` numbers are gathered into even bands, each named by its range.
std::vector<Odds::Line> inBands(const Odds& odds, std::size_t most);

} // namespace outrider
