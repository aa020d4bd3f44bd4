// The rows of battle/hazards: what is rolled in a fight, when, and for whom.
#pragma once

#include "core/library/library.h"

namespace outrider {

struct Hazard {
    enum class Timing : std::uint8_t { EachRound, AtTheStart, Once, OnRequest };
    enum class For : std::uint8_t { TheBattle, OneCombatant, EachCombatant, EachFissure, EachKindOfMonster };

    std::string name;
    const Recipe* recipe = nullptr;
    Timing timing = Timing::EachRound;
    For target = For::TheBattle;
};

// Those of these conditions and those of every battle, in order. Throws Refusal for a row that is faulty.
std::vector<Hazard> hazardsUnder(const Library& library, const std::vector<std::string>& conditions);

} // namespace outrider
