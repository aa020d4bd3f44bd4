// One found table's rows, to be mended before it is saved. The last line is blank, and typing in it adds a
// row.
#pragma once

#include "core/importers/import.h"

#include <QAbstractTableModel>

namespace outrider {

class ImportedRowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { RangeColumn, ResultColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<FoundRow> rows);
    [[nodiscard]] const std::vector<FoundRow>& rows() const { return rows_; }
    // The rows as they will be saved, and their problems.
    void setPrepared(PreparedTable prepared);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    // A row whose range and result are both emptied goes.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void edited();

private:
    std::vector<FoundRow> rows_;
    PreparedTable prepared_;
};

} // namespace outrider
