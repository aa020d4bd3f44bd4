#include "app/widgets/choice_delegate.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace outrider {

void ChoiceDelegate::serve(QAbstractItemView& view, int column, Choices choices) {
    view.setItemDelegateForColumn(column, new ChoiceDelegate(std::move(choices), &view));
}

QWidget* ChoiceDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    // The signals are not const, though sending them changes nothing here.
    auto* self = const_cast<ChoiceDelegate*>(this);
    const QStringList choices = choices_(index);
    return choices.isEmpty() ? QStyledItemDelegate::createEditor(parent, option, index)
                             : self->comboOf(choices, parent);
}

QWidget* ChoiceDelegate::comboOf(const QStringList& choices, QWidget* parent) {
    auto* combo = new QComboBox(parent);
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    combo->setMaxVisibleItems(20);
    combo->addItems(choices);
    combo->completer()->setCompletionMode(QCompleter::PopupCompletion);
    combo->completer()->setFilterMode(Qt::MatchContains);
    // Choosing from the list is the whole edit.
    connect(combo, &QComboBox::activated, this, [this, combo] {
        Q_EMIT commitData(combo);
        Q_EMIT closeEditor(combo, SubmitModelCache);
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
