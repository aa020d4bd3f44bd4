// The map with its tools, what is in the selected hex, and all that can be done to either.
#pragma once

#include "app/models/trek.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace outrider {

class Banner;
class HexDialog;
class LineLabel;
class MapView;
class PlayersMap;

class MapPane : public QWidget {
    Q_OBJECT

public:
    explicit MapPane(Trek& trek, QWidget* parent = nullptr);

    void fillMenu(QMenu& menu);
    // Each does its work in the background. The name's ending chooses PNG or SVG.
    void loadPicture(const QString& path);
    void exportMap(const QString& path, View view);

Q_SIGNALS:
    // One of its commands was given, perhaps while it is out of sight.
    void wanted();

private:
    template <class Slot>
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys, Slot slot);
    void makeHexMenu();
    void makeMapMenu();
    void followLibrary();
    void followMap(const std::vector<Hex>* touched = nullptr);
    void followSelection();
    void followBrush();
    void paint(const std::vector<Hex>& hexes);
    void editHex();
    void showPlayersMap();
    void fitPicture();
    void askToExport(View view);

    Trek& trek_;
    MapView* view_;
    QComboBox* brush_;
    LineLabel* about_; // Two lines always, so that the map does not jump as the selection moves.
    Banner* news_;
    QMenu* hexMenu_;
    QMenu* mapMenu_;
    QAction* forPlayers_ = nullptr;
    QAction* place_ = nullptr;
    QList<QAction*> ofPicture_;
    QList<QAction*> ofSites_;
    HexDialog* hexDialog_ = nullptr;
    PlayersMap* playersMap_ = nullptr;
};

} // namespace outrider
