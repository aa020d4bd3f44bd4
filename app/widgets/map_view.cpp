#include "app/widgets/map_view.h"

#include "app/models/background.h"
#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace outrider {

namespace {

// Of a hex's side, in pixels.
constexpr double smallestSide = 2;
constexpr double largestSide = 120;
constexpr double gridFrom = 10;
constexpr double numbersFrom = 22;

constexpr double zoomStep = 1.3;

} // namespace

MapView::MapView(QWidget* parent)
    : QWidget(parent), moves_{makeAction(this, "zoomOut", tr("Zoom &out"), Qt::Key_Minus,
                                         [this] { zoom(1 / zoomStep); }),
                              makeAction(this, "zoomIn", tr("Zoom &in"), Qt::Key_Plus,
                                         [this] { zoom(zoomStep); }),
                              makeAction(this, "findParty", tr("&Find the party"), Qt::Key_Home,
                                         [this] { centreOn(scene_.party.value_or(selected_)); })} {
    setObjectName(QStringLiteral("map"));
    setAccessibleName(tr("Hex map"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    moves_.zoomOut->setIconText(QStringLiteral("−"));
    moves_.zoomIn->setIconText(QStringLiteral("+"));
    moves_.zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    for (QAction* action : {moves_.zoomOut, moves_.zoomIn, moves_.findParty}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
    }
}

void MapView::changeScene(const std::function<void(MapScene&)>& change) {
    const QByteArray picture = scene_.picture;
    const std::vector<Look> looks = scene_.looks;
    change(scene_);
    const bool hasNewPicture = !picture.isSharedWith(scene_.picture) && picture != scene_.picture;
    if (hasNewPicture || looks != scene_.looks)
        canvas_.forgetTiles();
    if (hasNewPicture)
        loadPicture();
    update();
}

void MapView::loadPicture() {
    pictures_.clear();
    if (scene_.picture.isEmpty())
        return;
    const auto halves = [bytes = scene_.picture] {
        constexpr int smallest = 256;
        std::vector<QImage> images{
            QImage::fromData(bytes).convertToFormat(QImage::Format_ARGB32_Premultiplied)};
        while (std::min(images.back().width(), images.back().height()) > smallest)
            images.push_back(images.back().scaled(images.back().size() / 2, Qt::IgnoreAspectRatio,
                                                  Qt::SmoothTransformation));
        return images;
    };
    inBackground(this, halves, [this, bytes = scene_.picture](std::vector<QImage> images) {
        if (bytes == scene_.picture)
            pictures_ = std::move(images);
        update();
    });
}

void MapView::setDrag(Drag drag) {
    drag_ = drag;
    setCursor(drag == Drag::Paints         ? Qt::CrossCursor
              : drag == Drag::MovesPicture ? Qt::SizeAllCursor
                                           : Qt::ArrowCursor);
}

QPointF MapView::origin() const {
    return (QRectF(rect()).center() - QPointF(centre_.x, centre_.y) * side_).toPoint();
}

Point MapView::pointAt(QPointF position) const {
    const QPointF point = (position - origin()) / side_;
    return {point.x(), point.y()};
}

QPoint MapView::positionOf(Hex hex) const {
    return (origin() + QPointF(hex.centre().x, hex.centre().y) * side_).toPoint();
}

QStringList MapView::aboutSelected() const {
    QStringList parts{tr("Hex %1").arg(qs(selected_.number()))};
    if (const DrawnHex* drawn = scene_.find(selected_); drawn != nullptr && drawn->look != DrawnHex::unknown)
        parts << qs(scene_.looks[static_cast<std::size_t>(drawn->look)].title);
    return parts;
}

void MapView::select(Hex hex) {
    const int margin = std::min(static_cast<int>(side_ * 1.5), std::min(width(), height()) / 3);
    if (!rect().marginsRemoved({margin, margin, margin, margin}).contains(positionOf(hex)))
        centre_ = hex.centre();
    selected_ = hex;
    update();
    Q_EMIT selectionChanged();
}

void MapView::centreOn(Hex hex) {
    centre_ = hex.centre();
    select(hex);
}

void MapView::zoom(double factor, std::optional<QPointF> about) {
    const QPointF offset = about ? *about - QRectF(rect()).center() : QPointF();
    const double side = std::clamp(side_ * factor, smallestSide, largestSide);
    const double shift = 1 / side_ - 1 / side;
    centre_ = centre_ + Point{offset.x() * shift, offset.y() * shift};
    side_ = side;
    update();
}

void MapView::drawPicture(QPainter& painter) const {
    const PictureFit& fit = scene_.fit;
    const QRectF place(origin() + QPointF(fit.left, fit.top) * side_, QSizeF(fit.width, fit.height) * side_);
    const auto best = std::find_if(pictures_.rbegin(), pictures_.rend() - 1, [&](const QImage& image) {
        return image.width() >= place.width() * devicePixelRatio();
    });
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, *best);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void MapView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // A pan uncovers a strip along one edge or two.
    if (event->region().rectCount() > 2)
        return paintPart(painter, event->rect());
    for (const QRect& part : event->region())
        paintPart(painter, part);
}

void MapView::paintPart(QPainter& painter, const QRect& part) {
    painter.setClipRect(part);
    painter.fillRect(part, palette().base());
    if (!pictures_.empty())
        drawPicture(painter);
    canvas_.begin(painter, scene_, side_, origin(), QColor(128, 128, 128, pictures_.empty() ? 110 : 220));
    drawMap(canvas_, scene_, {pointAt(part.topLeft()), pointAt(part.bottomRight())},
            side_ >= numbersFrom ? MapDetail::Near
            : side_ >= gridFrom  ? MapDetail::Middle
                                 : MapDetail::Far,
            side_ >= gridFrom);
    for (const Hex hex : stroke_)
        canvas_.outline(hex, QPen(palette().highlight(), 2));
    canvas_.outline(selected_, QPen(palette().highlight(), hasFocus() ? 3 : 2,
                                    hasFocus() ? Qt::SolidLine : Qt::DashLine));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    pressed_ = last_ = event->position();
    hasDragged_ = false;
    if (event->button() == Qt::LeftButton && drag_ == Drag::Paints)
        mouseMoveEvent(event);
    if (event->button() != Qt::RightButton)
        return;
    selected_ = Hex::at(pointAt(pressed_));
    update();
    Q_EMIT selectionChanged();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const bool isLeft = event->buttons().testFlag(Qt::LeftButton);
    const QPointF moved = event->position() - last_;
    if (isLeft && drag_ == Drag::Paints) {
        // A quick stroke comes as a few far-apart points.
        const int steps = 1 + static_cast<int>(moved.manhattanLength() * 2 / side_);
        for (int step = 0; step <= steps; ++step)
            stroke_.insert(Hex::at(pointAt(last_ + moved * step / steps)));
        update();
    } else if (!hasDragged_ &&
               (event->position() - pressed_).manhattanLength() < QApplication::startDragDistance()) {
        return;
    } else if (isLeft && drag_ == Drag::MovesPicture) {
        scene_.fit.left += moved.x() / side_;
        scene_.fit.top += moved.y() / side_;
        update();
    } else {
        const QPointF before = origin();
        centre_ = centre_ + Point{-moved.x() / side_, -moved.y() / side_};
        const QPoint shift = (origin() - before).toPoint();
        scroll(shift.x(), shift.y());
    }
    hasDragged_ = true;
    last_ = event->position();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (!hasDragged_ || !stroke_.empty()) {
        selected_ = Hex::at(pointAt(event->position()));
        Q_EMIT selectionChanged();
    }
    if (const auto stroke = std::exchange(stroke_, {}); !stroke.empty())
        Q_EMIT brushed({stroke.begin(), stroke.end()});
    else if (hasDragged_ && drag_ == Drag::MovesPicture)
        Q_EMIT pictureMoved(PictureFit(scene_.fit));
    update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && drag_ == Drag::Pans)
        Q_EMIT activated(Hex::at(pointAt(event->position())));
    else
        mousePressEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up: return select({selected_.column, selected_.row - 1});
    case Qt::Key_Down: return select({selected_.column, selected_.row + 1});
    case Qt::Key_Left: return select({selected_.column - 1, selected_.row});
    case Qt::Key_Right: return select({selected_.column + 1, selected_.row});
    case Qt::Key_Space:
        if (drag_ == Drag::Paints)
            Q_EMIT brushed({selected_});
        return;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace outrider
