#include "core/battle/round.h"

#include "core/battle/hazards.h"
#include "core/battle/report.h"
#include "core/generators/generate.h"
#include "core/library/yaml_tree.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

using For = Hazard::For;
using Timing = Hazard::Timing;

void applyTo(Combatant& subject, const Result& event, int round) {
    const auto value = [&](const char* name) { return event.asked.at(name); };
    subject.wounds += numberIn(value("damage"));
    subject.stunnedRounds = std::max(subject.stunnedRounds, numberIn(value("stun")));
    subject.isFlying = subject.isFlying && !isTrue(value("lands"));
    subject.states.erase(scalarText(value("loses")));
    if (const std::string state = scalarText(value("gains")); !state.empty())
        subject.states.insert(state);
    if (isTrue(value("opens_fissure")))
        subject.fissureOpened = round;
    if (isTrue(value("shuts_fissure")))
        subject.fissureOpened.reset();
}

class RoundRoller {
public:
    RoundRoller(const Library& library, const Round& round)
        : library_(library), round_(round), after_(round.atStart) {}

    RolledRound roll() && {
        const auto hazards = hazardsUnder(library_, round_.conditions);
        if (round_.number > 0)
            countStunsDown();
        for (const Hazard& hazard : hazards)
            if (round_.number > 0 && hazard.timing != Timing::OnRequest &&
                (hazard.timing != Timing::AtTheStart || round_.number == 1))
                rollHazard(hazard, keyName(hazard.name), after_);

        std::vector<std::pair<Combatant, Combatant>> called;
        for (std::size_t i = 0; i < round_.calls.size(); ++i) {
            const auto hazard = std::ranges::find(hazards, round_.calls[i].hazard, &Hazard::name);
            std::vector<Combatant> subjects = round_.calls[i].subjects;
            if (hazard != hazards.end())
                rollHazard(*hazard, keyName(hazard->name) + "_" + std::to_string(i + 1), subjects);
            for (std::size_t each = 0; each < subjects.size(); ++each)
                called.emplace_back(round_.calls[i].subjects[each], subjects[each]);
        }
        Request rolls = round_.rolls;
        // A pin on a hazard's line or on an event as a whole is a lock, and has no dice of its own to check.
        std::erase_if(rolls.pins, [](const auto& pin) { return std::ranges::count(pin.first, '.') > 1; });
        rolls.pins.merge(pins_);
        return {std::move(report_).finish(round_.number, std::move(rolls)), std::move(after_),
                std::move(called)};
    }

private:
    void countStunsDown() {
        std::vector<std::string> recovered;
        for (Combatant& each : after_)
            if (each.stunnedRounds > 0 && --each.stunnedRounds == 0 && isInTheFight(library_, each))
                recovered.push_back(each.name);
        report_.addRecovered(recovered);
    }

    [[nodiscard]] std::optional<std::string> inputFor(const std::string& name, const Combatant* subject,
                                                      std::size_t fighting) const {
        const auto flag = [](bool on) { return std::string(on ? "true" : "false"); };
        const auto number = [](const std::optional<Number>& value) {
            return value ? std::optional(std::to_string(*value)) : std::nullopt;
        };
        if (name == "combatants")
            return std::to_string(fighting);
        if (const auto scene = round_.rolls.inputs.find(name); scene != round_.rolls.inputs.end())
            return scene->second;
        if (subject == nullptr)
            return {};
        if (name == "name")
            return subject->name;
        if (name == "size")
            return subject->size.empty() ? "medium" : subject->size;
        if (name == "save" || name == "morale")
            return number(name == "save" ? subject->save : subject->morale);
        if (name == "flying" || name == "has_fissure")
            return flag(name == "flying" ? subject->isFlying : subject->fissureOpened.has_value());
        if (name == "fissure_rounds")
            return std::to_string(round_.number - subject->fissureOpened.value_or(round_.number));
        return std::ranges::count(subject->states, name, keyName) > 0 ? std::optional(flag(true))
                                                                      : std::nullopt;
    }

