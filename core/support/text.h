// Small operations on the UTF-8 strings that core keeps its content in.
#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outrider {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// For messages: in quotation marks, and cut short if it is long.
QString inQuotes(std::string_view text);

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
void capitalise(std::string& text);
QString capitalised(const QString& text);
// So that a template reads it as plain text.
QString bracesDoubled(QString text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// "A, B and C", in the interface's language.
QString listText(QStringList items);

// The form in which ids and names are compared: no letter case, one apostrophe, hyphens for spaces.
std::string folded(std::string_view text);

// Turns every dash, minus sign, times sign and odd space into its ASCII twin.
std::string plainSigns(std::string_view text);

// "men_at_arms" gives "Men at arms".
std::string labelFor(std::string_view name);

// Decimal, with an optional sign and thousands commas.
std::optional<std::int64_t> toNumber(std::string_view text);
std::optional<bool> toFlag(std::string_view text);

// With thousands commas.
void appendNumber(std::string& text, std::int64_t number);
std::string numberText(std::int64_t number);

// A chance from 0 to 1 as "12.5%" or "0.463%".
std::string percentText(double chance);

// The candidate that `word` is probably a slip for, or nothing.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);

// A remedy for an unknown word: "did you mean …?", or else the choices if they are few, or else `otherwise`.
QString suggestion(std::string_view word, const std::vector<std::string>& candidates,
                   const QString& otherwise);

} // namespace outrider
