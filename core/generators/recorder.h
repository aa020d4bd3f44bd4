// Copies the evaluator's working tree into a result: each field with its dice, its row, its chance and its
// rule.
#pragma once

#include "core/generators/evaluator.h"

namespace outrider {

// Fills in the result's inputs, fields and headcount. The cards must be built first, since they can roll.
void recordFields(Evaluator& evaluator, Node& root, Result& result,
                  std::span<const std::string> onlyInputs = {});

// For Result::values, once the fields are recorded.
QJsonObject flatValues(const Result& result);

// The value of one of the recipe's own fields, or nothing if it has no such field or that does not apply.
Scalar recordValue(Evaluator& evaluator, Node& root, std::string_view field);

std::vector<ResultField> recordInputs(Evaluator& evaluator, Node& root,
                                      std::span<const std::string> only = {});

} // namespace outrider
