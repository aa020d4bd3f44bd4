#include "core/exporters/map_svg.h"

#include "core/support/text.h"
#include "core/travel/map_drawing.h"
#include <cmath>

namespace outrider {

namespace {

// Viewers set very small type badly, so a hex's side is this many of the file's units.
constexpr double unit = 40;

std::string figureText(double number) {
    return QByteArray::number(std::round(number * unit * 10) / 10, 'g', 10).toStdString();
}

std::string pointText(Point point) {
    return figureText(point.x) + " " + figureText(point.y);
}

std::string attribute(std::string_view name, std::string_view value) {
    return " " + std::string(name) + "=\"" + std::string(value) + "\"";
}

std::string pathOf(const Figure& figure) {
    std::string path;
    for (const auto& stroke : figure.strokes) {
        for (const Point& point : stroke)
            path += (&point == stroke.data() ? "M" : "L") + pointText(point);
        path += figure.fill.empty() ? "" : "Z";
    }
    return "<path" + attribute("d", path) + attribute("stroke", figure.colour) +
           attribute("stroke-width", figureText(figure.width)) +
           attribute("fill", figure.fill.empty() ? "none" : figure.fill);
}

// XML has no way at all to write most control characters.
std::string xmlText(const std::string& text) {
    QString plain = qs(text);
    plain.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
    return plain.toHtmlEscaped().toStdString();
}

std::string textAt(Point point, const std::string& text, double size, const std::string& more) {
    return "<text" + attribute("x", figureText(point.x)) + attribute("y", figureText(point.y + size * 0.35)) +
           attribute("font-size", figureText(size)) + more + ">" + xmlText(text) + "</text>\n";
}

class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(const MapScene& scene) : scene_(scene) {}

    std::string definitions;
    std::string body;

    void tile(Point centre, int look, bool isFaint) override {
        const std::string id = "tile" + std::to_string(look) + (isFaint ? "f" : "");
        if (defined_.insert(id).second) {
            definitions += "<g" + attribute("id", id) + ">";
            if (look == DrawnHex::unknown) {
                definitions += pathOf({{hexCorners()}, "#808080", "none", 0.02}) + "/>";
            } else {
                const Look& ground = scene_.looks[look];
                definitions += pathOf({{hexCorners()}, "#77756a", ground.colour, 0.025}) +
                               attribute("fill-opacity",
                                         QByteArray::number(tileOpacity(scene_, isFaint)).toStdString()) +
                               "/>";
                const Figure* symbol = terrainFigure(ground);
                definitions += symbol != nullptr ? pathOf(*symbol) + "/>"
                                                 : textAt({}, ground.symbol, 0.7, centred(mapInk));
            }
            definitions += "</g>\n";
        }
        use(id, centre);
    }

    void figure(Point centre, const Figure& figure) override {
        const auto [known, isNew] = figures_.emplace(&figure, "mark" + std::to_string(figures_.size()));
        if (isNew)
            definitions += pathOf(figure) + attribute("id", known->second) + "/>\n";
        use(known->second, centre);
    }

    void segments(std::span<const Point> ends, const Pen& pen) override {
        Figure lines{{}, pen.colour, {}, pen.width};
        for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
            lines.strokes.push_back({ends[i], ends[i + 1]});
        if (!ends.empty())
            body += pathOf(lines) + (pen.isDashed ? attribute("stroke-dasharray", "6 6") : "") + "/>\n";
    }

