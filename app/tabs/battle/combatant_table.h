// The table of combatants, with everything that can be done to them from the keyboard.
#pragma once

#include "app/models/combatant_model.h"

#include <QWidget>

class QLineEdit;
class QMenu;

namespace outrider {

class EditingTable;

class CombatantTable : public QWidget {
    Q_OBJECT

public:
    explicit CombatantTable(Fight& fight, QWidget* parent = nullptr);

    // What can be done to those who are selected.
    [[nodiscard]] QMenu* menu() const { return menu_; }
    void commit();
    void focusAdding();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followRules();
    void followSelection();
    void toggleState(const std::string& state, bool on);
    void edit(CombatantModel::Column column, const QString& start = {});
    void add();
    void remove();

    Fight& fight_;
    CombatantModel* model_;
    EditingTable* view_;
    QLineEdit* adding_;
    QMenu* menu_;
    std::vector<std::string> offered_; // The states and checks that the menu was built for.
};

} // namespace outrider
