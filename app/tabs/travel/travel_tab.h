// The Travel tab: the form for one encounter, and under it the journey's clock, course and map.
#pragma once

#include "app/models/trek.h"
#include "app/tabs/roll_tab.h"

class QMenu;
class QTabWidget;

namespace outrider {

class Banner;
class LineLabel;
class MapPane;

class TravelTab : public RollTab {
    Q_OBJECT

public:
    explicit TravelTab(Play& play, QWidget* parent = nullptr);
    ~TravelTab() override;

    [[nodiscard]] Trek& trek() { return trek_; }
    void fillMenu(QMenu& menu);

Q_SIGNALS:
    // One of its commands was given, perhaps from another tab.
    void wanted();

private:
    QAction* stepAction(const char* name, const QString& text, const QKeySequence& keys, Orders::Span span);
    void makeGoingForm();
    void follow();
    void followHandSetting(const Inputs& settings);

    Trek trek_;
    QAction* check_;
    QAction* march_;
    QAction* camp_;
    QComboBox* heading_;
    LineLabel* status_;
    Banner* elsewhere_;
    QTabWidget* pages_;
    MapPane* map_;
    QWidget* going_;
    InputForm* goingForm_ = nullptr;
};

} // namespace outrider
