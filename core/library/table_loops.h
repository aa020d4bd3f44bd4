// Finds tables whose references can never end. One that names itself but can end is legal.
#pragma once

#include "core/library/table.h"

#include <deque>

namespace outrider {

// Reports each loop once, and makes it the fault of the tables on it.
void findEndlessLoops(std::deque<Table>& tables, std::deque<Problem>& problems);

} // namespace outrider