    // Nothing if the event does not happen. One that the referee has overruled is always shown.
    std::optional<Result> rollEvent(const Hazard& hazard, const std::string& line, const std::string& name,
                                    const Combatant* subject, std::size_t fighting) {
        const std::string path = childPath(line, name);
        Request request =
            round_.rolls.part(hazard.recipe->id, path, round_.rolls.keyAt(line, round_.rolls.seed));
        for (const Input& input : hazard.recipe->inputs)
            if (auto value = inputFor(input.name, subject, fighting))
                request.inputs[input.name] = std::move(*value);
        const bool mayNotHappen = slotOf(hazard.recipe->fields, keyOf("happens")).has_value();
        if (mayNotHappen && !request.isOverruled() && !round_.rolls.rerolls.contains(path) &&
            !isTrue(orRefuse(peek(library_, request, "happens"))))
            return {};
        request.asks = {"happens", "damage",        "stun",          "gains",  "loses",
                        "lands",   "opens_fissure", "shuts_fissure", "target", "brief"};
        Result event = orRefuse(generate(library_, request));
        if (mayNotHappen && !isTrue(event.asked["happens"]) && event.field("happens") == nullptr)
            return {}; // It does not concern this combatant at all.
        for (const auto& [inner, pin] : event.request.pins)
            pins_[childPath(path, inner)] = pin;
        return event;
    }

    void rollFor(const Hazard& hazard, const std::string& name, const std::vector<Combatant*>& subjects,
                 const Combatant& asOne, std::size_t fighting) {
        // The party's saves get a line of their own, where the players' dice are typed.
        const std::string line =
            asOne.isParty && hazard.target == For::EachCombatant ? name + "_party" : name;
        const std::string place = hazard.target == For::OneCombatant ? "1" : std::to_string(asOne.id);
        auto event = rollEvent(hazard, line, place, &asOne, fighting);
        if (!event)
            return;
        const bool wasAlive = !asOne.isDead();
        for (Combatant* subject : subjects) {
            applyTo(*subject, *event, round_.number);
            if (hazard.timing == Timing::Once)
                subject->spent.insert(hazard.name);
        }
        report_.add(hazard.name, line, round_.rolls.keyAt(line, round_.rolls.seed), place, asOne,
                    wasAlive && asOne.isDead(), std::move(*event));
    }

    void rollHazard(const Hazard& hazard, const std::string& line, std::vector<Combatant>& combatants) {
        std::vector<Combatant*> fighting;
        for (Combatant& each : combatants)
            if (isInTheFight(library_, each))
                fighting.push_back(&each);
        if (hazard.target == For::TheBattle || hazard.target == For::OneCombatant)
            return rollOnce(hazard, line, fighting);
        std::set<std::string> kinds;
        for (Combatant* each : fighting) {
            if (hazard.target != For::EachKindOfMonster) {
                if (!each->spent.contains(hazard.name) &&
                    (hazard.target != For::EachFissure || each->fissureOpened))
                    rollFor(hazard, line, {each}, *each, fighting.size());
            } else if (!each->isParty && kinds.insert(each->kind).second) {
                std::vector<Combatant*> fellows;
                std::ranges::copy_if(fighting, std::back_inserter(fellows), [&](const Combatant* other) {
                    return !other->isParty && other->kind == each->kind;
                });
                Combatant asOne = *each;
                asOne.name = fellows.size() > 1 ? "the " + each->kind : each->name;
                rollFor(hazard, line, fellows, asOne, fighting.size());
            }
        }
    }

    // The first roll says who, if anyone. The second is the same dice, with that combatant's name and
    // figures.
    void rollOnce(const Hazard& hazard, const std::string& line, const std::vector<Combatant*>& fighting) {
        auto event = fighting.empty() ? std::nullopt : rollEvent(hazard, line, "1", nullptr, fighting.size());
        if (!event)
            return;
        const Number target = numberIn(event->asked["target"]);
        if (target == 0)
            return report_.add(hazard.name, line, round_.rolls.keyAt(line, round_.rolls.seed), "1", {}, false,
                               std::move(*event));
        if (target < 0 || target > std::ssize(fighting))
            refuse(Core::tr("there are only %1 in the fight").arg(fighting.size()),
                   Core::tr("pick one of them"));
        Combatant* struck = fighting[static_cast<std::size_t>(target - 1)];
        rollFor(hazard, line, {struck}, *struck, fighting.size());
        for (const Combatant* each : fighting)
            report_.addTargetChoice(line, each->name);
    }

