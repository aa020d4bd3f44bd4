// The line beside the tabs: the day, the country, the party, and the Prep switch.
#pragma once

#include "app/models/play.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace outrider {

class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar(Play& play, QAction* editParty, QAction* prep, QWidget* parent = nullptr);

    void focusDay();

private:
    void follow();

    Play& play_;
    QSpinBox* day_;
    QLabel* where_;
    QAction* editParty_;
};

} // namespace outrider
