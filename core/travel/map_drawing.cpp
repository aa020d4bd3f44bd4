#include "core/travel/map_drawing.h"

#include "core/support/text.h"

#include <array>
#include <bit>
#include <cmath>

namespace outrider {

namespace {

using Strokes = std::vector<std::vector<Point>>;

constexpr std::string_view partyColour = "#b3261e";

std::vector<Point> ring(Point centre, double across, double down) {
    constexpr int sides = 16;
    std::vector<Point> points;
    for (int i = 0; i <= sides; ++i)
        points.push_back(centre + Point{across * std::cos(i * 2 * std::numbers::pi / sides),
                                        down * std::sin(i * 2 * std::numbers::pi / sides)});
    return points;
}

// The motif once at each place.
Figure scattered(const Strokes& motif, std::initializer_list<Point> places) {
    Figure figure{{}, mapInk};
    for (const Point place : places)
        for (std::vector<Point> stroke : motif) {
            for (Point& point : stroke)
                point = point + place;
            figure.strokes.push_back(std::move(stroke));
        }
    return figure;
}

struct Marks {
    // By Site::Sort.
    std::array<Figure, 3> sites{{
        {{{{-.28, .3},
           {-.28, -.32},
           {-.15, -.32},
           {-.15, -.18},
           {-.06, -.18},
           {-.06, -.32},
           {.06, -.32},
           {.06, -.18},
           {.15, -.18},
           {.15, -.32},
           {.28, -.32},
           {.28, .3}}},
         "#ffffff",
         "#2b2b2b",
         0.06},
        {{{{-.24, .28}, {-.24, -.02}, {-.34, -.02}, {0, -.34}, {.34, -.02}, {.24, -.02}, {.24, .28}}},
         "#ffffff",
         "#7a3e12",
         0.06},
        {{{{-.32, .28},
           {-.32, -.3},
           {-.2, -.2},
           {-.14, -.28},
           {-.1, .08},
           {.08, .12},
           {.14, -.1},
           {.22, 0},
           {.32, -.06},
           {.32, .28}}},
         "#2b2b2b",
         "#f4f1ea",
         0.06},
    }};
    Figure feature{{ring({.55, .22}, .16, .1)}, "#2d6a9f", "#bfe0f5", 0.04};
    Figure note{{{{-.74, -.12}, {-.56, -.12}, {-.56, .12}, {-.74, .12}}}, mapInk, "#ffe066", 0.035};
    Figure party{{ring({}, .2, .2)}, "#ffffff", partyColour, 0.07};
    Figure believed{
        {ring({}, .22, .22), {{-.08, -.08}, {0, -.14}, {.08, -.08}, {0, 0}, {0, .05}}, {{0, .11}, {0, .13}}},
        "#5b2a9d",
        {},
        0.06};
    Figure destination{{{{-.3, -.3}, {.3, .3}}, {{-.3, .3}, {.3, -.3}}}, partyColour, {}, 0.1};
};

const Marks& marks() {
    static const Marks all;
    return all;
}

bool holds(const Area& area, Point point) {
    return point.x >= area.from.x && point.x <= area.to.x && point.y >= area.from.y && point.y <= area.to.y;
}

void drawTrail(Canvas& canvas, const std::vector<Hex>& trail, const Area& area, MapDetail detail,
               const Pen& pen) {
    std::vector<Point> ends;
    for (std::size_t i = 1; i < trail.size(); ++i) {
        if (!holds(area, trail[i].centre()) || trail[i].distanceTo(trail[i - 1]) != 1)
            continue;
        const Point upper = std::min(trail[i - 1], trail[i]).centre();
        const Point lower = std::max(trail[i - 1], trail[i]).centre();
        // Going north or south, it passes behind the hex's number.
        if (detail == MapDetail::Near && trail[i].column == trail[i - 1].column)
            ends.insert(ends.end(), {upper, lower + Point{0, -.86}, lower + Point{0, -.38}, lower});
        else
            ends.insert(ends.end(), {upper, lower});
    }
    canvas.segments(ends, pen);
}

void drawRoads(Canvas& canvas, const MapScene& scene, const std::vector<const DrawnHex*>& shown) {
    const auto hasRoad = [&](Hex hex) { return scene.find(hex) != nullptr && scene.find(hex)->hasRoad; };
    std::vector<Point> ends;
    for (const DrawnHex* drawn : shown) {
        if (!drawn->hasRoad)
            continue;
        const Point centre = drawn->hex.centre();
        bool isJoined = false;
        for (int direction = 0; direction < directions; ++direction) {
            const Hex next = drawn->hex.neighbour(direction);
            isJoined = isJoined || hasRoad(next);
            if (direction < directions / 2 && hasRoad(next))
                ends.insert(ends.end(), {centre, next.centre()});
        }
        if (!isJoined)
            ends.insert(ends.end(), {centre + Point{-.5, 0}, centre + Point{.5, 0}});
    }
    canvas.segments(ends, {"#6b4a22", 0.2});
    canvas.segments(ends, {"#f3e6c4", 0.1});
}

// A site's label is its card's headline, of which the start is enough. A long one takes two lines.
void drawLabel(Canvas& canvas, const DrawnHex& drawn) {
    constexpr qsizetype longest = 17;
    const QString label = qs(drawn.label).section(u',', 0, 0).simplified();
    const qsizetype gap = label.size() > longest ? label.lastIndexOf(u' ', longest - 3) : -1;
    double y = gap > 0 ? .55 : .62;
    for (const QString& line :
         gap > 0 ? QStringList{label.left(gap), label.mid(gap + 1)} : QStringList{label})
        canvas.text(drawn.hex.centre() + Point{0, std::exchange(y, y + .42)},
                    (line.size() > longest ? QString(line.left(longest - 1) + u'…') : line).toStdString(),
                    0.32, true);
}

void drawMarks(Canvas& canvas, const DrawnHex& drawn, MapDetail detail) {
    const Point centre = drawn.hex.centre();
    double x = -0.3 * (std::popcount(drawn.sites) - 1);
    for (std::size_t sort = 0; sort < marks().sites.size(); ++sort)
        if ((drawn.sites >> sort & 1U) != 0)
            canvas.figure(centre + Point{std::exchange(x, x + 0.6), 0}, marks().sites[sort]);
    if (drawn.hasFeature && detail != MapDetail::Far)
        canvas.figure(centre, marks().feature);
    if (drawn.hasNote && detail != MapDetail::Far)
        canvas.figure(centre, marks().note);
    if (!drawn.region.empty() && detail == MapDetail::Near)
        canvas.text(centre + Point{.66, -.12}, drawn.region, 0.3, false);
}

} // namespace

const std::vector<Point>& hexCorners() {
    constexpr double down = rowSpacing / 2;
    static const std::vector<Point> corners{{1, 0},  {.5, down},   {-.5, down},
                                            {-1, 0}, {-.5, -down}, {.5, -down}};
    return corners;
}

const Figure* terrainFigure(const Look& look) {
    static const std::initializer_list<Point> three{{-.32, .26}, {0, -.14}, {.32, .26}};
    static const std::initializer_list<Point> two{{-.2, -.02}, {.2, .34}};
    static const std::map<std::string, Figure, std::less<>> figures{
        {"grass", scattered({{{-.08, -.08}, {-.04, .04}}, {{.08, -.08}, {.04, .04}}}, three)},
        {"bushes", scattered({ring({}, .11, .08), {{0, .08}, {0, .15}}}, three)},
        {"trees", scattered({{{0, .22}, {0, .12}, {-.15, .12}, {0, -.2}, {.15, .12}, {0, .12}}}, three)},
        {"rocks",
         scattered({{{-.15, .1}, {-.11, -.04}, {.02, -.11}, {.13, -.02}, {.15, .1}, {-.15, .1}}}, three)},
        {"dunes", scattered({{{-.28, .04}, {-.1, .02}, {.06, -.1}, {.1, .02}, {.28, .04}},
                             {{-.2, .15}, {-.19, .15}},
                             {{.16, -.16}, {.17, -.16}}},
                            two)},
        {"hills",
         scattered({{{-.3, .1}, {-.2, -.07}, {-.08, -.16}, {.08, -.16}, {.2, -.07}, {.3, .1}}}, two)},
        {"peaks", scattered({{{-.55, .42}, {-.15, -.32}, {.25, .42}},
                             {{.06, .06}, {.24, -.16}, {.56, .42}},
                             {{-.28, -.08}, {-.15, .02}, {-.04, -.11}}},
                            {{0, 0}})},
        {"reeds", scattered({{{-.24, .08}, {.24, .08}},
                             {{0, .08}, {0, -.18}},
                             {{-.07, .08}, {-.16, -.11}},
                             {{.07, .08}, {.16, -.11}}},
                            two)},
        {"waves", scattered({{{-.3, .04}, {-.15, -.06}, {0, .04}, {.15, -.06}, {.3, .04}}}, two)},
    };
    const auto found = figures.find(lowered(look.symbol));
    return found != figures.end() ? &found->second : nullptr;
}

double tileOpacity(const MapScene& scene, bool isFaint) {
    return (scene.picture.isEmpty() ? 1 : 0.45) * (isFaint ? 0.6 : 1);
}

void drawMap(Canvas& canvas, const MapScene& scene, const Area& area, MapDetail detail, bool hasGrid) {
    constexpr double reach = 3; // Of a road or a label, from the centre of its hex.
    const Area wider{area.from + Point{-reach, -reach}, area.to + Point{reach, reach}};
    const Hex first = Hex::at(wider.from);
    const Hex last = Hex::at(wider.to);

    std::vector<const DrawnHex*> shown;
    for (auto drawn = std::ranges::lower_bound(scene.hexes, first, {}, &DrawnHex::hex);
         drawn != scene.hexes.end() && drawn->hex <= last; ++drawn)
        if (drawn->hex.row >= first.row && drawn->hex.row <= last.row)
            shown.push_back(&*drawn);
    // Half of those can be out of sight. Ground, numbers and marks keep to their hex, but for a far view's
    // marks.
    const Area close{area.from + Point{-1.5, -1.5}, area.to + Point{1.5, 1.5}};
    std::vector<const DrawnHex*> inSight;
    std::ranges::copy_if(shown, std::back_inserter(inSight), [&](const DrawnHex* drawn) {
        return holds(detail == MapDetail::Far ? wider : close, drawn->hex.centre());
    });
    const auto eachOfTheGrid = [&](const auto& draw) {
        for (int column = first.column + 1; column < last.column; ++column)
            for (int row = first.row; row <= last.row; ++row)
                if (holds(close, Hex{column, row}.centre()) && scene.find({column, row}) == nullptr)
                    draw(Hex{column, row});
    };
    const auto number = [&](Hex hex) {
        canvas.text(hex.centre() + Point{0, -.62}, hex.number(), 0.3, false);
    };

    if (hasGrid)
        eachOfTheGrid([&](Hex hex) { canvas.tile(hex.centre(), DrawnHex::unknown, false); });
    for (const DrawnHex* drawn : inSight)
        canvas.tile(drawn->hex.centre(), drawn->look, drawn->isUnseen);
    drawRoads(canvas, scene, shown);
    drawTrail(canvas, scene.believedTrail, wider, detail, {marks().believed.colour, 0.07, true});
    drawTrail(canvas, scene.trail, wider, detail, {partyColour, 0.07});
    for (const DrawnHex* drawn : inSight)
        drawMarks(canvas, *drawn, detail);
    if (detail == MapDetail::Near) {
        if (hasGrid)
            eachOfTheGrid(number);
        for (const DrawnHex* drawn : inSight)
            number(drawn->hex);
    }
    if (scene.destination)
        canvas.figure(scene.destination->centre(), marks().destination);
    if (!scene.believedTrail.empty() && scene.believedTrail.back() != scene.party)
        canvas.figure(scene.believedTrail.back().centre(), marks().believed);
    for (const DrawnHex* drawn : shown)
        if (!drawn->label.empty() && detail == MapDetail::Near)
            drawLabel(canvas, *drawn);
    if (scene.party) {
        const Point centre = scene.party->centre();
        if (scene.course) {
            const Point next = scene.party->neighbour(*scene.course).centre();
            const Point way{(next.x - centre.x) * 0.36, (next.y - centre.y) * 0.36};
            const Point tip = centre + way;
            const auto barb = [&](double side) {
                return centre + Point{way.x * 0.65 + way.y * side, way.y * 0.65 - way.x * side};
            };
            canvas.segments(std::array{centre, tip, tip, barb(0.25), tip, barb(-0.25)}, {partyColour, 0.09});
        }
        canvas.figure(centre, marks().party);
    }
}

std::optional<Area> extentOf(const MapScene& scene) {
    std::optional<Area> extent;
    const auto include = [&](Point point, double margin) {
        const Area own{point + Point{-margin, -margin}, point + Point{margin, margin}};
        const Area so = extent.value_or(own);
        extent = {{std::min(so.from.x, own.from.x), std::min(so.from.y, own.from.y)},
                  {std::max(so.to.x, own.to.x), std::max(so.to.y, own.to.y)}};
    };
    for (const DrawnHex& drawn : scene.hexes)
        include(drawn.hex.centre(), drawn.label.empty() ? 1.3 : 2.6);
    for (const Hex hex : scene.believedTrail)
        include(hex.centre(), 1.3);
    if (!scene.picture.isEmpty()) {
        include({scene.fit.left, scene.fit.top}, 0);
        include({scene.fit.left + scene.fit.width, scene.fit.top + scene.fit.height}, 0);
    }
    return extent;
}

std::vector<std::pair<const Figure*, QString>> marksIn(const MapScene& scene) {
    std::vector<std::pair<const Figure*, QString>> used;
    const std::array names{Core::tr("Stronghold"), Core::tr("Settlement"), Core::tr("Ruins")};
    for (std::size_t sort = 0; sort < names.size(); ++sort)
        if (std::ranges::any_of(scene.hexes,
                                [&](const DrawnHex& drawn) { return (drawn.sites >> sort & 1U) != 0; }))
            used.emplace_back(&marks().sites[sort], names[sort]);
    if (std::ranges::any_of(scene.hexes, &DrawnHex::hasNote))
        used.emplace_back(&marks().note, Core::tr("A note or a table"));
    if (std::ranges::any_of(scene.hexes, &DrawnHex::hasFeature))
        used.emplace_back(&marks().feature, Core::tr("Pond or hollow"));
    if (scene.party)
        used.emplace_back(&marks().party, Core::tr("The party"));
    if (!scene.believedTrail.empty())
        used.emplace_back(&marks().believed, Core::tr("Where it thinks it is"));
    return used;
}

} // namespace outrider
