#include "app/tabs/battle/battle_tab.h"

#include "app/tabs/battle/combatant_table.h"
#include "app/tabs/battle/scene_bar.h"
#include "app/widgets/banner.h"
#include "app/widgets/card_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/input_form.h"
#include "app/widgets/line_label.h"
#include "app/widgets/trace_pane.h"
#include "core/exporters/roster_text.h"
#include "core/travel/travel.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace outrider {

BattleTab::BattleTab(Play& play, QWidget* parent)
    : QStackedWidget(parent), play_(play), fight_(play), title_(new LineLabel("battleTitle")),
      news_(new Banner("battleNews")), scene_(new SceneBar(fight_)), combatants_(new CombatantTable(fight_)),
      report_(new CardView), traced_(new QTabBar), trace_(new TracePane),
      next_(makeAction(this, "nextRound", tr("&Next round"), Qt::Key_F8,
                       [this] {
                           commit();
                           fight_.nextRound();
                       })),
      morale_(makeAction(this, "checkMorale", tr("Check &morale"), Qt::Key_F4,
                         [this] {
                             commit();
                             const auto hazards = fight_.callable();
                             if (const auto morale = std::ranges::find(
                                     hazards, Hazard::For::EachKindOfMonster, &Hazard::target);
                                 morale != hazards.end())
                                 fight_.call(morale->name, {});
                         })),
      end_(makeAction(this, "endBattle", tr("&End battle"), Qt::SHIFT | Qt::Key_F8, [this] {
          commit();
          fight_.end();
          Q_EMIT ended();
      })) {
    setObjectName(QStringLiteral("battleTab"));
    addWidget(makeSetup());
    addWidget(makeField());
    passFocus(*this, [this] { return currentWidget(); });
    connect(&fight_, &Fight::changed, this, &BattleTab::follow);
    connect(traced_, &QTabBar::currentChanged, this, &BattleTab::followTrace);
    connect(&play_.tables(), &LibraryStore::changed, this, &BattleTab::followLibrary);
    connect(&play_, &Play::stateChanged, this, [this] {
        if (const Recipe* recipe = play_.library().recipe(encounterRecipe);
            recipe != nullptr && form_ != nullptr && !fight_.battle().isOn())
            form_->setValues(play_.inputsFor(*recipe),
                             inputsFromParty(play_.library(), *recipe, play_.party()));
    });
    followLibrary();
    follow();
}

// The children refer to the fight, so they must go first.
BattleTab::~BattleTab() {
    fight_.disconnect();
    while (count() > 0)
        delete widget(0);
}

QWidget* BattleTab::makeSetup() {
    auto* start = new QPushButton(tr("Roll the monsters and start"));
    start->setObjectName(QStringLiteral("battleFromNothing"));
    connect(start, &QPushButton::clicked, this, &BattleTab::startFromNothing);
    auto* column = new QWidget;
    column->setMaximumWidth(60 * fontMetrics().averageCharWidth());
    setupColumn_ = new QVBoxLayout(column);
    setupColumn_->addWidget(
        wrappedLabel(tr("No battle is on. Click Start battle on any card, or make one from nothing here.")));
    setupColumn_->addWidget(start);
    setupColumn_->addStretch();
    auto* page = new QWidget;
    page->setLayout(rowOf({column, nullptr}));
    passFocus(*page, start);
    return page;
}

QWidget* BattleTab::makeField() {
    emphasise(*title_, 1.15);
    QToolButton* next = buttonFor(next_);
    emphasise(*next, 1.15);
    report_->setObjectName(QStringLiteral("report"));
    traced_->setObjectName(QStringLiteral("traced"));
    traced_->setAccessibleName(tr("How it was rolled"));
    traced_->addTab(tr("The conditions' dice"));
    traced_->addTab(tr("This round's dice"));
    traced_->setDrawBase(false);
    traced_->setExpanding(false);
    trace_->setCompact();

    auto* dice = new QWidget;
    auto* diceColumn = new QVBoxLayout(dice);
    diceColumn->setContentsMargins({});
    diceColumn->setSpacing(0);
    diceColumn->addWidget(traced_);
    diceColumn->addWidget(trace_);
    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(report_);
    right->addWidget(dice);
    right->setSizes({1100, 1000});
    auto* sides = new QSplitter;
    sides->addWidget(combatants_);
    sides->addWidget(right);
    sides->setSizes({1250, 1000});
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    QHBoxLayout* top = rowOf({title_, next, buttonFor(morale_), buttonFor(end_)});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(news_);
    column->addWidget(scene_);
    column->addWidget(sides, 1);
    passFocus(*page, combatants_);
    return page;
}

void BattleTab::fillMenu(QMenu& menu) {
    menu.addActions({next_, morale_, end_});
    menu.addSeparator();
    menu.addMenu(scene_->conditionsMenu());
    menu.addMenu(combatants_->menu());
    menu.addAction(
        makeAction(this, "focusAdding", tr("&Add combatants"), {}, [this] { combatants_->focusAdding(); }));
}

