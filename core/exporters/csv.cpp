#include "core/exporters/csv.h"

#include "core/support/text.h"

#include <QRegularExpression>

namespace outrider {

bool needsCsvGuard(std::string_view cell) {
    const std::string_view text = trimmed(cell);
    if (text.empty())
        return false;
    if (text[0] == '\'')
        return needsCsvGuard(text.substr(1));
    if (const auto number = toNumber(text); number && std::to_string(*number) == text && text.size() < 12)
        return false;
    // What spreadsheets take for a date, a time, money or a truth value. They are all short.
    constexpr std::size_t longestMisread = 20;
    static const QRegularExpression misread(
        QStringLiteral(
            R"(^(?:true|false|[$£€][\d.,]+|[\d:]+ ?[ap]m|[\d -]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d ,-]*)$)"),
        QRegularExpression::CaseInsensitiveOption);
    const bool hasDigit = text.find_first_of("0123456789") != std::string_view::npos;
    if (text.size() <= longestMisread && (hasDigit || toFlag(text)) && !text.ends_with('s') &&
        misread.match(qs(text)).hasMatch())
        return true;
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
