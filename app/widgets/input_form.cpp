#include "app/widgets/input_form.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_words.h"
#include "core/generators/generate.h"
#include "core/support/text.h"

#include <QCheckBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace outrider {
namespace {

using Sort = Input::Sort;

constexpr Number widestSpin = 999'999'999;

bool belongsToOffer(const Recipe& recipe, const Input& input) {
    return std::ranges::any_of(recipe.offers, [&](const OfferPlan& plan) {
        return plan.offer.sets == input.name || std::ranges::count(plan.offer.asks, input.name) > 0;
    });
}

QFormLayout* newRows(QWidget* owner) {
    auto* rows = new QFormLayout(owner);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setHorizontalSpacing(6);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return rows;
}

} // namespace

InputForm::InputForm(std::shared_ptr<const Library> library, const Recipe& recipe,
                     const std::vector<std::string>& only, bool hasTwoColumns, QWidget* parent)
    : QWidget(parent), library_(std::move(library)), recipe_(recipe) {
    QFormLayout* rows = newRows(this);
    auto* more = new QWidget(this);
    QFormLayout* moreRows = newRows(more);
    std::array columns{rows, rows};
    if (hasTwoColumns) {
        auto* pair = new QHBoxLayout;
        pair->setSpacing(12);
        for (QFormLayout*& column : columns)
            pair->addLayout(column = newRows(nullptr), 1);
        rows->addRow(pair);
    }
    for (const Input& input : recipe.inputs) {
        if (only.empty() ? belongsToOffer(recipe, input) || input.isFromMap()
                         : std::ranges::count(only, input.name) == 0)
            continue;
        const bool isFolded = input.folded && only.empty();
        const Control& control = controls_.emplace_back(Control{
            &input, makeControl(input), isFolded ? moreRows : columns[controls_.size() % 2], isFolded});
        control.widget->setObjectName(qs(input.name));
        control.widget->setAccessibleName(formWords(input.label));
        if (qobject_cast<QCheckBox*>(control.widget) != nullptr)
            control.rows->addRow(control.widget);
        else
            control.rows->addRow(plainLabel(formWords(input.label)), control.widget);
    }
    more->hide();
    if (moreRows->rowCount() > 0) {
        QToolButton* toggle = foldButton(tr("More options"), "moreOptions");
        connect(toggle, &QToolButton::toggled, this, [this, more](bool open) {
            isUnfolded_ = open;
            showValues();
            more->setVisible(open);
        });
        rows->addRow(toggle);
        rows->addRow(more);
    }
}

QWidget* InputForm::makeControl(const Input& input) {
    if (input.sort == Sort::Flag && input.blank.empty()) {
        auto* box = new QCheckBox(literalText(formWords(input.label)));
        connect(box, &QCheckBox::clicked, this, [this, &input](bool on) {
            take(input, on ? QStringLiteral("true") : QStringLiteral("false"));
        });
        return box;
    }
    if (input.sort != Sort::Number)
        return makeCombo(input);
    // One below the least stands for leaving it blank.
    auto* spin = new QSpinBox;
    const bool canBeBlank = !input.blank.empty();
    const Number least =
        std::clamp(input.least.value_or(canBeBlank ? 0 : -widestSpin), -widestSpin, widestSpin);
    spin->setRange(static_cast<int>(least - (canBeBlank ? 1 : 0)),
                   static_cast<int>(std::clamp(input.most.value_or(widestSpin), least, widestSpin)));
    spin->setSpecialValueText(formWords(input.blank));
    spin->setKeyboardTracking(false);
    spin->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    connect(spin, &QSpinBox::valueChanged, this, [this, &input, spin, canBeBlank](int value) {
        take(input, canBeBlank && value == spin->minimum() ? QString() : QString::number(value));
    });
    return spin;
}

QWidget* InputForm::makeCombo(const Input& input) {
    QComboBox* combo = narrowCombo("", {});
    if (input.sort == Sort::Text || (input.sort == Sort::Row && input.table.fixed == nullptr)) {
        combo->setEditable(true);
        combo->setInsertPolicy(QComboBox::NoInsert);
        if (input.sort == Sort::Row) {
            // The list has what lives here. Typing finds anything in the bestiary.
            QStringList names;
            for (const Creature* creature : library_->creatures())
                names << qs(labelFor(creature->line.name));
            auto* completer = new QCompleter(names, combo);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            combo->lineEdit()->setCompleter(completer);
        }
        // Queued, because the completer has yet to put in its choice, and showing the value would clear its
        // list.
        connect(
            combo->lineEdit(), &QLineEdit::editingFinished, this,
            [this, &input, combo] { take(input, combo->currentText().trimmed()); }, Qt::QueuedConnection);
    }
    connect(combo, &QComboBox::currentIndexChanged, this,
            [this, &input, combo] { take(input, combo->currentData().toString()); });
    return combo;
}

