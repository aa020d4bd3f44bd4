#include "app/tabs/tables/library_dialogs.h"

#include "app/tabs/tables/source_pane.h"
#include "app/widgets/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>

namespace outrider {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(outrider::Words)
};

QDialog* newDialog(QWidget* parent, const char* name, const QString& title) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(QLatin1String(name));
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

// The sign in the margin says what the colour does.
QPlainTextEdit* markedText(const QString& text, const QString& other, QChar sign, const QColor& colour) {
    const auto linesOf = [](QString whole) { return whole.remove(u'\r').split(u'\n'); };
    const QStringList otherLines = linesOf(other);
    const QSet<QString> shared(otherLines.begin(), otherLines.end());
    QStringList lines = linesOf(text);
    for (QString& line : lines)
        line.prepend(QString(shared.contains(line) ? u' ' : sign) + u' ');
    auto* view = new QPlainTextEdit(lines.join(u'\n'));
    view->setReadOnly(true);
    highlightYaml(*view);
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock line = view->document()->begin(); line.isValid(); line = line.next()) {
        if (!line.text().startsWith(sign))
            continue;
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
        mark.format.setBackground(colour);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    view->setExtraSelections(marks);
    return view;
}

} // namespace

void askForName(QWidget* parent, const QString& title, const QString& initial, QWidget* extra,
                std::function<void(const std::string&)> take) {
    QDialog* dialog = newDialog(parent, "nameDialog", title);
    auto* name = new QLineEdit(initial);
    name->setObjectName(QStringLiteral("name"));
    name->selectAll();
    name->setMinimumWidth(36 * name->fontMetrics().averageCharWidth());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QFormLayout(dialog);
    rows->addRow(Words::tr("&Name"), name);
    if (extra != nullptr)
        rows->addRow(extra);
    rows->addRow(buttons);
    const auto follow = [=] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!name->text().trimmed().isEmpty());
    };
    follow();
    QObject::connect(name, &QLineEdit::textChanged, dialog, follow);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [name, take = std::move(take)] { take(name->text().simplified().toStdString()); });
    dialog->open();
}

void showComparison(QWidget* parent, const QString& original, const QString& own) {
    QDialog* dialog = newDialog(parent, "comparison", Words::tr("Compare"));
    QPlainTextEdit* left = markedText(original, own, u'−', QColor(220, 60, 40, 45));
    QPlainTextEdit* right = markedText(own, original, u'+', QColor(40, 170, 70, 45));
    left->setAccessibleName(Words::tr("The other version"));
    right->setAccessibleName(Words::tr("Your version"));
    QObject::connect(left->verticalScrollBar(), &QScrollBar::valueChanged, right->verticalScrollBar(),
                     &QScrollBar::setValue);
    QObject::connect(right->verticalScrollBar(), &QScrollBar::valueChanged, left->verticalScrollBar(),
                     &QScrollBar::setValue);
    auto* grid = new QGridLayout(dialog);
    for (int column = 0; QPlainTextEdit * view : {left, right}) {
        grid->addWidget(plainLabel(view->accessibleName()), 0, column);
        grid->addWidget(view, 1, column++);
    }
    dialog->resize(parent->window()->size() * 0.85);
    dialog->show();
}

} // namespace outrider
