#include "core/support/english.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace outrider::english {
namespace {

struct Ending {
    std::string_view one;
    std::string_view many;
};

// Tried in order, so the particular endings stand before the general ones.
constexpr auto endings = std::to_array<Ending>({
    {"human", "humans"},
    {"shaman", "shamans"},
    {"man", "men"},
    {"mouse", "mice"},
    {"louse", "lice"},
    {"goose", "geese"},
    {"foot", "feet"},
    {"tooth", "teeth"},
    {"child", "children"},
    {"person", "people"},
    {"fungus", "fungi"},
    {"thief", "thieves"},
    {"knife", "knives"},
    {"wife", "wives"},
    {"leaf", "leaves"},
    {"loaf", "loaves"},
    {"arf", "arves"},
    {"lf", "lves"},
    {"zombie", "zombies"},
    {"ixie", "ixies"},
    {"pie", "pies"},
    {"kie", "kies"},
    {"brownie", "brownies"},
    {"genie", "genies"},
    {"faerie", "faeries"},
    {"hero", "heroes"},
    {"axe", "axes"},
    {"ss", "sses"},
    {"sh", "shes"},
    {"ch", "ches"},
    {"x", "xes"},
    {"ay", "ays"},
    {"ey", "eys"},
    {"oy", "oys"},
    {"y", "ies"},
    {"pus", "puses"},
    {"rus", "ruses"},
    {"", "s"},
});

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// The head noun is the last word before a comma, a bracket, a preposition or a participle.
std::size_t endOfHead(std::string_view noun) {
    const std::string_view phrase = noun.substr(0, noun.find_first_of(",;:(."));
    std::size_t end = 0;
    for (const std::string_view word : split(phrase, ' ')) {
        const bool followsPlural = end > 0 && phrase[end - 1] == 's';
        if (end > 0 && (isAmong(word, {"of", "in", "on", "at", "to", "with", "from", "and", "under", "by",
                                       "led", "near", "that", "who"}) ||
                        (followsPlural && (word.ends_with("ing") || word.ends_with("ed")))))
            break;
        if (!word.empty())
            end = static_cast<std::size_t>(word.data() - noun.data()) + word.size();
    }
    return std::min(end, phrase.find("-at-"));
}

std::string withEnding(std::string_view noun, std::string_view Ending::*from, std::string_view Ending::*to) {
    const std::size_t end = endOfHead(noun);
    const std::string head = lowered(noun.substr(0, end));
    for (const Ending& ending : endings) {
        if (!head.ends_with(ending.*from))
            continue;
        // The shared start stays as it was written, so that "Men" keeps its capital.
        const auto [stop, rest] = std::ranges::mismatch(ending.*from, ending.*to);
        std::string result(noun.substr(0, end - static_cast<std::size_t>((ending.*from).end() - stop)));
        return result.append(rest, (ending.*to).end()).append(noun.substr(end));
    }
    return std::string(noun);
}

} // namespace

std::string_view article(std::string_view noun) {
    const std::string start = lowered(noun.substr(0, 8));
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::any_of(starts.begin(), starts.end(), [&](auto s) { return start.starts_with(s); });
    };
    if (startsWithAny({"hour", "honest", "honour", "heir", "8", "unin", "unim", "unid"}))
        return "an";
    if (startsWithAny({"uni", "use", "usu", "ute", "eu", "ewe", "one-", "one ", "once"}))
        return "a";
    if (isDigit(start[0])) {
        const auto lead = start.substr(0, start.find_first_not_of("0123456789"));
        return lead == "11" || lead == "18" ? "an" : "a";
    }
    return startsWithAny({"a", "e", "i", "o", "u", "é"}) ? "an" : "a";
}

std::string plural(std::string_view noun) {
    return withEnding(noun, &Ending::one, &Ending::many);
}

std::string singular(std::string_view noun) {
    const std::string_view head = noun.substr(0, endOfHead(noun));
    if (head.ends_with("ss") || head.ends_with("us") || head.ends_with("is"))
        return std::string(noun);
    return withEnding(noun, &Ending::many, &Ending::one);
}

std::string roughly(std::int64_t count) {
    constexpr auto small = std::to_array<std::string_view>(
        {"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
         "twelve", "thirteen", "fourteen", "fifteen", "sixteen"});
    constexpr auto tens = std::to_array<std::string_view>(
        {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "a hundred"});
    if (count < 0)
        return numberText(count);
    if (count < std::ssize(small))
        return std::string(small[static_cast<std::size_t>(count)]);
    const std::int64_t inTens = count / 10 + (count % 10 >= 5 ? 1 : 0);
    if (inTens - 2 < std::ssize(tens))
        return "some " + std::string(tens[static_cast<std::size_t>(inTens - 2)]);
    return "some " + numberText(std::min(inTens, INT64_MAX / 10) * 10);
}

std::string list(const std::vector<std::string>& items) {
    const bool holdsCommas =
        items.size() > 2 && std::any_of(items.begin(), items.end(), [](const auto& item) {
            return item.find(", ") != std::string::npos;
        });
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0)
            text += i + 1 < items.size() ? (holdsCommas ? "; " : ", ") : (holdsCommas ? "; and " : " and ");
        text += items[i];
    }
    return text;
}

} // namespace outrider::english
