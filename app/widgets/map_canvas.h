// Paints the map in the window. Each kind of hex and mark is drawn once for a zoom, and then only copied.
#pragma once

#include "core/travel/map_drawing.h"

#include <QCache>
#include <QImage>
#include <QPainter>
#include <QStaticText>

namespace outrider {

class MapCanvas final : public Canvas {
public:
    // `side` is a hex's side in pixels, and `origin` is where the map's own origin falls.
    void begin(QPainter& painter, const MapScene& scene, double side, QPointF origin, const QColor& grid);
    // The scene's looks are no longer the same.
    void forgetTiles() { tiles_.clear(); }

    void tile(Point centre, int look, bool isFaint) override;
    void figure(Point centre, const Figure& figure) override;
    void segments(std::span<const Point> ends, const Pen& pen) override;
    void text(Point centre, const std::string& text, double size, bool isLabel) override;
    void outline(Hex hex, const QPen& pen);

private:
    [[nodiscard]] QPointF place(Point point) const { return origin_ + QPointF(point.x, point.y) * side_; }
    [[nodiscard]] QImage sprite(double side, const std::function<void(QPainter&)>& draw) const;
    const QImage& glyph(char32_t sign, int pixels, QRgb colour);
    void smallPrint(Point centre, const std::string& text, int pixels);
    void copy(const QImage& sprite, Point centre);

    QPainter* painter_ = nullptr;
    const MapScene* scene_ = nullptr;
    double side_ = 0;
    double ratio_ = 1;
    QPointF origin_;
    QColor grid_;
    std::vector<QImage> tiles_;
    std::map<const Figure*, QImage> figures_;
    std::map<std::tuple<char32_t, int, QRgb>, QImage> glyphs_;
    QCache<std::pair<int, QString>, QStaticText> texts_{4000};
};

// A PNG of a map that mapSvg() wrote. Safe off the window's thread. Null for an empty map.
QImage mapImage(const std::string& svg);

} // namespace outrider
