// Tables whose dice are read one after another, as the digits of a number are.
#pragma once

#include "core/importers/columns.h"

namespace outrider {

// Makes one roll column of two, or of pairs such as "1-4", and names its dice. It does the same for d44 or
// d666.
void joinDigits(std::vector<Column>& columns);

} // namespace outrider
