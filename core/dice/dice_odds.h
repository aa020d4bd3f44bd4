// Calculates the distribution of an expression.
#pragma once

#include "core/dice/distribution.h"

#include <functional>

namespace outrider {

// The distribution of the name at this index of Expression::words. Names are taken to be independent.
using NameOdds = std::function<Distribution(int)>;

// Throws OverBudget, and Refusal where some roll of the expression would.
Distribution distributionOf(const Expression& expression, Budget& budget, const NameOdds& names = {});

} // namespace outrider
