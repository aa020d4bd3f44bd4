#include "core/campaign/party.h"

#include "core/generators/generate.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// Hirelings speak and scout only when there is nobody else.
std::vector<const PartyMember*> leaders(const Party& party) {
    auto members = party.living();
    if (!std::ranges::all_of(members, &PartyMember::isHireling))
        std::erase_if(members, [](const PartyMember* member) { return member->isHireling; });
    return members;
}

} // namespace

std::vector<const PartyMember*> Party::living() const {
    std::vector<const PartyMember*> living;
    for (const PartyMember& member : members)
        if (!member.isDead())
            living.push_back(&member);
    return living;
}

Number Party::hitDice() const {
    Number total = 0;
    for (const PartyMember* member : living())
        total += std::max<Number>(1, member->level);
    return total;
}

const PartyMember* Party::speaker() const {
    const auto members = leaders(*this);
    return members.empty() ? nullptr : *std::ranges::max_element(members, {}, &PartyMember::reaction);
}

const PartyMember* Party::scout() const {
    const auto members = leaders(*this);
    const auto ranger = std::ranges::find_if(members, [](const PartyMember* m) {
        return folded(m->className).find("ranger") != std::string::npos;
    });
    return members.empty() ? nullptr : ranger != members.end() ? *ranger : members.front();
}

Number saveOf(const Library& library, const PartyMember& member) {
    if (member.save)
        return *member.save;
    const auto line = statLine(
        library, {{"who", "man-at-arms"}, {"level", std::to_string(std::max<Number>(1, member.level))}}, 0);
    return line ? line->stats.save.value_or(0) : 0;
}

Inputs inputsFromParty(const Library& library, const Recipe& recipe, const Party& party) {
    Inputs inputs;
    if (party.living().empty())
        return inputs;
    for (const Input& input : recipe.inputs) {
        if (input.from.empty() || input.isFromMap())
            continue;
        const Number figure = input.from == "party.hit_dice" ? party.hitDice()
                              : input.from == "party.size"   ? std::ssize(party.living())
                              : input.from == "party.save"   ? saveOf(library, *party.scout())
                                                             : party.speaker()->reaction;
        inputs[input.name] = std::to_string(
            std::clamp(figure, input.least.value_or(openBelow), input.most.value_or(openAbove)));
    }
    return inputs;
}

} // namespace outrider
