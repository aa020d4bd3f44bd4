// The hex map: it pans and zooms, and tells of the hexes that are chosen or brushed.
#pragma once

#include "app/widgets/map_canvas.h"

#include <QWidget>

#include <set>

namespace outrider {

class MapView : public QWidget {
    Q_OBJECT

public:
    // What dragging with the left button does.
    enum class Drag : std::uint8_t { Pans, Paints, MovesPicture };

    // Their keys work while the map has the focus.
    struct Moves {
        QAction* zoomOut;
        QAction* zoomIn;
        QAction* findParty;
    };

    explicit MapView(QWidget* parent = nullptr);

    void changeScene(const std::function<void(MapScene&)>& change);
    [[nodiscard]] const MapScene& scene() const { return scene_; }
    void setDrag(Drag drag);
    [[nodiscard]] const Moves& moves() const { return moves_; }

    [[nodiscard]] Hex selected() const { return selected_; }
    // Its number, and its terrain if that is known.
    [[nodiscard]] QStringList aboutSelected() const;
    // Brings it into view too.
    void select(Hex hex);
    void centreOn(Hex hex);
    void zoom(double factor, std::optional<QPointF> about = {});
    [[nodiscard]] QPoint positionOf(Hex hex) const;

Q_SIGNALS:
    void selectionChanged();
    void activated(outrider::Hex hex);
    void brushed(const std::vector<outrider::Hex>& hexes);
    void pictureMoved(const outrider::PictureFit& fit);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF origin() const;
    [[nodiscard]] Point pointAt(QPointF position) const;
    void loadPicture();
    void paintPart(QPainter& painter, const QRect& part);
    void drawPicture(QPainter& painter) const;

    Moves moves_;
    MapScene scene_;
    MapCanvas canvas_;
    std::vector<QImage>
        pictures_; // Each half the size of the one before, so that a far view is quick and smooth.
    Point centre_;
    double side_ = 30;
    Hex selected_;
    Drag drag_ = Drag::Pans;
    QPointF pressed_;
    QPointF last_;
    bool hasDragged_ = false;
    std::set<Hex> stroke_;
};

} // namespace outrider
