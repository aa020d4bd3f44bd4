#include "core/importers/cells.h"

#include "core/dice/dice_odds.h"
#include "core/support/text.h"

namespace outrider {

namespace {

QString plain(const QString& text) {
    return qs(plainSigns(text.toStdString()));
}

QRegularExpressionMatch diceMatch(const QString& heading) {
    return PATTERN(
               R"((?<![\w.-])(?:\d*[dw](?:\d+|%|f)(?:k[hl]\d+)?)(?: ?[-+*] ?(?:\d*[dw]\d+|\d+)(?![\w-]))*(?![\w%]))")
        .match(heading);
}

} // namespace

std::optional<Range> spanOf(const QString& cell) {
    constexpr qsizetype longest = 60;
    if (cell.isEmpty() || cell.size() > longest ||
        (cell[0].isLetter() && !cell.startsWith(u"up to", Qt::CaseInsensitive)))
        return {};
    // Most lines that start with a number can be told from a range by their first letter, which is much
    // quicker.
    if (const auto* letter = std::ranges::find_if(cell, [](QChar c) { return c.isLetter(); });
        cell.end() - letter > 3 && !QStringView(u"aotu").contains(*letter, Qt::CaseInsensitive))
        return {};
    const auto ranges = parseRanges(tidyRange(cell).toStdString());
    if (!ranges)
        return {};
    Range span{ranges->front().from, ranges->back().to, ranges->front().zerosFrom, ranges->back().zerosTo};
    span.from = span.from == openBelow ? span.to : span.from;
    span.to = span.to == openAbove ? span.from : span.to;
    if (span.zerosTo > 0 && span.from > 0)
        span.to = span.from < 10 && span.zerosTo == 1 ? 10 : span.from < 100 ? 100 : 1000;
    constexpr Number furthest = 1'000'000'000'000;
    return std::abs(span.from) < furthest && std::abs(span.to) < furthest ? std::optional(span)
                                                                          : std::nullopt;
}

QString tidyRange(const QString& cell) {
    if (cell.size() > 1 && cell.endsWith(u'-') && cell[cell.size() - 2].isDigit())
        return cell.chopped(1) + QStringLiteral(" or less");
    if (std::ranges::all_of(cell, [](QChar c) { return (c >= u'0' && c <= u'9') || c == u'-'; }))
        return cell;
    if (const auto beyond = PATTERN(R"(^([<>])\s*(-?\d{1,9})$)").match(cell); beyond.hasMatch())
        return beyond.captured(1) == u"<" ? QStringLiteral("%1 or less").arg(beyond.captured(2).toInt() - 1)
                                          : QStringLiteral("%1+").arg(beyond.captured(2).toInt() + 1);
    return plain(cell)
        .trimmed()
        .remove(PATTERN(R"([*†‡¹²³]+$|(?<=-\d\d)[a-e]$|^\[|\]$)")) // Footnotes' marks, and brackets.
        .replace(PATTERN(R"(^(\d+)(?:/| or )(\d+)$)"), QStringLiteral("\\1,\\2"))
        .remove(PATTERN(R"((?<=\d)\.0+$|[.):]$|(?<=\d)%$)"))
        .replace(PATTERN(R"((?<=\d)\s*(?:->|→|-|to|\.\.)\s*(?=-?\d))"), QStringLiteral("-"))
        .replace(PATTERN(R"(^≤\s*(-?\d+)$)"), QStringLiteral("\\1 or less"))
        .replace(PATTERN(R"(^≥\s*(-?\d+)$)"), QStringLiteral("\\1+"));
}

bool isBlank(const QString& cell) {
    return cell.size() <= 3 && std::ranges::all_of(cell, [](QChar c) {
               return c.category() == QChar::Punctuation_Dash || c == u'−';
           });
}

bool isBullet(const QString& line) {
    return PATTERN(R"(^\s*[-*+•·]\s)").match(line).hasMatch();
}

QString withoutBullet(const QString& line) {
    return (isBullet(line) ? line.trimmed().mid(2) : line).trimmed();
}

bool isRangeOrDash(const QString& word) {
    return !word.isEmpty() && (isBlank(word) || (spanOf(word) && !word.endsWith(u'.')));
}

double tilingOf(std::vector<Range> ranges, bool inOrder) {
    if (ranges.size() < 2)
        return ranges.empty() ? 0 : 1;
    const auto isLoneZero = [](const Range& range) { return range.from == 0 && range.to == 0; };
    const Number highest = std::ranges::max(ranges, {}, &Range::to).to;
    // After 9 or 99, a lone 0 is the die's top face.
    if (const auto zero = std::ranges::find_if(ranges, isLoneZero);
        zero != ranges.end() && zero != ranges.begin() && highest % 10 == 9)
        *zero = {highest + 1, highest + 1};
    if (!inOrder)
        std::ranges::sort(ranges, {}, &Range::from);
    double joined = 0;
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        const Number end = ranges[i - 1].to;
        const bool isNextTens =
            end % 10 == 6 && end > 10 && end < 60 && ranges[i].from == end + 5; // On a d66.
        joined += ranges[i].from == end + 1 || isNextTens ? 1 : 0;
    }
    return joined / static_cast<double>(ranges.size() - 1);
}

