#include "app/models/trace_model.h"

#include "app/widgets/controls.h"
#include "core/generators/overrule.h"
#include "core/support/text.h"

namespace outrider {
namespace {

QString sentence(std::string text) {
    capitalise(text);
    return qs(text) + (text.ends_with('.') ? QString() : QStringLiteral("."));
}

// Chance steps and plain dice explain themselves; a formula adds something when it is more than its dice.
bool addsToDice(const ResultField& field) {
    return !field.formula.empty() && field.formula != field.dice && field.formula != "1" + field.dice;
}

} // namespace

void TraceModel::setResult(std::shared_ptr<const Result> result) {
    beginResetModel();
    result_ = std::move(result);
    lines_.clear();
    top_.clear();
    if (result_)
        for (const ResultField& field : result_->fields)
            top_.push_back(add(field, nullptr, static_cast<int>(top_.size())));
    endResetModel();
}

const TraceModel::Line* TraceModel::add(const ResultField& field, const Line* parent, int row) {
    Line& line = lines_.emplace_back(Line{&field, parent, row, {}});
    for (const ResultField& child : field.children)
        line.children.push_back(add(child, &line, static_cast<int>(line.children.size())));
    return &line;
}

const TraceModel::Line* TraceModel::lineAt(const QModelIndex& index) {
    return static_cast<const Line*>(index.constInternalPointer());
}

std::string TraceModel::pathOf(const QModelIndex& index) const {
    return index.isValid() ? childPath(pathOf(index.parent()), lineAt(index)->field->name) : std::string();
}

std::string TraceModel::leadPathOf(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const std::string& lead = lineAt(index)->field->lead;
    return lead.empty() ? pathOf(index) : childPath(pathOf(index), lead);
}

const ResultField& TraceModel::leadOf(const QModelIndex& index) const {
    return *result_->field(leadPathOf(index));
}

QModelIndex TraceModel::indexOf(const std::string& path) const {
    const Line* line = nullptr;
    for (const std::string_view name : split(path, '.')) {
        const auto& level = line != nullptr ? line->children : top_;
        const auto found = std::ranges::find(
            level, name, [](const Line* each) -> std::string_view { return each->field->name; });
        if (found == level.end())
            return {};
        line = *found;
    }
    return createIndex(line->row, 0, line);
}

QModelIndex TraceModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column,
                       (parent.isValid() ? lineAt(parent)->children : top_)[static_cast<std::size_t>(row)]);
}

QModelIndex TraceModel::parent(const QModelIndex& index) const {
    const Line* above = index.isValid() ? lineAt(index)->parent : nullptr;
    return above != nullptr ? createIndex(above->row, 0, above) : QModelIndex();
}

int TraceModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0
               ? 0
               : static_cast<int>((parent.isValid() ? lineAt(parent)->children : top_).size());
}

int TraceModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QString TraceModel::diceText(const QModelIndex& index) const {
    const ResultField& field = leadOf(index);
    if (field.dice.empty() || field.dice == "d1")
        return {};
    const Pin* pin = pinOn(*result_, leadPathOf(index));
    return QStringLiteral("%1: %2").arg(qs(field.dice),
                                        qs(pin != nullptr && pin->rolled ? *pin->rolled : field.faces));
}

QString TraceModel::marksText(const QModelIndex& index) const {
    const Rule& rule = lineAt(index)->field->rule;
    const Pin* own = pinOn(*result_, pathOf(index));
    const Pin* lead = pinOn(*result_, leadPathOf(index));
    QStringList marks;
    if (own != nullptr && own->locked)
        marks << tr("locked");
    if (lead != nullptr && lead->rolled)
        marks << tr("real dice");
    if (lead != nullptr && lead->picked)
        marks << tr("picked");
    if (rule.supplied)
        marks << tr("supplied");
    if (rule.ruling)
        marks << tr("ruling");
    return marks.join(QStringLiteral(", "));
}

