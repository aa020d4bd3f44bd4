// A recipe: a procedure of the rules, written as data. It lists inputs, fields, and the cards to make of
// them.
#pragma once

#include "core/library/table.h"

namespace outrider {

struct Field;
struct Given;
using Fields = std::vector<Field>;

enum class RecordKind : std::uint8_t { Terrain, Climate, Region };

// What is known of a value at load.
struct Type {
    Kind kind = Kind::Absent;
    std::vector<const Table*> tables = {}; // A row comes from one of these,
    bool anyTable = false;                 // or from one that is only named when rolled,
    std::optional<RecordKind> record = {}; // or it is a terrain, climate or region.
    std::vector<const Fields*> groups = {};
    std::vector<Type> item = {}; // For a list, the one type of its items.
    std::vector<std::string> choices = {};
};

// A table named outright, or the first of some templates that names one.
struct TableChoice {
    const Table* fixed = nullptr;
    std::vector<Template> ids;
};

struct Step {
    enum class Verb : std::uint8_t {
        Nothing,
        Value,
        Roll,
        Text,
        Row,
        Table,
        Sum,
        Use,
        Group,
        First,
        List,
        Input
    };

    Verb verb = Verb::Nothing;
    std::unique_ptr<Formula> when;
    std::unique_ptr<Formula> repeat;

    std::unique_ptr<Formula> formula; // Value, Roll and Sum; a Table's `with`.
    Template text;                    // Text.
    const Row* row = nullptr;         // Row: a creature, terrain, climate or region named outright.

    TableChoice table;
    std::unique_ptr<Formula> skip; // Table and Sum.
    std::unique_ptr<Formula> fallBack;
    std::unique_ptr<Formula> agree;
    bool distinct = false;

    const Recipe* recipe = nullptr; // Use.
    std::vector<Given> given;
    bool isRoster = false;

    std::unique_ptr<Fields> fields; // Group.
    std::vector<Step> steps;        // First and List.
    int input = 0;                  // Input: which of the recipe's.

    Rule rule;
    Place place;
};

struct Given {
    int slot = 0;
    Step step;
};

struct Field {
    std::string name;
    Key key = 0;
    std::string label;
    Step step;
    Type type;
    bool hidden = false; // Wording and working: kept out of "How it was rolled" and of `values`.
};

struct Input {
    enum class Sort : std::uint8_t { Number, Flag, Text, Choice, Record, Row };

    std::string name;
    std::string label;
    Sort sort = Sort::Number;
    std::vector<std::string> choices;
    RecordKind record = RecordKind::Terrain;
    TableChoice table; // Where a Row is looked for, before the bestiary.
    std::optional<Number> least;
    std::optional<Number> most;
    std::string blank;     // What leaving it out means, such as "Unlimited".
    std::string from;      // The party's figure that fills it in the window, or "map".
    std::string shownWith; // The flag that must be on for it to matter.
    bool folded = false;   // The form keeps it under "More options".
    Step fallback;         // The default.

    // A journey fills it in, and no form shows it.
    [[nodiscard]] bool isFromMap() const { return from == "map"; }
};

// Cards refer to hidden text fields, by slot.
struct FactPlan {
    std::string label;
    int slot = 0;
};

struct SectionPlan {
    std::string title;
    std::vector<FactPlan> facts;
};

struct CardPlan {
    std::optional<int> headline;
    std::vector<int> summary;
    std::vector<int> aloud;
    std::vector<FactPlan> facts;
    std::vector<SectionPlan> sections;
};

// Something that the referee can ask of a card after it is rolled, such as its treasure.
struct Offer {
    std::string label;
    std::string sets;              // The flag input that it turns on.
    std::vector<std::string> asks; // Inputs that matter only to it.
    std::string again;             // The field to re-roll if it is asked for again.

    bool operator==(const Offer&) const = default;
};

struct OfferPlan {
    Offer offer;
    std::optional<int> when; // The slot of its condition.
};

struct Recipe {
    std::string id;
    std::string title;
    std::string action; // The words on its button.
    std::string tab;
    Rule rule;
    Place place;
    std::vector<Input> inputs; // Input n is field n.
    Fields fields;
    std::optional<int> headcount;
    bool standing = false;   // Prepared results stand in for it wherever another recipe uses it.
    bool isLastGood = false; // It stands in for a version that is faulty.
    std::optional<CardPlan> card;
    std::optional<CardPlan> seen;
    std::vector<std::string> shows; // The paths whose values the players may have.
    std::vector<FactPlan> reveals;
    std::vector<OfferPlan> offers;
    const Problem* fault = nullptr; // Any roll is refused with this.

    [[nodiscard]] const Input* input(std::string_view name) const;
};

std::optional<int> slotOf(const Fields& fields, Key key);

} // namespace outrider
