// The card: what people read of a result. It is plain text, which the window and every exporter draw.
#pragma once

#include "core/dice/roller.h"

#include <optional>
#include <string>
#include <vector>

namespace outrider {

struct Fact {
    std::string label; // Empty for a paragraph.
    std::string text;

    bool operator==(const Fact&) const = default;
};

template <class Form>
void describe(Form& form, Fact& fact) {
    form("label", fact.label);
    form("text", fact.text);
}

struct Section {
    std::string title;
    std::vector<Fact> facts;

    bool operator==(const Section&) const = default;
};

// The figures that like creatures or people share.
struct StatLine {
    std::string singular;
    std::string plural;
    std::string name; // One person's own.
    std::string role;
    std::string hitDice; // For those without a level.
    std::optional<Number> level;
    std::optional<Number> armourClass;
    std::optional<Number> ascendingArmourClass;
    std::optional<Number> save;
    std::optional<Number> morale;
    std::string move;
    std::string attacks;
    std::string size;
    std::string special;
    std::string kit;
    std::string magic;
    bool flies = false;
    bool known = false; // The bestiary has a line for it.

    bool operator==(const StatLine&) const = default;
};

// The members by name, for whatever stores a stat line.
template <class Form>
void describe(Form& form, StatLine& stats) {
    form("one", stats.singular);
    form("many", stats.plural);
    form("name", stats.name);
    form("role", stats.role);
    form("hd", stats.hitDice);
    form("level", stats.level);
    form("ac", stats.armourClass);
    form("ascending_ac", stats.ascendingArmourClass);
    form("save", stats.save);
    form("morale", stats.morale);
    form("move", stats.move);
    form("attacks", stats.attacks);
    form("size", stats.size);
    form("special", stats.special);
    form("kit", stats.kit);
    form("magic", stats.magic);
    form("flies", stats.flies);
    form("known", stats.known);
}

struct RosterLine {
    std::string path;
    Number count = 0;
    StatLine stats;
    std::vector<Number> hitPoints; // One each, or none for a creature without hit dice.

    // "7 gnolls"
    [[nodiscard]] std::string counted() const;
    bool operator==(const RosterLine&) const = default;
};

struct Card {
    std::string headline;
    std::vector<std::string> summary;
    std::string aloud;
    std::vector<Fact> facts;
    std::vector<Section> sections;
    std::vector<RosterLine> roster;

    [[nodiscard]] bool isBlank() const { return *this == Card{}; }
    [[nodiscard]] std::string summaryLine() const;
    bool operator==(const Card&) const = default;
};

// One creature of a roster line, counting from 0: "band.roster.hp.3" is the third.
std::string memberPath(const RosterLine& line, std::size_t index);

// The roster with like lines joined, in the order that each first appears.
std::vector<RosterLine> grouped(const std::vector<RosterLine>& roster);

} // namespace outrider
