#include "core/travel/hex.h"

#include "core/support/problem.h"
#include "core/support/text.h"

#include <array>
#include <cmath>
#include <cstdlib>

namespace outrider {

namespace {

int wrapped(int direction) {
    return (direction % directions + directions) % directions;
}

bool isLow(int column) {
    return column % 2 == 0;
}

double squaredGap(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

constexpr std::array names = {
    QT_TRANSLATE_NOOP("Core", "north"),      QT_TRANSLATE_NOOP("Core", "north-east"),
    QT_TRANSLATE_NOOP("Core", "south-east"), QT_TRANSLATE_NOOP("Core", "south"),
    QT_TRANSLATE_NOOP("Core", "south-west"), QT_TRANSLATE_NOOP("Core", "north-west")};

} // namespace

Hex Hex::neighbour(int direction) const {
    const int up = isLow(column) ? row : row - 1;
    const std::array<Hex, directions> around{{{column, row - 1},
                                              {column + 1, up},
                                              {column + 1, up + 1},
                                              {column, row + 1},
                                              {column - 1, up + 1},
                                              {column - 1, up}}};
    return around[wrapped(direction)];
}

Point Hex::centre() const {
    return {column * columnSpacing, (row + (isLow(column) ? 0.5 : 0)) * rowSpacing};
}

int Hex::distanceTo(Hex other) const {
    const int across = std::abs(column - other.column);
    const auto halfRows =
        static_cast<int>(std::lround(std::abs(centre().y - other.centre().y) / rowSpacing * 2));
    return across + std::max(0, (halfRows - across) / 2);
}

int Hex::directionTo(Hex other) const {
    constexpr double tie = 1e-6; // So that rounding never decides between two equal ways.
    int best = 0;
    for (int direction = 1; direction < directions; ++direction)
        if (squaredGap(neighbour(direction).centre(), other.centre()) + tie <
            squaredGap(neighbour(best).centre(), other.centre()))
            best = direction;
    return best;
}

std::string Hex::number() const {
    if (column < 0 || column > 99 || row < 0 || row > 99)
        return std::to_string(column) + "," + std::to_string(row);
    return std::to_string(10'000 + column * 100 + row).substr(1);
}

Hex Hex::at(Point point) {
    const auto inColumn = [&](int column) {
        return Hex{column, static_cast<int>(std::lround(point.y / rowSpacing - (isLow(column) ? 0.5 : 0)))};
    };
    const auto left = static_cast<int>(std::floor(point.x / columnSpacing));
    const Hex a = inColumn(left);
    const Hex b = inColumn(left + 1);
    return squaredGap(a.centre(), point) <= squaredGap(b.centre(), point) ? a : b;
}

std::optional<Hex> Hex::fromNumber(std::string_view number) {
    constexpr std::int64_t furthest = 1'000'000;
    const std::size_t comma = number.find(',');
    const bool isPadded = comma == std::string_view::npos;
    if (isPadded && (number.size() != 4 || !std::ranges::all_of(number, isDigit)))
        return {};
    const auto column = toNumber(number.substr(0, isPadded ? 2 : comma));
    const auto row = toNumber(number.substr(isPadded ? 2 : comma + 1));
    if (!column || !row || std::abs(*column) > furthest || std::abs(*row) > furthest)
        return {};
    return Hex{static_cast<int>(*column), static_cast<int>(*row)};
}

QString directionName(int direction) {
    return Core::tr(names[wrapped(direction)]);
}

std::optional<int> directionFrom(std::string_view name) {
    constexpr std::array<std::string_view, directions> initials = {"n", "ne", "se", "s", "sw", "nw"};
    const auto plain = [](std::string_view text) {
        std::string letters = folded(text);
        std::erase(letters, '-');
        return letters;
    };
    for (int direction = 0; direction < directions; ++direction)
        if (plain(name) == plain(names[direction]) || plain(name) == initials[direction])
            return direction;
    return {};
}

} // namespace outrider
