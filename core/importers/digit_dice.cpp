#include "core/importers/digit_dice.h"

namespace outrider {

namespace {

using Throw = std::vector<Range>; // What each die shows for a row.

// A first die is often written once, for all of the rows that it leads to.
std::vector<Throw> throwsInTwoColumns(const std::vector<Column>& columns) {
    // Under "Level", the same figures would be a table for each level.
    const QString& heading = columns[0].heading;
    if (columns.size() < 3 || !(heading.isEmpty() || isRollHeading(heading) ||
                                PATTERN(R"(\b(first|1st|tens|die|roll)\b)").match(heading).hasMatch()))
        return {};
    std::vector<Throw> throws;
    std::optional<Range> first;
    for (qsizetype row = 0; row < columns[0].cells.size(); ++row) {
        first = columns[0].cells[row].isEmpty() ? first : spanOf(columns[0].cells[row]);
        const auto second = spanOf(columns[1].cells[row]);
        if (!first || !second)
            return {};
        throws.push_back({*first, *second});
    }
    return throws;
}

std::vector<Throw> throwsInOneColumn(const Column& column) {
    std::vector<Throw> throws;
    for (const QString& cell : column.cells) {
        if (!PATTERN(R"(^[1-9]([\s.,/:\p{Pd}]*[1-9]){1,2}\.?$)").match(cell).hasMatch())
            return {};
        Throw& dice = throws.emplace_back();
        for (const QChar digit : cell)
            if (digit.isDigit())
                dice.push_back({digit.digitValue(), digit.digitValue()});
    }
    return throws;
}

// Each die's sides, if the rows count through every throw in order, as an odometer does. Otherwise none.
std::vector<Number> sidesCountedThrough(const std::vector<Throw>& throws) {
    constexpr Number mostSides = 20;
    std::vector<Number> sides;
    for (const Range& last : throws.empty() ? Throw() : throws.back())
        sides.push_back(last.to);
    if (std::ranges::any_of(sides, [](Number n) { return n < 2 || n > mostSides; }))
        return {};
    Throw before;
    for (const Throw& next : throws) {
        // The die that moves on is the last that has faces left. Those before it stay, and those after it
        // restart.
        std::ptrdiff_t moves = std::ssize(before) - 1;
        while (moves > 0 && before[moves].to == sides[moves])
            --moves;
        if (next.size() != sides.size())
            return {};
        for (std::ptrdiff_t die = 0; die < std::ssize(next); ++die)
            if (next[die].to < next[die].from ||
                (die < moves ? next[die].from != before[die].from || next[die].to != before[die].to
                             : next[die].from != (die == moves ? before[die].to + 1 : 1)))
                return {};
        before = next;
    }
    // Two rows could as well be a lowest face and a highest.
    return throws.size() >= 4 && throws.front()[0].to < sides[0] && throws.front().back().to < sides.back()
               ? sides
               : std::vector<Number>();
}

Column rollColumnOf(const std::vector<Throw>& throws, const std::vector<Number>& sides) {
    const Number base = sides.back() < 10 ? 10 : 100;
    Column column;
    QStringList terms;
    for (Number place = 1, die = std::ssize(sides) - 1; die >= 0; --die, place *= base)
        terms.prepend(u'd' + QString::number(sides[die]) +
                      (place > 1 ? QString(u'*' + QString::number(place)) : QString()));
    column.heading = sides == std::vector<Number>{6, 6} ? QStringLiteral("d66") : terms.join(u'+');
    for (const Throw& dice : throws) {
        QStringList ranges;
        for (Number lead = dice[0].from; lead <= dice[0].to; ++lead) {
            const Number high = (dice.size() > 2 ? lead * base + dice[1].from : lead) * base;
            ranges << QString::fromStdString(Range{high + dice.back().from, high + dice.back().to}.text());
        }
        column.cells << ranges.join(u',');
    }
    return column;
}

} // namespace

void joinDigits(std::vector<Column>& columns) {
    for (const std::ptrdiff_t width : {2, 1}) {
        const auto throws = width == 2 ? throwsInTwoColumns(columns) : throwsInOneColumn(columns[0]);
        if (const auto sides = sidesCountedThrough(throws); !sides.empty()) {
            columns.erase(columns.begin() + 1, columns.begin() + width);
            columns[0] = rollColumnOf(throws, sides);
            return;
        }
    }
}

} // namespace outrider
