#include "app/tabs/battle/combatant_table.h"

#include "app/widgets/controls.h"
#include "app/widgets/editing_table.h"
#include "app/widgets/line_delegate.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace outrider {

CombatantTable::CombatantTable(Fight& fight, QWidget* parent)
    : QWidget(parent), fight_(fight), model_(new CombatantModel(
                                          fight, [this] { return view_->selectedRowNumbers(); }, this)),
      view_(new EditingTable("combatants", tr("Combatants"), model_)), adding_(new QLineEdit),
      menu_(new QMenu(tr("&Selected"), this)) {
    view_->setWidths({0,
                      std::max({6, static_cast<int>(CombatantModel::tr("Party").size()) + 3,
                                static_cast<int>(CombatantModel::tr("Foe").size()) + 3}),
                      10, 1, 1, 1, 0, 8});
    view_->setItemDelegate(new LineDelegate(view_));
    // A bar that came and went, or a layout left for later, would have the table painted twice.
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(model_, &CombatantModel::modelReset, view_, &QTableView::doItemsLayout);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->installEventFilter(this);
    setFocusProxy(view_);
    adding_->setObjectName(QStringLiteral("addCombatants"));
    adding_->setPlaceholderText(tr("Add, as in 2d4 orcs"));
    adding_->setAccessibleName(adding_->placeholderText());
    menu_->setObjectName(QStringLiteral("selectedMenu"));
    QToolButton* selected = buttonFor(menu_->menuAction());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(view_, 1);
    layout->addLayout(rowOf({selected, adding_}));
    layout->addWidget(
        wrappedLabel(tr("On any rows, type 5 for damage, +5 for healing, or =5 for what is left.")));

    connect(adding_, &QLineEdit::returnPressed, this, &CombatantTable::add);
    connect(&fight_, &Fight::changed, this, &CombatantTable::followRules);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CombatantTable::followSelection);
    followRules();
}

void CombatantTable::followRules() {
    const auto states = allStates(fight_.library());
    auto checks = fight_.callable();
    std::erase_if(checks,
                  [](const Hazard& hazard) { return hazard.target == Hazard::For::EachKindOfMonster; });
    std::vector<std::string> offered = states;
    std::ranges::transform(checks, std::back_inserter(offered), &Hazard::name);
    if (std::exchange(offered_, offered) == offered)
        return followSelection();

    for (QAction* old : menu_->actions()) {
        menu_->removeAction(old);
        view_->removeAction(old);
        old->setObjectName({});
        old->deleteLater();
    }
    const auto add = [&](const std::string& name, const QString& text, const QKeySequence& keys, auto slot) {
        QAction* action = makeAction(this, name.c_str(), text, keys, slot);
        action->setShortcutContext(Qt::WidgetShortcut);
        menu_->addAction(action);
        view_->addAction(action);
        return action;
    };
    const auto toEach = [this](const QString& words, auto change) {
        model_->change(view_->selectedRowNumbers(), words, change);
    };
    for (const Hazard& check : checks)
        add(check.recipe->id, tr("%1: roll the save").arg(literalText(qs(check.name))), {},
            [this, name = check.name] {
                std::vector<int> ids;
                for (const int row : view_->selectedRowNumbers())
                    ids.push_back(model_->at(row).id);
                fight_.call(name, ids);
            });
    add("wound", tr("&Damage or heal…"), Qt::Key_H, [this] { edit(CombatantModel::HitPoints); });
    add("noteCombatant", tr("&Note…"), Qt::Key_N, [this] { edit(CombatantModel::Note); });
    add("flying", tr("Flying"), Qt::Key_F, [=](bool on) {
        toEach(tr("Flying"), [on](Combatant& each) { each.isFlying = on; });
    })->setCheckable(true);
    add("stun", tr("Stun for another round"), Qt::Key_S,
        [=] { toEach(tr("Stun"), [](Combatant& each) { ++each.stunnedRounds; }); });
    add("unstun", tr("No longer stunned"), Qt::SHIFT | Qt::Key_S,
        [=] { toEach(tr("Stun"), [](Combatant& each) { each.stunnedRounds = 0; }); });
    for (const std::string& state : states) {
        const QKeySequence keys = state == deadState ? Qt::Key_X
                                  : state == "Prone" ? Qt::Key_P
                                                     : QKeySequence();
        QAction* action = add("state " + state, literalText(qs(state)), keys,
                              [this, state](bool on) { toggleState(state, on); });
        action->setCheckable(true);
        action->setData(qs(state));
    }
    add("changeSides", tr("Change sides"), {},
        [=] { toEach(tr("Change sides"), [](Combatant& each) { each.isParty = !each.isParty; }); });
    add("removeCombatants", tr("&Remove"), QKeySequence::Delete, [this] { remove(); });
    followSelection();
}

void CombatantTable::followSelection() {
    const auto rows = view_->selectedRowNumbers();
    for (QAction* action : menu_->actions()) {
        const std::string state = action->data().toString().toStdString();
        action->setEnabled(!rows.empty());
        action->setChecked(!rows.empty() && std::ranges::all_of(rows, [&](int row) {
            const Combatant& each = model_->at(row);
            return state.empty()        ? each.isFlying
                   : state == deadState ? each.isDead()
                                        : each.states.contains(state);
        }));
    }
}

void CombatantTable::toggleState(const std::string& state, bool on) {
    model_->change(view_->selectedRowNumbers(), tr("Change a state"), [&](Combatant& each) {
        if (on)
            each.states.insert(state);
        else
            each.states.erase(state);
        if (!on && state == deadState && each.isDead())
            each.wounds = each.mostHitPoints - 1;
    });
}

void CombatantTable::edit(CombatantModel::Column column, const QString& start) {
    const QModelIndex cell = view_->currentIndex().siblingAtColumn(column);
    view_->setFocus();
    view_->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    view_->startEditing(cell);
    if (auto* editor = qobject_cast<QLineEdit*>(view_->indexWidget(cell));
        editor != nullptr && !start.isEmpty())
        editor->setText(start);
}

bool CombatantTable::eventFilter(QObject* watched, QEvent* event) {
    const QString typed =
        event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
    if (typed.size() != 1 || !QStringLiteral("0123456789+-=").contains(typed) ||
        !view_->currentIndex().isValid())
        return QWidget::eventFilter(watched, event);
    edit(CombatantModel::HitPoints, typed);
    return true;
}

void CombatantTable::commit() {
    view_->commit();
}

void CombatantTable::focusAdding() {
    adding_->setFocus();
}

void CombatantTable::add() {
    const std::string typed = adding_->text().simplified().toStdString();
    if (!typed.empty() && fight_.edit(tr("Add combatants"), [&](Battle& battle) {
            addByName(fight_.play().library(), battle, typed, freshSeed());
        }))
        adding_->clear();
}

void CombatantTable::remove() {
    const auto rows = view_->selectedRowNumbers();
    fight_.edit(tr("Remove combatants"), [&](Battle& battle) {
        std::for_each(rows.rbegin(), rows.rend(),
                      [&](int row) { battle.combatants.erase(battle.combatants.begin() + row); });
    });
    if (!rows.empty())
        view_->selectRow(std::min(rows.front(), model_->rowCount() - 1));
}

} // namespace outrider
