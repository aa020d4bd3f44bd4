// What goes in the log when a battle ends.
#pragma once

#include "core/battle/round.h"

namespace outrider {

Result summaryOf(const Library& library, const Battle& battle, const Result& conditions,
                 const RolledRound& last);

} // namespace outrider
