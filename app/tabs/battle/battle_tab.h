// The Battle tab: set the scene, and then run its hazards round by round.
#pragma once

#include "app/models/fight.h"

#include <QStackedWidget>

class QMenu;
class QTabBar;
class QVBoxLayout;

namespace outrider {

class Banner;
class CardView;
class CombatantTable;
class InputForm;
class LineLabel;
class SceneBar;
class TracePane;

class BattleTab : public QStackedWidget {
    Q_OBJECT

public:
    explicit BattleTab(Play& play, QWidget* parent = nullptr);
    ~BattleTab() override;

    [[nodiscard]] Fight& fight() { return fight_; }
    [[nodiscard]] CardView& view() const { return *report_; }
    void fillMenu(QMenu& menu);
    // If a battle is already on, it asks in place what to do with that one.
    void startFrom(const Entry& card);
    void commit();

Q_SIGNALS:
    void ended();

private:
    QWidget* makeSetup();
    QWidget* makeField();
    void followLibrary();
    void startFromNothing();
    void follow();
    void followTrace();

    Play& play_;
    Fight fight_;
    QVBoxLayout* setupColumn_ = nullptr;
    InputForm* form_ = nullptr;
    LineLabel* title_;
    Banner* news_;
    SceneBar* scene_;
    CombatantTable* combatants_;
    CardView* report_;
    QTabBar* traced_;
    TracePane* trace_;
    QAction* next_;
    QAction* morale_;
    QAction* end_;
    int shownRound_ = -1;
};

} // namespace outrider
