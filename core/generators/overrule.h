// The referee's last word. Each function gives the request that makes one change to a result;
// generate() then moves what depends on that, and nothing else.
#pragma once

#include "core/generators/result.h"

namespace outrider {

// Everything under the path is rolled afresh, but for what is locked.
Request rerolled(const Result& result, const std::string& path);

// A locked field stays as it is when anything around it is re-rolled.
Request withLock(const Result& result, const std::string& path, bool locked);

Request withPick(const Result& result, const std::string& path, std::string value);
Request withRealDice(const Result& result, const std::string& path, std::string typed);

// Back to what the program rolled, with no pick, real dice or lock.
Request withoutPin(const Result& result, const std::string& path);

// The field's row can no longer come up anywhere in this result.
Request withRowStruck(const Result& result, const std::string& path);

// Takes up one of the result's offers, with values for the inputs that it asks about.
Request withOffer(const Result& result, const Offer& offer, const Inputs& answers);

// The pin on a field, or on the field that it only repeats. Null if there is none.
const Pin* pinOn(const Result& result, const std::string& path);

// The field that has the dice: the one at `path`, or the one that it only repeats.
std::string rollingPath(const Result& result, const std::string& path);

// False for a field that is only worked out from others, and has nothing of its own to roll.
bool canReroll(const Result& result, const std::string& path);

// The request and path whose odds are those of a field. Under a row, those are the odds of the field's own
// table or dice.
std::pair<Request, std::string> oddsQuestion(const Result& result, const std::string& path);

// False within a stand-in, which is overruled on its own card.
bool canOverrule(const Result& result, const std::string& path);

} // namespace outrider
