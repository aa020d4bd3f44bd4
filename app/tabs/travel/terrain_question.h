// Asks for an unknown hex's terrain, in place. One key answers.
#pragma once

#include "app/models/trek.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace outrider {

class TerrainQuestion : public QFrame {
    Q_OBJECT

public:
    explicit TerrainQuestion(Trek& trek, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void listTerrains();

    Trek& trek_;
    QLabel* question_;
    QGridLayout* grid_;
    std::vector<std::string> terrains_;
};

} // namespace outrider
