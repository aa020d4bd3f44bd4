#include "core/exporters/csv.h"

#include "core/support/text.h"

namespace outrider {

bool needsCsvGuard(std::string_view cell) {
    const std::string_view text = trimmed(cell);
    if (text.empty())
        return false;
    if (text[0] == '\'')
        return needsCsvGuard(text.substr(1));
    if (const auto number = toNumber(text); number && std::to_string(*number) == text && text.size() < 12)
        return false;
    return std::string_view("=+-@").find(text[0]) != std::string_view::npos ||
           text.find_first_not_of("0123456789-/:.,%eE ") == std::string_view::npos;
}

void writeCsvRow(std::string& out, const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) {
        out += &cell == cells.data() ? "\"" : ",\"";
        if (needsCsvGuard(cell))
            out += '\'';
        for (const std::string_view part : split(cell, '"'))
            out.append(part.data() == cell.data() ? "" : "\"\"").append(part);
        out += '"';
    }
    out += "\r\n";
}

} // namespace outrider
