// What a map looks like. It is drawn once, here, on a canvas that is the window or an SVG file.
#pragma once

#include "core/travel/map_scene.h"

#include <span>

namespace outrider {

// Lines in a hex of side 1, about its centre.
struct Figure {
    std::vector<std::vector<Point>> strokes;
    std::string_view colour;
    std::string_view fill = {}; // If it has one, each stroke is closed.
    double width = 0.05;
};

struct Pen {
    std::string_view colour;
    double width = 0;
    bool isDashed = false;
};

struct Area {
    Point from;
    Point to;
};

class Canvas {
public:
    // A hex of ground with its symbol. `look` can be DrawnHex::unknown, for the bare grid.
    virtual void tile(Point centre, int look, bool isFaint) = 0;
    // The figure is one of this file's own, and so outlives any canvas.
    virtual void figure(Point centre, const Figure& figure) = 0;
    // Pairs of ends.
    virtual void segments(std::span<const Point> ends, const Pen& pen) = 0;
    // Centred. A label stands out from what is under it.
    virtual void text(Point centre, const std::string& text, double size, bool isLabel) = 0;

protected:
    ~Canvas() = default;
};

constexpr std::string_view mapInk = "#3b3a30";

enum class MapDetail : std::uint8_t { Far, Middle, Near };

// Draws what lies in `area`. With `hasGrid`, unknown hexes are outlined too.
void drawMap(Canvas& canvas, const MapScene& scene, const Area& area, MapDetail detail, bool hasGrid);

const std::vector<Point>& hexCorners();
// Null where the symbol is not one of the drawn ones, and is to be written as letters.
const Figure* terrainFigure(const Look& look);
// How much of the ground's colour covers what is under it.
double tileOpacity(const MapScene& scene, bool isFaint);
// All that the scene has, with a margin. Nothing if it is empty.
std::optional<Area> extentOf(const MapScene& scene);
// Each mark that the scene uses, with what it means.
std::vector<std::pair<const Figure*, QString>> marksIn(const MapScene& scene);

} // namespace outrider
