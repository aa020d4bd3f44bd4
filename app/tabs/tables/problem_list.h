// Everything that is wrong in the library as it is being edited, each with its mend where that is obvious.
#pragma once

#include "app/models/workspace.h"

#include <QTreeView>

class QStandardItemModel;

namespace outrider {

class ProblemList : public QTreeView {
    Q_OBJECT

public:
    ProblemList(Workspace& workspace, QWidget* parent = nullptr);

    // Those of this file come first.
    void setFile(const QString& file);

Q_SIGNALS:
    void chosen(const outrider::Place& place);
    void refused(const outrider::Problem& problem);
    void countChanged(int count);

private:
    void follow();

    Workspace& workspace_;
    QStandardItemModel* model_;
    QString file_;
    std::vector<Problem> problems_;
};

} // namespace outrider
