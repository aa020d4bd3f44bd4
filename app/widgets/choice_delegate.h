// Edits a cell in a box that lists and completes choices, and takes any other text too.
#pragma once

#include "app/widgets/line_delegate.h"

#include <functional>

namespace outrider {

class ChoiceDelegate : public LineDelegate {
public:
    using Choices = std::function<QStringList(const QModelIndex&)>;

    // A cell with no choices gets a plain line to type in.
    ChoiceDelegate(Choices choices, QObject* parent) : LineDelegate(parent), choices_(std::move(choices)) {}

    // Edits one column of a view that already has its model.
    static void serve(QAbstractItemView& view, int column, Choices choices);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;

private:
    QWidget* comboOf(const QStringList& choices, QWidget* parent);

    Choices choices_;
};

} // namespace outrider
