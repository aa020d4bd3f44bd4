#include "core/importers/reflow.h"

#include "core/importers/cells.h"
#include "core/importers/digit_dice.h"

#include <span>

namespace outrider {

namespace {

constexpr qsizetype fewestRows = 3;

// Some viewers copy a matrix a cell to a line.
Page withCellLinesJoined(Page page) {
    const auto cellsAfter = [&](std::size_t name) {
        std::size_t count = 0;
        while (name + count + 1 < page.size() && isRangeOrDash(page[name + count + 1].text.trimmed()))
            ++count;
        return count;
    };
    Page joined;
    const auto join = [](std::span<Line> lines) {
        QStringList cells;
        for (const Line& line : lines)
            cells << line.text.trimmed();
        return Line{cells.join(u'\t')};
    };
    for (std::size_t at = 0; at < page.size();) {
        const std::size_t width =
            page[at].text.isEmpty() || isRangeOrDash(page[at].text.trimmed()) ? 0 : cellsAfter(at) + 1;
        if (width < 3 || cellsAfter(at + width) + 1 != width) {
            joined.push_back(std::move(page[at++]));
            continue;
        }
        if (joined.size() >= width &&
            std::ranges::none_of(std::span(joined).last(width), &QString::isEmpty, &Line::text)) {
            const Line header = join(std::span(joined).last(width));
            joined.resize(joined.size() - width);
            joined.push_back(header);
        }
        for (; at < page.size() && cellsAfter(at) + 1 == width; at += width)
            joined.push_back(join(std::span(page).subspan(at, width)));
    }
    return joined;
}

// The lines from `at` that `belongs` takes, after any blank ones. It moves `at` past them.
QStringList takeRun(const Page& page, std::size_t& at, bool (*belongs)(const QString&)) {
    while (at < page.size() && page[at].text.isEmpty() && !page[at].grid)
        ++at;
    QStringList run;
    while (at < page.size() && page[at].sort == Line::Sort::Text && belongs(page[at].text.trimmed()))
        run << page[at++].text.trimmed();
    return run;
}

bool isRange(const QString& text) {
    return spanOf(text).has_value();
}

// The columns after a column of `count` ranges, each led by its heading or an empty one.
std::vector<QStringList> takeColumns(const Page& page, std::size_t& at, qsizetype count, bool areHeaded) {
    std::vector<QStringList> columns;
    for (std::size_t end = at;; at = end) {
        const QStringList run =
            takeRun(page, end, [](const QString& text) { return !text.isEmpty() && !isRange(text); });
        const qsizetype height = count + (areHeaded && run.size() % (count + 1) == 0 ? 1 : 0);
        // Where the lines are not just so many, some have wrapped, and nothing says which.
        if (run.isEmpty() || run.size() % height != 0 ||
            (height == count && (run.size() > count || !columns.empty())))
            return columns;
        for (qsizetype first = 0; first < run.size(); first += height)
            columns.push_back(QStringList(count + 1 - height, QString()) + run.mid(first, height));
    }
}

// Others copy a column at a time: every range, and then every result.
Page withColumnsZipped(Page page) {
    Page zipped;
    for (std::size_t at = 0; at < page.size();) {
        std::size_t end = at;
        QStringList lines = isRange(page[at].text.trimmed()) ? takeRun(page, end, isRange) : QStringList();
        const auto isBreak = [](const QString& a, const QString& b) {
            return !follows(*spanOf(a), *spanOf(b));
        };
        const bool isHeaded =
            !lines.isEmpty() && !zipped.empty() && isRollHeading(zipped.back().text.trimmed());
        const auto columns =
            lines.size() >= fewestRows && std::ranges::adjacent_find(lines, isBreak) == lines.end()
                ? takeColumns(page, end, lines.size(), isHeaded)
                : std::vector<QStringList>();
        if (columns.empty()) {
            do
                zipped.push_back(std::move(page[at++]));
            while (at < end);
            continue;
        }
        lines.prepend(isHeaded ? zipped.back().text.trimmed() : QString());
        if (isHeaded)
            zipped.pop_back();
        for (qsizetype row = isHeaded ? 0 : 1; row < lines.size(); ++row) {
            for (const QStringList& column : columns)
                lines[row] += u'\t' + column[row];
            zipped.push_back({lines[row]});
        }
        at = end;
    }
    return zipped;
}

// "Sounds (d3): 1. Frogs 2. Reeds 3. Silence" gives its title and then its rows.
QStringList rowsWithin(const QString& text) {
    QStringList parts;
    qsizetype done = 0;
    std::optional<Range> before;
    QString mark;
    for (const auto& number :
         PATTERN(R"((?<!\S)(\d+(?:\p{Pd}\d+)?)([.):]|\s\p{Pd}|)\s+(?=(\S)))").globalMatch(text)) {
        const auto span = spanOf(number.captured(1));
        // With no mark after it, the number in "2 hours" is told from a row's by the small letter.
        if (!span || (number.capturedLength(2) == 0 && number.captured(3)[0].isLower()) ||
            !(before ? follows(*before, *span) && number.captured(2) == mark : span->from <= 2))
            continue;
        parts << text.mid(done, number.capturedStart() - done).remove(PATTERN(R"([\s,;]+$)"));
        done = number.capturedStart();
        before = span;
        mark = number.captured(2);
    }
    return parts.size() < fewestRows ? QStringList() : parts << text.mid(done);
}

// A chat message has a table on a line. Among other rows or much prose, such a line is only text.
Page withOneLineTablesOpened(Page page) {
    constexpr std::size_t mostLines = 500;
    if (page.size() > mostLines)
        return page;
    Page opened;
    int tables = 0;
    int others = 0;
    for (const Line& line : page) {
        const QStringList parts = rowsWithin(line.text);
        const bool isRow = isRange(line.text.trimmed().section(u' ', 0, 0));
        if (line.grid || (isRow && (parts.isEmpty() || !parts[0].isEmpty())))
            return page;
        if (parts.isEmpty()) {
            others += line.text.isEmpty() ? 0 : 1;
            opened.push_back(line);
            continue;
        }
        ++tables;
        for (const QString& part : parts)
            if (!part.isEmpty())
                opened.push_back({part});
        opened.emplace_back();
    }
    return others <= tables + 1 ? opened : page;
}

// "2-1 Wolf" would be a range that runs backwards, and "2.1 Wolf" no row at all.
Page withPairsAsNumbers(Page page) {
    const QRegularExpression& pair = PATTERN(R"(^\s*([1-9][.,/:\p{Pd}][1-9])\.?(?=\s))");
    std::vector<Column> pairs(1);
    std::vector<Line*> lines;
    for (Line& line : page)
        if (const auto match = pair.match(line.text); match.hasMatch()) {
            pairs[0].cells << match.captured(1);
            lines.push_back(&line);
        }
    joinDigits(pairs);
    for (qsizetype row = 0; !pairs[0].heading.isEmpty() && row < std::ssize(lines); ++row)
        lines[row]->text.replace(pair, pairs[0].cells[row]);
    return page;
}

// Whether these lines are a bullet that names a table, and then its rows. Numbered steps are not: they have
// neither dice nor a range of several faces.
bool isBulletedTable(std::span<const Line> lines) {
    std::vector<Range> spans;
    for (const Line& row : lines.subspan(1)) {
        const auto span = spanOf(withoutBullet(row.text).section(u' ', 0, 0));
        if (!span)
            return false;
        spans.push_back(*span);
    }
    return spans.size() > 1 &&
           (!diceIn(lines[0].text).isEmpty() ||
            std::ranges::any_of(spans, [](const Range& span) { return span.from < span.to; }));
}

// An outline has a table under each bullet. If any bullet lacks one, the bullets are results themselves.
Page withOutlinesOpened(Page page) {
    const auto isItem = [&](std::size_t at) {
        return at < page.size() && page[at].sort == Line::Sort::Text && isBullet(page[at].text);
    };
    for (std::size_t at = 0; at < page.size();) {
        const std::size_t first = at;
        bool isOutline = isItem(at);
        while (isItem(at)) {
            const std::size_t item = at++;
            while (at < page.size() && page[at].sort == Line::Sort::Indented)
                ++at;
            isOutline = isOutline && isBulletedTable(std::span(page).subspan(item, at - item));
            while (at < page.size() && page[at].text.isEmpty() && !page[at].grid)
                ++at;
        }
        for (Line& line : std::span(page).subspan(first, isOutline ? at - first : 0))
            line = {withoutBullet(line.text), isBullet(line.text) && line.sort == Line::Sort::Text
                                                  ? Line::Sort::Heading
                                                  : Line::Sort::Text};
        at = std::max(at, first + 1);
    }
    return page;
}

} // namespace

Page reflowed(Page page) {
    return withCellLinesJoined(
        withColumnsZipped(withOneLineTablesOpened(withPairsAsNumbers(withOutlinesOpened(std::move(page))))));
}

} // namespace outrider
