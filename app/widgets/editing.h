// An item view that knows which cell is being edited, so that the edit can be made to finish, and only once.
#pragma once

#include <QAbstractItemView>

namespace outrider {

template <class View>
class Editing : public View {
public:
    using View::edit;
    using View::View;

    // Takes what is being typed, as must be done before a save or the next round.
    void commit() {
        if (QWidget* editor = openEditor()) {
            commitData(editor);
            closeEditor(editor, QAbstractItemDelegate::NoHint);
        }
    }

    // Opens the cell's editor, if it has one, after finishing any other edit. That can move the cell.
    void startEditing(const QPersistentModelIndex& cell) {
        this->setFocus();
        if (cell != edited_)
            commit();
        if (cell.flags().testFlag(Qt::ItemIsEditable) && openEditor() == nullptr)
            edit(cell);
    }

protected:
    bool edit(const QModelIndex& cell, QAbstractItemView::EditTrigger trigger, QEvent* event) override {
        const QPersistentModelIndex asked(cell);
        const bool wasTaken = View::edit(cell, trigger, event);
        if (this->indexWidget(asked) != nullptr)
            edited_ = asked;
        return wasTaken;
    }

    // A delegate acts on Enter a moment later, and by then a choice from the list or a change to the model
    // may have closed the editor.
    void commitData(QWidget* editor) override {
        if (editor == openEditor())
            View::commitData(editor);
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        if (editor == openEditor())
            View::closeEditor(editor, hint);
    }

private:
    [[nodiscard]] QWidget* openEditor() const { return this->indexWidget(edited_); }

    QPersistentModelIndex edited_;
};

} // namespace outrider
