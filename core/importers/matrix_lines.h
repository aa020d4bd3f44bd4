// Reads a terrain matrix that has lost its cells, as one copied from a PDF has: a name and then its ranges.
#pragma once

#include "core/importers/page.h"

namespace outrider {

// If such lines start at `line`, gives them and moves `line` past them. The header is taken from `above`.
std::optional<Grid> takeMatrix(const Page& page, std::size_t& line, QStringList& above);

// A header with only spaces between its words, as this many cells. Empty if it cannot be.
QStringList headerCells(const QString& line, qsizetype columns);

} // namespace outrider
