#include "core/support/text.h"

#include "core/support/problem.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

namespace outrider {
namespace {

bool isAscii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

// Edits between two words, where swapping neighbours counts as one.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> now(b.size() + 1);
    std::iota(now.begin(), now.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(now);
        now[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            now[j] = std::min({old[j] + 1, now[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                now[j] = std::min(now[j], older[j - 2] + 1);
        }
    }
    return now[b.size()];
}

} // namespace

QString inQuotes(std::string_view text) {
    constexpr qsizetype longest = 60;
    const QString start = qs(text.substr(0, 4 * longest + 4));
    return u'"' + (start.size() > longest ? start.left(longest) + u'…' : start) + u'"';
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowered(std::string_view text) {
    if (!isAscii(text))
        return qs(text).toLower().toStdString();
    std::string result(text);
    for (char& c : result)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

QString listText(QStringList items) {
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : Core::tr("%1 and %2").arg(items.join(QStringLiteral(", ")), last);
}

QString bracesDoubled(QString text) {
    return text.replace(u'{', QStringLiteral("{{")).replace(u'}', QStringLiteral("}}"));
}

QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

void capitalise(std::string& text) {
    if (text.empty())
        return;
    if (text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    } else if (!isAscii({text.data(), 1})) {
        QString wide = qs(text);
        wide[0] = wide[0].toUpper();
        text = wide.toStdString();
    }
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::string folded(std::string_view text) {
    std::string result = isAscii(text) ? lowered(trimmed(text))
                                       : plainSigns(qs(text)
                                                        .trimmed()
                                                        .normalized(QString::NormalizationForm_C)
                                                        .toCaseFolded()
                                                        .replace(u'’', u'\'')
                                                        .toStdString());
    std::replace(result.begin(), result.end(), ' ', '-');
    return result;
}

std::string plainSigns(std::string_view text) {
    if (isAscii(text))
        return std::string(text);
    QString wide = qs(text);
    for (QChar& c : wide) {
        if (c.category() == QChar::Punctuation_Dash || c == u'−')
            c = u'-';
        else if (c == u'×')
            c = u'*';
        else if (c.isSpace())
            c = u' ';
    }
    return wide.toStdString();
}

std::string labelFor(std::string_view name) {
    std::string label(name);
    std::replace(label.begin(), label.end(), '_', ' ');
    capitalise(label);
    return label;
}

std::optional<std::int64_t> toNumber(std::string_view text) {
    const std::string plain = plainSigns(text);
    const auto groups = split(trimmed(plain), ',');
    std::string digits(groups[0]);
    if (digits.starts_with('+') && digits.size() > 1 && isDigit(digits[1]))
        digits.erase(0, 1);
    for (std::size_t i = 1; i < groups.size(); ++i) {
        if (groups[i].size() != 3 || groups[0].empty())
            return {};
        digits += groups[i];
    }
    std::int64_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, number);
    if (read.ec != std::errc() || read.ptr != end || number == INT64_MIN)
        return {};
    return number;
}

std::optional<bool> toFlag(std::string_view text) {
    if (text.size() > 5)
        return {};
    const std::string word = lowered(text);
    if (word == "true" || word == "yes")
        return true;
    if (word == "false" || word == "no")
        return false;
    return {};
}

void appendNumber(std::string& text, std::int64_t number) {
    std::array<char, 24> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr;
    for (const char* c = buffer.data(); c != end; ++c) {
        text += *c;
        if (isDigit(*c) && end - c > 1 && (end - c) % 3 == 1)
            text += ',';
    }
}

std::string numberText(std::int64_t number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string percentText(double chance) {
    if (chance > 0 && chance < 1e-6)
        return "<0.0001%";
    if (chance > 0.9995 && chance < 1 - 1e-12)
        return ">99.9%";
    return QString::number(chance * 100, 'g', 3).toStdString() + "%";
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestWord = 80;
    if (word.size() > longestWord)
        return {};
    const std::string wanted = folded(word);
    std::size_t best = wanted.size() < 4 ? 1 : wanted.size() < 8 ? 2 : 3;
    std::optional<std::string> found;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= wanted.size() + best || wanted.size() >= candidate.size() + best)
            continue;
        if (const auto distance = editDistance(wanted, folded(candidate)); distance < best) {
            best = distance;
            found = candidate;
        }
    }
    return found;
}

QString suggestion(std::string_view word, const std::vector<std::string>& candidates,
                   const QString& otherwise) {
    constexpr std::size_t mostListed = 25;
    if (const auto near = nearest(word, candidates))
        return Core::tr("did you mean %1?").arg(inQuotes(*near));
    if (candidates.empty() || candidates.size() > mostListed)
        return otherwise;
    return Core::tr("use one of: %1").arg(qs(joined(candidates, ", ")));
}

} // namespace outrider
