// The whole map in memory, kept up to date a key at a time.
#pragma once

#include "core/travel/journey.h"

#include <QByteArray>

#include <map>

namespace outrider {

constexpr const char* mapPrefix = "map/";

struct WorldMap {
    std::map<Hex, Land> lands;
    std::map<std::string, std::vector<Hex>> trails; // By day.
    Journey journey;
    QByteArray picture;
    PictureFit fit;

    // Takes in one key of the campaign's state. False if it is none of the map's. Throws Refusal.
    bool read(const std::string& key, const QByteArray& bytes);
    // A blank one for a hex that is not known.
    [[nodiscard]] const Land& landAt(Hex hex) const;
};

} // namespace outrider
