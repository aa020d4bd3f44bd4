// The combatants as a table.
#pragma once

#include "app/models/fight.h"

#include <QAbstractTableModel>

namespace outrider {

class CombatantModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Side,
        HitPoints,
        ArmourClass,
        Save,
        Flying,
        States,
        Note,
        ColumnCount
    };

    // Damage that is typed on one row goes to all of `selected()`, if that has the row.
    CombatantModel(Fight& fight, std::function<std::vector<int>()> selected, QObject* parent = nullptr);

    [[nodiscard]] const Combatant& at(int row) const { return combatants_[static_cast<std::size_t>(row)]; }
    bool change(const std::vector<int>& rows, const QString& words,
                const std::function<void(Combatant&)>& change);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    void tellChanges(const std::vector<Combatant>& before);
    [[nodiscard]] QString textAt(const Combatant& combatant, int column) const;

    Fight& fight_;
    std::function<std::vector<int>()> selected_;
    std::vector<Combatant> combatants_;
};

} // namespace outrider
