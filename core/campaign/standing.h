// Standing patrols: prepared results that are met again and again, with their names, notes and losses.
#pragma once

#include "core/campaign/campaign.h"

namespace outrider {

// If the entry's result uses a recipe marked `standing`, and results of that recipe are prepared, one of
// them takes its place, at random. A campaign that is null or cannot be read has none to offer.
void bringInStanding(Campaign* campaign, const Library& library, Entry& entry);

// The path at which an entry's standing patrol stands in, or nothing. It is empty for the whole result.
std::optional<std::string> standingPath(const Entry& entry);

// The notes on an entry's standing patrol, and on each other time that it was met, oldest first.
Outcome<std::vector<Fact>> standingNotes(Campaign& campaign, const Entry& entry);

} // namespace outrider
