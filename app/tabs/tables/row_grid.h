// The grid of a table's rows, with its dice and the buttons that add, remove, move and fit them.
#pragma once

#include "app/models/row_grid_model.h"

#include <QWidget>

class QLineEdit;

namespace outrider {

class EditingTable;

class RowGrid : public QWidget {
    Q_OBJECT

public:
    explicit RowGrid(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] RowGridModel& model() const { return *model_; }
    [[nodiscard]] QList<QAction*> rowActions() const { return actions_; }
    // Finishes a cell, or the dice, if either is still being typed.
    void commit();
    bool goTo(const Place& place);
    void startAdding();

private:
    [[nodiscard]] QStringList completions(const QModelIndex& index) const;
    void removeRows();
    void moveRow(int by);
    void commitDice();

    Workspace& workspace_;
    RowGridModel* model_;
    EditingTable* view_;
    QLineEdit* dice_;
    QList<QAction*> actions_;
};

} // namespace outrider
