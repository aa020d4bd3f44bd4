// A battle in progress. Outrider keeps the books of its hazards; it rolls no attacks.
#pragma once

#include "core/generators/result.h"
#include "core/library/library.h"

namespace outrider {

constexpr const char* conditionsRecipe = "frontier/battle-conditions";
constexpr const char* deadState = "Dead";

struct Combatant {
    int id = 0;
    std::string name;
    std::string kind; // Its fellows, as in "gnolls". Morale is checked by kind.
    bool isParty = false;
    Number mostHitPoints = 0; // 0 if they are not known: it can be wounded, but not told to be dead of it.
    Number wounds = 0;
    std::optional<Number> armourClass;
    std::optional<Number> save;
    std::optional<Number> morale;
    std::string size;
    bool isFlying = false;
    std::set<std::string> states;     // Rows of battle/states.
    Number stunnedRounds = 0;         // Counting this one.
    std::optional<int> fissureOpened; // The round in which the fissure at its feet opened.
    std::set<std::string> spent;      // The hazards that come once, and have.
    std::string note;
    // Where its wounds are carried back to: a member of this log entry's roster, or a place in the party.
    std::int64_t entry = 0;
    std::string source;

    [[nodiscard]] bool isDead() const {
        return states.contains(deadState) || (mostHitPoints > 0 && wounds >= mostHitPoints);
    }
    bool operator==(const Combatant&) const = default;
};

// A hazard that the referee called for in this round.
struct Call {
    std::string hazard;
    std::vector<Combatant> subjects; // As they were when it was called.

    bool operator==(const Call&) const = default;
};

// The latest round, as all that is needed to roll it again.
struct Round {
    int number = 0;
    std::vector<Combatant> atStart;
    std::vector<std::string> conditions;
    Request rolls; // Its seed, the scene as inputs, and any overruling by path.
    std::vector<Call> calls;

    bool operator==(const Round&) const = default;
};

struct Battle {
    std::string title;
    std::string distance;
    std::string weather;     // The day's, as context. No roll depends on it.
    std::string weatherLike; // The condition that the referee may pick for it.
    std::int64_t sourceEntry = 0;
    int saver = 0; // The combatant who saves against the conditions.
    Request conditions;
    std::vector<Combatant> combatants;
    std::vector<StatLine> kinds; // The figures of those who have joined.
    Round round;
    std::vector<Fact> history; // What happened in each earlier round.
    std::string library; // The fingerprint of the tables that rolled the conditions and the latest round.

    [[nodiscard]] bool isOn() const { return !conditions.what.empty(); }
    [[nodiscard]] Combatant* combatant(int id);
};

// The names of the rows of battle/states.
std::vector<std::string> allStates(const Library& library);
bool isInTheFight(const Library& library, const Combatant& combatant);

// Adds each living member of a roster line. Their names are numbered on from those of their kind.
void addToBattle(Battle& battle, const RosterLine& line, bool isParty, bool isFlying);

// Adds monsters by a name with any count before it, as in "2d4 orcs". One that the bestiary lacks gets no
// figures. Throws Refusal.
void addByName(const Library& library, Battle& battle, const std::string& typed, Key seed);

// Brings the conditions' count of monsters up to date with the combatants.
void followCombatants(const Library& library, Battle& battle);

// The rows of the conditions that are in force.
std::vector<std::string> conditionsIn(const Result& conditions);

// "-5" and "5" are damage, "+3" is healing, and "=12" sets what is left. Throws Refusal for anything else.
void changeHitPoints(Combatant& combatant, std::string_view typed);

// These names are part of the campaign file's format.
template <class Form>
void describe(Form& form, Combatant& combatant) {
    form("id", combatant.id);
    form("name", combatant.name);
    form("kind", combatant.kind);
    form("party", combatant.isParty);
    form("hp", combatant.mostHitPoints);
    form("wounds", combatant.wounds);
    form("ac", combatant.armourClass);
    form("save", combatant.save);
    form("morale", combatant.morale);
    form("size", combatant.size);
    form("flying", combatant.isFlying);
    form("states", combatant.states);
    form("stunned", combatant.stunnedRounds);
    form("fissure", combatant.fissureOpened);
    form("spent", combatant.spent);
    form("note", combatant.note);
    form("entry", combatant.entry);
    form("source", combatant.source);
}

template <class Form>
void describe(Form& form, Call& call) {
    form("hazard", call.hazard);
    form("subjects", call.subjects);
}

template <class Form>
void describe(Form& form, Round& round) {
    form("number", round.number);
    form("at_start", round.atStart);
    form("conditions", round.conditions);
    form("rolls", round.rolls);
    form("calls", round.calls);
}

} // namespace outrider