void InputForm::take(const Input& input, const QString& value) {
    const std::string text = value == formWords(input.blank) ? std::string() : value.toStdString();
    if (text.empty())
        values_.erase(input.name);
    else
        values_[input.name] = text;
    Q_EMIT edited(input, text);
}

void InputForm::commit() {
    for (const Control& control : controls_) {
        if (auto* spin = qobject_cast<QSpinBox*>(control.widget); spin != nullptr && spin->hasFocus())
            spin->interpretText();
        else if (auto* combo = qobject_cast<QComboBox*>(control.widget);
                 combo != nullptr && combo->isEditable() && combo->lineEdit()->isModified())
            take(*control.input, combo->currentText().trimmed());
    }
}

void InputForm::setValues(const Inputs& values, const Inputs& fixed) {
    values_ = values;
    if (std::exchange(shown_, std::pair(values, fixed)) == shown_)
        return;
    showValues();
    // A monster that was picked last week must not decide tonight's rolls unseen.
    if (auto* toggle = findChild<QToolButton*>(QStringLiteral("moreOptions"));
        toggle != nullptr && std::ranges::any_of(controls_, [&](const Control& control) {
            return control.isFolded && control.input->sort == Sort::Row &&
                   values.contains(control.input->name);
        }))
        toggle->setChecked(true);
}

void InputForm::showValues() {
    // A row that is mistyped must not keep the other inputs from showing.
    Inputs sound = values_;
    std::erase_if(sound, [&](const auto& each) {
        return recipe_.input(each.first) == nullptr || recipe_.input(each.first)->sort == Sort::Row;
    });
    Inputs effective = effectiveInputs(*library_, {recipe_.id, 0, sound}).value_or(sound);
    for (const Control& control : controls_) {
        // Each step of a journey can change the terrain, and with it a long list of monsters.
        if (control.isFolded && !isUnfolded_)
            continue;
        const Input& input = *control.input;
        const auto set = values_.find(input.name);
        const bool isSet = set != values_.end();
        showValue(control, isSet && input.sort == Sort::Row ? set->second
                           : isSet || input.blank.empty()   ? effective[input.name]
                                                            : std::string());
        const bool isFixed = shown_ && shown_->second.contains(input.name);
        control.widget->setEnabled(!isFixed);
        control.widget->setToolTip(isFixed ? tr("This comes from the party.") : QString());
        if (!input.shownWith.empty())
            control.rows->setRowVisible(control.widget, effective[input.shownWith] == "yes");
    }
}

void InputForm::showValue(const Control& control, const std::string& value) {
    const Input& input = *control.input;
    const QSignalBlocker quiet(control.widget);
    if (auto* box = qobject_cast<QCheckBox*>(control.widget))
        return box->setChecked(value == "yes");
    if (auto* spin = qobject_cast<QSpinBox*>(control.widget))
        return spin->setValue(
            static_cast<int>(std::clamp(toNumber(value).value_or(input.blank.empty() ? 0 : -widestSpin - 1),
                                        -widestSpin - 1, widestSpin)));

    QList<std::pair<QString, QVariant>> choices;
    if (!input.blank.empty())
        choices.append({formWords(input.blank), QString()});
    if (input.sort == Sort::Flag)
        choices << std::pair(tr("Yes"), QStringLiteral("yes")) << std::pair(tr("No"), QStringLiteral("no"));
    if (input.sort == Sort::Record)
        choices << recordChoices(*library_, input.record);
    for (const std::string& choice : input.sort == Sort::Row
                                         ? inputChoices(*library_, {recipe_.id, 0, values_}, input.name)
                                         : input.choices)
        choices.append(
            {input.sort == Sort::Choice ? formWords(labelFor(choice)) : qs(labelFor(choice)), qs(choice)});
    if (input.sort == Sort::Row && input.table.fixed == nullptr)
        std::sort(choices.begin() + (input.blank.empty() ? 0 : 1), choices.end(),
                  [](const auto& a, const auto& b) { return a.first < b.first; });
    auto* combo = static_cast<QComboBox*>(control.widget);
    setChoices(*combo, choices);
    const int index = combo->findData(qs(value), Qt::UserRole, Qt::MatchFixedString);
    combo->setCurrentIndex(index);
    if (combo->isEditable())
        combo->setEditText(index >= 0 ? combo->itemText(index) : qs(value));
}

} // namespace outrider