void BattleTab::followLibrary() {
    delete std::exchange(form_, nullptr);
    const Recipe* recipe = play_.library().recipe(encounterRecipe);
    if (recipe == nullptr)
        return;
    form_ = new InputForm(play_.tables().library(), *recipe,
                          {"climate", "terrain", "region", "time", "monster", "match_party", "party_hd"});
    form_->setValues(play_.inputsFor(*recipe), inputsFromParty(play_.library(), *recipe, play_.party()));
    setupColumn_->insertWidget(1, form_);
    connect(form_, &InputForm::edited, this, [this, recipe](const Input& input, const std::string& value) {
        play_.setInput(*recipe, input, value);
    });
}

void BattleTab::startFromNothing() {
    commit();
    play_.withTodaysTables([this] {
        const Recipe* recipe = play_.library().recipe(encounterRecipe);
        if (recipe == nullptr || !play_.rollRequest({encounterRecipe,
                                                     freshSeed(),
                                                     play_.inputsFor(*recipe),
                                                     {},
                                                     {{"kind", {.picked = "Monster"}}}}))
            return;
        if (const auto& card = play_.current())
            startFrom(*card);
    });
}

void BattleTab::startFrom(const Entry& card) {
    if (!fight_.battle().isOn()) {
        return play_.withTodaysTables([this, card] {
            fight_.start(card);
            scene_->focusDie();
        });
    }
    if (card.id == fight_.battle().sourceEntry)
        return;
    news_->sayOnce(tr("This battle is still on. What about %1?").arg(qs(card.headline())),
                   {{tr("They join it"),
                     [this, card] {
                         fight_.edit(tr("Add combatants"), [&](Battle& battle) { reinforce(battle, card); });
                     }},
                    {tr("End it, and start theirs"), [this, card] {
                         fight_.end();
                         startFrom(card);
                     }}});
}

void BattleTab::commit() {
    combatants_->commit();
    if (form_ != nullptr)
        form_->commit();
}

void BattleTab::follow() {
    const Battle& battle = fight_.battle();
    setCurrentIndex(battle.isOn() ? 1 : 0);
    for (QAction* action : {next_, morale_})
        action->setEnabled(fight_.conditions() != nullptr);
    end_->setEnabled(battle.isOn());
    QStringList title{qs(battle.title), qs(battle.distance),
                      battle.weather.empty() ? QString()
                                             : tr("Weather: %1").arg(qs(lowered(battle.weather)))};
    title.removeAll({});
    title_->setText(title.join(QStringLiteral(" · ")));
    const Result& round = fight_.round();
    news_->say(qs(joined(round.notices, " ")));

    // Once the fight is on, what has just happened comes first, and the standing effects stay under it.
    Card card = fight_.conditions() != nullptr ? fight_.conditions()->card : Card();
    if (battle.round.number > 0) {
        Section standing{card.headline, card.facts};
        if (battle.round.number == 1) // It tells of surprise, which is soon over.
            standing.facts.insert(standing.facts.begin(), {{}, card.summaryLine() + "."});
        card = {.headline = round.card.headline, .facts = round.card.facts, .sections = {standing}};
        if (!battle.history.empty())
            card.sections.push_back(
                {tr("Earlier").toStdString(),
                 {battle.history.rbegin(),
                  battle.history.rbegin() + std::min<std::ptrdiff_t>(3, std::ssize(battle.history))}});
    } else if (!round.card.facts.empty()) {
        card.sections.push_back({round.card.headline, round.card.facts});
    }
    if (!battle.kinds.empty()) {
        Section figures{tr("Their figures").toStdString(), {}};
        for (const StatLine& kind : battle.kinds)
            figures.facts.push_back({kind.name.empty() ? labelFor(kind.plural) : kind.name,
                                     RosterText({.stats = kind}).withoutWho()});
        const bool hasEarlier = battle.round.number > 0 && !battle.history.empty();
        card.sections.insert(card.sections.end() - (hasEarlier ? 1 : 0), std::move(figures));
    }
    const int number = battle.isOn() ? battle.round.number : -1;
    const bool isSame = std::exchange(shownRound_, number) == number;
    report_->showCard(std::move(card), {}, isSame);
    if (const QSignalBlocker quiet(traced_); !isSame || (shownRound_ == 0 && !battle.round.calls.empty()))
        traced_->setCurrentIndex(round.fields.empty() ? 0 : 1);
    followTrace();
}

void BattleTab::followTrace() {
    // The party's saves are open, ready for the players' dice.
    for (const ResultField& line : fight_.round().fields)
        if (line.name.ends_with("_party"))
            trace_->expand(line.name);
    trace_->setSubject(traced_->currentIndex() == 0 ? fight_.overrulableConditions()
                                                    : fight_.overrulableRound());
}

} // namespace outrider
