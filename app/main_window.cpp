#include "app/main_window.h"

#include "app/campaign_menu.h"
#include "app/tabs/battle/battle_tab.h"
#include "app/tabs/roll_tab.h"
#include "app/tabs/tables/tables_tab.h"
#include "app/tabs/travel/travel_tab.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_pane.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/header_bar.h"
#include "app/widgets/log_panel.h"
#include "app/widgets/party_dialog.h"
#include "core/campaign/switched_off.h"
#include "core/library/last_good.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QUndoGroup>

namespace outrider {

namespace {

// Keys that a box would take for itself: Ctrl+K, on X11, and Undo and Redo even when it has no typing to
// undo.
bool isTheWindows(const QKeyEvent& key, const QObject& focused) {
    const bool holdsABox = qobject_cast<const QAbstractSpinBox*>(&focused) != nullptr ||
                           qobject_cast<const QComboBox*>(&focused) != nullptr;
    const auto* box = holdsABox ? focused.findChild<QLineEdit*>() : qobject_cast<const QLineEdit*>(&focused);
    return key.keyCombination() == (Qt::CTRL | Qt::Key_K) ||
           (box != nullptr && !box->isUndoAvailable() && !box->isRedoAvailable() &&
            (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)));
}

} // namespace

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
    watchMenusOf(*menuBar());
    // Qt takes every one-letter shortcut in the menus to be live while the bar has the focus.
    keepPlainKeys(*menuBar());
    connect(&campaign_, &OpenCampaign::changed, refusal_, [this] { refusal_->say({}); });
    connect(&play_, &Play::refused, this, &MainWindow::showRefusal);
    connect(&play_, &Play::prepChanged, this, [this](bool on) {
        prep_->setChecked(on);
        prep_->setIconText(on ? tr("Prep is on") : tr("Prep"));
    });
    connect(&tables_, &LibraryStore::changed, this, &MainWindow::followLibrary);
    connect(&tables_, &LibraryStore::waitingChanged, this,
            [this](bool isWaiting) { isWaiting ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (old != nullptr && qobject_cast<QMenu*>(old) == nullptr)
            old->removeEventFilter(this);
        if (now != nullptr)
            now->installEventFilter(this);
    });
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::followTab);
    connect(&play_, &Play::stateChanged, this,
            [this] { tables_.setSwitchedOff(switchedOffIn(campaign_.stateBytes(switchedOffKey))); });
    connect(&card_->view(), &CardView::statsWanted, this,
            [this](const QString& one, const QString& many) { tablesTab().addStats(one, many); });
    connect(card_, &CardPane::battleWanted, this, [this] {
        // The tab is shown second, or its empty page would be laid out first.
        pageFor(QStringLiteral("battle"));
        if (const auto card = play_.current())
            battleTab_->startFrom(*card);
        battleTab();
    });
    campaignMenu_->openFirst(campaign);
    followLibrary();
    showTab(campaign_.states().contains("battle") ? QStringLiteral("battle")
                                                  : QSettings().value("view/tab").toString());
    if (Workspace::hasDrafts())
        news_->sayOnce(tr("Some edits to your tables are not saved yet."),
                       {{tr("Show them"), [this] { news_->say({}), tablesTab(); }}});
    restoreLayout();
    pages_->currentWidget()->setFocus();
}

// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    Q_EMIT campaign_.aboutToSwitch();
    qApp->disconnect(this);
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

void MainWindow::rollInItsTab(const std::string& what) {
    if (const Recipe* recipe = play_.library().recipe(what); recipe != nullptr && !recipe->tab.empty()) {
        showTab(qs(recipe->tab));
        rollTab().choose(what);
    }
    std::ignore = rollTab(); // It has the card beside it.
    play_.roll(what);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (auto* menu = qobject_cast<QMenu*>(watched)) {
        if (event->type() == QEvent::Show)
            watchMenusOf(*menu);
        // A letter is the open menu's, and not the key of the list that has the focus behind it.
        if (event->type() == QEvent::ShortcutOverride &&
            (static_cast<QKeyEvent*>(event)->modifiers() & ~Qt::ShiftModifier) == 0) {
            event->accept();
            return true;
        }
    }
    return (event->type() == QEvent::ShortcutOverride &&
            isTheWindows(*static_cast<QKeyEvent*>(event), *watched)) ||
           QMainWindow::eventFilter(watched, event);
}

void MainWindow::watchMenusOf(const QWidget& parent) {
    for (const QAction* action : parent.actions())
        if (action->menu() != nullptr)
            action->menu()->installEventFilter(this);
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
    else if (first->fault == Fault::NoFolder)
        libraryFaults_->say(sentenceFor(*first), {{tr("Put them back"), [this] {
                                                       play_.succeeded(restorePersonalFolder());
                                                       tables_.refresh();
                                                   }}});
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
                play_.withTodaysTables([=, this] {
                    const Recipe* recipe = play_.library().recipe(what);
                    if (const Input* set = recipe != nullptr ? recipe->input(input) : nullptr)
                        play_.setInput(*recipe, *set, value);
                    rollInItsTab(what);
                });
            });
    return tablesTab_;
}

TablesTab& MainWindow::tablesTab() {
    showTab(QStringLiteral("tables"));
    return *tablesTab_;
}

// Whatever is still being typed is taken first, so that it is what gets undone, or is there next time.
void MainWindow::commitEdits() {
    play_.settle();
    if (tablesTab_ != nullptr)
        tablesTab_->commit();
    if (battleTab_ != nullptr)
        battleTab_->commit();
}

QWidget* MainWindow::pageFor(const QString& name) {
    if (!madePages_.contains(name)) {
        QWidget* page = makePage(name);
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        pages_->addWidget(madePages_[name] = page);
    }
    return madePages_[name];
}

void MainWindow::followTab() {
    QWidget* page = pageFor(tabs_->tabData(tabs_->currentIndex()).toString());
    // Or each would be laid out at every width that it passes through.
    const std::array layouts{pages_->layout(), card_->layout()};
    for (QLayout* layout : layouts)
        layout->setEnabled(false);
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
    splitter_->refresh();
    for (QLayout* layout : layouts) {
        layout->setEnabled(true);
        layout->update();
    }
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

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("view/geometry").toByteArray())) {
        constexpr QSize usual(1280, 720);
        constexpr int titleBar = 40;
        resize(usual);
        if (const QSize room = screen()->availableSize(); room.height() < usual.height() + titleBar &&
                                                          room.height() >= minimumSizeHint().height() &&
                                                          room.width() >= minimumSizeHint().width())
            setWindowState(Qt::WindowMaximized);
    }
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
    settings.setValue("view/tab", tabs_->tabData(tabs_->currentIndex()));
    settings.setValue("view/docks", saveState());
    settings.setValue("view/trace", card_->traceAction()->isChecked());
    event->accept();
}

} // namespace outrider
