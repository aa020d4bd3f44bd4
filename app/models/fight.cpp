#include "app/models/fight.h"

#include "core/battle/report.h"
#include "core/battle/summary.h"
#include "core/campaign/standing.h"
#include "core/generators/generate.h"
#include "core/travel/journey.h"
#include "core/travel/sites.h"

namespace outrider {
namespace {

std::shared_ptr<const RolledRound> shared(Outcome<RolledRound> round) {
    return std::make_shared<const RolledRound>(orRefuse(std::move(round)));
}

} // namespace

Fight::Fight(Play& play, QObject* parent) : QObject(parent), play_(play), library_(play.tables().library()) {
    connect(&play_, &Play::stateChanged, this, &Fight::followCampaign);
    connect(&play_.pastTables(), &PastTables::loaded, this, &Fight::followCampaign);
    followCampaign();
}

// After an undo, a restart or another program's change, the battle is read back and its round rolled again.
void Fight::followCampaign() {
    bool isSame = true;
    for (auto& [key, text] : stored_)
        isSame = std::exchange(text, play_.campaign().stateBytes(key)) == text && isSame;
    if (isSame && !isLoading_)
        return;
    isLoading_ = false;
    conditions_.reset();
    round_ = std::make_shared<RolledRound>();
    play_.succeeded(attempt([&] {
        battle_ = battleIn(stored_);
        if (!battle_.isOn())
            return;
        const QByteArray wanted = QByteArray::fromStdString(battle_.library);
        const auto found = wanted == library_->fingerprint()
                               ? library_
                               : play_.pastTables().find(wanted).value_or(play_.tables().library());
        isLoading_ = found == nullptr;
        if (isLoading_)
            return;
        library_ = found;
        conditions_ = std::make_shared<const Result>(orRefuse(generate(*library_, battle_.conditions)));
        round_ = shared(rollRound(*library_, battle_.round));
    }));
    Q_EMIT changed();
}

void Fight::rollConditions(State& state) const {
    Battle& battle = state.battle;
    followCombatants(*state.library, battle);
    state.conditions = std::make_shared<const Result>(orRefuse(generate(*state.library, battle.conditions)));
    battle.conditions = state.conditions->request;
    // A round that has been rolled keeps the conditions that it was rolled under.
    if (battle.round.number == 0 && battle.round.calls.empty()) {
        battle.round.conditions = conditionsIn(*state.conditions);
        battle.round.rolls.inputs = sceneOf(*state.conditions);
    }
}

bool Fight::step(const QString& words, const std::function<void(State&)>& change, Change with,
                 std::optional<EntryId> toShow) {
    if (isLoading_)
        return play_.succeeded(Outcome<void>(tl::unexpected(stillLoading())));
    State state{battle_, library_, conditions_, round_};
    if (!play_.succeeded(attempt([&] { change(state); })))
        return false;
    state.battle.library = state.library->fingerprint().toStdString();
    with.library = with.library ? with.library : state.library;
    for (auto& [key, text] : storedBattle(state.battle, &battle_))
        if (text != stored_[key])
            with.state.push_back({key, std::exchange(stored_[key], text), text});
    if (with.state.empty())
        return true;
    battle_ = std::move(state.battle);
    library_ = std::move(state.library);
    conditions_ = std::move(state.conditions);
    round_ = std::move(state.round);
    play_.apply(std::move(with), words, toShow);
    Q_EMIT changed();
    return true;
}

void Fight::start(const Entry& card) {
    if (battle_.isOn())
        return;
    const Entry source = card;
    step(tr("Start battle"), [&](State& state) {
        state.library = play_.tables().library();
        state.battle = battleFrom(*state.library, source, play_.party(),
                                  play_.campaign().state<Inputs>(inputsKey)["terrain"], freshSeed());
        if (const Today today = play_.campaign().state<Journey>(journeyKey).today;
            today.day == play_.moment().day) {
            state.battle.weather = today.weather;
            state.battle.weatherLike = today.weatherLike;
        }
        rollConditions(state);
        state.round = shared(rollRound(*state.library, state.battle.round));
    });
}

void Fight::nextRound() {
    play_.withTodaysTables([this] {
        if (!conditions_)
            return;
        step(tr("Next round"), [&](State& state) {
            // Today's hazards take over at a new round, unless today's tables would give other conditions.
            if (const auto& today = play_.tables().library(); today != state.library) {
                if (auto same = generate(*today, state.battle.conditions);
                    same && conditionsIn(*same) == conditionsIn(*state.conditions)) {
                    state.library = today;
                    state.conditions = std::make_shared<const Result>(std::move(*same));
                }
            }
            state.round = shared(outrider::nextRound(*state.library, state.battle, *state.round,
                                                     *state.conditions, freshSeed()));
        });
    });
}

void Fight::call(const std::string& hazard, const std::vector<int>& ids) {
    step(tr("Roll a check"), [&](State& state) {
        state.round = shared(callFor(*state.library, state.battle, *state.round, hazard, ids));
    });
}

bool Fight::edit(const QString& words, const std::function<void(Battle&)>& change) {
    return step(words, [&](State& state) {
        change(state.battle);
        rollConditions(state);
    });
}

bool Fight::overruleConditions(const Overrulable::Change& change, const QString& words) {
    return conditions_ && edit(words, [&](Battle& battle) { battle.conditions = change(*conditions_); });
}

Overrulable Fight::overrulableConditions() {
    return {conditions_, static_cast<qint64>(battle_.conditions.seed), [this] { return library_; },
            [this](const Overrulable::Change& change, const QString& words) {
                return overruleConditions(change, words);
            }};
}

Overrulable Fight::overrulableRound() {
    const auto overrule = [this](const Overrulable::Change& change, const QString& words) {
        return step(words, [&](State& state) {
            state.round = shared(
                overruleRound(*state.library, state.battle, *state.round, change(state.round->result)));
        });
    };
    return {{round_, &round_->result},
            static_cast<qint64>(battle_.round.rolls.seed),
            [this] { return library_; },
            overrule};
}

std::vector<Hazard> Fight::callable() const {
    auto hazards = attempt([&] {
                       return hazardsUnder(*library_, battle_.round.conditions);
                   }).value_or(std::vector<Hazard>());
    std::erase_if(hazards, [&](const Hazard& hazard) {
        return !conditions_ || hazard.timing != Hazard::Timing::OnRequest;
    });
    return hazards;
}

void Fight::end() {
    play_.settle();
    OpenCampaign& campaign = play_.campaign();
    Change change{.library = library_};
    Party party = play_.party();
    carryWoundsBack(battle_, party);
    if (party != play_.party())
        change.state.push_back(campaign.edit(partyKey, party));
    std::set<EntryId> cards;
    for (const Combatant& each : battle_.combatants)
        cards.insert(each.entry);
    for (const EntryId id : cards) {
        const auto wound = [&](const std::optional<Entry>& entry, const std::string& path) {
            if (!entry)
                return;
            Entry wounded = *entry;
            carryWoundsBack(battle_, id, path, wounded);
            change.entries.push_back({entry, wounded});
        };
        const auto card = campaign.entry(id);
        wound(card, {});
        // A site's latest card is the place as it now is, and its earlier ones are history.
        if (const auto path =
                card && !sortOfSite(*library_, *card->result) ? standingPath(*card) : std::nullopt)
            wound(campaign.entry(card->standing), *path);
    }
    const Entry summary = campaign.ticker().newEntry(
        summaryOf(*library_, battle_, conditions_ ? *conditions_ : Result(), *round_), *library_,
        play_.isPrep() ? Status::Prepared : Status::Played, play_.moment());
    change.entries.push_back({{}, summary});
    step(
        tr("End battle"),
        [](State& state) {
            state = {{}, state.library, {}, std::make_shared<RolledRound>()};
        },
        std::move(change), summary.id);
}

} // namespace outrider
