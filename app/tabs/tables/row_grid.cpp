#include "app/tabs/tables/row_grid.h"

#include "app/widgets/choice_delegate.h"
#include "app/widgets/controls.h"
#include "app/widgets/editing_table.h"
#include "core/support/text.h"

#include <QLineEdit>
#include <QMenu>

namespace outrider {

RowGrid::RowGrid(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), model_(new RowGridModel(workspace, this)),
      view_(new EditingTable("grid", tr("Rows"), model_)), dice_(new QLineEdit) {
    view_->setWidths({11, 1, 1, 0, 1, 1, 1, 1, 12});
    auto* delegate =
        new ChoiceDelegate([this](const QModelIndex& index) { return completions(index); }, view_);
    view_->setItemDelegate(delegate);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    passFocus(*this, view_);
    dice_->setObjectName(QStringLiteral("tableDice"));
    dice_->setAccessibleName(tr("Dice"));
    dice_->setMaximumWidth(12 * fontMetrics().averageCharWidth());

    auto* fit = new QMenu(tr("&Fit to"), this);
    fit->setObjectName(QStringLiteral("fitTo"));
    for (const char* die : {"d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "d66"})
        fit->addAction(QLatin1String(die), this, [this, die] {
            commit();
            model_->change(tr("Fit to other dice"), true, [&](TableEditor& editor) { editor.fitTo(die); });
        });
    fit->menuAction()->setToolTip(
        tr("Renumber the rows for other dice, keeping their chances as nearly as can be"));
    actions_ = {
        makeAction(this, "addRow", tr("&Add row"), Qt::Key_Insert, [this] { startAdding(); }),
        makeAction(this, "removeRows", tr("&Remove"), Qt::CTRL | Qt::Key_Delete, [this] { removeRows(); }),
        makeAction(this, "rowUp", tr("Move &up"), Qt::ALT | Qt::Key_Up, [this] { moveRow(-1); }),
        makeAction(this, "rowDown", tr("Move &down"), Qt::ALT | Qt::Key_Down, [this] { moveRow(1); }),
        fit->menuAction()};
    for (QAction* action : actions_)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    view_->addActions(actions_);
    QToolButton* fitButton = buttonFor(fit->menuAction());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(rowOf({plainLabel(tr("Dice")), dice_, fitButton, nullptr, buttonFor(actions_[0]),
                             buttonFor(actions_[1]), buttonFor(actions_[2]), buttonFor(actions_[3])}));
    layout->addWidget(view_, 1);

    connect(dice_, &QLineEdit::editingFinished, this, &RowGrid::commitDice);
    connect(model_, &RowGridModel::followed, this, [this] {
        if (!dice_->isModified())
            dice_->setText(model_->table() != nullptr ? qs(model_->table()->dice.expression.text)
                                                      : QString());
    });
    // Enter goes on down the column, so a list of rows or of weights is typed straight through.
    connect(
        delegate, &QAbstractItemDelegate::closeEditor, this,
        [this](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
            const QModelIndex next = view_->currentIndex().siblingAtRow(view_->currentIndex().row() + 1);
            if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid())
                view_->setCurrentIndex(next);
        },
        Qt::QueuedConnection);
}

QStringList RowGrid::completions(const QModelIndex& index) const {
    QStringList names;
    if (index.column() != RowGridModel::ResultColumn && index.column() != RowGridModel::Variant)
        return names;
    for (const Creature* creature : workspace_.draft()->creatures())
        names << qs(labelFor(creature->line.name));
    if (index.column() == RowGridModel::ResultColumn)
        for (const std::string& id : workspace_.draft()->tableIds())
            names << qs("{" + id + "}");
    return names;
}

void RowGrid::commit() {
    view_->commit();
    commitDice();
}

void RowGrid::commitDice() {
    if (!dice_->isModified())
        return;
    dice_->setModified(false);
    model_->change(tr("Change the dice"), false,
                   [&](TableEditor& editor) { editor.setTableKey("dice", dice_->text().toStdString()); });
}

bool RowGrid::goTo(const Place& place) {
    const QModelIndex cell = model_->cellAt(place);
    if (cell.isValid())
        view_->setCurrentIndex(cell);
    return cell.isValid();
}

void RowGrid::startAdding() {
    commit();
    view_->setFocus();
    view_->setCurrentIndex(model_->index(model_->realRows(), RowGridModel::ResultColumn));
    view_->startEditing(view_->currentIndex());
}

void RowGrid::removeRows() {
    commit();
    auto rows = view_->selectedRowNumbers();
    std::erase(rows, model_->realRows());
    model_->change(tr("Remove rows"), false, [&](TableEditor& editor) {
        std::for_each(rows.rbegin(), rows.rend(),
                      [&](int row) { editor.remove(static_cast<std::size_t>(row)); });
    });
}

void RowGrid::moveRow(int by) {
    commit();
    const QModelIndex from = view_->currentIndex();
    const int to = from.row() + by;
    if (!from.isValid() || from.row() >= model_->realRows() || to < 0 || to >= model_->realRows())
        return;
    if (model_->change(tr("Move a row"), true, [&](TableEditor& editor) {
            editor.move(static_cast<std::size_t>(from.row()), static_cast<std::size_t>(to));
        }))
        view_->setCurrentIndex(from.siblingAtRow(to));
}

} // namespace outrider
