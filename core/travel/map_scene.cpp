#include "core/travel/map_scene.h"

#include "core/support/text.h"

#include <QRegularExpression>

#include <unordered_map>

namespace outrider {

namespace {

class Sketcher {
public:
    Sketcher(const Library& library, View view, std::vector<Look>& looks)
        : library_(library), view_(view), looks_(looks) {
        for (const Look& look : looks)
            lookAt_.emplace(look.terrain, static_cast<int>(lookAt_.size()));
    }

    // `isAfresh` is for a hex that the players have just seen whole, whatever their map had before.
    DrawnHex drawn(Hex hex, const Land& land, bool isAfresh = false) {
        const bool isReferee = view_ == View::Referee;
        DrawnHex drawn{hex,
                       lookOf(land.terrain),
                       isReferee && !land.isSeen,
                       land.hasRoad,
                       !land.feature.empty(),
                       isReferee && !(land.note.empty() && land.table.empty()),
                       0,
                       initialOf(land.region)};
        if (isReferee || land.sharesName)
            drawn.label = land.name;
        for (const Site& site : land.sites) {
            if (!isReferee && (site.seenLabel.empty() || !(site.isSeen || isAfresh)))
                continue;
            drawn.sites |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(site.sort));
            if (drawn.label.empty())
                drawn.label = isReferee ? site.label : site.seenLabel;
        }
        return drawn;
    }

private:
    int lookOf(const std::string& terrain) {
        static const QRegularExpression colour(QStringLiteral(R"(\A#[0-9a-fA-F]{6}\z)"));
        if (terrain.empty())
            return DrawnHex::unknown;
        const auto [known, isNew] = lookAt_.try_emplace(terrain, static_cast<int>(looks_.size()));
        if (isNew) {
            const Row* record = library_.record(RecordKind::Terrain, terrain);
            Look look = record != nullptr ? Look{terrain, record->text.tail, record->textAt("map_colour"),
                                                 record->textAt("map_symbol")}
                                          : Look{terrain, terrain, {}, "?"};
            if (!colour.match(qs(look.colour)).hasMatch())
                look.colour = "#d0d0d0";
            looks_.push_back(std::move(look));
        }
        return known->second;
    }

    const std::string& initialOf(const std::string& region) {
        const auto [known, isNew] = initials_.try_emplace(region);
        if (const Row* record = isNew ? library_.record(RecordKind::Region, region) : nullptr;
            record != nullptr && record->flagAt("inhabited"))
            known->second = qs(record->text.tail).left(1).toStdString();
        return known->second;
    }

    const Library& library_;
    View view_;
    std::vector<Look>& looks_;
    std::unordered_map<std::string, int> lookAt_;
    std::unordered_map<std::string, std::string> initials_;
};

void drawJourney(MapScene& scene, const WorldMap& map, View view) {
    const Journey& journey = map.journey;
    scene.destination = journey.destination;
    scene.course = journey.course();
    scene.party = !journey.isPlaced ? std::nullopt
                                    : std::optional(view == View::Referee ? journey.at : journey.believed);
    scene.trail.clear();
    scene.believedTrail.clear();
    for (const auto& [day, hexes] : map.trails)
        scene.trail.insert(scene.trail.end(), hexes.begin(), hexes.end());
    const std::size_t sure = scene.trail.size() - std::min(scene.trail.size(), journey.strayed.size());
    if (view == View::Player) {
        scene.trail.resize(sure);
    } else {
        scene.picture = map.picture;
        scene.fit = map.fit;
        if (!journey.strayed.empty() && sure > 0)
            scene.believedTrail.push_back(scene.trail[sure - 1]);
    }
    for (const Stride& stride : journey.strayed)
        (view == View::Player ? scene.trail : scene.believedTrail).push_back(stride.believed);
}

} // namespace

const DrawnHex* MapScene::find(Hex hex) const {
    const auto found = std::ranges::lower_bound(hexes, hex, {}, &DrawnHex::hex);
    return found != hexes.end() && found->hex == hex ? &*found : nullptr;
}

MapScene sceneOf(const WorldMap& map, const Library& library, View view) {
    MapScene scene;
    // The looks are listed as the hexes are drawn, so that their order says nothing of the true ones.
    std::map<Hex, const Land*> believed;
    for (const Stride& stride : view == View::Player ? map.journey.strayed : std::vector<Stride>())
        believed[stride.believed] = &map.landAt(stride.at);
    Sketcher sketcher(library, view, scene.looks);
    scene.hexes.reserve(map.lands.size());
    auto next = believed.begin();
    const auto drawBelievedUpTo = [&](std::optional<Hex> hex) {
        for (; next != believed.end() && (!hex || next->first <= *hex); ++next)
            scene.hexes.push_back(sketcher.drawn(next->first, *next->second, true));
    };
    for (const auto& [hex, land] : map.lands) {
        drawBelievedUpTo(hex);
        if (view == View::Referee || (land.isSeen && !believed.contains(hex)))
            scene.hexes.push_back(sketcher.drawn(hex, land));
    }
    drawBelievedUpTo({});
    drawJourney(scene, map, view);
    return scene;
}

void updateScene(MapScene& scene, const WorldMap& map, const Library& library,
                 const std::vector<Hex>& touched) {
    Sketcher sketcher(library, View::Referee, scene.looks);
    for (const Hex hex : touched) {
        auto place = std::ranges::lower_bound(scene.hexes, hex, {}, &DrawnHex::hex);
        if (place == scene.hexes.end() || place->hex != hex)
            place = scene.hexes.emplace(place);
        if (map.lands.contains(hex))
            *place = sketcher.drawn(hex, map.landAt(hex));
        else
            scene.hexes.erase(place);
    }
    drawJourney(scene, map, View::Referee);
}

} // namespace outrider
