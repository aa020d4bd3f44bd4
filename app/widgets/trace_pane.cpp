#include "app/widgets/trace_pane.h"

#include "app/widgets/choice_delegate.h"
#include "app/widgets/controls.h"
#include "app/widgets/line_delegate.h"
#include "app/widgets/odds_chart.h"
#include "core/generators/overrule.h"
#include "core/generators/routes.h"
#include "core/support/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

namespace outrider {

TracePane::TracePane(QWidget* parent)
    : QWidget(parent), model_(new TraceModel(this)), tree_(new Editing<QTreeView>),
      why_(wrappedLabel({}, "why")), odds_(new OddsChart) {
    tree_->setObjectName(QStringLiteral("trace"));
    tree_->setAccessibleName(tr("How it was rolled"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->setItemDelegate(new LineDelegate(tree_));
    tree_->setAllColumnsShowFocus(true);
    tree_->setIndentation(14);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    ChoiceDelegate::serve(*tree_, TraceModel::Outcome,
                          [this](const QModelIndex& index) { return choicesFor(index); });
    tree_->installEventFilter(this);
    const int letter = fontMetrics().averageCharWidth();
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(TraceModel::Step, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(TraceModel::Outcome, QHeaderView::Stretch);
    tree_->setColumnWidth(TraceModel::Dice, 16 * letter);
    tree_->setColumnWidth(TraceModel::Chance, 9 * letter);
    tree_->setColumnWidth(TraceModel::Marks, 12 * letter);
    why_->setAccessibleName(tr("Why this?"));
    why_->setAlignment(Qt::AlignTop);
    why_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    why_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    odds_->hide();
    makeActions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(tree_, 3);
    layout->addLayout(rowOf({buttonFor(reroll_), buttonFor(lock_), buttonFor(realDice_), buttonFor(pick_),
                             nullptr, buttonFor(showOdds_)}));
    layout->addWidget(why_);
    layout->addWidget(odds_, 2);

    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TracePane::followSelection);
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_->pathOf(index)); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_.erase(model_->pathOf(index)); });
    // Queued, because the answer replaces the tree that the editor is still standing in.
    connect(
        model_, &TraceModel::pickEntered, this,
        [this](const std::string& path, const QString& value) {
            const std::string text = value == TraceModel::tr("yes")  ? "yes"
                                     : value == TraceModel::tr("no") ? "no"
                                                                     : value.toStdString();
            subject_.overrule([&](const Result& result) { return withPick(result, path, text); }, tr("Pick"));
        },
        Qt::QueuedConnection);
    connect(
        model_, &TraceModel::diceEntered, this,
        [this](const std::string& path, const QString& typed) {
            // On to the next line, so that a run of dice is typed without touching anything else.
            if (subject_.overrule(
                    [&](const Result& result) { return withRealDice(result, path, typed.toStdString()); },
                    tr("Real dice")) &&
                isWithin(path, model_->pathOf(tree_->currentIndex())))
                moveToNextDice();
        },
        Qt::QueuedConnection);
    followSelection();
}

void TracePane::makeActions() {
    reroll_ = makeAction(this, "reroll", tr("&Re-roll"), Qt::Key_R,
                         [this] { overrule(tr("Re-roll"), rerolled, false); });
    lock_ = makeAction(this, "lock", tr("&Lock"), Qt::Key_L, [this](bool on) {
        overrule(
            on ? tr("Lock") : tr("Unlock"),
            [on](const Result& result, const std::string& path) { return withLock(result, path, on); },
            false);
    });
    lock_->setCheckable(true);
    realDice_ =
        makeAction(this, "realDice", tr("Real &dice…"), Qt::Key_D, [this] { edit(TraceModel::Dice); });
    pick_ = makeAction(this, "pick", tr("&Pick…"), Qt::Key_P, [this] { edit(TraceModel::Outcome); });
    strike_ = makeAction(this, "strike", tr("&Strike this row"), Qt::Key_S,
                         [this] { overrule(tr("Strike"), withRowStruck, true); });
    release_ = makeAction(this, "release", tr("&Back to what was rolled"), Qt::Key_Backspace,
                          [this] { overrule(tr("Back to what was rolled"), withoutPin, true); });
    showOdds_ = makeAction(this, "showOdds", tr("&Odds"), Qt::Key_O, [this] { followSelection(); });
    showOdds_->setCheckable(true);
    for (QAction* action : lineActions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        tree_->addAction(action);
    }
}

QList<QAction*> TracePane::lineActions() const {
    return {reroll_, lock_, realDice_, pick_, strike_, release_, showOdds_};
}

void TracePane::setCompact() {
    tree_->hideColumn(TraceModel::Chance);
    tree_->hideColumn(TraceModel::Marks);
    tree_->setColumnWidth(TraceModel::Dice, 12 * fontMetrics().averageCharWidth());
    why_->setMinimumHeight(2 * fontMetrics().lineSpacing());
}

void TracePane::setSubject(Overrulable subject) {
    subject_ = std::move(subject);
    followSubject();
}

