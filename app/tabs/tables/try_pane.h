// "Try it": sample rolls and the odds of a table, of dice or of a recipe's field, with unsaved edits in them.
#pragma once

#include "app/models/workspace.h"
#include "core/generators/request.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStringListModel;

namespace outrider {

class OddsChart;

class TryPane : public QWidget {
    Q_OBJECT

public:
    explicit TryPane(Workspace& workspace, QWidget* parent = nullptr);

    void setItem(const LibraryItem& item);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] Request request() const;
    void followSubject();
    void chart();
    void rollSamples();

    Workspace& workspace_;
    LibraryItem item_;
    QLineEdit* what_;
    QComboBox* field_;
    QStringListModel* samples_;
    OddsChart* odds_;
    Key seed_ = freshSeed();
};

} // namespace outrider
