#include "core/dice/ranges.h"

#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

struct End {
    Number value = 0;
    int zeros = 0;
};

bool take(std::string_view& text, std::initializer_list<std::string_view> words) {
    text = trimmed(text);
    for (const std::string_view word : words) {
        if (text.starts_with(word)) {
            text = trimmed(text.substr(word.size()));
            return true;
        }
    }
    return false;
}

std::optional<End> takeEnd(std::string_view& text) {
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789,", sign));
    const auto value = toNumber(digits);
    if (!value || *value <= openBelow || *value == openAbove)
        return {};
    text.remove_prefix(digits.size());
    return End{*value, *value == 0 ? static_cast<int>(digits.size()) : 0};
}

std::optional<Range> readRange(std::string_view text) {
    const bool upTo = take(text, {"up to", "<="});
    const bool atLeast = !upTo && take(text, {">="});
    const auto first = takeEnd(text);
    if (!first)
        return {};
    Range range{first->value, first->value, first->zeros, first->zeros};
    if (upTo || take(text, {"or less", "or lower", "or under", "or below", "or fewer"})) {
        range = {openBelow, first->value};
    } else if (atLeast || take(text, {"+", "or more", "or higher", "or over", "or above", "and up"})) {
        range = {first->value, openAbove, first->zeros};
    } else if (take(text, {"->", "-", "to", ".."})) {
        const auto last = takeEnd(text);
        if (!last)
            return {};
        range.to = last->value;
        range.zerosTo = last->zeros;
    }
    take(text, {".", ")"});
    return text.empty() ? std::optional(range) : std::nullopt;
}

// In "1,000" the comma marks thousands; in "1,3" and "98,99,100" it parts faces.
std::vector<std::string_view> listedParts(std::string_view text) {
    std::vector<std::string_view> parts;
    for (const std::string_view part : split(text, ',')) {
        const bool isThousands = !parts.empty() && part.starts_with('0') &&
                                 std::min(part.find_first_not_of("0123456789"), part.size()) == 3 &&
                                 !trimmed(parts.back()).starts_with('0');
        if (isThousands)
            parts.back() = {parts.back().data(), parts.back().size() + 1 + part.size()};
        else
            parts.push_back(part);
    }
    return parts;
}

} // namespace

std::string Range::text() const {
    if (from == openBelow)
        return std::to_string(to) + " or less";
    if (to == openAbove)
        return std::to_string(from) + "+";
    return from == to ? std::to_string(from) : std::to_string(from) + "-" + std::to_string(to);
}

Outcome<std::vector<Range>> parseRanges(std::string_view text) {
    const std::string plain = lowered(plainSigns(text));
    std::vector<Range> ranges;
    for (const std::string_view part : listedParts(plain)) {
        const auto range = readRange(part);
        if (!range)
            return failure(Core::tr("%1 is not a range").arg(inQuotes(text)),
                           Core::tr("write it as 7, 1-4, 96-00, 15+, 2 or less, or 1,3,5"));
        ranges.push_back(*range);
    }
    return ranges;
}

std::optional<Range> bareRange(std::string_view text) {
    const auto first = takeEnd(text);
    if (!first || !take(text, {"-"}))
        return {};
    const auto last = takeEnd(text);
    if (!last || !text.empty() || first->value > last->value)
        return {};
    return Range{first->value, last->value};
}

Dice diceForRange(const Range& range) {
    constexpr std::array<Number, 6> commonDice = {4, 6, 8, 10, 12, 20};
    constexpr Number mostDice = 10;
    if (range.from >= 1 && range.from <= mostDice && range.to % range.from == 0 &&
        std::ranges::count(commonDice, range.to / range.from) > 0)
        return {.count = range.from, .sides = range.to / range.from};
    const auto width = static_cast<std::uint64_t>(range.to) - static_cast<std::uint64_t>(range.from);
    const auto sides = static_cast<Number>(std::min<std::uint64_t>(width, limits::sides)) + 1;
    // "d66" would name other dice.
    const bool isDie = range.from == 1 && sides != 66;
    return {.sides = sides, .faces = isDie ? Faces::Numbered : Faces::Even, .lowest = range.from};
}

} // namespace outrider
