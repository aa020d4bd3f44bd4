// Rolls a round's hazards. It is a pure function of the round, so overruling an event is rolling it again.
#pragma once

#include "core/battle/battle.h"

namespace outrider {

struct RolledRound {
    // The card is the report to read out. The fields are the events, by hazard and then by combatant, and
    // the request is the round's own, less any pins that were dropped.
    Result result;
    std::vector<Combatant> after; // Those who were there at its start, and the subjects of its calls.
    // What each call did, apart from the rest: the referee's own edits lie between them.
    std::vector<std::pair<Combatant, Combatant>> called;
};

Outcome<RolledRound> rollRound(const Library& library, const Round& round);

// These three keep the battle's combatants in step with the round, and give it as now rolled.
Outcome<RolledRound> nextRound(const Library& library, Battle& battle, const RolledRound& last,
                               const Result& conditions, Key seed);
// Damage and the like that the referee has entered since the round was rolled stay as they are.
Outcome<RolledRound> overruleRound(const Library& library, Battle& battle, const RolledRound& last,
                                   Request rolls);
// A hazard that is rolled on request, for these combatants. Morale needs none named.
Outcome<RolledRound> callFor(const Library& library, Battle& battle, const RolledRound& last,
                             const std::string& hazard, const std::vector<int>& ids);

} // namespace outrider
