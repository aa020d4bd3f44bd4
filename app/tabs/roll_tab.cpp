#include "app/tabs/roll_tab.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_words.h"
#include "app/widgets/input_form.h"
#include "app/widgets/log_list.h"

#include <QPushButton>

namespace outrider {

RollTab::RollTab(Play& play, std::string tab, Layout layout, QWidget* parent)
    : QWidget(parent), play_(play), tab_(std::move(tab)), layout_(layout),
      recipes_(narrowCombo("recipe", tr("What to roll"))), column_(new QVBoxLayout(this)),
      roll_(new QPushButton), dozen_(new QPushButton(tr("Prepare a dozen"))) {
    setObjectName(qs(tab_) + QStringLiteral("Tab"));
    roll_->setObjectName(QStringLiteral("rollButton"));
    roll_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_R).toString(QKeySequence::NativeText));
    emphasise(*roll_, 1.15);
    roll_->setMinimumHeight(fontMetrics().height() * (layout == Layout::Compact ? 4 : 5) / 2);
    dozen_->setObjectName(QStringLiteral("dozenButton"));
    passFocus(*this, roll_);

    column_->setContentsMargins(0, 0, 4, 0);
    column_->setSpacing(6);
    column_->addWidget(recipes_);
    column_->addWidget(roll_);
    column_->addWidget(dozen_);
    preparedHeading_ = plainLabel();
    preparedHint_ = wrappedLabel();
    prepared_ = new LogList(play, {.status = Status::Prepared, .what = "?"}, preparedHint_);
    prepared_->setObjectName(QStringLiteral("prepared"));
    column_->addWidget(preparedHeading_);
    column_->addWidget(prepared_, 1);

    connect(roll_, &QPushButton::clicked, this, &RollTab::roll);
    connect(dozen_, &QPushButton::clicked, this, &RollTab::prepareDozen);
    connect(recipes_, &QComboBox::currentIndexChanged, this, &RollTab::followRecipe);
    connect(&play_.tables(), &LibraryStore::changed, this, &RollTab::followLibrary);
    connect(&play_, &Play::stateChanged, this, &RollTab::followState);
    connect(&play_, &Play::settling, this, [this] {
        if (form_ != nullptr)
            form_->commit();
    });
    followLibrary();
}

QWidget* RollTab::takePrepared() {
    preparedHeading_->hide();
    column_->removeWidget(prepared_);
    return prepared_;
}

const Recipe* RollTab::recipe() const {
    return play_.library().recipe(recipes_->currentData().toString().toStdString());
}

void RollTab::roll() {
    play_.roll(recipes_->currentData().toString().toStdString());
}

bool RollTab::canPrepare() const {
    return recipe() != nullptr && recipe()->standing;
}

void RollTab::prepareDozen() {
    constexpr int dozen = 12;
    play_.prepare(recipes_->currentData().toString().toStdString(), dozen);
}

void RollTab::choose(const std::string& recipe) {
    recipes_->setCurrentIndex(std::max(0, recipes_->findData(qs(recipe))));
}

void RollTab::followLibrary() {
    QList<std::pair<QString, QVariant>> choices;
    for (const Recipe* each : play_.library().recipes())
        if (each->tab == tab_)
            choices.append({formWords(each->title), qs(each->id)});
    setChoices(*recipes_, choices);
    recipes_->setVisible(choices.size() > 1);
    followRecipe();
}

void RollTab::followRecipe() {
    if (form_ != nullptr) {
        // Later, because it may be in the middle of an edit. Until then nothing finds it or hears from it.
        form_->disconnect(this);
        form_->setParent(nullptr);
        std::exchange(form_, nullptr)->deleteLater();
    }
    const Recipe* chosen = recipe();
    roll_->setEnabled(chosen != nullptr);
    dozen_->setVisible(canPrepare());
    if (chosen == nullptr)
        return;
    form_ = new InputForm(play_.tables().library(), *chosen, {}, layout_ == Layout::Compact);
    column_->insertWidget(1, form_);
    connect(form_, &InputForm::edited, this, [this, chosen](const Input& input, const std::string& value) {
        play_.setInput(*chosen, input, value);
    });
    roll_->setText(literalText(chosen->action.empty() ? tr("Roll %1").arg(qs(lowered(chosen->title)))
                                                      : formWords(chosen->action)));
    // The form is newer than the buttons, and would otherwise come after them.
    QWidget* last = recipes_;
    for (QWidget* control : form_->findChildren<QWidget*>() + QList<QWidget*>{roll_, dozen_})
        if (control->focusPolicy() != Qt::NoFocus && control->focusProxy() == nullptr &&
            control->window() == window())
            setTabOrder(std::exchange(last, control), control);
    prepared_->log().setFilter({.status = Status::Prepared, .what = chosen->id});
    preparedHeading_->setText(chosen->standing ? tr("Standing patrols") : tr("Kept for later"));
    prepared_->setAccessibleName(preparedHeading_->text());
    preparedHint_->setText(
        chosen->standing ? tr("Prepare a dozen, and each patrol that the party meets will be one of them.")
                         : tr("Keep a card, or roll with Prep on, and it waits here."));
    followState();
}

void RollTab::followState() {
    if (const Recipe* chosen = recipe(); chosen != nullptr && form_ != nullptr)
        form_->setValues(play_.inputsFor(*chosen), inputsFromParty(play_.library(), *chosen, play_.party()));
}

} // namespace outrider
