#include "core/library/table.h"

#include "core/support/text.h"

#include <algorithm>
#include <unordered_set>

namespace outrider {

Kind Cell::kind() const {
    constexpr std::array kinds = {Kind::Number, Kind::Flag, Kind::Number, Kind::Text, Kind::Row};
    return kinds[value.index()];
}

const Cell* Row::cell(std::string_view column) const {
    const auto found = std::ranges::find(cells, column, &Cell::name);
    return found != cells.end() ? &*found : like != nullptr ? like->cell(column) : nullptr;
}

std::string Row::textAt(std::string_view column) const {
    const auto* found = cell(column) != nullptr ? std::get_if<Template>(&cell(column)->value) : nullptr;
    return found != nullptr ? found->tail : std::string();
}

bool Row::flagAt(std::string_view column) const {
    const auto* found = cell(column) != nullptr ? std::get_if<bool>(&cell(column)->value) : nullptr;
    return found != nullptr && *found;
}

std::optional<Number> Row::numberAt(std::string_view column) const {
    const auto* found = cell(column) != nullptr ? std::get_if<Number>(&cell(column)->value) : nullptr;
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

const Row& Table::rowAt(Number number) const {
    const auto face = static_cast<std::size_t>(number);
    std::size_t index = rowPerFace                ? face - 1
                        : face < rowByFace.size() ? static_cast<std::size_t>(rowByFace[face])
                                                  : rows.size();
    if (index >= rows.size()) {
        const auto span =
            std::ranges::lower_bound(spans, number, {}, [](const Span& s) { return s.range.to; });
        if (span == spans.end() || span->range.from > number)
            refuse(Core::tr("table %1 has no row for %2").arg(inQuotes(id), QString::number(number)),
                   Core::tr("add a row for it, or widen a neighbour's range"), place);
        if (span->row == Span::overlap)
            refuse(
                Core::tr("table %1 has more than one row for %2").arg(inQuotes(id), QString::number(number)),
                Core::tr("narrow one of the ranges"), place);
        index = static_cast<std::size_t>(span->row);
    }
    if (rows[index].fault != nullptr)
        throw Refusal{*rows[index].fault};
    return rows[index];
}

std::string Table::rangeOf(const Row& row) const {
    if (rowPerFace)
        return std::to_string(&row - rows.data() + 1);
    std::vector<std::string> ranges;
    for (const Span& span : spans)
        if (span.row == &row - rows.data())
            ranges.push_back(span.range.text());
    return joined(ranges, ", ");
}

double Table::chanceOf(const Row& row) const {
    if (rowPerFace)
        return odds->between(&row - rows.data() + 1, &row - rows.data() + 1);
    double chance = 0;
    for (const Span& span : spans)
        if (span.row == &row - rows.data())
            chance += odds->between(span.range.from, span.range.to);
    return chance;
}

std::vector<Range> Table::gaps() const {
    std::vector<Range> gaps;
    bool inGap = false;
    auto span = spans.begin();
    for (const Chance& face : odds->chances()) {
        while (span != spans.end() && span->range.to < face.value)
            ++span;
        const bool wasInGap = std::exchange(inGap, span == spans.end() || span->range.from > face.value);
        if (inGap && wasInGap)
            gaps.back().to = face.value;
        else if (inGap)
            gaps.push_back({face.value, face.value});
    }
    return gaps;
}

std::vector<std::vector<Range>> Table::rangesByRow() const {
    std::vector<std::vector<Range>> ranges(rows.size());
    for (const Span& span : written.empty() ? spans : written)
        ranges[static_cast<std::size_t>(span.row)].push_back({span.range.from, span.range.to});
    return ranges;
}

std::vector<const Table*> Table::withSubTables() const {
    std::vector<const Table*> tables{this};
    std::unordered_set<const Table*> seen{this};
    for (std::size_t i = 0; i < tables.size(); ++i)
        for (const Row& row : tables[i]->rows)
            if (row.leadsTo != nullptr && seen.insert(row.leadsTo).second)
                tables.push_back(row.leadsTo);
    return tables;
}

std::optional<std::pair<Expression, std::string_view>> splitCount(std::string_view text) {
    const bool startsWithDie = text.size() > 1 &&
                               std::string_view("dDwW").find(text[0]) != std::string_view::npos &&
                               (isDigit(text[1]) || text[1] == '%');
    if (text.empty() || !(isDigit(text[0]) || text[0] == '(' || startsWithDie))
        return {};

    // The count ends at a space, before the first real word. The longest reading wins: "1d6 x 10 gp".
    constexpr std::size_t mostWords = 9;
    constexpr std::string_view noBreakSpace = "\u00a0";
    std::vector<std::pair<std::size_t, std::size_t>> gaps;
    for (std::size_t i = 1; i + 1 < text.size() && gaps.size() < mostWords; ++i) {
        const std::size_t width = text[i] == ' ' ? 1 : text.substr(i).starts_with(noBreakSpace) ? 2 : 0;
        if (width == 0 || i + width >= text.size())
            continue;
        gaps.emplace_back(i, i + width);
        if (const auto word = text.substr(i + width, 3);
            word.size() == 3 && std::ranges::all_of(word, isLetter))
            break;
    }
    for (auto gap = gaps.rbegin(); gap != gaps.rend(); ++gap) {
        const std::string_view start = trimmed(text.substr(0, gap->first));
        auto dice = Expression::parseDice(start);
        // Arithmetic with no dice in it is text: "2 x 4 planks", "1/2 loaf".
        if (dice && (dice->hasDice() || toNumber(start)))
            return std::pair(std::move(*dice), trimmed(text.substr(gap->second)));
        if (dice)
            break;
    }
    return {};
}

} // namespace outrider
