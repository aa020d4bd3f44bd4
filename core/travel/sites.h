// The land remembers: strongholds, settlements and ruins stay in their hexes, with their notes and losses.
#pragma once

#include "core/campaign/draft.h"
#include "core/library/library.h"
#include "core/travel/land.h"

namespace outrider {

// Nothing for a result that is no place.
std::optional<Site::Sort> sortOfSite(const Library& library, const Result& result);

// Brings the map up to date with an entry that the draft edits, if that has a hex or had one. A hex holds one
// site of each sort. Overruling, renaming or discarding a card changes the site that it is.
void followSite(Draft& draft, const Library& library, EntryId id);

// Puts a meeting with the site in the log, and gives its id. It is 0 if the site's card is gone.
EntryId meet(Draft& draft, const Site& site, const Moment& moment);

// The inputs that tell an encounter about the hex that it is in.
Inputs hexInputs(const Draft& draft, const Land& land);

// For an encounter that is rolled by hand. If it is in the terrain of the party's hex, it is told of that
// hex's ruins or table, and the hex's number is given.
std::string takeToPartysHex(const Draft& draft, const Library& library, Request& request);

} // namespace outrider
