// The evaluator's working tree. Nodes live in an arena that is emptied between results, so they own nothing.
#pragma once

#include "core/generators/result.h"

namespace outrider {

struct Level;
struct Node;

struct Value {
    Kind kind;
    Number number; // For a Number or a Flag; for a List, its length.
    Node* node;    // Where it was worked out. Null for a column that is a plain figure.

    Value(Kind ofKind = Kind::Absent, Number figure = absent, Node* at = nullptr)
        : kind(ofKind), number(figure), node(at) {}
    // Copied a member at a time. The default is one wide read of what was just written in parts, which stalls
    // the processor for a fifth of a simulation.
    Value(const Value& other) : kind(other.kind), number(other.number), node(other.node) {}
    Value& operator=(const Value& other) {
        kind = other.kind;
        number = other.number;
        node = other.node;
        return *this;
    }
    ~Value() = default;

    explicit operator bool() const { return kind != Kind::Absent; }
};

// What the request says about one path.
struct Override {
    std::string path;
    int rerolls = 0;
    const Pin* pin = nullptr;
    const Result* standIn = nullptr;
};

// How a node's dice fell. It is kept only when someone will read it.
struct Working {
    const Formula* formula = nullptr;
    std::vector<Throw> throws;
    Number total = absent;
    std::vector<std::string> passedOver;

    [[nodiscard]] std::string notation() const;
};

struct Node {
    Node* parent = nullptr;
    Node* frame = nullptr;  // The group whose fields its step can name.
    Node** slots = nullptr; // Its children, each null until it is first needed.
    Key key = 0;
    Key seed = 0; // For its dice and its children: the key, until a row is rolled again.
    Key path = 0; // Like the key, but the same for every seed and re-roll.
    Value value;
    int depth = 0; // Of tables and recipes.
    int index = 0; // Its place in a list, counting from 1.

    const Step* step = nullptr;
    bool repeats = false;           // A list whose items each run its step, rather than being written out.
    const Fields* fields = nullptr; // A group's,
    const Recipe* recipe = nullptr; // and its recipe, unless it is written inline.
    const Table* table = nullptr;
    const Row* row = nullptr;
    const Row* drawn = nullptr; // The last row of the chain, before any fall-back.
    const Template* text = nullptr;
    const std::string* literal = nullptr;
    Number agree = absent; // The count that a row's {one|many} follows.

    const Override* override = nullptr;
    Working* working = nullptr;
    const Result* standIn = nullptr;
    Level* home = nullptr; // While odds are calculated, the enumeration that made it.

    [[nodiscard]] const Pin* pin() const { return override != nullptr ? override->pin : nullptr; }
    [[nodiscard]] const std::string* pick() const {
        return pin() != nullptr && pin()->picked ? &*pin()->picked : nullptr;
    }

    // A row's slots: its inserts, its count, the recipe it opens, its cells, then its creature's.
    [[nodiscard]] int countSlot() const { return row->text.slots; }
    [[nodiscard]] int openedSlot() const { return row->text.slots + 1; }
    [[nodiscard]] int firstCellSlot() const { return row->text.slots + 2; }

    // The row that a reference row led to.
    [[nodiscard]] Node* next() const { return row->leadsTo != nullptr ? slots[0] : nullptr; }
    Node& leaf() { return next() != nullptr ? next()->leaf() : *this; }
};

// The row whose cells follow this one's: its bestiary line, or the record it is like.
inline const Row* rowBehind(const Row& row) {
    return row.creature != nullptr && !row.isBestiaryLine() ? &row.creature->line : row.like;
}

// Where a formula's names are looked up.
struct Where {
    Node* frame = nullptr;
    Node* testedRow = nullptr;
};

} // namespace outrider
