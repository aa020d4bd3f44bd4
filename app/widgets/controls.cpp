#include "app/widgets/controls.h"
#include "core/support/text.h"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QKeyEvent>

namespace outrider {

QLabel* plainLabel(const QString& text, const char* name) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(QLatin1String(name));
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* name) {
    QLabel* label = plainLabel(text, name);
    label->setWordWrap(true);
    return label;
}

QString literalText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text
                          : QStringLiteral("<qt>%1</qt>")
                                .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString sentenceFor(const Problem& problem) {
    const auto sentence = [](QString text) {
        if (text.isEmpty())
            return text;
        text[0] = text[0].toUpper();
        return text.endsWith(u'?') || text.endsWith(u'.') ? text : QString(text + u'.');
    };
    QString text = (sentence(problem.cause) + u' ' + sentence(problem.remedy)).trimmed();
    const QString file = QFileInfo(problem.place.file).fileName();
    if (problem.place.line > 0)
        return Core::tr("%1, line %2: %3").arg(file, QString::number(problem.place.line), text);
    return file.isEmpty() ? text : Core::tr("%1: %2").arg(file, text);
}

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + QStringLiteral("Button"));
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    if (!action->isVisible())
        button->hide();
    QObject::connect(action, &QAction::visibleChanged, button,
                     [button, action] { button->setVisible(action->isVisible()); });
    return button;
}

QToolButton* foldButton(const QString& text, const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(name));
    button->setText(text);
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setArrowType(Qt::RightArrow);
    button->setIconSize({10, 10});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::toggled, button,
                     [button](bool open) { button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow); });
    return button;
}

QComboBox* narrowCombo(const char* name, const QString& accessibleName) {
    constexpr int fewestCharacters = 6;
    auto* combo = new QComboBox;
    combo->setObjectName(QLatin1String(name));
    combo->setAccessibleName(accessibleName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(fewestCharacters);
    combo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    combo->setMaxVisibleItems(20);
    return combo;
}

void setChoices(QComboBox& combo, const QList<std::pair<QString, QVariant>>& choices) {
    bool isSame = combo.count() == choices.size();
    for (int i = 0; isSame && i < combo.count(); ++i)
        isSame = combo.itemText(i) == choices[i].first && combo.itemData(i) == choices[i].second;
    if (isSame)
        return;
    const QSignalBlocker quiet(combo);
    const QVariant chosen = combo.currentData();
    combo.clear();
    for (const auto& [label, value] : choices)
        combo.addItem(label, value);
    combo.setCurrentIndex(std::max(0, combo.findData(chosen)));
}

void setNumber(QSpinBox& box, int number) {
    const QSignalBlocker quiet(box);
    if (box.value() != number)
        box.setValue(number);
}

QList<std::pair<QString, QVariant>> recordChoices(const Library& library, RecordKind kind) {
    QList<std::pair<QString, QVariant>> choices;
    for (const Row* record : library.records(kind))
        choices.append({qs(record->text.tail), qs(record->name)});
    return choices;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

void passFocus(QWidget& panel, std::function<QWidget*()> target) {
    struct Passer : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*panel*/, QEvent* event) override {
            if (QWidget* next = event->type() == QEvent::FocusIn ? target() : nullptr)
                next->setFocus();
            return false;
        }
        std::function<QWidget*()> target;
    };
    auto* passer = new Passer(&panel);
    passer->target = std::move(target);
    panel.installEventFilter(passer);
}

void keepPlainKeys(QWidget& widget) {
    struct Keeper : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*widget*/, QEvent* event) override {
            if (event->type() != QEvent::ShortcutOverride)
                return false;
            const auto& key = static_cast<QKeyEvent&>(*event);
            if (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
                (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35))
                event->accept();
            return false;
        }
    };
    widget.installEventFilter(new Keeper(&widget));
}

void emphasise(QWidget& widget, double factor) {
    QFont large = widget.font();
    large.setBold(true);
    large.setPointSizeF(QFontInfo(large).pointSizeF() * factor);
    widget.setFont(large);
}

void showWhenEmpty(QAbstractItemView* view, QLabel* hint) {
    hint->setAlignment(Qt::AlignCenter);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(view->viewport()))->addWidget(hint);
    const QAbstractItemModel* model = view->model();
    const auto follow = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, follow);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, follow);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, follow);
    follow();
}

QColor mutedColour(const QPalette& palette) {
    constexpr float share = 0.7F;
    const QColor text = palette.color(QPalette::Text);
    const QColor base = palette.color(QPalette::Base);
    const auto between = [](float a, float b) { return a * share + b * (1 - share); };
    return QColor::fromRgbF(between(text.redF(), base.redF()), between(text.greenF(), base.greenF()),
                            between(text.blueF(), base.blueF()));
}

} // namespace outrider
