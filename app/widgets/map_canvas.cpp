#include "app/widgets/map_canvas.h"

#include "core/support/text.h"

#include <QSvgRenderer>

#include <cmath>

namespace outrider {

namespace {

QColor colourOf(std::string_view name) {
    return QColor::fromString(QLatin1String(name.data(), std::ssize(name)));
}

QPolygonF polygonOf(const std::vector<Point>& points) {
    QPolygonF polygon;
    for (const Point point : points)
        polygon << QPointF(point.x, point.y);
    return polygon;
}

void drawFigure(QPainter& painter, const Figure& figure) {
    painter.setPen(QPen(colourOf(figure.colour), figure.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(figure.fill.empty() ? QBrush() : QBrush(colourOf(figure.fill)));
    for (const auto& stroke : figure.strokes)
        figure.fill.empty() ? painter.drawPolyline(polygonOf(stroke))
                            : painter.drawPolygon(polygonOf(stroke));
}

} // namespace

void MapCanvas::begin(QPainter& painter, const MapScene& scene, double side, QPointF origin,
                      const QColor& grid) {
    const double ratio = painter.device()->devicePixelRatio();
    if (side != side_ || ratio != ratio_ || grid != grid_) {
        tiles_.clear();
        figures_.clear();
    }
    if (ratio != ratio_)
        glyphs_.clear();
    painter_ = &painter;
    scene_ = &scene;
    side_ = side;
    ratio_ = ratio;
    origin_ = origin;
    grid_ = grid;
    tiles_.resize(2 * (scene.looks.size() + 1));
}

QImage MapCanvas::sprite(double side, const std::function<void(QPainter&)>& draw) const {
    const QSize half(static_cast<int>(std::ceil(side * ratio_)) + 1,
                     static_cast<int>(std::ceil(side * ratio_ * rowSpacing / 2)) + 1);
    QImage image(half * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(half.width(), half.height());
    painter.scale(side * ratio_, side * ratio_);
    draw(painter);
    painter.end();
    image.setDevicePixelRatio(ratio_);
    return image;
}

// On whole pixels, since only then is it a plain copy.
void MapCanvas::copy(const QImage& sprite, Point centre) {
    const QPoint corner =
        (place(centre) * ratio_).toPoint() - QPoint(sprite.width() / 2, sprite.height() / 2);
    painter_->drawImage(QPointF(corner) / ratio_, sprite);
}

void MapCanvas::tile(Point centre, int look, bool isFaint) {
    QImage& image = tiles_[2 * static_cast<std::size_t>(look + 1) + (isFaint ? 1 : 0)];
    if (image.isNull())
        image = sprite(side_, [&](QPainter& painter) {
            const QPolygonF hex = polygonOf(hexCorners());
            painter.setPen(QPen(look == DrawnHex::unknown ? grid_ : QColor(0x77, 0x75, 0x6a),
                                std::min(1.0, side_ / 24) / side_));
            if (look == DrawnHex::unknown)
                return painter.drawPolygon(hex);
            const Look& ground = scene_->looks[static_cast<std::size_t>(look)];
            QColor colour = colourOf(ground.colour);
            colour.setAlphaF(static_cast<float>(tileOpacity(*scene_, isFaint)));
            painter.setBrush(colour);
            painter.drawPolygon(hex);
            if (const Figure* symbol = terrainFigure(ground))
                return drawFigure(painter, *symbol);
            constexpr int pixels = 70; // A font cannot be a fraction of a pixel high.
            QFont font = painter.font();
            font.setPixelSize(pixels);
            painter.setFont(font);
            painter.setPen(colourOf(mapInk));
            painter.scale(0.01, 0.01);
            painter.drawText(QRectF(-100, -100, 200, 200), Qt::AlignCenter, qs(ground.symbol));
        });
    copy(image, centre);
}

void MapCanvas::figure(Point centre, const Figure& figure) {
    constexpr double smallest = 13; // Marks stay large enough to find on a far view.
    QImage& image = figures_[&figure];
    if (image.isNull())
        image = sprite(std::max(side_, std::min(smallest, side_ * 2.5)),
                       [&](QPainter& painter) { drawFigure(painter, figure); });
    copy(image, centre);
}

// Qt strokes wide or smooth lines slowly. On a far view, where there are many, they are too short for either
// to show.
void MapCanvas::segments(std::span<const Point> ends, const Pen& pen) {
    const bool isFar = side_ < 12;
    painter_->setRenderHint(QPainter::Antialiasing, !isFar);
    painter_->setPen(QPen(colourOf(pen.colour), isFar ? 0 : std::max(1.0, pen.width * side_),
                          pen.isDashed ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap));
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
        painter_->drawLine(place(ends[i]), place(ends[i + 1]));
    painter_->setRenderHint(QPainter::Antialiasing, false);
}

void MapCanvas::text(Point centre, const std::string& text, double size, bool isLabel) {
    const int pixels = std::clamp(static_cast<int>(std::lround(size * side_)), isLabel ? 10 : 8, 15);
    if (!isLabel)
        return smallPrint(centre, text, pixels);
    if (QFont font = painter_->font(); font.pixelSize() != pixels) {
        font.setPixelSize(pixels);
        painter_->setFont(font);
    }
    const std::pair key(pixels, qs(text));
    QStaticText* shaped = texts_[key];
    if (shaped == nullptr) {
        texts_.insert(key, shaped = new QStaticText(key.second));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare({}, painter_->font());
    }
    const QPoint corner =
        (place(centre) - QPointF(shaped->size().width(), shaped->size().height()) / 2).toPoint();
    painter_->fillRect(QRect(corner, shaped->size().toSize()).adjusted(-2, 0, 2, 0),
                       QColor(255, 255, 255, 215));
    painter_->setPen(Qt::black);
    painter_->drawStaticText(corner, *shaped);
}

const QImage& MapCanvas::glyph(char32_t sign, int pixels, QRgb colour) {
    QImage& image = glyphs_[{sign, pixels, colour}];
    if (!image.isNull())
        return image;
    QFont font = painter_->font();
    font.setPixelSize(pixels);
    const QFontMetrics metrics(font);
    const QString letter = QString::fromUcs4(&sign, 1);
    image = QImage(QSize(std::max(1, metrics.horizontalAdvance(letter)), metrics.height()) * ratio_,
                   QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio_);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(0, metrics.ascent(), letter);
    return image;
}

// A number or a region's letter. Drawn as text, a screen of hex numbers would take a tenth of a frame.
void MapCanvas::smallPrint(Point centre, const std::string& text, int pixels) {
    static const QRgb ink = colourOf(mapInk).rgb();
    const DrawnHex* under = scene_->find(Hex::at(centre));
    const bool isOnGround =
        !scene_->picture.isEmpty() || (under != nullptr && under->look != DrawnHex::unknown);
    QVarLengthArray<const QImage*> images;
    QPoint size;
    for (const char32_t sign : qs(text).toUcs4()) {
        images << &glyph(sign, pixels, isOnGround ? ink : grid_.rgb());
        size = {size.x() + images.back()->width(), images.back()->height()};
    }
    QPoint corner = (place(centre) * ratio_).toPoint() - size / 2;
    for (const QImage* image : images) {
        painter_->drawImage(QPointF(corner) / ratio_, *image);
        corner.rx() += image->width();
    }
}

void MapCanvas::outline(Hex hex, const QPen& pen) {
    QPolygonF corners;
    for (const Point corner : hexCorners())
        corners << place(hex.centre() + corner);
    painter_->setRenderHint(QPainter::Antialiasing);
    painter_->setPen(pen);
    painter_->setBrush(Qt::NoBrush);
    painter_->drawPolygon(corners);
    painter_->setRenderHint(QPainter::Antialiasing, false);
}

QImage mapImage(const std::string& svg) {
    constexpr int longestSide = 6000;
    if (svg.empty())
        return {};
    QSvgRenderer renderer(QByteArray::fromStdString(svg));
    const QSize wanted = renderer.defaultSize() * 1.5;
    QImage image(
        wanted.scaled(wanted.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    renderer.render(&painter);
    return image;
}

} // namespace outrider
