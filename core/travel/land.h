// What is known of each hex, and the referee's picture under them. The names are part of the campaign's
// format.
#pragma once

#include "core/campaign/entry.h"
#include "core/travel/hex.h"

namespace outrider {

// Something that stands in a hex. Its card is an entry of the campaign.
struct Site {
    enum class Sort : std::uint8_t { Stronghold = 0, Settlement = 1, Ruin = 2 };

    Sort sort = Sort::Stronghold;
    EntryId first = 0;  // Every later meeting is filed under this one, so that they share their notes.
    EntryId latest = 0; // It has the place as it now is, with its losses.
    std::string label;
    std::string seenLabel; // What the players took it for.
    bool isSeen = false;
};

template <class Form>
void describe(Form& form, Site& site) {
    form("sort", site.sort);
    form("first", site.first);
    form("latest", site.latest);
    form("label", site.label);
    form("seen_label", site.seenLabel);
    form("seen", site.isSeen);
}

struct Land {
    std::string terrain; // Empty while it is not known: a hex can have a note before it has a terrain.
    std::string climate; // These two are taken from the hex that it is first approached from, unless set.
    std::string region;
    std::string feature; // A pond or the like.
    bool hasRoad = false;
    std::string name;
    bool sharesName = false; // With the players.
    std::string note;
    std::string table;
    bool wasEntered = false; // Its habitation is settled.
    bool isSeen = false;     // It is on the players' map, in its true place.
    std::vector<Site> sites;

    [[nodiscard]] const Site* site(Site::Sort sort) const {
        const auto found = std::ranges::find(sites, sort, &Site::sort);
        return found != sites.end() ? &*found : nullptr;
    }
};

// Each with the name of its input.
inline constexpr std::array landFigures{std::tuple("climate", RecordKind::Climate, &Land::climate),
                                        std::tuple("terrain", RecordKind::Terrain, &Land::terrain),
                                        std::tuple("region", RecordKind::Region, &Land::region)};

template <class Form>
void describe(Form& form, Land& land) {
    form("t", land.terrain);
    form("c", land.climate);
    form("r", land.region);
    form("feature", land.feature);
    form("road", land.hasRoad);
    form("name", land.name);
    form("shares_name", land.sharesName);
    form("note", land.note);
    form("table", land.table);
    form("e", land.wasEntered);
    form("s", land.isSeen);
    form("sites", land.sites);
}

// Each hex has a key of its own, so that a step stores only the hexes that it touches.
constexpr std::string_view landPrefix = "map/hex/";

inline std::string landKey(Hex hex) {
    return std::string(landPrefix) + hex.number();
}

inline std::optional<Hex> hexOfKey(std::string_view key) {
    return key.starts_with(landPrefix) ? Hex::fromNumber(key.substr(landPrefix.size())) : std::nullopt;
}

// The picture is a PNG or JPEG file's bytes.
constexpr const char* pictureKey = "map/picture";
constexpr const char* pictureFitKey = "map/picture-fit";

// Where the picture lies, in the units of Point.
struct PictureFit {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    bool operator==(const PictureFit&) const = default;
};

template <class Form>
void describe(Form& form, PictureFit& fit) {
    form("left", fit.left);
    form("top", fit.top);
    form("width", fit.width);
    form("height", fit.height);
}

} // namespace outrider
