// The Tables tab: the library's tree, an editor for what is chosen in it, its problems, and "Try it".
#pragma once

#include "app/models/library_actions.h"
#include "app/models/play.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedWidget;
class QTabWidget;

namespace outrider {

class Banner;
class FigureForm;
class LibraryMenu;
class LineLabel;
struct ImportSource;
class LibraryTree;
class ProblemList;
class RowGrid;
class SourcePane;
class TryPane;

class TablesTab : public QWidget {
    Q_OBJECT

public:
    TablesTab(Play& play, QAction* paste, QWidget* parent = nullptr);
    ~TablesTab() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    void fillMenu(QMenu& menu);

    void open(const LibraryItem& item);
    void goTo(const Place& place);
    void addStats(const QString& singular, const QString& plural);
    void import(const ImportSource& source);
    void focusSearch();
    // Finishes any cell or box that is still being typed.
    void commit();
    bool save();

Q_SIGNALS:
    void dirtyChanged(bool isDirty);
    // An input for the Travel tab, such as "terrain", if the item is one; and otherwise what to roll.
    void rollWanted(const std::string& what, const std::string& input, const std::string& value);

private:
    void layOut(QAction* paste);
    void followStatus();
    void followConflicts();
    void rollOnIt();
    void showRefusal(const Problem& problem);

    Workspace workspace_;
    LibraryActions actions_;
    LibraryItem item_;
    Banner* news_;
    Banner* conflict_;
    LibraryMenu* menu_;
    LibraryTree* tree_;
    LineLabel* title_;
    QLabel* whose_;
    QTabWidget* editors_;
    QStackedWidget* friendly_;
    RowGrid* grid_;
    FigureForm* form_;
    SourcePane* source_;
    ProblemList* problems_;
    TryPane* try_;
    QTabWidget* below_;
    QAction* save_;
    QAction* roll_;
};

} // namespace outrider
