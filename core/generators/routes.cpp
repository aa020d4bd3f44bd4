#include "core/generators/routes.h"

#include "core/support/limits.h"
#include "core/support/text.h"

#include <unordered_set>

namespace outrider {
namespace {

void extend(const Table& table, const Distribution& faces, Route& route, std::vector<Route>& routes,
            Budget& budget) {
    // A table that can lead back to itself has endless routes, of ever smaller chance.
    constexpr double negligible = 1e-18;
    constexpr double costOfARoute = 3000;
    if (table.fault != nullptr)
        throw Refusal{*table.fault};
    if (route.rows.size() >= limits::nesting)
        throw OverBudget{};
    std::vector<double> chances(table.rows.size());
    budget.spend(static_cast<double>(faces.chances().size()) * 50);
    for (const Chance& face : faces.chances())
        chances[static_cast<std::size_t>(&table.rowAt(face.value) - table.rows.data())] += face.p;

    const double reached = route.chance;
    for (std::size_t i = 0; i < chances.size(); ++i) {
        const Row& row = table.rows[i];
        route.chance = reached * chances[i];
        if (route.chance < (row.leadsTo != nullptr ? negligible : std::numeric_limits<double>::min()))
            continue;
        budget.spend(costOfARoute);
        route.rows.push_back(&row);
        if (row.leadsTo == nullptr)
            routes.push_back(route);
        else if (row.leadsTo->fault != nullptr)
            throw Refusal{*row.leadsTo->fault};
        else
            extend(*row.leadsTo, *row.leadsTo->odds, route, routes, budget);
        route.rows.pop_back();
    }
}

std::string writtenText(const Row& row) {
    return row.count && row.creature == nullptr ? row.count->expression.text + " " + row.name : row.name;
}

template <class Test>
bool search(const Table& table, const Test& test, std::vector<const Row*>& route,
            std::unordered_set<const Table*>& seen) {
    if (route.size() >= limits::nesting || !seen.insert(&table).second)
        return false;
    for (const Row& row : table.rows) {
        route.push_back(&row);
        if (test(row) || (row.leadsTo != nullptr && search(*row.leadsTo, test, route, seen)))
            return true;
        route.pop_back();
    }
    return false;
}

template <class Test>
std::vector<const Row*> firstRoute(const Table& table, const Test& test) {
    std::vector<const Row*> route;
    std::unordered_set<const Table*> seen;
    search(table, test, route, seen);
    return route;
}

} // namespace

std::vector<Route> routesThrough(const Table& table, const Distribution& faces, Budget& budget) {
    Route route{{}, 1};
    std::vector<Route> routes;
    extend(table, faces, route, routes, budget);
    return routes;
}

std::vector<const Row*> routeTo(const Table& table, std::string_view name) {
    const std::string wanted = folded(name);
    auto route = firstRoute(table, [&](const Row& row) {
        return folded(row.name) == wanted || folded(writtenText(row)) == wanted ||
               (row.creature != nullptr &&
                (folded(row.creature->line.name) == wanted || folded(row.creature->plural) == wanted));
    });
    if (!route.empty())
        return route;
    return firstRoute(table, [&](const Row& row) {
        return row.leadsTo != nullptr && (row.leadsTo->id == wanted || folded(row.leadsTo->title) == wanted);
    });
}

std::vector<std::string> rowChoices(const Table& table) {
    std::vector<std::string> names;
    std::unordered_set<std::string> seen;
    firstRoute(table, [&](const Row& row) {
        if (row.leadsTo == nullptr && row.fault == nullptr && seen.insert(folded(writtenText(row))).second)
            names.push_back(writtenText(row));
        return false;
    });
    return names;
}

} // namespace outrider
