#include "app/models/combatant_model.h"

#include "app/widgets/controls.h"

#include <QApplication>
#include <QFont>

namespace outrider {
namespace {

std::optional<Number> figureIn(const std::string& typed) {
    const auto number = toNumber(typed);
    if (!number && !trimmed(typed).empty())
        refuse(Core::tr("%1 is not a whole number").arg(inQuotes(typed)), Core::tr("write digits only"));
    return number;
}

} // namespace

CombatantModel::CombatantModel(Fight& fight, std::function<std::vector<int>()> selected, QObject* parent)
    : QAbstractTableModel(parent), fight_(fight), selected_(std::move(selected)),
      combatants_(fight.battle().combatants) {
    connect(&fight, &Fight::changed, this, &CombatantModel::follow);
}

void CombatantModel::follow() {
    const auto& now = fight_.battle().combatants;
    if (!std::ranges::equal(now, combatants_, {}, &Combatant::id, &Combatant::id)) {
        beginResetModel();
        combatants_ = now;
        endResetModel();
    } else if (now != combatants_) {
        tellChanges(std::exchange(combatants_, now));
    }
}

// A round changes a cell or two of a row. Told of a large range, a view would paint the whole table.
void CombatantModel::tellChanges(const std::vector<Combatant>& before) {
    const auto fixed = [this](const Combatant& each) {
        return std::tuple_cat(std::tie(each.name, each.isParty, each.mostHitPoints, each.armourClass,
                                       each.save, each.isFlying, each.note),
                              std::tuple(each.isDead(), isInTheFight(fight_.library(), each)));
    };
    for (int row = 0; row < rowCount(); ++row) {
        const Combatant& was = before[static_cast<std::size_t>(row)];
        if (was == at(row))
            continue;
        if (fixed(was) != fixed(at(row)))
            Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
        if (was.wounds != at(row).wounds)
            Q_EMIT dataChanged(index(row, HitPoints), index(row, HitPoints));
        Q_EMIT dataChanged(index(row, States), index(row, States));
    }
}

bool CombatantModel::change(const std::vector<int>& rows, const QString& words,
                            const std::function<void(Combatant&)>& change) {
    return fight_.edit(words, [&](Battle& battle) {
        for (const int row : rows)
            change(battle.combatants[static_cast<std::size_t>(row)]);
    });
}

int CombatantModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(combatants_.size());
}

int CombatantModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString CombatantModel::textAt(const Combatant& combatant, int column) const {
    const auto figure = [](const std::optional<Number>& number) {
        return number ? QString::number(*number) : QString();
    };
    switch (column) {
    case Name: return qs(combatant.name);
    case Side: return combatant.isParty ? tr("Party") : tr("Foe");
    case HitPoints:
        if (combatant.mostHitPoints == 0)
            return combatant.wounds > 0 ? tr("%1 lost").arg(combatant.wounds) : QString();
        return combatant.wounds == 0 ? figure(combatant.mostHitPoints)
                                     : tr("%1 of %2")
                                           .arg(combatant.mostHitPoints - combatant.wounds)
                                           .arg(combatant.mostHitPoints);
    case ArmourClass: return figure(combatant.armourClass);
    case Save: return figure(combatant.save);
    case Note: return qs(combatant.note);
    case States: break;
    default: return {};
    }
    if (combatant.isDead())
        return tr("Dead");
    QStringList states;
    for (const std::string& state : combatant.states)
        states << qs(state);
    if (combatant.stunnedRounds > 0)
        states << tr("Stunned for %1").arg(combatant.stunnedRounds);
    if (combatant.fissureOpened && !combatant.states.contains("In a fissure"))
        states << tr("By a fissure");
    return states.join(QStringLiteral(", "));
}

QVariant CombatantModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Combatant& combatant = at(index.row());
    switch (role) {
    case Qt::DisplayRole: return textAt(combatant, index.column());
    case Qt::EditRole: return index.column() == HitPoints ? QString() : textAt(combatant, index.column());
    case Qt::ToolTipRole:
        return index.column() == Note || index.column() == States || index.column() == Name
                   ? plainTip(textAt(combatant, index.column()))
                   : QString();
    case Qt::CheckStateRole:
        return index.column() != Flying ? QVariant() : combatant.isFlying ? Qt::Checked : Qt::Unchecked;
    case Qt::ForegroundRole:
        return isInTheFight(fight_.library(), combatant) ? QVariant()
                                                         : QApplication::palette().placeholderText();
    case Qt::FontRole:
        if (index.column() == Name && (combatant.isParty || combatant.isDead())) {
            QFont font;
            font.setBold(combatant.isParty);
            font.setStrikeOut(combatant.isDead());
            return font;
        }
        return {};
    default: return {};
    }
}

QVariant CombatantModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{
        tr("Name"),   tr("Side"),  tr("Hit points"), tr("AC", "armour class"), tr("Save", "saving throw"),
        tr("Flying"), tr("State"), tr("Note")}
        .value(section);
}

Qt::ItemFlags CombatantModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.column() == Side || index.column() == States)
        return flags;
    return flags | (index.column() == Flying ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool CombatantModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const int column = index.column();
    if (!index.isValid() || role != (column == Flying ? Qt::CheckStateRole : Qt::EditRole) ||
        value == index.data(role))
        return false;
    const std::string text = value.toString().trimmed().toStdString();
    std::vector<int> rows = column == HitPoints ? selected_() : std::vector<int>();
    if (std::ranges::count(rows, index.row()) == 0)
        rows = {index.row()};
    return change(rows, column == HitPoints ? tr("Change hit points") : tr("Edit a combatant"),
                  [&](Combatant& combatant) {
                      if (column == HitPoints)
                          changeHitPoints(combatant, text);
                      else if (column == Flying)
                          combatant.isFlying = value.toInt() == Qt::Checked;
                      else if (column == ArmourClass || column == Save)
                          (column == Save ? combatant.save : combatant.armourClass) = figureIn(text);
                      else if (column == Note || (column == Name && !text.empty()))
                          (column == Note ? combatant.note : combatant.name) = text;
                  });
}

} // namespace outrider