bool follows(const Range& before, const Range& next) {
    return tilingOf({before, next}, true) == 1;
}

QString diceIn(const QString& heading) {
    QString dice = diceMatch(plain(heading)).captured().toLower().remove(u' ').replace(u'w', u'd');
    dice.replace(PATTERN(R"(d(%|00)(?!\d))"), QStringLiteral("d100"))
        .remove(PATTERN(R"((?<!\d)1(?=d(?!66\b)))"));
    if (dice.isEmpty() || dice == u"df")
        return {};
    return facesOf(dice) ? dice.replace(u'f', u'F') : QString();
}

QString withoutDice(const QString& heading) {
    QString words = heading;
    if (const auto dice = diceMatch(heading); dice.hasMatch() && !heading.contains(u'{'))
        words.remove(dice.capturedStart(), dice.capturedLength());
    return words.replace(PATTERN("^<([^<>]+)>$"), QStringLiteral("\\1"))
        .remove(PATTERN(R"(\{\d*d\d+\}$|^dice:|\(\s*(roll)?\s*\)|\[\s*\])"))
        .remove(PATTERN(R"(^([\s:.|\p{Pd}]|#(?=\w))+|[\s:|\p{Pd}]+$)"))
        .simplified();
}

bool isRollHeading(const QString& cell) {
    const QString words = withoutDice(QString(cell).remove(u'{').remove(u'}'));
    if (PATTERN(
            R"(^(#|(die|dice)( rolls?| results?)?|rolls?( results?)?|range|d|wurf|würfel|jet|dés?|tirada|dado)$)")
            .match(words)
            .hasMatch())
        return true;
    constexpr qsizetype fewLetters = 10;
    return words.size() <= fewLetters && !diceIn(cell).isEmpty();
}

std::optional<DiceFaces> facesOf(const QString& dice) {
    const auto parsed = Expression::parseDice(dice.toStdString());
    if (!parsed || !parsed->hasDice())
        return {};
    try {
        Budget budget(1e7);
        const Distribution odds = distributionOf(*parsed, budget);
        return DiceFaces{odds.least(), odds.most(), std::ssize(odds.chances())};
    } catch (const OverBudget&) {
        return {};
    } catch (const Refusal&) {
        return {};
    }
}

QString evenDie(Number sides) {
    return sides == 66 ? QStringLiteral("1-66")
                       : QString(u'd' + QString::number(sides)); // "d66" would name other dice.
}

bool isGenericHeading(const QString& heading) {
    return PATTERN(
               R"(^(results?|outcomes?|names?|text|entry|items?|value|encounters?|description|effects?|table name|ergebnis|résultat)$)")
        .match(heading)
        .hasMatch();
}

QString inlineDice(const QString& formula) {
    const QString dice = formula.trimmed().remove(QStringLiteral("floor"));
    // Elsewhere an x explodes dice, and 2-8 is a sum.
    const auto parsed = dice.contains(u'x') || !dice.contains(u'd', Qt::CaseInsensitive)
                            ? failure({}, {})
                            : Expression::parseDice(dice.toStdString());
    return parsed ? QString(u'{' + dice + u'}') : formula.trimmed();
}

QString withInlineRolls(QString text) {
    if (!text.contains(u"[["))
        return text;
    QString out;
    qsizetype done = 0;
    for (const auto& match :
         PATTERN(R"(\[\[(/\w+ )?([^\[\]]{1,200})\]\](\{\{[^{}]{0,200}\}\})?)").globalMatch(text)) {
        const QString inner = match.captured(2);
        const QString dice = inlineDice(inner.section(u'#', 0, 0));
        out += text.mid(done, match.capturedStart() - done) +
               (dice.startsWith(u'{') || match.hasCaptured(1) ? dice : match.captured());
        done = match.capturedEnd();
    }
    return out + text.mid(done);
}

} // namespace outrider