    void text(Point centre, const std::string& text, double size, bool isLabel) override {
        if (isLabel)
            body += textAt(centre, text, size, centred("#ffffff") + R"( stroke="#ffffff" stroke-width="4")");
        body += textAt(centre, text, size, centred(isLabel ? "#000000" : mapInk));
    }

private:
    static std::string centred(std::string_view colour) {
        return R"( text-anchor="middle")" + attribute("fill", colour);
    }

    void use(const std::string& id, Point centre) {
        body += "<use" + attribute("xlink:href", "#" + id) + attribute("x", figureText(centre.x)) +
                attribute("y", figureText(centre.y)) + "/>\n";
    }

    const MapScene& scene_;
    std::set<std::string> defined_;
    std::map<const Figure*, std::string> figures_;
};

std::string boxOf(Point corner, double width, double height) {
    return attribute("x", figureText(corner.x)) + attribute("y", figureText(corner.y)) +
           attribute("width", figureText(width)) + attribute("height", figureText(height));
}

// Under the map, in as many columns as fit. Gives how far down it reaches.
double drawKey(SvgCanvas& canvas, const MapScene& scene, Point corner, double width) {
    constexpr double itemWidth = 6.5;
    constexpr double itemHeight = 2;
    const int columns = std::max(1, static_cast<int>(width / itemWidth));
    const auto used = marksIn(scene);
    const int looks = static_cast<int>(scene.looks.size());
    const int items = looks + static_cast<int>(used.size());
    const int rows = (items + columns - 1) / columns;
    canvas.body += "<rect" + boxOf(corner, width, rows * itemHeight + 0.4) + " fill=\"#ffffff\"/>\n";
    for (int item = 0; item < items; ++item) {
        const int row = item / columns;
        const Point at = corner + Point{1.3 + item % columns * itemWidth, 1.2 + row * itemHeight};
        if (item < looks)
            canvas.tile(at, item, false);
        else
            canvas.figure(at, *used[item - looks].first);
        canvas.body +=
            textAt(at + Point{1.2, 0},
                   item < looks ? scene.looks[item].title : used[item - looks].second.toStdString(), 0.38,
                   attribute("fill", mapInk));
    }
    return corner.y + rows * itemHeight + 0.4;
}

} // namespace

std::string mapSvg(const MapScene& scene) {
    constexpr double narrowest = 20;
    auto extent = extentOf(scene);
    if (!extent)
        return {};
    const double spare = std::max(0.0, narrowest - (extent->to.x - extent->from.x)) / 2;
    extent->from.x -= spare;
    extent->to.x += spare;
    const double width = extent->to.x - extent->from.x;

    SvgCanvas canvas(scene);
    if (!scene.picture.isEmpty())
        canvas.body += "<image" + boxOf({scene.fit.left, scene.fit.top}, scene.fit.width, scene.fit.height) +
                       R"( preserveAspectRatio="none")" +
                       attribute("xlink:href", std::string("data:image/") +
                                                   (scene.picture.startsWith("\x89PNG") ? "png" : "jpeg") +
                                                   ";base64," + scene.picture.toBase64().toStdString()) +
                       "/>\n";
    constexpr double largestGrid =
        100'000; // In square sides: far-flung hexes must not bring all the grid between.
    drawMap(canvas, scene, *extent, MapDetail::Near,
            !scene.picture.isEmpty() && width * (extent->to.y - extent->from.y) < largestGrid);
    const double height = drawKey(canvas, scene, {extent->from.x, extent->to.y}, width) - extent->from.y;
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round")" +
           attribute("width", figureText(width)) + attribute("height", figureText(height)) +
           attribute("viewBox", pointText(extent->from) + " " + pointText({width, height})) + ">\n<title>" +
           xmlText(Core::tr("Map").toStdString()) + "</title>\n<defs>\n" + canvas.definitions +
           "</defs>\n<rect" + boxOf(extent->from, width, height) + " fill=\"#fbf9f2\"/>\n" + canvas.body +
           "</svg>\n";
}

Outcome<std::string> mapSvg(Campaign& campaign, const Library& library, View view) {
    return attempt([&] {
        WorldMap map;
        for (const auto& [key, bytes] : orRefuse(campaign.statesUnder(mapPrefix)))
            map.read(key, bytes);
        return mapSvg(sceneOf(map, library, view));
    });
}

} // namespace outrider
