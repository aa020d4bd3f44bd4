#include "app/tabs/battle/scene_bar.h"

#include "app/widgets/controls.h"
#include "core/generators/overrule.h"
#include "core/generators/routes.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace outrider {
namespace {

constexpr const char* saveRoll = "save_roll";

const Table* conditionsTable(const Library& library) {
    const Recipe* recipe = library.recipe(conditionsRecipe);
    const Input* choice = recipe != nullptr ? recipe->input("first_choice") : nullptr;
    return choice != nullptr ? choice->table.fixed : nullptr;
}

} // namespace

SceneBar::SceneBar(Fight& fight, QWidget* parent)
    : QWidget(parent), fight_(fight), saver_(narrowCombo("saver", tr("Who saves"))), save_(new QSpinBox),
      die_(new QLineEdit), highGround_(new QCheckBox(tr("High ground"))),
      cliff_(new QCheckBox(tr("Cliff edge"))), menu_(new QMenu(tr("&Conditions"), this)) {
    save_->setObjectName(QStringLiteral("saveNumber"));
    save_->setAccessibleName(tr("Save number"));
    save_->setRange(1, 40);
    save_->setKeyboardTracking(false);
    die_->setObjectName(QStringLiteral("saveDie"));
    die_->setAccessibleName(tr("The player's die"));
    die_->setToolTip(tr("Type what the player's d20 shows, or leave the program's roll"));
    die_->setFixedWidth(7 * fontMetrics().averageCharWidth());
    highGround_->setObjectName(QStringLiteral("highGround"));
    cliff_->setObjectName(QStringLiteral("cliff"));
    menu_->setObjectName(QStringLiteral("conditionsMenu"));
    QToolButton* pick = buttonFor(menu_->menuAction());
    QHBoxLayout* row = rowOf({plainLabel(tr("Who saves")), saver_, plainLabel(tr("needing")), save_,
                              plainLabel(tr("and throws")), die_, nullptr, highGround_, cliff_, pick});
    row->setContentsMargins({});
    row->setSpacing(8);
    setLayout(row);
    saver_->setMaximumWidth(28 * fontMetrics().averageCharWidth());

    connect(saver_, &QComboBox::currentIndexChanged, this, [this] {
        fight_.edit(tr("Choose who saves"), [this](Battle& battle) {
            battle.saver = saver_->currentData().toInt();
            if (const Combatant* saver = battle.combatant(battle.saver); saver != nullptr && saver->save)
                battle.conditions.inputs["save"] =
                    std::to_string(std::clamp<Number>(*saver->save, save_->minimum(), save_->maximum()));
        });
    });
    connect(save_, &QSpinBox::valueChanged, this,
            [this](int number) { setInput("save", std::to_string(number)); });
    connect(highGround_, &QCheckBox::clicked, this,
            [this](bool on) { setInput("has_high_ground", on ? "true" : "false"); });
    connect(cliff_, &QCheckBox::clicked, this, [this](bool on) { setInput("cliff", on ? "true" : "false"); });
    connect(die_, &QLineEdit::editingFinished, this, [this] {
        if (!die_->isModified())
            return;
        die_->setModified(false);
        const std::string typed = die_->text().trimmed().toStdString();
        fight_.overruleConditions(
            [&](const Result& result) {
                Request request =
                    typed.empty() ? withoutPin(result, saveRoll) : withRealDice(result, saveRoll, typed);
                request.inputs.erase("chosen");
                return request;
            },
            tr("Real dice"));
        follow();
    });
    connect(menu_, &QMenu::aboutToShow, this, &SceneBar::fillMenu);
    connect(&fight_, &Fight::changed, this, &SceneBar::follow);
    follow();
}

void SceneBar::focusDie() {
    die_->setFocus();
}

void SceneBar::follow() {
    const Result* conditions = fight_.conditions();
    menu_->menuAction()->setEnabled(conditions != nullptr);
    if (conditions == nullptr)
        return;
    const QSignalBlocker quietSaver(saver_);
    QList<std::pair<QString, QVariant>> party;
    for (const Combatant& each : fight_.battle().combatants)
        if (each.isParty)
            party.append({qs(each.name), each.id});
    if (party.isEmpty())
        party.append({tr("An adventurer"), 0});
    setChoices(*saver_, party);
    saver_->setCurrentIndex(std::max(0, saver_->findData(fight_.battle().saver)));
    setNumber(*save_, conditions->values[u"save"].toInt());
    const QString thrown = QString::number(conditions->values[QLatin1String(saveRoll)].toInt());
    const Pin* pin = pinOn(*conditions, saveRoll);
    die_->setPlaceholderText(thrown);
    if (!die_->isModified())
        die_->setText(pin != nullptr && pin->rolled ? thrown : QString());
    highGround_->setChecked(conditions->values[u"has_high_ground"].toBool());
    cliff_->setChecked(conditions->values[u"cliff"].toBool());
}

void SceneBar::setInput(const std::string& name, const std::string& value) {
    fight_.edit(tr("Set the scene"), [&](Battle& battle) { battle.conditions.inputs[name] = value; });
}

void SceneBar::choose(std::vector<std::string> conditions) {
    // The rules give two at the most, so a third pushes out the oldest.
    if (conditions.size() > 2)
        conditions.erase(conditions.begin());
    conditions.resize(2);
    fight_.edit(tr("Pick the conditions"), [&](Battle& battle) {
        battle.conditions.inputs["chosen"] = "true";
        battle.conditions.inputs["first_choice"] = conditions[0];
        battle.conditions.inputs["second_choice"] = conditions[1];
    });
}

void SceneBar::fillMenu() {
    menu_->clear();
    const Table* table = conditionsTable(fight_.library());
    if (fight_.conditions() == nullptr || table == nullptr)
        return;
    const auto inForce = conditionsIn(*fight_.conditions());
    const bool isChosen = fight_.conditions()->values[u"chosen"].toBool();
    for (const std::string& name : isChosen ? std::vector<std::string>() : inForce)
        menu_
            ->addAction(tr("Strike %1").arg(literalText(qs(name))), this,
                        [this, name, id = table->id] {
                            fight_.edit(tr("Strike"), [&](Battle& battle) {
                                battle.conditions.struck[id].insert(folded(name));
                            });
                        })
            ->setObjectName(qs("strike " + name));
    menu_
        ->addAction(tr("Back to the save, with nothing struck or picked"), this,
                    [this] {
                        fight_.edit(tr("Back to the save"), [](Battle& battle) {
                            battle.conditions.struck.clear();
                            battle.conditions.inputs.erase("chosen");
                        });
                    })
        ->setEnabled(isChosen || !fight_.battle().conditions.struck.empty());
    if (const Battle& battle = fight_.battle(); !battle.weatherLike.empty())
        menu_
            ->addAction(literalText(tr("Go by the weather (%1): %2")
                                        .arg(qs(lowered(battle.weather)), qs(battle.weatherLike))),
                        this, [this, like = battle.weatherLike] { choose({like}); })
            ->setObjectName(QStringLiteral("fromWeather"));
    menu_->addSeparator();
    for (const std::string& name : rowChoices(*table)) {
        QAction* action =
            menu_->addAction(literalText(qs(name)), this, [this, name, picked = inForce](bool on) mutable {
                std::erase(picked, name);
                if (on)
                    picked.push_back(name);
                choose(picked);
            });
        action->setObjectName(qs("pick " + name));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(inForce, name) > 0);
    }
}

} // namespace outrider
