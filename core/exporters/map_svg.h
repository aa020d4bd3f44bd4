// The hex map as SVG, which browsers and Qt both draw.
#pragma once

#include "core/campaign/campaign.h"
#include "core/travel/map_scene.h"

namespace outrider {

// With a key to its symbols. Empty if the scene is.
std::string mapSvg(const MapScene& scene);

Outcome<std::string> mapSvg(Campaign& campaign, const Library& library, View view);

} // namespace outrider
