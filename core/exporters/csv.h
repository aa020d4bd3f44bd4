// CSV that Excel and LibreOffice open as the text it is.
#pragma once

#include <string>
#include <vector>

namespace outrider {

// Excel reads a file as UTF-8 only if it starts with this.
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

// A cell that a spreadsheet would take for a formula or a date gets a leading apostrophe.
void writeCsvRow(std::string& out, const std::vector<std::string>& cells);

// Whether writeCsvRow() guards this cell, so that a reader can take the apostrophe off again.
bool needsCsvGuard(std::string_view cell);

} // namespace outrider
