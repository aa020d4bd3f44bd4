// Puts a row on each line, where copying has broken the lines somewhere else.
#pragma once

#include "core/importers/page.h"

namespace outrider {

Page reflowed(Page page);

} // namespace outrider
