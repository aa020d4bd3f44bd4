// A list of log entries that follows the card on show, and shows the card of the entry chosen in it.
#pragma once

#include "app/models/log_model.h"
#include "app/widgets/editing.h"

#include <QListView>

class QLabel;

namespace outrider {

class LogList : public Editing<QListView> {
    Q_OBJECT

public:
    LogList(Play& play, const LogFilter& filter, QLabel* hint, QWidget* parent = nullptr);

    [[nodiscard]] LogModel& log() const { return *model_; }
    [[nodiscard]] std::vector<EntryId> selectedIds() const;
    [[nodiscard]] QAction* renameAction() const { return rename_; }
    [[nodiscard]] QAction* deleteAction() const { return delete_; }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int start, int end) override;

private:
    void followCard();

    Play& play_;
    LogModel* model_;
    QAction* rename_;
    QAction* delete_;
    bool isFollowing_ = false;
};

} // namespace outrider
