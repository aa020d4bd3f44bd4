#include "app/main_window.h"

#include "app/campaign_menu.h"
#include "app/tabs/battle/battle_tab.h"
#include "app/tabs/roll_tab.h"
#include "app/tabs/tables/import_dialog.h"
#include "app/tabs/tables/tables_tab.h"
#include "app/tabs/travel/travel_tab.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_pane.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/export_dialog.h"
#include "app/widgets/header_bar.h"
#include "app/widgets/log_panel.h"
#include "app/widgets/party_dialog.h"
#include "core/campaign/switched_off.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QUndoGroup>

namespace outrider {

MainWindow::MainWindow(std::shared_ptr<const Library> library, const QString& campaign)
    : tables_(std::move(library)), play_(campaign_, tables_), undo_(new QUndoGroup(this)), tabs_(new QTabBar),
      pages_(new QStackedWidget), splitter_(new QSplitter), trouble_(new Banner("trouble")),
      libraryFaults_(new Banner("libraryFaults")), news_(new Banner("news")),
      refusal_(new Banner("tabRefusal")), card_(new CardPane(play_)), log_(new LogPanel(play_)),
      logDock_(new QDockWidget(tr("Log"), this)),
      editParty_(makeAction(this, "editParty", tr("The &party…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                            [this] { editParty(); })),
      prep_(makeAction(this, "prep", tr("P&rep"), Qt::Key_F9, [this](bool on) { play_.setPrep(on); })),
      header_(new HeaderBar(play_, editParty_, prep_)) {
    prep_->setCheckable(true);
    prep_->setToolTip(tr("While Prep is on, rolls are kept for later and stay out of the story (F9)"));
    undo_->setActiveStack(&play_.undoStack());
    setAcceptDrops(true);
    layOut();
    makeMenus();
    connect(&campaign_, &OpenCampaign::changed, refusal_, [this] { refusal_->say({}); });
    connect(&play_, &Play::refused, this, &MainWindow::showRefusal);
    connect(&play_, &Play::prepChanged, this, [this](bool on) {
        prep_->setChecked(on);
        prep_->setIconText(on ? tr("Prep is on") : tr("Prep"));
    });
    connect(&tables_, &LibraryStore::changed, this, &MainWindow::followLibrary);
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::followTab);
    connect(&play_, &Play::stateChanged, this,
            [this] { tables_.setSwitchedOff(switchedOffIn(campaign_.stateBytes(switchedOffKey))); });
    connect(&card_->view(), &CardView::statsWanted, this,
            [this](const QString& one, const QString& many) { tablesTab().addStats(one, many); });
    connect(card_, &CardPane::battleWanted, this, [this] {
        if (const auto card = play_.current())
            battleTab().startFrom(*card);
    });
    campaignMenu_->openFirst(campaign);
    followLibrary();
    if (campaign_.states().contains("battle"))
        battleTab();
    if (Workspace::hasDrafts())
        news_->sayOnce(tr("Some edits to your tables are not saved yet."),
                       {{tr("Show them"), [this] { news_->say({}), tablesTab(); }}});
    restoreLayout();
    pages_->currentWidget()->setFocus();
}

// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    Q_EMIT campaign_.aboutToSwitch();
    play_.blockSignals(true);
    tabs_->disconnect(this);
    undo_->setActiveStack(nullptr);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete campaignMenu_;
    delete logDock_;
    delete takeCentralWidget();
}

void MainWindow::layOut() {
    tabs_->setObjectName(QStringLiteral("tabs"));
    tabs_->setAccessibleName(tr("Tabs"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    splitter_->setObjectName(QStringLiteral("mainSplitter"));
    splitter_->setChildrenCollapsible(false);
    splitter_->addWidget(pages_);
    splitter_->addWidget(card_);
    splitter_->setStretchFactor(0, 1);
    splitter_->setStretchFactor(1, 2);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] {
        QSettings settings;
        settings.setValue("view/formWidth", pages_->width());
        settings.setValue("view/cardWidth", card_->width());
    });

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(8, 4, 2, 6);
    layout->addLayout(rowOf({tabs_, header_}));
    layout->addWidget(trouble_);
    layout->addWidget(libraryFaults_);
    layout->addWidget(news_);
    layout->addWidget(refusal_);
    layout->addWidget(splitter_, 1);
    setCentralWidget(centre);
    logDock_->setObjectName(QStringLiteral("logDock"));
    logDock_->setWidget(log_);
    addDockWidget(Qt::RightDockWidgetArea, logDock_);
}

void MainWindow::makeMenus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    campaignMenu_ = new CampaignMenu(campaign_, *this, file, *trouble_, *news_);
    file.addSeparator();
    file.addAction(makeAction(this, "importTables", tr("&Import tables…"), Qt::CTRL | Qt::Key_I, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Import tables")))
            tablesTab().import({path});
    }));
    // A box that is being typed in keeps the key for itself.
    paste_ = makeAction(this, "pasteTable", tr("Paste a &table…"), QKeySequence::Paste,
                        [this] { importFrom(QApplication::clipboard()->mimeData()); });
    file.addAction(paste_);
    file.addSeparator();
    file.addAction(makeAction(this, "exportLog", tr("&Export log…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                              [this] { exportLog(false); }));
    file.addAction(
        makeAction(this, "printLog", tr("&Print log…"), QKeySequence::Print, [this] { exportLog(true); }));
    file.addSeparator();
    file.addAction(makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));
    makeEditMenu(*menuBar()->addMenu(tr("&Edit")));
    makeRollMenu(*menuBar()->addMenu(tr("&Roll")));
    journeyMenu_ = menuBar()->addMenu(tr("&Journey"));
    battleMenu_ = menuBar()->addMenu(tr("&Battle"));
    connect(battleMenu_, &QMenu::aboutToShow, this, [this] { battleTab(); });
    tablesMenu_ = menuBar()->addMenu(tr("&Tables"));
    connect(tablesMenu_, &QMenu::aboutToShow, this, [this] { tablesTab(); });
    makeViewMenu(*menuBar()->addMenu(tr("&View")));
}

void MainWindow::makeEditMenu(QMenu& menu) {
    QAction* undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo, [this] {
        commitEdits();
        undo_->undo();
    });
    QAction* redo = makeAction(this, "redo", tr("&Redo"), {}, [this] {
        commitEdits();
        undo_->redo();
    });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, this] {
        undo->setEnabled(undo_->canUndo());
        redo->setEnabled(undo_->canRedo());
        undo->setText(undo_->canUndo() ? tr("&Undo: %1").arg(undo_->undoText()) : tr("&Undo"));
        redo->setText(undo_->canRedo() ? tr("&Redo: %1").arg(undo_->redoText()) : tr("&Redo"));
    };
    connect(undo_, &QUndoGroup::indexChanged, &menu, follow);
    follow();
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addAction(editParty_);
    menu.addAction(makeAction(this, "setDay", tr("Set the d&ay"), {}, [this] { header_->focusDay(); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, "writeNote", tr("&Write a note"), Qt::CTRL | Qt::Key_M, [this] {
        logDock_->show();
        log_->focusNote();
    }));
    menu.addAction(makeAction(this, "searchLog", tr("&Search"), QKeySequence::Find, [this] {
        if (pages_->currentWidget() == tablesTab_)
            return tablesTab_->focusSearch();
        logDock_->show();
        log_->focusSearch();
    }));
    menu.addActions({log_->list().renameAction(), log_->list().deleteAction()});
}

void MainWindow::makeRollMenu(QMenu& menu) {
    menu.addAction(makeAction(this, "roll", tr("&Roll"), Qt::CTRL | Qt::Key_R, [this] { rollTab().roll(); }));
    menu.addAction(makeAction(this, "prepareDozen", tr("Prepare a do&zen patrols"), {}, [this] {
        showTab(QStringLiteral("patrols"));
        if (rollTab().canPrepare())
            rollTab().prepareDozen();
    }));
    menu.addAction(prep_);
    menu.addSeparator();
    auto* line = new QMenu(tr("&Overrule the selected line"), &menu);
    card_->fillMenus(menu, *line);
    menu.addSeparator();
    menu.addMenu(line);
}

void MainWindow::makeViewMenu(QMenu& menu) {
    constexpr double step = 1.1;
    tabMenu_ = menu.addMenu(tr("&Go to"));
    logDock_->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_L);
    menu.addActions({card_->traceAction(), logDock_->toggleViewAction()});
    menu.addSeparator();
    QAction* larger =
        makeAction(this, "largerText", tr("&Larger card text"), {}, [this] { scaleCard(step); });
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu.addActions({larger,
                     makeAction(this, "smallerText", tr("&Smaller card text"), QKeySequence::ZoomOut,
                                [this] { scaleCard(1 / step); }),
                     makeAction(this, "usualText", tr("&Usual card text"), Qt::CTRL | Qt::Key_0,
                                [this] { scaleCard(0); })});
}

