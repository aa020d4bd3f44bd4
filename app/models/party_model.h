// The party as a table. Each edit is stored at once, and can be undone.
#pragma once

#include "app/models/play.h"

#include <QAbstractTableModel>

namespace outrider {

class PartyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Class,
        Level,
        HitPoints,
        Wounds,
        ArmourClass,
        Save,
        Reaction,
        Hireling,
        ColumnCount
    };

    explicit PartyModel(Play& play, QObject* parent = nullptr);

    // The new member starts at the level of the last one of its kind.
    void add(bool isHireling);
    void remove(QList<int> rows);
    void healAll();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();

    Play& play_;
    Party party_;
};

} // namespace outrider
