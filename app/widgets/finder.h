// Ctrl+K: finds any action, recipe or table by a few of its letters, and rolls dice that are typed.
#pragma once

#include "core/library/library.h"

#include <QDialog>
#include <QPointer>

#include <functional>

class QLineEdit;
class QListView;
class QMenuBar;
class QStringListModel;

namespace outrider {

class Finder : public QDialog {
    Q_OBJECT

public:
    Finder(const QMenuBar& menus, const Library& library, QWidget* parent);

Q_SIGNALS:
    void rollWanted(const std::string& what);
    void editWanted(const outrider::Place& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Item {
        QString name;
        QString where; // Its menu, or its kind and id.
        QPointer<QAction> action = {};
        std::string what = {};
        Place place = {};
    };

    void addActionsOf(const QWidget& menu, const QString& path);
    void search();
    void choose(bool edits);

    std::vector<Item> items_;
    std::vector<Item> found_;
    QLineEdit* words_;
    QStringListModel* lines_;
    QListView* list_;
};

} // namespace outrider
