#include "core/travel/world_map.h"

#include "core/campaign/cbor_form.h"

namespace outrider {

bool WorldMap::read(const std::string& key, const QByteArray& bytes) {
    if (const auto hex = hexOfKey(key)) {
        if (bytes.isEmpty())
            lands.erase(*hex);
        else
            lands[*hex] = cbor::parsed<Land>(bytes);
    } else if (key.starts_with(trailPrefix)) {
        trails[key] = cbor::parsed<std::vector<Hex>>(bytes);
    } else if (key == journeyKey) {
        journey = cbor::parsed<Journey>(bytes);
    } else if (key == pictureKey) {
        picture = bytes;
    } else if (key == pictureFitKey) {
        fit = cbor::parsed<PictureFit>(bytes);
    }
    return key.starts_with(mapPrefix);
}

const Land& WorldMap::landAt(Hex hex) const {
    static const Land unknown;
    const auto found = lands.find(hex);
    return found != lands.end() ? found->second : unknown;
}

} // namespace outrider
