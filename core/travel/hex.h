// The grid: flat-topped hexes in columns, of which the even ones lie half a hex lower, as on printed maps.
#pragma once

#include <QString>

#include <compare>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>

namespace outrider {

// In units of a hex's side, with y running south.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

constexpr double columnSpacing = 1.5;
constexpr double rowSpacing = std::numbers::sqrt3;

// A direction counts sides clockwise from north. Any whole number is one.
constexpr int directions = 6;

struct Hex {
    int column = 0;
    int row = 0;

    [[nodiscard]] Hex neighbour(int direction) const;
    [[nodiscard]] Point centre() const;
    [[nodiscard]] int distanceTo(Hex other) const;
    // The side to leave by, to keep nearest to a straight line.
    [[nodiscard]] int directionTo(Hex other) const;
    // "0304" is column 3, row 4. Beyond 00 to 99 it is "103,-4".
    [[nodiscard]] std::string number() const;

    static Hex at(Point point);
    static std::optional<Hex> fromNumber(std::string_view number);

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the generated "!= 0" for a pointer.
    auto operator<=>(const Hex&) const = default;
};

template <class Form>
void describe(Form& form, Hex& hex) {
    form("c", hex.column);
    form("r", hex.row);
}

// "north-east", in the referee's language.
QString directionName(int direction);
// Takes "north-east", "Northeast" or "ne".
std::optional<int> directionFrom(std::string_view name);

} // namespace outrider