    const Library& library_;
    const Round& round_;
    std::vector<Combatant> after_;
    std::map<std::string, Pin> pins_;
    Report report_;
};

// Makes on `combatant` the change that leads from `before` to `after`.
void shift(Combatant* combatant, const Combatant& before, const Combatant& after) {
    if (combatant == nullptr || before == after)
        return;
    const auto follow = [&](auto member) {
        if (before.*member != after.*member)
            combatant->*member = after.*member;
    };
    follow(&Combatant::isFlying);
    follow(&Combatant::stunnedRounds);
    follow(&Combatant::fissureOpened);
    follow(&Combatant::spent);
    combatant->wounds = std::max<Number>(0, combatant->wounds + after.wounds - before.wounds);
    for (const std::string& state : before.states)
        if (!after.states.contains(state))
            combatant->states.erase(state);
    for (const std::string& state : after.states)
        if (!before.states.contains(state))
            combatant->states.insert(state);
}

Outcome<RolledRound> rollAgain(const Library& library, Battle& battle, const RolledRound& last, Round round) {
    auto now = rollRound(library, round);
    if (!now)
        return now;
    for (std::size_t i = 0; i < std::min(last.after.size(), now->after.size()); ++i)
        shift(battle.combatant(now->after[i].id), last.after[i], now->after[i]);
    for (std::size_t i = 0; i < now->called.size(); ++i)
        shift(battle.combatant(now->called[i].first.id),
              i < last.called.size() ? last.called[i].second : now->called[i].first, now->called[i].second);
    battle.round = std::move(round);
    battle.round.rolls = now->result.request;
    return now;
}

} // namespace

Outcome<RolledRound> rollRound(const Library& library, const Round& round) {
    return attempt([&] { return RoundRoller(library, round).roll(); });
}

Outcome<RolledRound> nextRound(const Library& library, Battle& battle, const RolledRound& last,
                               const Result& conditions, Key seed) {
    Round round{battle.round.number + 1,
                battle.combatants,
                conditionsIn(conditions),
                {.seed = seed, .inputs = sceneOf(conditions)},
                {}};
    auto rolled = rollRound(library, round);
    if (!rolled)
        return rolled;
    if (auto told = historyOf(last.result); !told.text.empty())
        battle.history.push_back(std::move(told));
    battle.round = std::move(round);
    battle.combatants = rolled->after;
    return rolled;
}

Outcome<RolledRound> overruleRound(const Library& library, Battle& battle, const RolledRound& last,
                                   Request rolls) {
    Round round = battle.round;
    round.rolls = std::move(rolls);
    // Who is struck can be picked by name.
    for (auto& [path, pin] : round.rolls.pins)
        if (const ResultField* field = pin.picked ? last.result.field(path) : nullptr)
            if (const auto named = std::ranges::find(field->choices, folded(pin.picked.value_or("")), folded);
                named != field->choices.end())
                pin.picked = std::to_string(named - field->choices.begin() + 1);
    return rollAgain(library, battle, last, std::move(round));
}

Outcome<RolledRound> callFor(const Library& library, Battle& battle, const RolledRound& last,
                             const std::string& hazard, const std::vector<int>& ids) {
    Round round = battle.round;
    Call& call = round.calls.emplace_back(Call{hazard, {}});
    std::ranges::copy_if(battle.combatants, std::back_inserter(call.subjects), [&](const Combatant& each) {
        return ids.empty() || std::ranges::count(ids, each.id) > 0;
    });
    return rollAgain(library, battle, last, std::move(round));
}

} // namespace outrider
