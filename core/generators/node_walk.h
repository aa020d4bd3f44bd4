// Visits the children of a node that have been worked out, with the names that they have in paths.
#pragma once

#include "core/generators/evaluator.h"

namespace outrider {

struct Child {
    Node& node;
    std::string name;
    const Field* field = nullptr; // For a group's child.
};

// Inputs are left out. So are the children of a node that only repeats another.
std::vector<Child> childrenOf(Node& node);

// Works out every field under `node` that is not hidden, and all that their text rolls.
void complete(Evaluator& evaluator, Node& node);

} // namespace outrider
