// Fills a table's rows from the columns that were chosen for it.
#pragma once

#include "core/importers/columns.h"
#include "core/importers/sheet.h"

namespace outrider {

// With `isMatrix`, a dash is a cell that is not there. Gives the text that is left out.
QStringList addRows(FoundTable& table, const Column& ranges, const Column& result,
                    const std::vector<const Column*>& details, bool isMatrix, const Library& library);

// In a book's matrix, rows that count from 1 again are a table for the row above them.
std::vector<FoundTable> takeSubTables(FoundTable& table, const QString& column);

} // namespace outrider
