// The adventurers and their hirelings, and the figures that recipes take from them.
#pragma once

#include "core/generators/request.h"
#include "core/library/library.h"

namespace outrider {

struct PartyMember {
    std::string name;
    std::string className;
    Number level = 0;
    Number hitPoints = 0;
    Number wounds = 0;
    std::optional<Number> armourClass;
    std::optional<Number> save; // Left out, it is the rules' default for the level.
    Number reaction = 0;        // Added to reaction rolls when this member speaks.
    bool isHireling = false;

    // A member whose hit points were never entered cannot be told to have run out of them.
    [[nodiscard]] bool isDead() const { return hitPoints > 0 && wounds >= hitPoints; }
    bool operator==(const PartyMember&) const = default;
};

template <class Form>
void describe(Form& form, PartyMember& member) {
    form("name", member.name);
    form("class", member.className);
    form("level", member.level);
    form("hp", member.hitPoints);
    form("wounds", member.wounds);
    form("ac", member.armourClass);
    form("save", member.save);
    form("reaction", member.reaction);
    form("hireling", member.isHireling);
}

constexpr const char* partyKey = "party";

struct Party {
    std::vector<PartyMember> members;

    // The dead are left out of all of these.
    [[nodiscard]] std::vector<const PartyMember*> living() const;
    [[nodiscard]] Number hitDice() const;
    // The adventurer with the best reaction modifier does the talking.
    [[nodiscard]] const PartyMember* speaker() const;
    // A ranger if there is one, or else the first adventurer.
    [[nodiscard]] const PartyMember* scout() const;

    bool operator==(const Party&) const = default;
};

template <class Form>
void describe(Form& form, Party& party) {
    form("members", party.members);
}

// The member's own save number, or else the one that the stat line recipe gives for the level.
Number saveOf(const Library& library, const PartyMember& member);

// Values for those of a recipe's inputs that say `from: party.…`. None if nobody is in the party.
Inputs inputsFromParty(const Library& library, const Recipe& recipe, const Party& party);

} // namespace outrider
