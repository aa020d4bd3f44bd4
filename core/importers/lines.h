// Finds the rows among lines of text, as they come from a PDF, a web page or a forum.
#pragma once

#include "core/importers/page.h"

namespace outrider {

struct Gathered {
    std::vector<Grid> grids; // Each with the title that stood over it.
    QStringList leftOut;
};

// With `mayBeOneList`, a page that has no other table is a list, a line to a row.
Gathered gatherGrids(Page page, bool mayBeOneList);

} // namespace outrider
