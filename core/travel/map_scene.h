// The map as one view has it. Whatever draws the map is given nothing else, so the players' cannot leak.
#pragma once

#include "core/library/library.h"
#include "core/travel/world_map.h"

namespace outrider {

// How a terrain is drawn.
struct Look {
    std::string terrain;
    std::string title;
    std::string colour; // "#rrggbb"
    std::string symbol;

    bool operator==(const Look&) const = default;
};

struct DrawnHex {
    static constexpr int unknown = -1;

    Hex hex;
    int look = unknown;
    bool isUnseen = false; // By the players.
    bool hasRoad = false;
    bool hasFeature = false;
    bool hasNote = false;
    std::uint8_t sites = 0; // A bit for each Site::Sort.
    std::string region;     // An initial, where the country is inhabited.
    std::string label;
};

struct MapScene {
    std::vector<Look> looks;
    std::vector<DrawnHex> hexes;    // Sorted.
    std::vector<Hex> trail;         // It breaks wherever two hexes are not neighbours.
    std::vector<Hex> believedTrail; // Where the party thinks that it has been since it strayed.
    std::optional<Hex> party;
    std::optional<Hex> destination;
    std::optional<int> course;
    QByteArray picture;
    PictureFit fit;

    // Null for a hex that this view knows nothing of.
    [[nodiscard]] const DrawnHex* find(Hex hex) const;
};

MapScene sceneOf(const WorldMap& map, const Library& library, View view);

// For the referee's scene, after a change that touched only these hexes. A step on a large map has no time
// to make the scene afresh.
void updateScene(MapScene& scene, const WorldMap& map, const Library& library,
                 const std::vector<Hex>& touched);

} // namespace outrider
