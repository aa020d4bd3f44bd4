#include "core/library/table_loops.h"

#include "core/support/text.h"

#include <algorithm>
#include <unordered_map>

namespace outrider {
namespace {

std::vector<const Table*> tablesRolledBy(const Row& row) {
    std::vector<const Table*> tables;
    for (const Piece& piece : row.text.pieces)
        if (piece.value && piece.value->table != nullptr)
            tables.push_back(piece.value->table);
    return tables;
}

struct State {
    Table* table = nullptr;
    bool canEnd = false;
    std::vector<std::size_t> rowsWaiting = {};
    const Table* walkedFrom = nullptr;
};

using States = std::unordered_map<const Table*, State>;

// A table can end if it has a row all of whose references can.
void markThoseThatEnd(std::deque<Table>& tables, States& states) {
    struct WaitingRow {
        const Table* table;
        std::size_t references;
    };
    std::vector<WaitingRow> rows;
    std::vector<const Table*> ending;
    for (const Table& table : tables) {
        const auto endsAtOnce = [](const Row& row) { return tablesRolledBy(row).empty(); };
        if (table.rows.empty() || std::ranges::any_of(table.rows, endsAtOnce)) {
            ending.push_back(&table);
            continue;
        }
        for (const Row& row : table.rows) {
            const auto references = tablesRolledBy(row);
            for (const Table* reference : references)
                states[reference].rowsWaiting.push_back(rows.size());
            rows.push_back({&table, references.size()});
        }
    }
    while (!ending.empty()) {
        State& state = states[ending.back()];
        ending.pop_back();
        if (std::exchange(state.canEnd, true))
            continue;
        for (const std::size_t row : state.rowsWaiting)
            if (--rows[row].references == 0)
                ending.push_back(rows[row].table);
    }
}

} // namespace

void findEndlessLoops(std::deque<Table>& tables, std::deque<Problem>& problems) {
    States states;
    for (Table& table : tables)
        states[&table].table = &table;
    markThoseThatEnd(tables, states);

    for (const Table& start : tables) {
        std::vector<const Table*> walk;
        const Table* at = &start;
        while (!states[at].canEnd && states[at].walkedFrom == nullptr) {
            states[at].walkedFrom = &start;
            walk.push_back(at);
            const auto references = tablesRolledBy(at->rows.front());
            at = *std::ranges::find_if(references, [&](const Table* next) { return !states[next].canEnd; });
        }
        if (walk.empty() || states[at].walkedFrom != &start)
            continue;
        walk.erase(walk.begin(), std::ranges::find(walk, at));
        std::string loop;
        for (const Table* table : walk)
            loop += table->id + " → ";
        problems.push_back(
            {Core::tr("these tables lead to each other without end: %1").arg(qs(loop + at->id)),
             Core::tr("give one of them a row that ends"), at->place});
        for (const Table* table : walk)
            states[table].table->fault = &problems.back();
    }
}

} // namespace outrider
