// The library as a tree, with search: the referee's files first, then the built-in packs.
#pragma once

#include "app/models/play.h"
#include "app/models/workspace.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QStandardItem;
class QStandardItemModel;
class QTreeView;

namespace outrider {

class LibraryTree : public QWidget {
    Q_OBJECT

public:
    LibraryTree(Workspace& workspace, Play& play, QWidget* parent = nullptr);

    // Marks the item without announcing it.
    void select(const LibraryItem& item);
    void focusSearch();

Q_SIGNALS:
    void chosen(const outrider::LibraryItem& item);

private:
    struct Line {
        LibraryItem item;
        QString text;
        bool isOn = true;

        bool operator==(const Line&) const = default;
    };

    void listBuiltIn();
    void listPersonal();
    void switchFile(const QStandardItem& file);
    void search(const QString& words);

    Workspace& workspace_;
    Play& play_;
    QLineEdit* search_;
    QStandardItemModel* model_;
    QSortFilterProxyModel* found_;
    QTreeView* view_;
    QStandardItem* personal_;
    std::vector<Line> listed_;
    LibraryItem selected_;
    bool isSelecting_ = false;
};

// "Table", "Terrain" and so on, for a file's heading.
QString kindOfItem(const std::string& heading);

} // namespace outrider