// A factor of 0 goes back to the usual size.
void MainWindow::scaleCard(double factor) {
    QSettings settings;
    const double scale =
        factor == 0 ? 1 : std::clamp(settings.value("view/cardScale", 1).toDouble() * factor, 0.7, 3.0);
    settings.setValue("view/cardScale", scale);
    card_->view().setTextScale(scale);
    if (battleTab_ != nullptr)
        battleTab_->view().setTextScale(scale);
}

void MainWindow::followLibrary() {
    QList<std::pair<QString, QString>> wanted{{QStringLiteral("travel"), tr("Travel")},
                                              {QStringLiteral("battle"), tr("Battle")},
                                              {QStringLiteral("caravans"), tr("Caravans")},
                                              {QStringLiteral("patrols"), tr("Patrols")},
                                              {QStringLiteral("strongholds"), tr("Strongholds")}};
    for (const Recipe* recipe : play_.library().recipes())
        if (!recipe->tab.empty() && recipe->tab != "tables" &&
            std::ranges::count(wanted, qs(recipe->tab), &std::pair<QString, QString>::first) == 0)
            wanted.append({qs(recipe->tab), literalText(qs(labelFor(recipe->tab)).replace(u'-', u' '))});
    wanted.append({QStringLiteral("tables"), tablesTab_ != nullptr && tablesTab_->workspace().isDirty()
                                                 ? tr("Tables (unsaved)")
                                                 : tr("Tables")});
    {
        const QSignalBlocker quiet(tabs_);
        const QVariant shown = tabs_->tabData(tabs_->currentIndex());
        while (tabs_->count() > 0)
            tabs_->removeTab(0);
        tabMenu_->clear();
        for (const auto& [name, title] : wanted) {
            const int index = tabs_->addTab(title);
            tabs_->setTabData(index, name);
            if (name == shown)
                tabs_->setCurrentIndex(index);
            const QKeySequence keys =
                index < 7 ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)) : QKeySequence();
            tabMenu_->addAction(title, keys, this, [this, name = name] { showTab(name)->setFocus(); });
        }
    }
    followTab();

    const auto& problems = play_.library().problems();
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    const auto first = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (errors == 0 || pages_->currentWidget() == tablesTab_)
        libraryFaults_->say({});
    else
        libraryFaults_->sayOnce(
            sentenceFor(*first) +
                (errors > 1 ? u' ' + tr("Faults in your tables in all: %1.").arg(errors) : QString()),
            {{tr("Show me"), [this, place = first->place] { tablesTab().goTo(place); }}});
}

