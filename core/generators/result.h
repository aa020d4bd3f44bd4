// A result is a self-contained value. It is stored whole, so it reads the same after the tables change.
#pragma once

#include "core/generators/card.h"
#include "core/generators/request.h"
#include "core/library/recipe.h"

#include <QJsonObject>

#include <functional>
#include <variant>

namespace outrider {

// A row is given by its name. Groups and repeats have no value of their own.
using Scalar = std::variant<std::monostate, Number, bool, std::string>;

// One line of "How it was rolled".
struct ResultField {
    std::string name; // Its step in a path.
    std::string label;
    Kind kind = Kind::Absent;
    Scalar value;
    std::string shown; // For a group or a repeat, a few words on what it holds.

    std::string formula; // As the recipe or the table has it.
    std::string dice;    // As thrown: "2d4".
    std::string faces;   // "3, 4"
    std::optional<Number> lookedUp;
    std::string table;
    std::string tableTitle;
    std::string range;
    std::string row;                     // The row that it ended at, as written,
    std::string rowTable;                // and the table or sub-table that has it.
    std::optional<double> chance;        // That these dice give this row or this value.
    std::vector<std::string> passedOver; // Rows that were rolled again, or that gave way.
    std::vector<std::string> choices;    // The names that its numbers stand for, from 1. They are not stored.
    Rule rule;                           // An empty source is that of the line above.

    Key key = 0;
    std::string origin; // The path of the field that this one only repeats.
    std::string lead;   // The child that a pick or real dice for this group are meant for.
    std::string recipe; // The recipe that a group was made by.
    std::vector<ResultField> children;

    // What a pin remembers, so that it is dropped when the dice change.
    [[nodiscard]] std::string signature() const { return table + ":" + dice; }
    bool operator==(const ResultField&) const = default;
};

struct Result {
    Request request; // Less any pins that were dropped.
    std::string title;
    // It records what happened, such as a day's travel or a battle, and cannot be rolled again or overruled.
    bool isRecord = false;
    Rule rule;
    std::vector<ResultField> inputs;
    std::vector<ResultField> fields;
    QJsonObject values; // Those of the inputs and fields, flat and by path.
    std::optional<Number> headcount;
    // The hidden fields that the request asked for by name, in place of `values`. They are not stored.
    std::map<std::string, Scalar> asked;

    Card card;
    std::vector<std::string> notices; // For the referee: pins that were dropped.
    std::vector<Offer> offers;

    // All that the players get. It is built apart, never by cutting down the referee's card.
    Card seen;
    std::vector<std::string> shows; // The paths of the values that they may have.
    std::vector<Fact> reveals;

    // Null for a field that does not apply. Inputs are found by their names.
    [[nodiscard]] const ResultField* field(std::string_view path) const;
    // Visits each field before its children.
    void eachField(const std::function<void(const std::string& path, const ResultField&)>& visit) const;
};

// "yes", "1,000" or the text.
std::string scalarText(const Scalar& value);

// False or 0 for a value of another kind.
inline bool isTrue(const Scalar& value) {
    return value == Scalar(true);
}
inline Number numberIn(const Scalar& value) {
    return std::holds_alternative<Number>(value) ? std::get<Number>(value) : 0;
}

QJsonValue toJson(const Scalar& value);

// True if `path` is `ancestor` or lies under it. Every path lies under the empty one.
bool isWithin(std::string_view path, std::string_view ancestor);

std::string childPath(std::string_view parent, std::string_view name);

} // namespace outrider
