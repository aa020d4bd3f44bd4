#include "app/models/row_grid_model.h"

#include "app/models/background.h"
#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QApplication>
#include <QStyle>

namespace outrider {
namespace {

const char* markOf(int column) {
    return column == RowGridModel::Flier   ? "flier"
           : column == RowGridModel::Night ? "night_only"
           : column == RowGridModel::Scene ? "scene"
                                           : nullptr;
}

} // namespace

RowGridModel::RowGridModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {
    // While the source is being typed, the grid waits for the analysis rather than parse at each key.
    connect(&workspace_, &Workspace::textChanged, this, [this](const QString& file) {
        if (file == item_.file && workspace_.document(file).parsed)
            followText();
    });
    connect(&workspace_, &Workspace::analysed, this, &RowGridModel::followAnalysis);
}

void RowGridModel::setItem(const LibraryItem& item) {
    beginResetModel();
    item_ = item;
    tree_.reset();
    rows_.clear();
    figures_.clear();
    endResetModel();
    followAnalysis();
}

const Table* RowGridModel::table() const {
    if (!library_ || item_.heading != "tables")
        return nullptr;
    const auto original =
        workspace_.document(item_.file).isOnlyLookedAt() ? workspace_.originalOf(item_) : std::nullopt;
    return library_->tableWrittenAt(original ? original->file : item_.file, item_.id);
}

void RowGridModel::followText() {
    const auto tree = item_.heading == "tables" ? workspace_.parsed(item_.file) : nullptr;
    if (tree_ == tree)
        return;
    releaseInBackground(std::exchange(tree_, tree));
    const YamlEntry* entry = tree ? findItem(tree->root, item_.heading, item_.id) : nullptr;
    auto rows = entry != nullptr ? rowsOf(entry->value) : std::vector<RowText>();
    // Rows come and go where the two lists first differ, so the cursor stays with its row.
    const auto first =
        std::ranges::mismatch(rows_, rows, {}, &RowText::result, &RowText::result).in1 - rows_.begin();
    const auto more = std::ssize(rows) - std::ssize(rows_);
    if (more > 0) {
        beginInsertRows({}, static_cast<int>(first), static_cast<int>(first + more - 1));
        rows_.insert(rows_.begin() + first, rows.begin() + first, rows.begin() + first + more);
        figures_.insert(figures_.begin() + first, static_cast<std::size_t>(more), {});
        endInsertRows();
    } else if (more < 0) {
        beginRemoveRows({}, static_cast<int>(first), static_cast<int>(first - more - 1));
        rows_.erase(rows_.begin() + first, rows_.begin() + first - more);
        figures_.erase(figures_.begin() + first, figures_.begin() + first - more);
        endRemoveRows();
    }
    rows_ = std::move(rows);
    Q_EMIT dataChanged(index(0, 0), index(realRows(), ColumnCount - 1));
}

void RowGridModel::followAnalysis() {
    followText();
    releaseInBackground(std::exchange(library_, workspace_.draft()));
    const Table* loaded = table();
    const auto weights = loaded != nullptr ? weightsOf(*loaded) : std::vector<Number>();
    const auto chances = loaded != nullptr ? chancesOf(*loaded) : std::vector<double>();
    figures_.assign(rows_.size(), {});
    for (std::size_t row = 0; loaded != nullptr && weights.size() == rows_.size() && row < rows_.size();
         ++row)
        figures_[row] = {rows_[row].range.empty() ? qs(loaded->spans[row].range.text()) : QString(),
                         QString::number(weights[row]), qs(percentText(chances[row]))};
    problems_.clear();
    for (const Problem& problem : library_->problems()) {
        if (const QModelIndex cell = cellAt(problem.place); cell.isValid()) {
            QString& text = problems_[{cell.row(), cell.column()}];
            text += (text.isEmpty() ? QString() : QStringLiteral("\n")) +
                    sentenceFor({problem.cause, problem.remedy});
        }
    }
    Q_EMIT dataChanged(index(0, 0), index(realRows(), ColumnCount - 1));
    Q_EMIT followed();
}

QModelIndex RowGridModel::cellAt(const Place& place) const {
    const std::size_t row = place.file == item_.file ? rowAt(rows_, place) : rows_.size();
    if (row >= rows_.size())
        return {};
    return index(static_cast<int>(row), rows_[row].line == place.line && rows_[row].column == place.column &&
                                                !rows_[row].range.empty()
                                            ? RangeColumn
                                            : ResultColumn);
}

bool RowGridModel::change(const QString& words, bool needsNumbers,
                          const std::function<void(TableEditor&)>& edit) {
    const auto changed = workspace_.editItem(words, item_, [&](YamlNode& node) {
        if (rowsOf(node).size() != rows_.size())
            refuse(tr("the grid is a moment behind the source"), tr("try again"));
        const auto numbers = needsNumbers ? loadAlone(node) : nullptr;
        TableEditor editor(node, numbers.get());
        edit(editor);
    });
    if (!changed)
        Q_EMIT refused(changed.error());
    return changed.has_value();
}

int RowGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : realRows() + 1;
}

int RowGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString RowGridModel::textAt(std::size_t row, int column) const {
    switch (column) {
    case RangeColumn: return rows_[row].range.empty() ? figures_[row].range : qs(rows_[row].range);
    case Weight: return figures_[row].weight;
    case ChanceColumn: return figures_[row].chance;
    case ResultColumn: return qs(rows_[row].result);
    case Count: return qs(rows_[row].count);
    case Variant: return qs(rows_[row].variant);
    default: return {};
    }
}

QVariant RowGridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const bool isBlank = row == rows_.size();
    // In grey: the prompt of the blank line, and a number met that comes from the bestiary.
    const Creature* creature = !isBlank && index.column() == Count && rows_[row].count.empty() && library_
                                   ? library_->creature(rows_[row].result)
                                   : nullptr;
    const QString hint = isBlank && index.column() == ResultColumn ? tr("Type here to add a row")
                         : creature != nullptr && creature->line.count
                             ? qs(creature->line.count->expression.text)
                             : QString();
    const auto problem = problems_.find({index.row(), index.column()});
    switch (role) {
    case Qt::DisplayRole: return isBlank || !hint.isEmpty() ? hint : textAt(row, index.column());
    case Qt::EditRole: return isBlank ? QString() : textAt(row, index.column());
    case Qt::ForegroundRole: return hint.isEmpty() ? QVariant() : QApplication::palette().placeholderText();
    case Qt::CheckStateRole:
        if (const char* mark = isBlank ? nullptr : markOf(index.column()))
            return rows_[row].marks.contains(mark) ? Qt::Checked : Qt::Unchecked;
        return {};
    case Qt::DecorationRole:
        return problem != problems_.end() ? QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning)
                                          : QVariant();
    case Qt::BackgroundRole: return problem != problems_.end() ? QColor(220, 60, 40, 50) : QVariant();
    case Qt::ToolTipRole:
        return problem != problems_.end() ? plainTip(problem->second)
               : creature != nullptr      ? tr("From the bestiary")
                                          : QVariant();
    case Qt::AccessibleDescriptionRole: return problem != problems_.end() ? problem->second : QVariant();
    default: return {};
    }
}

QVariant RowGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Range"), tr("Weight"), tr("Chance"), tr("Result"), tr("Number met"),
                           tr("Flier"), tr("Night"),  tr("Scene"),  tr("Variant")}
            .value(section);
    if (role != Qt::ToolTipRole)
        return {};
    return QStringList{tr("The faces that give this row, such as 01-15"),
                       tr("Type weights, and the ranges and the die follow"),
                       QString(),
                       tr("A creature, some text, or another table as {its-id}"),
                       tr("Dice, such as 2d4"),
                       tr("Usually met in the air"),
                       tr("Met only at night, and rolled again by day"),
                       tr("Needs no surprise or reaction"),
                       tr("A sub-type that sometimes turns up instead")}
        .value(section);
}

Qt::ItemFlags RowGridModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.column() == ChanceColumn ||
        (index.row() == realRows() && index.column() != ResultColumn))
        return flags;
    return flags | (markOf(index.column()) != nullptr ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RowGridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != (markOf(index.column()) != nullptr ? Qt::CheckStateRole : Qt::EditRole) ||
        value == index.data(role))
        return false;
    const auto row = static_cast<std::size_t>(index.row());
    const std::string text = value.toString().toStdString();
    const int column = index.column();
    if (row == rows_.size())
        return column == ResultColumn &&
               change(tr("Add a row"), true, [&](TableEditor& editor) { editor.add(text); });
    return change(tr("Edit a row"), column == Weight || (column == RangeColumn && rows_[row].range.empty()),
                  [&](TableEditor& editor) {
                      if (column == RangeColumn)
                          editor.setRange(row, text);
                      else if (column == Weight)
                          editor.setWeight(row, toNumber(text).value_or(0));
                      else if (column == ResultColumn)
                          editor.setResult(row, text);
                      else if (column == Count)
                          editor.setCount(row, text);
                      else if (column == Variant)
                          editor.setColumn(row, "variant", text);
                      else if (const char* mark = markOf(column))
                          editor.setColumn(row, mark, value.toInt() == Qt::Checked ? "true" : "");
                  });
}

} // namespace outrider