QWidget* MainWindow::makePage(const QString& name) {
    if (name == u"tables")
        return makeTablesTab();
    if (name == u"battle")
        return makeBattleTab();
    if (name != u"travel")
        return new RollTab(play_, name.toStdString());
    auto* tab = new TravelTab(play_);
    tab->fillMenu(*journeyMenu_);
    connect(tab, &TravelTab::wanted, this, [this, name] { showTab(name); });
    return tab;
}

BattleTab* MainWindow::makeBattleTab() {
    battleTab_ = new BattleTab(play_);
    battleTab_->fillMenu(*battleMenu_);
    battleTab_->view().setTextScale(QSettings().value("view/cardScale", 1).toDouble());
    connect(battleTab_, &BattleTab::ended, this, [this] { showTab(QStringLiteral("travel"))->setFocus(); });
    // A round is never rolled out of sight.
    connect(&battleTab_->fight(), &Fight::changed, this, [this] {
        if (battleTab_->fight().battle().isOn() && pages_->currentWidget() != tablesTab_)
            battleTab();
    });
    return battleTab_;
}

BattleTab& MainWindow::battleTab() {
    showTab(QStringLiteral("battle"));
    return *battleTab_;
}

TablesTab* MainWindow::makeTablesTab() {
    tablesTab_ = new TablesTab(play_, paste_);
    tablesTab_->fillMenu(*tablesMenu_);
    const auto followDirty = [this](bool isDirty) {
        tabs_->setTabText(tabs_->count() - 1, isDirty ? tr("Tables (unsaved)") : tr("Tables"));
    };
    followDirty(tablesTab_->workspace().isDirty());
    connect(tablesTab_, &TablesTab::dirtyChanged, this, followDirty);
    connect(tablesTab_, &TablesTab::rollWanted, this,
            [this](const std::string& what, const std::string& input, const std::string& value) {
                play_.settle();
                const Recipe* recipe = play_.library().recipe(what);
                if (const Input* set = recipe != nullptr ? recipe->input(input) : nullptr)
                    play_.setInput(*recipe, *set, value);
                showTab(recipe != nullptr && !recipe->tab.empty() ? qs(recipe->tab)
                                                                  : QStringLiteral("travel"));
                rollTab().choose(what);
                play_.roll(what);
            });
    return tablesTab_;
}

