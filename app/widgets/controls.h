// Makers of the small controls that every panel uses. Text that came from a referee's files goes through
// these, so that Qt never reads it as markup or as a shortcut.
#pragma once

#include "core/library/library.h"
#include "core/support/problem.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace outrider {

QLabel* plainLabel(const QString& text = {}, const char* name = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* name = nullptr);

// For buttons, menus and tabs, where & marks a shortcut.
QString literalText(QString text);
QString plainTip(const QString& text);

// A problem as sentences: "Cause. Remedy."
QString sentenceFor(const Problem& problem);

template <class Slot>
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QKeySequence& keys,
                    Slot slot) {
    auto* action = new QAction(text, owner);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    return action;
}

// A button that follows the action, and is hidden while that is. Its name is the action's, plus "Button".
QToolButton* buttonFor(QAction* action);

// A flat button with an arrow, which is checked while what it folds away is open.
QToolButton* foldButton(const QString& text, const char* name);

// A combo box that takes no more width than its layout gives it.
QComboBox* narrowCombo(const char* name, const QString& accessibleName);
// Replaces the items, each a label with its value, unless they are the same. No signal is sent.
void setChoices(QComboBox& combo, const QList<std::pair<QString, QVariant>>& choices);
// Setting even the same number would repaint the box, and drop what is being typed in it. No signal is sent.
void setNumber(QSpinBox& box, int number);

// Each terrain, climate or region, as a title with its id.
QList<std::pair<QString, QVariant>> recordChoices(const Library& library, RecordKind kind);

// Null adds a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);

// As setFocusProxy(), which would also make Tab jump over every control that comes before `target`.
void passFocus(QWidget& panel, std::function<QWidget*()> target);
inline void passFocus(QWidget& panel, QWidget* target) {
    passFocus(panel, [target] { return target; });
}

// While the widget has the focus, only function keys and those with Ctrl or Alt act as shortcuts.
void keepPlainKeys(QWidget& widget);

// Makes its text bold, and larger.
void emphasise(QWidget& widget, double factor);

// Shown over a view while its model has no rows.
void showWhenEmpty(QAbstractItemView* view, QLabel* hint);

// For text that matters less. It stays readable in both themes.
QColor mutedColour(const QPalette& palette);

} // namespace outrider
