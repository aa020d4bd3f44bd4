#include "core/battle/hazards.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {

std::vector<Hazard> hazardsUnder(const Library& library, const std::vector<std::string>& conditions) {
    std::vector<Hazard> hazards;
    const Table* table = library.table("battle/hazards");
    if (table == nullptr)
        return hazards;
    if (table->fault != nullptr)
        throw Refusal{*table->fault};
    for (const Row& row : table->rows) {
        if (row.fault != nullptr)
            throw Refusal{*row.fault};
        const std::string condition = folded(row.textAt("condition"));
        if (!condition.empty() && std::ranges::count(conditions, condition, folded) == 0)
            continue;
        const auto refuseColumn = [&](const char* column, const QString& remedy) {
            refuse(Core::tr("%1 cannot be %2").arg(QLatin1String(column), inQuotes(row.textAt(column))),
                   remedy, {table->place.file, row.line, row.column});
        };
        const auto oneOf = [&](const char* column, const std::vector<std::string>& choices) {
            const auto found = std::ranges::find(choices, folded(row.textAt(column)), folded);
            if (found == choices.end())
                refuseColumn(column, Core::tr("use one of: %1").arg(qs(joined(choices, ", "))));
            return found - choices.begin();
        };
        hazards.push_back(
            {row.name, library.recipe(row.textAt("recipe")),
             static_cast<Hazard::Timing>(
                 oneOf("timing", {"each round", "at the start", "once", "on request"})),
             static_cast<Hazard::For>(oneOf("for", {"the battle", "one combatant", "each combatant",
                                                    "each fissure", "each kind of monster"}))});
        if (hazards.back().recipe == nullptr)
            refuseColumn("recipe", Core::tr("add that recipe, or mend the name"));
    }
    return hazards;
}

} // namespace outrider
