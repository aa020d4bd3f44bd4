// The commands of the Tables tab that make, rename, delete, place and export things.
#pragma once

#include "app/models/library_actions.h"
#include "core/exporters/table_writer.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace outrider {

class Banner;

class LibraryMenu : public QObject {
    Q_OBJECT

public:
    LibraryMenu(Workspace& workspace, LibraryActions& actions, QWidget& tab, Banner& news);

    void setItem(const LibraryItem& item);
    // Reports a failure, or else announces the item.
    void take(const Outcome<LibraryItem>& made, bool isNew);
    // A success comes with a button that undoes it.
    void report(const Outcome<void>& outcome, const QString& success);

    [[nodiscard]] QMenu* newMenu() const { return new_; }
    [[nodiscard]] QMenu* useForMenu() const { return useFor_; }
    [[nodiscard]] QMenu* moreMenu() const { return more_; }

Q_SIGNALS:
    // Whatever is still being typed must be finished now.
    void aboutToAct();
    void made(const outrider::LibraryItem& item, bool isNew);

private:
    template <class Slot>
    QAction* add(QMenu& menu, const char* name, const QString& text, Slot slot);
    void whenChecked(const std::function<void()>& command);
    void newRecord(RecordKind kind);
    void remove(bool isSure);
    void fillUseFor();
    void useFor(const std::string& place, const QString& words);
    void exportAs(TableFormat format);
    // A copy, for an action during which another may be put on show.
    [[nodiscard]] LibraryItem item() const { return item_; }
    [[nodiscard]] QString title() const;

    Workspace& workspace_;
    LibraryActions& actions_;
    QWidget& tab_;
    Banner& news_;
    LibraryItem item_;
    QMenu* new_;
    QMenu* useFor_;
    QMenu* more_;
    QMenu* export_;
    QAction* duplicate_;
    QAction* rename_;
    QAction* delete_;
    QAction* compare_;
    QAction* revert_;
};

} // namespace outrider