void TracePane::focusTree() {
    tree_->setFocus();
    if (!tree_->currentIndex().isValid())
        tree_->setCurrentIndex(model_->index(0, 0));
}

void TracePane::pickAt(const std::string& path) {
    tree_->scrollTo(model_->indexOf(path));
    tree_->setCurrentIndex(model_->indexOf(path));
    edit(TraceModel::Outcome);
}

// A line that takes no dice itself, such as a caravan's teams, is opened at its first item.
void TracePane::moveToNextDice() {
    QModelIndex next = tree_->indexBelow(tree_->currentIndex().siblingAtColumn(0));
    while (next.isValid() && model_->hasChildren(next) &&
           !next.siblingAtColumn(TraceModel::Dice).flags().testFlag(Qt::ItemIsEditable)) {
        tree_->expand(next);
        next = model_->index(0, 0, next);
    }
    if (next.isValid())
        tree_->setCurrentIndex(next);
}

void TracePane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followSubject();
}

bool TracePane::eventFilter(QObject* watched, QEvent* event) {
    // A digit starts the typing of real dice, or of a number where there are no dice.
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->text().size() != 1 || !key->text()[0].isDigit() || !pick_->isEnabled())
        return QWidget::eventFilter(watched, event);
    edit(realDice_->isEnabled() ? TraceModel::Dice : TraceModel::Outcome);
    if (auto* editor = qobject_cast<QLineEdit*>(tree_->focusWidget()))
        editor->setText(key->text());
    return true;
}

void TracePane::followSubject() {
    const auto result = isVisible() ? subject_.result : nullptr;
    if (result.get() == model_->result())
        return;
    const bool isSame = std::exchange(shown_, subject_.identity) == subject_.identity;
    const std::string selected = model_->pathOf(tree_->currentIndex());
    const int scrolled = tree_->verticalScrollBar()->value();
    model_->setResult(result);
    // What is open stays open from card to card: a referee who types cargo will type it again.
    for (const std::string& path : std::set(expanded_))
        tree_->expand(model_->indexOf(path));
    tree_->doItemsLayout(); // Left for later, it would cause a second paint.
    if (isSame) {
        tree_->setCurrentIndex(model_->indexOf(selected));
        tree_->verticalScrollBar()->setValue(scrolled);
    }
    followSelection();
}

void TracePane::followSelection() {
    const QModelIndex index = tree_->currentIndex();
    const Result* result = index.isValid() ? model_->result() : nullptr;
    const bool canChange = result != nullptr && canOverrule(*result, model_->pathOf(index));
    const Pin* pin = canChange ? pinOn(*result, model_->pathOf(index)) : nullptr;
    const auto isEditable = [&](int column) {
        return model_->flags(index.siblingAtColumn(column)).testFlag(Qt::ItemIsEditable);
    };
    reroll_->setEnabled(canChange && canReroll(*result, model_->pathOf(index)));
    lock_->setEnabled(canChange);
    lock_->setChecked(pin != nullptr && pin->locked);
    realDice_->setEnabled(isEditable(TraceModel::Dice));
    pick_->setEnabled(isEditable(TraceModel::Outcome));
    strike_->setEnabled(canChange &&
                        !result->field(rollingPath(*result, model_->leadPathOf(index)))->row.empty());
    release_->setEnabled(canChange && pinOn(*result, model_->leadPathOf(index)) != nullptr);
    why_->setText(result != nullptr ? tr("Why this? %1").arg(model_->explanation(index))
                                    : tr("Select a line to see why it came up, or to overrule it. To use "
                                         "real dice, just type the number."));

    odds_->setVisible(showOdds_->isChecked());
    if (!showOdds_->isChecked())
        return;
    const auto library = result != nullptr ? subject_.library() : nullptr;
    if (!library)
        return odds_->clear(tr("Select a line to see its odds."));
    const auto [request, path] = oddsQuestion(*result, model_->leadPathOf(index));
    odds_->chart(library, request, path);
}

void TracePane::edit(TraceModel::Column column) {
    tree_->startEditing(tree_->currentIndex().siblingAtColumn(column));
}

void TracePane::overrule(const QString& text,
                         const std::function<Request(const Result&, const std::string&)>& change,
                         bool isForLead) {
    const QModelIndex index = tree_->currentIndex();
    const std::string path = isForLead ? model_->leadPathOf(index) : model_->pathOf(index);
    if (!subject_.overrule([&](const Result& result) { return change(result, path); }, text))
        followSelection();
}

QStringList TracePane::choicesFor(const QModelIndex& index) const {
    const Result& result = *model_->result();
    const ResultField& field = *result.field(rollingPath(result, model_->leadPathOf(index)));
    if (field.kind == Kind::Flag)
        return {TraceModel::tr("yes"), TraceModel::tr("no")};
    const auto library = subject_.library();
    const Table* table = library ? library->table(field.table) : nullptr;
    QStringList choices;
    // A row that is all references, as a name's is, is no choice to offer: the referee types the name.
    for (const std::string& name : table != nullptr ? rowChoices(*table) : field.choices)
        if (!name.starts_with('{'))
            choices << qs(name);
    return choices;
}

} // namespace outrider
