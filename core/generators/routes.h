// The ways through a table and its sub-tables, from a row of the first to a row that is no reference.
#pragma once

#include "core/library/table.h"

namespace outrider {

struct Route {
    std::vector<const Row*> rows;
    double chance = 0;
};

// Every route, when the first table is looked up with a number from `faces`.
// Throws Refusal if some number has no row, and OverBudget.
std::vector<Route> routesThrough(const Table& table, const Distribution& faces, Budget& budget);

// The route to a row by its name or its creature's, in any letter case, or to a sub-table by its title.
// Empty if there is none.
std::vector<const Row*> routeTo(const Table& table, std::string_view name);

// What routeTo() takes for each row that the table can end at, each once, in the order of the rows.
std::vector<std::string> rowChoices(const Table& table);

} // namespace outrider
