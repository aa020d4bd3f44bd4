#include "core/importers/matrix_lines.h"

#include "core/importers/cells.h"

namespace outrider {

namespace {

// "Giant rat 01-07 — 08" gives the name and then each range or dash.
QStringList matrixCells(const QString& text) {
    constexpr qsizetype longest = 400;
    QString line = text.size() > longest ? QString() : text.simplified();
    if (line.isEmpty() || !line.front().isLetter() || !isRangeOrDash(line.section(u' ', -1)))
        return {};
    if (!line.contains(PATTERN(R"(\d\p{Pd}\d)")) && line.contains(PATTERN(R"(\d\d \p{Pd} \d\d)")))
        line.replace(PATTERN(R"((?<=\d) \p{Pd} (?=\d))"), QStringLiteral("-"));
    QStringList words = line.split(u' ');
    QStringList cells;
    while (words.size() > 1 && isRangeOrDash(words.back()))
        cells.prepend(words.takeLast());
    return QStringList{words.join(u' ')} + cells;
}

// A blank cell leaves no trace, so each range goes to the next column that it carries on from.
void fillOut(Grid& grid, qsizetype width) {
    std::vector<Number> next(width, 1);
    for (QStringList& row : grid.rows) {
        const QString written = row.join(u' ');
        for (qsizetype column = 1; column < width; ++column) {
            const auto span = spanOf(row.value(column));
            if (row.size() < width && (column >= row.size() || (span && span->from != next[column])))
                row.insert(column, QString());
            else if (span && span->from != next[column] &&
                     written.count(u' ') + 1 - row[0].count(u' ') < width)
                grid.notes
                    << Core::tr("\"%1\" has fewer cells than other rows, so they may be in the wrong columns")
                           .arg(written);
            if (const auto placed = spanOf(row[column]); placed && placed->from == next[column])
                next[column] = placed->to + 1;
        }
    }
}

} // namespace

QStringList headerCells(const QString& line, qsizetype columns) {
    for (const QRegularExpression* gap :
         {&PATTERN(R"(\s{2,}|\t)"), &PATTERN(R"(\s+)"), &PATTERN(R"(\s+(?-i)(?=\p{Lu}))")}) {
        QStringList cells = line.trimmed().split(*gap);
        if (cells.size() == columns - 1 && !isRollHeading(cells.front()))
            cells.prepend({});
        if (cells.size() == columns)
            return cells;
    }
    // "Beast Open Plain Salt Marsh"
    QStringList words = line.simplified().split(u' ');
    for (qsizetype i = 1; words.size() == 2 * columns - i && i < columns; ++i)
        words[i] += u' ' + words.takeAt(i + 1);
    return words.size() == columns ? words : QStringList();
}

std::optional<Grid> takeMatrix(const Page& page, std::size_t& line, QStringList& above) {
    constexpr std::size_t pageBreak = 8; // The most lines that can lie between two rows.
    if (matrixCells(page[line].text).size() < 2)
        return {};
    Grid grid;
    QStringList between;
    std::size_t end = line;
    for (std::size_t at = line;
         at < page.size() && at <= end + pageBreak && !page[at].grid && page[at].sort == Line::Sort::Text;
         ++at) {
        QStringList cells = matrixCells(page[at].text);
        const bool isFolio =
            cells.size() == 2 && !grid.rows.empty() && grid.rows.back().size() > 2 && cells[1].toInt() > 100;
        if (cells.size() < 2 || isFolio) {
            between << page[at].text.simplified();
            continue;
        }
        // A name can run over.
        if (!between.isEmpty() && !between.back().isEmpty() &&
            (between.back().endsWith(u',') || cells[0][0].isLower()))
            cells[0].prepend(between.takeLast() + u' ');
        between.removeAll({});
        // After a gap, ranges that start again are another table's.
        const auto first =
            std::ranges::find_if(cells, [](const QString& cell) { return spanOf(cell).has_value(); });
        const bool isHeadedAgain =
            std::ranges::any_of(between, [&](const QString& each) { return above.contains(each); });
        if (at > end && !isHeadedAgain && first != cells.end() && spanOf(*first)->from <= 1 &&
            !between.isEmpty())
            break;
        between.removeIf([&](const QString& each) { return above.contains(each); });
        grid.leftOut << std::exchange(between, {});
        grid.rows.push_back(cells);
        end = at + 1;
    }
    const qsizetype width = std::ranges::max(grid.rows, {}, &QStringList::size).size();
    fillOut(grid, width);
    std::vector<Range> last;
    for (const QStringList& row : grid.rows)
        if (const auto span = spanOf(row.back()))
            last.push_back(*span);
    const bool hasRanges = std::ranges::any_of(last, [](const Range& span) { return span.from < span.to; });
    if (grid.rows.size() < 2 ||
        (std::max(tilingOf(last, false), tilingOf(last, true)) < 0.7 && !(hasRanges && width > 2)))
        return {};
    if (const QStringList header = headerCells(above.value(above.size() - 1), width);
        !header.isEmpty() && width > 2) {
        grid.rows.insert(grid.rows.begin(), header);
        above.removeLast();
    }
    line = end;
    return grid;
}

} // namespace outrider
