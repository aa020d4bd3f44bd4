// A day's travel as an entry of the log: what happened, and apart from that, what the party believes.
#pragma once

#include "core/generators/result.h"
#include "core/travel/journey.h"

namespace outrider {

constexpr const char* dayOfTravel = "travel/day";

enum class DayStage : std::uint8_t { Marching, Camped, Over };

// Fills in the result's cards and values. Its fields are the day's rolls.
void writeDay(Result& result, const Journey& journey, bool usesMap, DayStage stage);

// "12 miles", "2½ miles", "1 mile".
QString milesText(double miles);

} // namespace outrider
