// The players' map in a window of its own, for a second screen or a screen share.
#pragma once

#include "app/models/trek.h"

#include <QDialog>
#include <QTimer>

namespace outrider {

class LineLabel;
class MapView;

class PlayersMap : public QDialog {
    Q_OBJECT

public:
    PlayersMap(const Trek& trek, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followMap();
    void followSelection();

    const Trek& trek_;
    MapView* view_;
    LineLabel* about_;
    QTimer soon_;
};

} // namespace outrider
