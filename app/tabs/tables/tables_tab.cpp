#include "app/tabs/tables/tables_tab.h"

#include "app/models/mends.h"
#include "app/tabs/tables/figure_form.h"
#include "app/tabs/tables/import_dialog.h"
#include "app/tabs/tables/library_dialogs.h"
#include "app/tabs/tables/library_menu.h"
#include "app/tabs/tables/library_tree.h"
#include "app/tabs/tables/problem_list.h"
#include "app/tabs/tables/row_grid.h"
#include "app/tabs/tables/source_pane.h"
#include "app/tabs/tables/try_pane.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/line_label.h"

#include <QFileInfo>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace outrider {

TablesTab::TablesTab(Play& play, QAction* paste, QWidget* parent)
    : QWidget(parent), workspace_(play.tables()), actions_(workspace_), news_(new Banner("tableNews")),
      conflict_(new Banner("conflict")), menu_(new LibraryMenu(workspace_, actions_, *this, *news_)),
      tree_(new LibraryTree(workspace_, play)), title_(new LineLabel("itemTitle")),
      whose_(wrappedLabel({}, "itemStatus")), editors_(new QTabWidget), friendly_(new QStackedWidget),
      grid_(new RowGrid(workspace_)), form_(new FigureForm(workspace_)), source_(new SourcePane(workspace_)),
      problems_(new ProblemList(workspace_)), try_(new TryPane(workspace_)), below_(new QTabWidget),
      save_(makeAction(this, "saveTables", tr("&Save"), QKeySequence::Save, [this] { save(); })),
      roll_(makeAction(this, "rollOnIt", tr("&Roll on it"), {}, [this] { rollOnIt(); })) {
    setObjectName(QStringLiteral("tablesTab"));
    addAction(save_);
    roll_->setToolTip(tr("Save, and roll this for the log"));
    layOut(paste);
    connect(tree_, &LibraryTree::chosen, this, [this](const LibraryItem& item) {
        // Any of the referee's files may hold a copy of it.
        workspace_.isParsed() ? open(item) : workspace_.whenAnalysed(this, [this, item] { open(item); });
    });
    connect(menu_, &LibraryMenu::aboutToAct, this, &TablesTab::commit);
    connect(menu_, &LibraryMenu::made, this, [this](const LibraryItem& item, bool isNew) {
        open(item);
        if (!isNew)
            return;
        editors_->setCurrentIndex(editors_->isTabEnabled(0) ? 0 : 1);
        // Once the dialog has given the focus back.
        QTimer::singleShot(0, this, [this] {
            item_.heading == "tables" ? grid_->startAdding() : friendly_->currentWidget()->setFocus();
        });
    });
    connect(problems_, &ProblemList::chosen, this, &TablesTab::goTo);
    connect(problems_, &ProblemList::countChanged, this, [this](int count) {
        const bool isNew = count > 0 && below_->tabText(1) == tr("Problems");
        below_->setTabText(1, count == 0 ? tr("Problems") : tr("Problems: %1").arg(count));
        if (isNew || count == 0)
            below_->setCurrentIndex(count > 0 ? 1 : 0);
    });
    connect(problems_, &ProblemList::refused, this, &TablesTab::showRefusal);
    connect(&grid_->model(), &RowGridModel::refused, this, &TablesTab::showRefusal);
    connect(form_, &FigureForm::refused, this, &TablesTab::showRefusal);
    connect(&workspace_, &Workspace::saveFailed, this, &TablesTab::showRefusal);
    connect(&workspace_, &Workspace::statusChanged, this, &TablesTab::followStatus);
    connect(&workspace_, &Workspace::analysed, this, &TablesTab::followStatus);
    // What an undo changes must be seen, and what it takes away cannot stay on show.
    connect(&workspace_, &Workspace::revisited, this, [this](const QString& file) {
        const auto tree = workspace_.parsed(file);
        const auto items = itemsIn(tree->root);
        if (file != item_.file || (!tree->isBroken() && !item_.id.empty() &&
                                   findItem(tree->root, item_.heading, item_.id) == nullptr))
            open(!items.empty()     ? LibraryItem{file, items[0].heading, items[0].id()}
                 : tree->isBroken() ? LibraryItem{file}
                                    : LibraryItem());
    });
    open({});
    if (workspace_.isDirty())
        news_->sayOnce(tr("Edits that were not saved last time are back. Save them, or undo."));
}

