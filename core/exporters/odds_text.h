// Odds as people read them, and as JSON.
#pragma once

#include "core/generators/odds.h"

namespace outrider {

// How the odds were found, how often the field applies, and its range and mean. It can be empty.
QString oddsHeading(const Odds& odds);

// The heading, and a chart in characters.
std::string oddsText(const Odds& odds);
std::string oddsJson(const Odds& odds);

} // namespace outrider
