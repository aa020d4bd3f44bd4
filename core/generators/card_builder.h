// Makes the referee's card, the roster and what the party saw, from a recipe's card plans.
#pragma once

#include "core/generators/evaluator.h"

namespace outrider {

// Fills in the result's cards, reveals and offers, which must be blank.
void buildCards(Evaluator& evaluator, const Subject& subject, Node& root, Result& result);

// The line for a group that the stat line recipe made. Its path is left empty.
RosterLine rosterLine(Evaluator& evaluator, Node& group);

} // namespace outrider
