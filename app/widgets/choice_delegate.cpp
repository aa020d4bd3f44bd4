#include "app/widgets/choice_delegate.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace outrider {

void ChoiceDelegate::serve(QAbstractItemView& view, int column, Choices choices) {
    view.setItemDelegateForColumn(column, new ChoiceDelegate(std::move(choices), &view));
    // After a reset Qt no longer knows an open editor's column, and leaves that column's delegate watching
    // it.
    connect(view.model(), &QAbstractItemModel::modelAboutToBeReset, &view,
            [&view] { view.closePersistentEditor(view.currentIndex()); });
}

QWidget* ChoiceDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    const QStringList choices = choices_(index);
    if (choices.isEmpty())
        return QStyledItemDelegate::createEditor(parent, option, index);
    auto* combo = new QComboBox(parent);
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    combo->setMaxVisibleItems(20);
    combo->addItems(choices);
    combo->completer()->setCompletionMode(QCompleter::PopupCompletion);
    combo->completer()->setFilterMode(Qt::MatchContains);
    // Choosing from the list is the whole edit. The signals are not const, though sending them changes
    // nothing.
    connect(combo, &QComboBox::activated, this, [self = const_cast<ChoiceDelegate*>(this), combo] {
        Q_EMIT self->commitData(combo);
        Q_EMIT self->closeEditor(combo, SubmitModelCache);
    });
    return combo;
}

void ChoiceDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // Once only: the model can change in the background while the referee types.
    if (editor->property("isFilled").toBool())
        return;
    editor->setProperty("isFilled", true);
    auto* combo = qobject_cast<QComboBox*>(editor);
    if (combo == nullptr)
        return QStyledItemDelegate::setEditorData(editor, index);
    const QString text = index.data(Qt::EditRole).toString();
    combo->setCurrentIndex(combo->findText(text, Qt::MatchFixedString));
    combo->setEditText(text);
    combo->lineEdit()->selectAll();
}

} // namespace outrider
