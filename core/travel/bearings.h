// Where the party stands on the map, and what it has seen of it.
#pragma once

#include "core/campaign/draft.h"
#include "core/travel/journey.h"
#include "core/travel/land.h"

namespace outrider {

constexpr const char* encounterRecipe = "encounter";
// Its inputs are a journey's settings.
constexpr const char* dawnRecipe = "travel/dawn";

// `inputs`, with the defaults of a journey's settings and of the region.
Inputs settingsFrom(const Library& library, const Inputs& inputs);
bool usesMap(const Inputs& inputs);
// Sets the terrain, climate and region, as far as the hex has them.
void putLand(Inputs& inputs, const Land& land);

void extendTrail(Draft& draft, const Journey& journey);
void markSeen(Land& land);
// What the party saw while it was astray goes to its true place on their map.
void findBearings(Draft& draft, Journey& journey);
// As placeParty(), for a journey that the caller will store.
void setDown(Draft& draft, Journey& journey, Hex hex, const Inputs& settings);

// Sets the party down in a hex, knowing where it is. An unknown hex takes its land from `inputs`.
void placeParty(Draft& draft, const Library& library, Hex hex, const Inputs& inputs);

// Has the forms show the land of the party's hex.
void followHex(Draft& draft);

} // namespace outrider