// The children refer to the workspace, so they must go first.
TablesTab::~TablesTab() {
    commit();
    workspace_.disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void TablesTab::layOut(QAction* paste) {
    emphasise(*title_, 1.25);
    friendly_->addWidget(grid_);
    friendly_->addWidget(form_);
    editors_->setObjectName(QStringLiteral("editors"));
    editors_->addTab(friendly_, {});
    editors_->addTab(source_, tr("Source"));
    below_->addTab(try_, tr("Try it"));
    below_->addTab(problems_, tr("Problems"));
    auto* stacked = new QSplitter(Qt::Vertical);
    stacked->addWidget(editors_);
    stacked->addWidget(below_);
    stacked->setSizes({1500, 1000});

    auto* left = new QWidget;
    auto* leftColumn = new QVBoxLayout(left);
    leftColumn->setContentsMargins({});
    QHBoxLayout* makers = rowOf({buttonFor(menu_->newMenu()->menuAction()), buttonFor(paste), nullptr});
    leftColumn->addLayout(makers);
    leftColumn->addWidget(tree_, 1);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->setSpacing(4);
    QHBoxLayout* top =
        rowOf({title_, buttonFor(menu_->useForMenu()->menuAction()),
               buttonFor(menu_->moreMenu()->menuAction()), buttonFor(roll_), buttonFor(save_)});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(whose_);
    column->addWidget(conflict_);
    column->addWidget(news_);
    column->addWidget(stacked, 1);
    auto* sides = new QSplitter;
    sides->addWidget(left);
    sides->addWidget(right);
    sides->setSizes({240, 760});
    sides->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(sides);
    passFocus(*this, tree_);
}

void TablesTab::fillMenu(QMenu& menu) {
    menu.addMenu(menu_->newMenu());
    menu.addActions({save_, roll_, menu_->useForMenu()->menuAction()});
    menu.addActions(menu_->moreMenu()->actions());
    menu.addSeparator();
    menu.addMenu(tr("Ro&ws"))->addActions(grid_->rowActions());
}

void TablesTab::open(const LibraryItem& item) {
    commit();
    if (!workspace_.isSaveFailing())
        news_->say({});
    const QString lastFile = std::exchange(item_, workspace_.editable(item)).file;
    if (item_.file != lastFile)
        source_->setFile({}); // It can be on show for a moment as the tabs change, and is slow to fill.
    const bool hasForm = !item_.id.empty() && item_.heading != "tables" && item_.heading != "recipes";
    const bool hasFriendly = hasForm || item_.heading == "tables";
    const bool wasForced = !editors_->isTabEnabled(0);
    grid_->model().setItem(item_);
    form_->setItem(hasForm ? item_ : LibraryItem());
    friendly_->setCurrentWidget(hasForm ? static_cast<QWidget*>(form_) : grid_);
    editors_->setTabText(0, hasForm ? tr("Form") : tr("Grid"));
    editors_->setTabEnabled(0, hasFriendly);
    editors_->setEnabled(!item_.file.isEmpty());
    if (hasFriendly && wasForced)
        editors_->setCurrentIndex(0);
    for (QAction* action : grid_->rowActions())
        action->setEnabled(item_.heading == "tables");
    source_->setFile(item_.file);
    if (const auto tree = item_.id.empty() ? nullptr : workspace_.parsed(item_.file))
        if (const YamlEntry* entry = findItem(tree->root, item_.heading, item_.id))
            source_->goTo(entry->key.line, entry->key.column);
    problems_->setFile(item_.file);
    try_->setItem(item_);
    tree_->select(item_);
    followStatus();
}

void TablesTab::goTo(const Place& place) {
    workspace_.whenAnalysed(this, [this, place] {
        const LibraryItem item = itemAt(workspace_, place);
        if (item != item_)
            open(item);
        source_->goTo(place.line, place.column);
        if (editors_->currentIndex() == 0 && item_.heading == "tables" && !grid_->goTo(place))
            editors_->setCurrentIndex(1);
        (editors_->currentIndex() == 0 ? friendly_->currentWidget() : source_)->setFocus();
    });
}

void TablesTab::addStats(const QString& singular, const QString& plural) {
    workspace_.whenAnalysed(this, [this, singular, plural] {
        if (const Creature* known = workspace_.draft()->creature(singular.toStdString()))
            return open({known->place.file, "bestiary", folded(known->line.name)});
        menu_->take(actions_.newCreature(singular.toStdString(), plural.toStdString()), true);
    });
}

void TablesTab::import(const ImportSource& source) {
    commit();
    workspace_.whenAnalysed(this, [this, source] {
        auto* dialog = new ImportDialog(workspace_, actions_, source, this);
        connect(dialog, &ImportDialog::imported, this,
                [this](const LibraryItem& first, const QString& words) {
                    open(first);
                    menu_->report({}, words);
                });
        dialog->show();
    });
}

void TablesTab::focusSearch() {
    tree_->focusSearch();
}

void TablesTab::commit() {
    grid_->commit();
    form_->commit();
}

bool TablesTab::save() {
    commit();
    const auto saved = workspace_.saveAll();
    if (saved)
        news_->say({});
    else
        showRefusal(saved.error());
    return saved.has_value();
}

void TablesTab::rollOnIt() {
    if (!save())
        return;
    workspace_.whenAnalysed(this, [this] {
        // A terrain's table is rolled as an encounter in that terrain.
        const Library& library = *workspace_.draft();
        for (const Row* terrain : library.records(RecordKind::Terrain))
            if (item_.heading == "terrains"
                    ? terrain->name == item_.id
                    : item_.heading == "tables" && ownTableOf(library, *terrain) == library.table(item_.id))
                return rollWanted("encounter", "terrain", terrain->name);
        if (item_.heading == "climates")
            return rollWanted("encounter", "climate", item_.id);
        Q_EMIT rollWanted(item_.id, {}, {});
    });
}

void TablesTab::showRefusal(const Problem& problem) {
    news_->sayOnce(sentenceFor(problem));
}

void TablesTab::followStatus() {
    Q_EMIT dirtyChanged(workspace_.isDirty());
    menu_->setItem(item_);
    roll_->setEnabled(!item_.id.empty() && item_.heading != "bestiary" && item_.heading != "regions");
    followConflicts();
    if (item_.file.isEmpty()) {
        title_->setText(tr("Tables"));
        return whose_->setText(tr("Choose something on the left to edit it, start a terrain or a table with "
                                  "New, or paste one that you have copied."));
    }
    const Document& document = workspace_.document(item_.file);
    title_->setText(QFileInfo(item_.file).fileName());
    for (const ItemInFile& each :
         document.listed ? itemsIn(document.listed->root) : std::vector<ItemInFile>())
        if (each.is(item_.heading, item_.id))
            title_->setText(qs(each.title()));
    QStringList status;
    if (!item_.id.empty())
        status << tr("%1 %2.").arg(kindOfItem(item_.heading), qs(item_.id));
    if (document.isOnlyLookedAt() && !item_.id.empty())
        status << tr("It is built in. Change anything, and you get a copy of your own that replaces it.");
    else if (workspace_.originalOf(item_))
        status << tr("This is your copy of a built-in.");
    if (isReplacedByAnother(*workspace_.draft(), item_.heading, item_.id))
        status << tr("Another of yours replaces it, so it is not in use.");
    if (document.parsed && document.parsed->isBroken())
        status << tr("The file cannot be read as it stands: mend it in the source.");
    if (document.isDirty())
        status << tr("Not saved yet.");
    whose_->setText(status.join(u' '));
    friendly_->setEnabled(!document.parsed || !document.parsed->isBroken());
}

void TablesTab::followConflicts() {
    const auto& documents = workspace_.documents();
    const auto clash =
        std::ranges::find_if(documents, [](const auto& each) { return each.second.theirs.has_value(); });
    if (clash == documents.end())
        return conflict_->say({});
    const QString file = clash->first;
    const QString message = tr("Another editor has changed %1, and you have unsaved edits to it.")
                                .arg(QFileInfo(file).fileName());
    if (message != conflict_->message())
        conflict_->say(message,
                       {{tr("Compare"),
                         [this, file] {
                             showComparison(this, workspace_.document(file).theirs.value_or(QString()),
                                            workspace_.document(file).text);
                         }},
                        {tr("Take theirs"), [this, file] { workspace_.takeTheirs(file); }},
                        {tr("Keep mine"), [this, file] { std::ignore = workspace_.keepMine(file); }}});
}

} // namespace outrider