TablesTab& MainWindow::tablesTab() {
    showTab(QStringLiteral("tables"));
    return *tablesTab_;
}

// Whatever is still being typed is taken first, so that it is what gets undone, or is there next time.
void MainWindow::commitEdits() {
    Q_EMIT play_.settling();
    if (tablesTab_ != nullptr)
        tablesTab_->commit();
    if (battleTab_ != nullptr)
        battleTab_->commit();
}

void MainWindow::followTab() {
    const QString name = tabs_->tabData(tabs_->currentIndex()).toString();
    QWidget*& page = madePages_[name];
    if (page == nullptr)
        pages_->addWidget(page = makePage(name));
    pages_->setCurrentWidget(page);
    // A page that is not on show must not hold the others to its width.
    for (const auto& [other, each] : madePages_)
        each->setSizePolicy(each == page ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                            each == page ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    card_->setVisible(qobject_cast<RollTab*>(page) != nullptr);
    // A splitter forgets its shares when it is resized with one side hidden.
    if (!card_->isHidden())
        splitter_->setSizes({QSettings().value("view/formWidth", 450).toInt(),
                             QSettings().value("view/cardWidth", 540).toInt()});
    // Undo is of the tables while they are on show, and of play otherwise.
    undo_->setActiveStack(page == tablesTab_ ? &tablesTab_->workspace().undoStack() : &play_.undoStack());
    if (page == tablesTab_)
        libraryFaults_->say({});
}

QWidget* MainWindow::showTab(const QString& name) {
    for (int index = 0; index < tabs_->count(); ++index)
        if (tabs_->tabData(index) == name)
            tabs_->setCurrentIndex(index);
    return pages_->currentWidget();
}

// The one on show, or else Travel.
RollTab& MainWindow::rollTab() {
    auto* tab = qobject_cast<RollTab*>(pages_->currentWidget());
    return tab != nullptr ? *tab : *static_cast<RollTab*>(showTab(QStringLiteral("travel")));
}

void MainWindow::showRefusal(const Problem& problem) {
    if (card_->isHidden())
        refusal_->sayOnce(sentenceFor(problem));
    else if (party_ == nullptr || !party_->isActiveWindow())
        card_->showRefusal(problem);
}

void MainWindow::exportLog(bool prints) {
    Q_EMIT play_.settling();
    auto* dialog = new ExportDialog(play_, log_->list().log().filter(), log_->list().selectedIds(), this);
    dialog->show();
    if (prints)
        dialog->offerPrinting();
}

void MainWindow::importFrom(const QMimeData* data) {
    const auto sources = data != nullptr ? ImportSource::in(*data) : std::vector<ImportSource>();
    if (sources.empty())
        news_->sayOnce(tr("Copy a table from a book, a web page or a spreadsheet first."));
    for (const ImportSource& source : sources) {
        if (source.path.endsWith(u".outrider"))
            return campaignMenu_->open(source.path);
        tablesTab().import(source);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->source() == nullptr && (event->mimeData()->hasUrls() || event->mimeData()->hasText()))
        event->accept();
}

// As a copy, so that the program that it came from keeps its own.
void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    importFrom(event->mimeData());
}

void MainWindow::editParty() {
    if (party_ == nullptr)
        party_ = new PartyDialog(play_, this);
    party_->show();
    party_->raise();
    party_->activateWindow();
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("view/geometry").toByteArray()))
        resize(1280, 720);
    restoreState(settings.value("view/docks").toByteArray());
    card_->traceAction()->setChecked(settings.value("view/trace").toBool());
    if (settings.contains("view/cardScale"))
        card_->view().setTextScale(settings.value("view/cardScale").toDouble());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitEdits();
    if (!campaignMenu_->mayClose())
        return event->ignore();
    QSettings settings;
    settings.setValue("view/geometry", saveGeometry());
    settings.setValue("view/docks", saveState());
    settings.setValue("view/trace", card_->traceAction()->isChecked());
    event->accept();
}

} // namespace outrider
