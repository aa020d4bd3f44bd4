// The window: the tabs, the card, the log and the menus, put together.
#pragma once

#include "app/models/play.h"

#include <QMainWindow>

class QMimeData;
class QSplitter;
class QStackedWidget;
class QTabBar;
class QUndoGroup;

namespace outrider {

class Banner;
class BattleTab;
class CampaignMenu;
class CardPane;
class HeaderBar;
class LogPanel;
class PartyDialog;
class RollTab;
class TablesTab;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // With no campaign named, the last one opens.
    explicit MainWindow(std::shared_ptr<const Library> library, const QString& campaign = {});
    ~MainWindow() override;

    [[nodiscard]] Play& play() { return play_; }
    // By the name that recipes use, such as "caravans". Gives the tab's page.
    QWidget* showTab(const QString& name);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void makeMenus();
    void watchMenusOf(const QWidget& parent);
    void makeEditMenu(QMenu& menu);
    void makeRollMenu(QMenu& menu);
    void makeViewMenu(QMenu& menu);
    void makeHelpMenu(QMenu& menu);
    void showManual(const QString& page);
    void findAnything();
    void rollInItsTab(const std::string& what);
    void followLibrary();
    void followTab();
    QWidget* pageFor(const QString& name);
    QWidget* makePage(const QString& name);
    RollTab& rollTab();
    TablesTab& tablesTab();
    TablesTab* makeTablesTab();
    BattleTab& battleTab();
    BattleTab* makeBattleTab();
    void commitEdits();
    void showRefusal(const Problem& problem);
    void exportLog(bool prints);
    void importFrom(const QMimeData* data);
    void editParty();
    void scaleCard(double factor);
    void restoreLayout();

    OpenCampaign campaign_;
    LibraryStore tables_;
    Play play_;
    QUndoGroup* undo_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QSplitter* splitter_;
    Banner* trouble_;
    Banner* libraryFaults_;
    Banner* news_;
    Banner* refusal_; // For the tabs that have no card to say it on.
    CardPane* card_;
    LogPanel* log_;
    QDockWidget* logDock_;
    QAction* editParty_;
    QAction* prep_;
    QAction* paste_ = nullptr;
    HeaderBar* header_;
    QMenu* tabMenu_ = nullptr;
    QMenu* journeyMenu_ = nullptr;
    QMenu* tablesMenu_ = nullptr;
    TablesTab* tablesTab_ = nullptr;
    QMenu* battleMenu_ = nullptr;
    BattleTab* battleTab_ = nullptr;
    CampaignMenu* campaignMenu_ = nullptr;
    PartyDialog* party_ = nullptr;
    std::map<QString, QWidget*> madePages_; // A page is made when it is first shown, to keep the start quick.
};

} // namespace outrider
