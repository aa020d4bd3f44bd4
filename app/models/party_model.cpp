#include "app/models/party_model.h"

namespace outrider {
namespace {

QString textOf(const std::optional<Number>& number) {
    return number ? QString::number(*number) : QString();
}

// False if the text is no number that the column takes. A blank clears a figure that is optional.
bool setFigure(PartyMember& member, int column, const QString& text) {
    constexpr Number largest = 9999;
    const auto number = toNumber(text.toStdString());
    if ((!number && !text.isEmpty()) || std::abs(number.value_or(0)) > largest)
        return false;
    const bool canBeNegative = column == PartyModel::ArmourClass || column == PartyModel::Reaction;
    if (number.value_or(0) < 0 && !canBeNegative)
        return false;
    switch (column) {
    case PartyModel::Level: member.level = number.value_or(1); break;
    case PartyModel::HitPoints: member.hitPoints = number.value_or(0); break;
    case PartyModel::Wounds: member.wounds = number.value_or(0); break;
    case PartyModel::ArmourClass: member.armourClass = number; break;
    case PartyModel::Save: member.save = number; break;
    default: member.reaction = number.value_or(0); break;
    }
    return true;
}

} // namespace

PartyModel::PartyModel(Play& play, QObject* parent)
    : QAbstractTableModel(parent), play_(play), party_(play.party()) {
    connect(&play, &Play::stateChanged, this, &PartyModel::follow);
}

void PartyModel::follow() {
    Party party = play_.party();
    if (party.members.size() != party_.members.size()) {
        beginResetModel();
        party_ = std::move(party);
        endResetModel();
    } else if (party != party_) {
        party_ = std::move(party);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

void PartyModel::add(bool isHireling) {
    Party party = party_;
    const auto last =
        std::ranges::find(party.members.rbegin(), party.members.rend(), isHireling, &PartyMember::isHireling);
    const Number level = last != party.members.rend() ? last->level : 1;
    party.members.push_back(
        {.className = isHireling ? "Man-at-arms" : "Fighter", .level = level, .isHireling = isHireling});
    play_.setParty(party, tr("Add to the party"));
}

void PartyModel::remove(QList<int> rows) {
    Party party = party_;
    std::sort(rows.rbegin(), rows.rend());
    for (const int row : rows)
        party.members.erase(party.members.begin() + row);
    play_.setParty(party, tr("Remove from the party"));
}

void PartyModel::healAll() {
    Party party = party_;
    for (PartyMember& member : party.members)
        member.wounds = member.isDead() ? member.wounds : 0;
    play_.setParty(party, tr("Heal the party"));
}

int PartyModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(party_.members.size());
}

int PartyModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PartyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const PartyMember& member = party_.members[static_cast<std::size_t>(index.row())];
    if (role == Qt::CheckStateRole && index.column() == Hireling)
        return member.isHireling ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const bool isShown = role == Qt::DisplayRole;
    switch (index.column()) {
    case Name: return qs(member.name);
    case Class: return qs(member.className);
    case Level: return QString::number(member.level);
    case HitPoints: return member.hitPoints > 0 ? QString::number(member.hitPoints) : QString();
    case Wounds:
        return member.wounds == 0           ? QString()
               : isShown && member.isDead() ? tr("%1, dead").arg(member.wounds)
                                            : QString::number(member.wounds);
    case ArmourClass: return textOf(member.armourClass);
    case Save:
        return isShown && !member.save ? tr("%1 by level").arg(saveOf(play_.library(), member))
                                       : textOf(member.save);
    case Reaction:
        return QString((member.reaction > 0 ? QStringLiteral("+") : QString()) +
                       QString::number(member.reaction));
    default: return {};
    }
}

QVariant PartyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"),       tr("Class"),    tr("Level"),
                       tr("Hit points"), tr("Wounds"),   tr("AC", "armour class"),
                       tr("Saves on"),   tr("Reaction"), tr("Hireling")}
        .value(section);
}

Qt::ItemFlags PartyModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index) |
           (index.column() == Hireling ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool PartyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != (index.column() == Hireling ? Qt::CheckStateRole : Qt::EditRole))
        return false;
    Party party = party_;
    PartyMember& member = party.members[static_cast<std::size_t>(index.row())];
    const QString text = value.toString().trimmed();
    if (index.column() == Hireling)
        member.isHireling = value.toInt() == Qt::Checked;
    else if (index.column() == Name)
        member.name = text.toStdString();
    else if (index.column() == Class)
        member.className = text.toStdString();
    else if (!setFigure(member, index.column(), text))
        return play_.succeeded(Outcome<void>(
            failure(tr("\"%1\" will not do for %2")
                        .arg(text, headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString()),
                    tr("type a whole number"))));
    play_.setParty(party, tr("Edit the party"));
    return true;
}

} // namespace outrider
