// Copies the evaluator's working tree into a result: each field with its dice, its row, its chance and its
// rule.
#pragma once

#include "core/generators/evaluator.h"

namespace outrider {

// Fills in the result's inputs, fields and headcount. The cards must be built first, since they can roll.
void recordFields(Evaluator& evaluator, Node& root, Result& result);

std::vector<ResultField> recordInputs(Evaluator& evaluator, Node& root);

} // namespace outrider