QVariant TraceModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole && index.column() == Chance)
        return QVariant::fromValue(Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
    if (role == Qt::EditRole && index.column() == Outcome)
        return leadOf(index).kind == Kind::List ? QString::number(leadOf(index).children.size())
                                                : qs(scalarText(leadOf(index).value));
    if (role == Qt::EditRole)
        return QString();
    if (role == Qt::ToolTipRole)
        return plainTip(data(index, Qt::DisplayRole).toString());
    if (role != Qt::DisplayRole)
        return {};
    const ResultField& field = *lineAt(index)->field;
    switch (index.column()) {
    case Step: return qs(field.label);
    case Outcome:
        if (const auto chosen = static_cast<std::size_t>(numberIn(field.value) - 1);
            chosen < field.choices.size())
            return qs(field.choices[chosen]);
        if (const auto* flag = std::get_if<bool>(&field.value))
            return *flag ? tr("yes") : tr("no");
        return field.kind == Kind::Absent ? tr("nothing")
                                          : qs(field.shown.empty() ? scalarText(field.value) : field.shown);
    case Dice: return diceText(index);
    case Chance: return leadOf(index).chance ? qs(percentText(leadOf(index).chance.value_or(0))) : QString();
    default: return marksText(index);
    }
}

QString TraceModel::explanation(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const ResultField& field = leadOf(index);
    QStringList parts;
    if (const ResultField* origin = field.origin.empty() ? nullptr : result_->field(field.origin))
        parts << tr("Taken from \"%1\".").arg(qs(origin->label));
    else if (!field.dice.empty())
        parts << (addsToDice(field) ? tr("Rolled %1, for %2.").arg(diceText(index), qs(field.formula))
                                    : tr("Rolled %1.").arg(diceText(index)));
    else if (!field.formula.empty())
        parts << tr("Worked out as %1.").arg(qs(field.formula));
    if (!field.passedOver.empty())
        parts << tr("Passed over: %1.").arg(qs(joined(field.passedOver, ", ")));
    if (!field.range.empty())
        parts << tr("Row %1 of \"%2\" (%3).").arg(qs(field.range), qs(field.tableTitle), qs(field.table));
    if (field.chance)
        parts << tr("Chance on these dice: %1.").arg(qs(percentText(*field.chance)));

    // A line with no source or mark of its own comes under those of the nearest line above that has.
    Rule rule = field.rule;
    bool isInRecipe = true;
    for (const Line* line = lineAt(index); line != nullptr; line = line->parent) {
        const Rule& above = line->field->rule;
        rule.source = rule.source.empty() ? above.source : rule.source;
        if (isInRecipe && !rule.supplied && !rule.ruling)
            rule = {rule.source, above.supplied, above.ruling};
        isInRecipe = isInRecipe && line->field->recipe.empty();
    }
    if (const std::string& source = rule.source.empty() ? result_->rule.source : rule.source; !source.empty())
        parts << tr("Source: %1.").arg(qs(source));
    if (rule.supplied)
        parts << (rule.supplied->empty() ? tr("Supplied: the source refers to these figures but lacks them.")
                                         : tr("Supplied: %1").arg(sentence(*rule.supplied)));
    if (rule.ruling)
        parts << (rule.ruling->empty() ? tr("Ruling: this is Outrider's own.")
                                       : tr("Ruling: %1").arg(sentence(*rule.ruling)));
    if (!canOverrule(*result_, pathOf(index)))
        parts << tr("This was prepared earlier. Change it on its own card.");
    return parts.join(u' ');
}

QVariant TraceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Step"), tr("Result"), tr("Dice"), tr("Chance"), tr("Marks")}.value(section);
}

Qt::ItemFlags TraceModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (!index.isValid() || (index.column() != Outcome && index.column() != Dice) ||
        !canOverrule(*result_, pathOf(index)))
        return flags;
    const ResultField& field = leadOf(index);
    const std::string rolling = rollingPath(*result_, leadPathOf(index));
    const Pin* pin = pinOn(*result_, rolling);
    const bool hasDice = !result_->field(rolling)->dice.empty() ||
                         (pin != nullptr && pin->picked && !result_->field(rolling)->table.empty());
    if (index.column() == Dice ? hasDice
                               : field.kind != Kind::Group &&
                                     (field.kind != Kind::List || !field.formula.empty() || pin != nullptr))
        flags |= Qt::ItemIsEditable;
    return flags;
}

bool TraceModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString text = value.toString().trimmed();
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || text.isEmpty() ||
        text == index.data(Qt::EditRole))
        return false;
    if (index.column() == Dice)
        Q_EMIT diceEntered(leadPathOf(index), text);
    else
        Q_EMIT pickEntered(leadPathOf(index), text);
    return true;
}

} // namespace outrider
