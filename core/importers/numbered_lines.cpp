#include "core/importers/numbered_lines.h"
#include "core/importers/matrix_lines.h"

#include <map>

namespace outrider {

namespace {

bool startsUpper(const QString& text) {
    return !text.isEmpty() && text[0].isUpper();
}

QStringList cellsOf(const QString& line) {
    if (line.contains(u'\t'))
        return line.split(u'\t');
    return line.contains(u'|') ? line.trimmed().remove(PATTERN(R"(^\||\|$)")).split(u'|') : QStringList();
}

bool isRule(const QString& line) {
    return PATTERN(R"(^[\s+|:]*[-=_]{3}[-=_+|:\s]*$)").match(line).hasMatch();
}

void joinOn(QString& text, const QString& more) {
    text +=
        (text.isEmpty() || (text.endsWith(u'-') && !text.endsWith(u" -")) ? QString() : QStringLiteral(" ")) +
        more.trimmed();
}

// "1 Oak 6 Elm": the table goes on in a second column.
bool unfold(std::vector<QStringList>& rows) {
    std::vector<QStringList> second;
    std::vector<QStringList> first = rows;
    Range before = *spanOf(rows.back()[0]);
    for (QStringList& row : first) {
        for (const auto& number : PATTERN(R"(\s(\d+(?:\p{Pd}\d+)?)[.)]?\s+(?=\S))").globalMatch(row[1])) {
            if (const auto span = spanOf(number.captured(1)); span && follows(before, *span)) {
                second.push_back({number.captured(1), row[1].mid(number.capturedEnd())});
                row[1].truncate(number.capturedStart());
                before = *span;
                break;
            }
        }
        if (std::ssize(second) < &row - first.data() + 1 && &row != &first.back())
            return false;
    }
    if (second.size() < 2)
        return false;
    rows = std::move(first);
    rows.insert(rows.end(), second.begin(), second.end());
    return true;
}

// Columns that only spaces part. Where those are single, each result has to start with a capital.
void splitColumns(Grid& grid, QStringList& above) {
    for (const QRegularExpression* gap :
         {&PATTERN(R"(\s{2,})"), &PATTERN(R"((?<!,)\s+(?-i)(?=\p{Lu}|\p{Pd}(?:\s|$)))")}) {
        std::vector<QStringList> rows;
        for (const QStringList& row : grid.rows)
            rows.push_back(QStringList{row[0]} + row[1].split(*gap));
        const qsizetype width = rows.front().size();
        if (width < 3 || std::ranges::count(rows, width, &QStringList::size) != std::ssize(rows))
            continue;
        const QStringList header = headerCells(above.value(above.size() - 1), width);
        const bool isWide = gap->pattern().size() < 10;
        if (!isWide && (header.isEmpty() || width < 4 || !isRollHeading(header[0])))
            continue;
        grid.rows = std::move(rows);
        if (!header.isEmpty()) {
            grid.rows.insert(grid.rows.begin(), header);
            above.removeLast();
        }
        return;
    }
}

} // namespace

NumberedLines::NumberedLines(const Page& page) : page_(page), starts_(page.size()) {
    for (std::size_t i = 0; i < page.size(); ++i) {
        if (page[i].sort != Line::Sort::Text)
            continue;
        const QString text = page[i].text.trimmed();
        // "5 - 2 ogres" is row 5, so a range that runs backwards is tried again as one number.
        for (
            const QRegularExpression* pattern :
            {&PATTERN(
                 R"(^(?:[-*•]\s+)?\[?([-−≤≥<>]?\d+(?:(?:/|\sor\s)\d+(?=\s)|-(?=\s+\D)|\s*(?:\p{Pd}|−|->|→|to|\.\.)\s*-?\d+|\+|\sor\s(?:less|more|lower|higher)|(?:,\s?\d+)+(?=\s))?)[*†]*(?:([.):\]])(?!\d)\s*|\s+[\p{Pd}:=]\s+|\s+|$)(.*)$)"),
             &PATTERN(R"(^(\d+)()\s+\p{Pd}\s+(.*)$)")}) {
            const auto match = pattern->match(text);
            if (const auto span = spanOf(match.captured(1)); span && span->from <= span->to) {
                starts_[i] = {*span, match.captured(1), match.captured(3), match.capturedLength(2) > 0};
                break;
            }
        }
    }
}

bool NumberedLines::isEdge(std::size_t line) const {
    return line >= page_.size() || page_[line].grid || page_[line].sort == Line::Sort::Heading;
}

std::size_t NumberedLines::nextStart(std::size_t line) const {
    constexpr std::size_t reach = 40;
    for (std::size_t next = line + 1; !isEdge(next) && next < line + reach; ++next)
        if (starts_[next])
            return next;
    return page_.size();
}

// A list of phrases has the odd line that starts with a number, and so has prose.
bool NumberedLines::opensTable(std::size_t line, const std::optional<DiceFaces>& faces) const {
    const Start& first = *starts_[line];
    const bool isRange = first.span.from < first.span.to;
    // "1 troll" and "2-8 bandits", in the middle of a list.
    if (const std::size_t third = nextStart(nextStart(line));
        !faces && !first.isMarked && !first.rest.isEmpty() && first.rest[0].isLower() && line > 1 &&
        !page_[line - 1].text.isEmpty() && !page_[line - 2].text.isEmpty() && third >= page_.size())
        return false;
    std::size_t next = line;
    for (int tried = 0; tried < 3 && (next = nextStart(next)) < page_.size(); ++tried) {
        const Start& second = *starts_[next];
        if (follows(first.span, second.span) || (tried == 0 && first.isMarked && second.isMarked))
            return true;
        if (first.span.from <= 1 && second.span.from >= first.span.to &&
            (faces || (isRange && startsUpper(first.rest))))
            return true;
    }
    return faces && first.span.from == faces->least && first.span.to == faces->most;
}

// "20 feet high", in the middle of a row that ran over.
bool NumberedLines::isWrapped(std::size_t line, const Start& before,
                              const std::optional<DiceFaces>& faces) const {
    const Start& start = *starts_[line];
    const std::size_t next = nextStart(line);
    const bool comesAgain = next < page_.size() && starts_[next]->range == start.range &&
                            startsUpper(starts_[next]->rest) && !startsUpper(start.rest);
    if (!comesAgain &&
        (follows(before.span, start.span) || (start.isMarked && before.isMarked && !start.rest.isEmpty())))
        return false;
    if (next < page_.size() && follows(start.span, starts_[next]->span) &&
        !follows(before.span, starts_[next]->span))
        return false;
    const bool interrupts = next < page_.size() && follows(before.span, starts_[next]->span);
    if (faces && start.span.from > faces->most && (interrupts || !startsUpper(start.rest)))
        return true;
    return !startsUpper(start.rest) &&
           (interrupts || (startsUpper(before.rest) && !start.rest.isEmpty() && start.rest[0].isLower()));
}

bool NumberedLines::startsSoon(std::size_t line) const {
    constexpr std::size_t soon = 12;
    const std::size_t next = nextStart(line);
    return next < std::min(page_.size(), line + soon) && opensTable(next, {});
}

std::optional<Grid> NumberedLines::take(std::size_t& line, const QString& dice, QStringList& above) const {
    if (auto grid = takeCells(line))
        return grid;
    if (auto grid = starts_[line] ? std::nullopt : takeMatrix(page_, line, above))
        return grid;
    if (const auto faces = starts_[line] ? facesOf(dice) : std::nullopt;
        starts_[line] && opensTable(line, faces))
        return takeRows(line, faces, above);
    return {};
}

// Lines with tabs or bars. Where a tab only follows each range, they are rows that may wrap, like any others.
std::optional<Grid> NumberedLines::takeCells(std::size_t& line) const {
    Grid grid;
    std::size_t end = line;
    bool isMoreThanRows = false;
    for (std::size_t at = line; !isEdge(at) && at <= end + 2; ++at) {
        const QString& text = page_[at].text;
        const QStringList cells = cellsOf(text);
        if (cells.size() < 2 && (at == line || !(text.isEmpty() || isRule(text))))
            break;
        if (!isRule(text))
            grid.rows.push_back(cells);
        end = cells.size() < 2 ? end : at + 1;
        const bool isHeader = at == line && cells.size() == 2 && isRollHeading(cells[0].trimmed());
        isMoreThanRows = isMoreThanRows || (cells.size() > 1 && !isHeader &&
                                            !(starts_[at] && cellsOf(starts_[at]->rest).isEmpty()));
    }
    if (!isMoreThanRows ||
        std::ranges::count_if(grid.rows, [](const QStringList& row) { return !row.isEmpty(); }) < 2)
        return {};
    // A bar in the text of numbered rows parts nothing.
    if (starts_[line] && !spanOf(grid.rows.front().front().trimmed()))
        return {};
    line = end;
    return grid;
}

Grid NumberedLines::takeRows(std::size_t& line, const std::optional<DiceFaces>& faces,
                             QStringList& above) const {
    const Start& first = *starts_[line];
    const Start* before = &first;
    // Markdown lets a list number every item 1.
    const std::size_t second = nextStart(line);
    const bool isAllOnes = first.isMarked && second < page_.size() && starts_[second]->range == first.range;
    std::vector<std::pair<QString, QStringList>> rows{{first.range, {first.rest}}};
    std::size_t end = line + 1;
    Grid grid;
    for (std::size_t at = line; (at = nextStart(at)) < page_.size();) {
        if (isWrapped(at, *before, faces))
            continue;
        const Start& start = *starts_[at];
        const bool hasProseBetween =
            std::ranges::any_of(std::span(page_).subspan(end, at - end), [](const Line& each) {
                return !each.text.isEmpty() && each.sort == Line::Sort::Text;
            });
        const bool isTopFace = start.span.to == 0 && before->span.to > 0;
        if (isAllOnes ? hasProseBetween && page_[end].text.isEmpty()
                      : start.span.from <= first.span.from && !isTopFace &&
                            (hasProseBetween || page_[at - 1].text.isEmpty() || rows.size() > 1))
            break;
        // Whatever lies between two rows belongs to the first, but for a page's number and the heads after
        // it.
        for (bool isPageTurned = false; end < at; ++end) {
            const QString text = page_[end].text.simplified();
            isPageTurned =
                isPageTurned || (starts_[end] && starts_[end]->rest.isEmpty() && !before->rest.isEmpty());
            if (text.isEmpty() || isRule(text) || above.contains(text))
                continue;
            (isPageTurned && !text[0].isLower() ? grid.leftOut : rows.back().second) << text;
            if (page_[end].sort == Line::Sort::Indented && text.startsWith(u'1'))
                grid.notes << Core::tr("row %1 has a list inside it, which is kept as its text")
                                  .arg(rows.back().first);
        }
        rows.push_back({isAllOnes ? QString::number(rows.size() + 1) : start.range, {start.rest}});
        before = &start;
        end = at + 1;
    }
    for (auto& [range, parts] : rows)
        parts.removeAll({});

    // The last row has no next one to show where it ends.
    QStringList& last = rows.back().second;
    const qsizetype usual = first.rest.isEmpty() ? rows.front().second.size() : 1;
    const auto partsOf = [](const auto& row) { return row.second.size(); };
    const qsizetype fewest =
        rows.size() < 4
            ? usual
            : std::max(usual, partsOf(*std::ranges::min_element(rows.begin(), rows.end() - 1, {}, partsOf)));
    const bool othersWrap = std::ranges::any_of(rows, [](const auto& row) { return row.second.size() > 1; });
    for (; !isEdge(end) && (last.size() < usual || !page_[end].text.isEmpty()); ++end) {
        const QString text = page_[end].text.simplified();
        const bool isUnfinished = othersWrap && !last.isEmpty() && last.back().size() > 25 &&
                                  last.back().back().isLetter() &&
                                  !(end + 1 < page_.size() && starts_[end + 1]);
        const bool runsOn =
            !text.isEmpty() &&
            (page_[end].sort == Line::Sort::Indented ||
             (starts_[end]
                  ? isWrapped(end, *before, faces) && !starts_[end]->rest.isEmpty()
                  : (text[0].isLower() && diceIn(text.section(u' ', 0, 0)).isEmpty()) || isUnfinished));
        if (last.size() >= fewest && !runsOn)
            break;
        if (!text.isEmpty())
            last << text;
    }
    line = end;

    // Where a range is centred beside its row, the row's first line comes before it.
    if (first.rest.isEmpty() && !above.isEmpty() && !rows.front().second.isEmpty() &&
        rows.front().second[0][0].isLower() && startsUpper(above.back())) {
        QStringList carried{above.takeLast()};
        for (auto& [range, parts] : rows) {
            const auto own = std::ranges::find_if(parts, startsUpper) - parts.begin();
            const QStringList next = parts.mid(own);
            parts = {std::exchange(carried, next).join(u' ') + u' ' + parts.first(own).join(u' ')};
        }
        grid.leftOut << carried;
    }
    // A web page's table can come a cell to a line.
    if (usual > 1 && std::ranges::all_of(rows, [&](const auto& row) { return row.second.size() == usual; })) {
        if (above.size() > usual && isRollHeading(above[above.size() - usual - 1])) {
            grid.rows.push_back(above.last(usual + 1));
            above.resize(above.size() - usual - 1);
        }
        for (const auto& [range, parts] : rows)
            grid.rows.push_back(QStringList{range} + parts);
        return grid;
    }
    for (const auto& [range, parts] : rows) {
        QString text;
        for (const QString& part : parts)
            joinOn(text, part);
        grid.rows.push_back({range, text.remove(PATTERN(R"(^\|\s*|\s*\|$)"))});
    }
    // The steps of a procedure are numbered too, but seldom come to a die's worth.
    constexpr std::array<std::size_t, 6> dice{4, 6, 8, 10, 12, 20};
    grid.isDoubtful = first.isMarked && !faces && (isAllOnes || before->span.to == std::ssize(rows)) &&
                      rows.size() < dice.back() && std::ranges::count(dice, rows.size()) == 0;
    if (!unfold(grid.rows))
        splitColumns(grid, above);
    return grid;
}

} // namespace outrider
