#include "core/travel/bearings.h"

#include "core/campaign/held_inputs.h"
#include "core/support/text.h"
#include "core/travel/day_rolls.h"

namespace outrider {

bool usesMap(const Inputs& inputs) {
    return !inputs.contains("use_map") || toFlag(inputs.at("use_map")).value_or(true);
}

void putLand(Inputs& inputs, const Land& land) {
    for (const auto& [name, kind, figure] : landFigures)
        if (!(land.*figure).empty())
            inputs[name] = land.*figure;
}

Inputs settingsFrom(const Library& library, const Inputs& inputs) {
    Inputs all = inputs;
    for (const char* recipe : {encounterRecipe, dawnRecipe})
        for (auto& [name, value] :
             orRefuse(effectiveInputs(library, {recipe, 0, inputsTakenBy(library, recipe, inputs)})))
            if (recipe == std::string_view(dawnRecipe) || name == "region")
                all[name] = std::move(value);
    return all;
}

void extendTrail(Draft& draft, const Journey& journey) {
    auto trail = draft.get<std::vector<Hex>>(trailKey(journey.days));
    trail.push_back(journey.at);
    draft.put(trailKey(journey.days), trail);
}

void markSeen(Land& land) {
    land.isSeen = true;
    for (Site& site : land.sites)
        site.isSeen = true;
}

void findBearings(Draft& draft, Journey& journey) {
    for (const Stride& stride : std::exchange(journey.strayed, {})) {
        auto land = draft.get<Land>(landKey(stride.at));
        markSeen(land);
        draft.put(landKey(stride.at), land);
    }
    journey.believed = journey.at;
    journey.isAstray = false;
}

void setDown(Draft& draft, Journey& journey, Hex hex, const Inputs& settings) {
    auto land = draft.get<Land>(landKey(hex));
    for (const auto& [name, kind, figure] : landFigures)
        if ((land.*figure).empty() && settings.contains(name))
            land.*figure = settings.at(name);
    land.wasEntered = true;
    markSeen(land);
    draft.put(landKey(hex), land);
    if (!std::exchange(journey.isPlaced, true) || journey.at != hex) {
        journey.at = hex;
        journey.intoNext = 0;
        findBearings(draft, journey);
        extendTrail(draft, journey);
    }
}

void placeParty(Draft& draft, const Library& library, Hex hex, const Inputs& inputs) {
    auto journey = draft.get<Journey>(journeyKey);
    setDown(draft, journey, hex, settingsFrom(library, inputs));
    findBearings(draft, journey);
    draft.put(journeyKey, journey);
    followHex(draft);
}

void followHex(Draft& draft) {
    const auto land = draft.get<Land>(landKey(draft.get<Journey>(journeyKey).at));
    auto held = draft.get<Inputs>(inputsKey);
    putLand(held, land);
    draft.put(inputsKey, held);
}

} // namespace outrider
