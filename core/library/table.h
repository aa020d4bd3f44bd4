// Tables and their rows. Bestiary lines, terrains, climates and regions are rows too, so that a recipe
// reads the figures of any of them as columns.
#pragma once

#include "core/dice/distribution.h"
#include "core/dice/ranges.h"
#include "core/library/formula.h"

#include <map>
#include <variant>

namespace outrider {

struct Creature;
struct Recipe;
struct Row;

struct Cell {
    std::string name;
    Key key = 0;
    std::variant<Number, bool, Formula, Template, std::unique_ptr<Row>> value;

    [[nodiscard]] Kind kind() const;
};

struct Row {
    std::string name; // As written, without the leading count.
    Template text;
    std::unique_ptr<Formula> count;
    std::vector<Cell> cells;
    const Creature* creature = nullptr;
    const Table* leadsTo = nullptr; // The row is only a reference.
    const Recipe* opens = nullptr;  // A `use` row.
    const Row* like = nullptr; // For a record or a bestiary line, the one whose figures it falls back on.
    bool isRecord = false;     // A terrain, climate or region: `name` is its id and `text` its title.
    bool isLastGood = false;   // A record or a bestiary line that stands in for a faulty one.
    const Problem* fault = nullptr; // Landing on the row is refused with this.
    int line = 0;
    int column = 0;

    [[nodiscard]] bool isBestiaryLine() const;
    // For C++ that reads a column by name. It looks through `like`, and gives "", false or nothing if the
    // column is missing or is rolled.
    [[nodiscard]] const Cell* cell(std::string_view column) const;
    [[nodiscard]] std::string textAt(std::string_view column) const;
    [[nodiscard]] bool flagAt(std::string_view column) const;
    [[nodiscard]] std::optional<Number> numberAt(std::string_view column) const;
};

struct Creature {
    Row line; // Its name is the singular, and its count the number met in the wild.
    std::string plural;
    Place place;
};

inline bool Row::isBestiaryLine() const {
    return creature != nullptr && &creature->line == this;
}

using Columns = std::map<std::string, Kind, std::less<>>;

// A run of faces that give one row.
struct Span {
    static constexpr int overlap = -1;

    Range range;
    int row = 0;
};

struct Table {
    std::string id;
    Key key = 0;
    std::string title;
    Rule rule;
    Place place;
    Formula dice;
    std::shared_ptr<const Distribution> odds; // Of the dice.
    std::vector<Row> rows;
    std::vector<Span> spans;   // Sorted, and never overlapping.
    std::vector<Span> written; // As the rows have them, in order. Kept only where that is not the same.
    bool rowPerFace = false;   // Row n is face n + 1, so there is nothing to search.
    std::vector<std::int16_t>
        rowByFace; // From face 0, for dice up to a d100. It is -1 where there is no one row.
    Columns columns;
    // A recipe tests this table's rows, so one that is made up on the spot would not do.
    mutable bool isTested = false;
    bool isLastGood = false; // It stands in for a version that is faulty.
    const Table* replaced = nullptr;
    const Problem* fault = nullptr; // Any roll is refused with this.

    // The row for a number. Throws Refusal for a gap, an overlap or a faulty row.
    [[nodiscard]] const Row& rowAt(Number number) const;
    // The row listed before this one, or null.
    [[nodiscard]] const Row* before(const Row& row) const { return &row == rows.data() ? nullptr : &row - 1; }
    [[nodiscard]] std::string rangeOf(const Row& row) const;
    [[nodiscard]] double chanceOf(const Row& row) const;
    // The faces that no row covers.
    [[nodiscard]] std::vector<Range> gaps() const;
    // The ranges of each row, overlaps and all.
    [[nodiscard]] std::vector<std::vector<Range>> rangesByRow() const;
    // This table and all that its reference rows lead to, each once.
    [[nodiscard]] std::vector<const Table*> withSubTables() const;
};

// "2d4 crocodiles" gives the dice and "crocodiles". Nothing if the text starts with no count.
std::optional<std::pair<Expression, std::string_view>> splitCount(std::string_view text);

} // namespace outrider
