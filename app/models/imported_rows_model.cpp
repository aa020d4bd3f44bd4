#include "app/models/imported_rows_model.h"

#include "app/widgets/controls.h"

#include <QColor>

namespace outrider {

void ImportedRowsModel::setRows(std::vector<FoundRow> rows) {
    beginResetModel();
    rows_ = std::move(rows);
    prepared_ = {};
    endResetModel();
}

void ImportedRowsModel::setPrepared(PreparedTable prepared) {
    prepared_ = std::move(prepared);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1),
                       {Qt::DisplayRole, Qt::BackgroundRole, Qt::ToolTipRole});
}

int ImportedRowsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size()) + 1;
}

int ImportedRowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ImportedRowsModel::data(const QModelIndex& index, int role) const {
    const auto at = static_cast<std::size_t>(index.row());
    if (!index.isValid() || at >= rows_.size())
        return index.isValid() && role == Qt::DisplayRole ? QString() : QVariant();
    const auto problem = std::ranges::find(prepared_.problems, index.row() + 1,
                                           [](const Problem& each) { return each.place.line; });
    const bool isFaulty = problem != prepared_.problems.end();
    const QString& written = index.column() == RangeColumn ? rows_[at].range : rows_[at].text;
    switch (role) {
    case Qt::EditRole: return written;
    case Qt::DisplayRole:
        if (index.column() == RangeColumn)
            return isFaulty ? QString(written + QStringLiteral("  ⚠")) : written;
        return QString((prepared_.rows.size() == rows_.size() ? prepared_.rows[at].text : written) +
                       (rows_[at].note.isEmpty() || prepared_.rows.size() != rows_.size() ||
                                prepared_.rows[at].text.contains(rows_[at].note)
                            ? QString()
                            : QString(QStringLiteral("  · ") + rows_[at].note)));
    case Qt::BackgroundRole: return isFaulty ? QColor(220, 60, 40, 50) : QVariant();
    case Qt::ToolTipRole:
        return plainTip(isFaulty ? sentenceFor({problem->cause, problem->remedy}) : rows_[at].text);
    default: return {};
    }
}

QVariant ImportedRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == RangeColumn ? tr("Range") : tr("Result");
}

Qt::ItemFlags ImportedRowsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ImportedRowsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString().simplified();
    if (!index.isValid() || role != Qt::EditRole || text == index.data(role).toString())
        return false;
    if (index.row() == std::ssize(rows_)) {
        beginInsertRows({}, rowCount(), rowCount());
        rows_.emplace_back();
        endInsertRows();
    }
    FoundRow& row = rows_[static_cast<std::size_t>(index.row())];
    (index.column() == RangeColumn ? row.range : row.text) = text;
    prepared_ = {};
    if (row.range.isEmpty() && row.text.isEmpty()) {
        beginRemoveRows({}, index.row(), index.row());
        rows_.erase(rows_.begin() + index.row());
        endRemoveRows();
    } else {
        Q_EMIT dataChanged(index, index);
    }
    Q_EMIT edited();
    return true;
}

} // namespace outrider
