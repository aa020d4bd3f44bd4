// The window's menus, and the dialogs that they open.
#include "app/main_window.h"

#include "app/appearance.h"
#include "app/campaign_menu.h"
#include "app/tabs/battle/battle_tab.h"
#include "app/tabs/roll_tab.h"
#include "app/tabs/tables/import_dialog.h"
#include "app/tabs/tables/tables_tab.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_pane.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/export_dialog.h"
#include "app/widgets/finder.h"
#include "app/widgets/header_bar.h"
#include "app/widgets/log_panel.h"
#include "app/widgets/manual_window.h"
#include "app/widgets/party_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QUndoGroup>

namespace outrider {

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
    makeHelpMenu(*menuBar()->addMenu(tr("&Help")));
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
    menu.addAction(makeAction(this, "findAnything", tr("&Find or roll anything…"), Qt::CTRL | Qt::Key_K,
                              [this] { findAnything(); }));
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
    menu.addSeparator();
    fillAppearanceMenu(menu, [this](const QString& words) { news_->sayOnce(words); });
}

void MainWindow::makeHelpMenu(QMenu& menu) {
    menu.addAction(makeAction(this, "showManual", tr("&Manual"), Qt::Key_F1,
                              [this] { showManual(tabs_->tabData(tabs_->currentIndex()).toString()); }));
    menu.addAction(makeAction(this, "showRules", tr("The &rules and their sources"), {},
                              [this] { showManual(QStringLiteral("rules")); }));
    menu.addAction(makeAction(this, "about", tr("&About Outrider"), {}, [this] {
        news_->sayOnce(tr("Outrider %1, on Qt %2. It is under the MIT licence. Its tables are model-written, "
                          "and its translations model-translated.")
                           .arg(QStringLiteral(OUTRIDER_VERSION), QLatin1String(qVersion())));
    }));
}

void MainWindow::showManual(const QString& page) {
    auto* manual = findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    manual = manual != nullptr ? manual : new ManualWindow(this);
    manual->show();
    manual->showPage(page);
    manual->activateWindow();
}

void MainWindow::findAnything() {
    // These two fill their menus when they are made.
    pageFor(QStringLiteral("battle"));
    pageFor(QStringLiteral("tables"));
    auto* finder = new Finder(*menuBar(), play_.library(), this);
    connect(finder, &Finder::rollWanted, this, &MainWindow::rollInItsTab);
    connect(finder, &Finder::editWanted, this, [this](const Place& place) { tablesTab().goTo(place); });
    finder->show();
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

void MainWindow::exportLog(bool prints) {
    play_.settle();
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

void MainWindow::editParty() {
    if (party_ == nullptr)
        party_ = new PartyDialog(play_, this);
    party_->show();
    party_->raise();
    party_->activateWindow();
}

} // namespace outrider
