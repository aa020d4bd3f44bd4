#include "core/battle/battle.h"

#include "core/generators/generate.h"
#include "core/support/english.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

constexpr std::string_view statesTable = "battle/states";

} // namespace

Combatant* Battle::combatant(int id) {
    const auto found = std::ranges::find(combatants, id, &Combatant::id);
    return found != combatants.end() ? &*found : nullptr;
}

std::vector<std::string> allStates(const Library& library) {
    std::vector<std::string> names;
    if (const Table* table = library.table(statesTable))
        for (const Row& row : table->rows)
            names.push_back(row.name);
    return names;
}

bool isInTheFight(const Library& library, const Combatant& combatant) {
    const Table* table = combatant.states.empty() ? nullptr : library.table(statesTable);
    return !combatant.isDead() && (table == nullptr || std::ranges::none_of(table->rows, [&](const Row& row) {
                                       return row.flagAt("out") && combatant.states.contains(row.name);
                                   }));
}

void addToBattle(Battle& battle, const RosterLine& line, bool isParty, bool isFlying) {
    const StatLine& stats = line.stats;
    const std::string level = stats.level ? " of level " + std::to_string(*stats.level) : "";
    const std::string kind = stats.name.empty() ? stats.plural + level : stats.name;
    auto number = std::ranges::count(battle.combatants, kind, &Combatant::kind);
    if (std::ranges::count(battle.kinds, stats) == 0 && line.count > 0)
        battle.kinds.push_back(stats);
    const bool isNumbered = number > 0 || line.count > 1;
    // Those who have left keep their ids, in case this round is rolled again.
    int id = 0;
    for (const auto* list : {&battle.combatants, &battle.round.atStart})
        for (const Combatant& other : *list)
            id = std::max(id, other.id);
    for (std::size_t i = 0; i < static_cast<std::size_t>(line.count); ++i) {
        std::string name = stats.name.empty()
                               ? stats.singular + (stats.level ? " L" + std::to_string(*stats.level) : "")
                               : stats.name;
        capitalise(name);
        battle.combatants.push_back(
            {.id = ++id,
             .name = isNumbered ? name + (stats.level ? " no. " : " ") + std::to_string(++number) : name,
             .kind = kind,
             .isParty = isParty,
             .mostHitPoints = i < line.hitPoints.size() ? line.hitPoints[i] : 0,
             .armourClass = stats.armourClass,
             .save = stats.save,
             .morale = stats.morale,
             .size = stats.size,
             .isFlying = isFlying,
             .source = line.path.empty() ? "" : memberPath(line, i)});
    }
}

void addByName(const Library& library, Battle& battle, const std::string& typed, Key seed) {
    constexpr Number mostAtOnce = 1000;
    const auto counted = splitCount(typed);
    const std::string name = counted ? std::string(counted->second) : typed;
    Roller roller(mix(seed, 1));
    const Number count = counted ? counted->first.evaluate(roller) : 1;
    if (count < 1 || count > mostAtOnce)
        refuse(Core::tr("%1 cannot be added at once").arg(count), Core::tr("add from 1 to 1,000"));
    const RosterLine unknown{.count = count,
                             .stats = {.singular = counted ? english::singular(name) : name, .plural = name}};
    addToBattle(battle,
                library.creature(name) != nullptr
                    ? orRefuse(statLine(library, {{"who", name}, {"count", std::to_string(count)}}, seed))
                    : unknown,
                false, false);
}

void followCombatants(const Library& library, Battle& battle) {
    // The conditions are rolled before the fight, and do not change as it thins.
    if (battle.round.number > 0)
        return;
    const auto isMonster = [&](const Combatant& each) {
        return !each.isParty && isInTheFight(library, each);
    };
    battle.conditions.inputs["monsters"] =
        std::to_string(std::ranges::count_if(battle.combatants, isMonster));
}

std::vector<std::string> conditionsIn(const Result& conditions) {
    std::vector<std::string> names;
    if (const ResultField* list = conditions.field("conditions"))
        for (const ResultField& condition : list->children)
            if (condition.kind != Kind::Absent)
                names.push_back(scalarText(condition.value));
    return names;
}

void changeHitPoints(Combatant& combatant, std::string_view typed) {
    constexpr Number largest = 99'999;
    typed = trimmed(typed);
    const auto number = toNumber(typed.starts_with('=') ? typed.substr(1) : typed);
    if (!number || std::abs(*number) > largest)
        refuse(Core::tr("%1 is no change of hit points").arg(inQuotes(typed)),
               Core::tr("type 5 for damage, +5 for healing, or =5 for what is left"));
    if (typed.starts_with('=')) {
        combatant.mostHitPoints = std::max(combatant.mostHitPoints, *number);
        combatant.wounds = combatant.mostHitPoints - *number;
    } else {
        combatant.wounds =
            std::max<Number>(0, combatant.wounds + (typed.starts_with('+') ? -*number : std::abs(*number)));
    }
}

} // namespace outrider
