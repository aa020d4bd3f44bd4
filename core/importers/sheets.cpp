// Cuts a grid into sheets, and finds each one's header.

#include "core/importers/cells.h"
#include "core/importers/columns.h"
#include "core/importers/sheet.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace outrider {

namespace {

bool isEmptyRow(const QStringList& row) {
    return std::ranges::all_of(row, &QString::isEmpty);
}

qsizetype filledIn(const QStringList& row) {
    return row.size() - row.count(QString());
}

std::optional<Range> firstSpan(const QStringList& row) {
    for (const QString& cell : row)
        if (const auto span = spanOf(cell))
            return span;
    return {};
}

bool isData(const QStringList& row) {
    const auto dashes =
        std::ranges::count_if(row, [](const QString& cell) { return !cell.isEmpty() && isBlank(cell); });
    const auto isFraction = [](const QString& cell) {
        return !cell.isEmpty() && !cell[0].isLetter() &&
               PATTERN(R"(^\d*[.,]\d+ ?%?$)").match(cell).hasMatch();
    };
    // "1d6" heads a column, but in a row that starts with a range it is a number met.
    const auto first = std::ranges::find_if_not(row, &QString::isEmpty);
    if (first != row.end() && !spanOf(*first) && isRollHeading(*first) && withoutDice(*first).size() < 5)
        return false;
    return firstSpan(row) || dashes * 2 >= row.size() || std::ranges::any_of(row, isFraction);
}

// The ranges run along the rows, under or over their results.
bool liesOnItsSide(const std::vector<QStringList>& rows) {
    int across = 0;
    int data = 0;
    for (const QStringList& row : rows) {
        std::vector<Range> spans;
        for (const QString& cell : row.mid(row.size() > 3 ? 1 : 0))
            if (const auto span = spanOf(cell))
                spans.push_back(*span);
        data += spans.empty() ? 0 : 1;
        across += spans.size() >= 3 && tilingOf(spans, true) == 1 ? 1 : 0;
        if (data > 5 && across == 0)
            break;
    }
    return across > 0 && across * 10 >= data * 8;
}

void turn(Grid& grid) {
    std::vector<QStringList>& rows = grid.rows;
    // One heading over numbered columns names each of them.
    if (rows.size() > 2 && filledIn(rows[0]) == 1) {
        const QString over = rows[0].join(QString());
        rows.erase(rows.begin());
        for (QString& cell : rows[0])
            cell = spanOf(cell) ? QString(over + u' ' + cell) : cell;
    }
    std::vector<QStringList> turned(rows[0].size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            turned[column] << (column == 0 && spanOf(row[0]) && !rows[0][0].isEmpty() &&
                                       !spanOf(rows[0][0]) && rows.size() > 2
                                   ? QString(rows[0][0] + u' ' + row[0])
                                   : row[column]);
    rows = std::move(turned);
    grid.hasHeader = false;
}

// "Day" and "Night", each over a "Forest" and a "Marsh", become one row of four headings.
void joinHeaderRows(std::vector<QStringList>& rows, int headerRow) {
    if (headerRow < 0 || headerRow + 2 >= std::ssize(rows) || !isData(rows[headerRow + 2]))
        return;
    QStringList& upper = rows[headerRow];
    const QStringList& lower = rows[headerRow + 1];
    const QStringList over = upper.mid(1);
    if (isData(lower) || filledIn(lower.mid(1)) <= std::max<qsizetype>(1, filledIn(over)) ||
        !(lower[0].isEmpty() || lower[0] == upper[0]))
        return;
    QString group; // One that is over every column tells none apart.
    for (qsizetype column = 1; column < upper.size(); ++column) {
        group = upper[column].isEmpty() || filledIn(over) < 2 ? group : upper[column];
        if (!lower[column].isEmpty() && lower[column] != upper[column])
            upper[column] = (group + u' ' + lower[column]).trimmed();
    }
    rows.erase(rows.begin() + headerRow + 1);
}

QStringList linesOf(const QString& cell) {
    QStringList lines = cell.split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll({});
    return lines;
}

// How many ranges stand one under another in a cell, below its heading if it has one. Zero if it is not so.
qsizetype rangesStackedIn(const QString& cell) {
    if (!cell.contains(u'\n'))
        return 0;
    const QStringList lines = linesOf(cell);
    std::vector<Range> spans;
    for (const QString& line : lines.mid(isRollHeading(lines.value(0)) ? 1 : 0)) {
        const auto span = spanOf(line);
        if (!span)
            return 0;
        spans.push_back(*span);
    }
    return spans.size() > 1 && tilingOf(spans, true) > 0.6 ? lines.size() : 0;
}

// A whole column typed into one cell, a line to a result, becomes rows.
std::vector<QStringList> unstacked(std::vector<QStringList> rows) {
    std::vector<QStringList> single;
    for (QStringList& row : rows) {
        qsizetype height = 0;
        for (const QString& cell : row)
            height = std::max(height, rangesStackedIn(cell));
        const auto fits = [&](const QString& cell) {
            return cell.isEmpty() || linesOf(cell).size() == height;
        };
        if (height == 0 || !std::ranges::all_of(row, fits)) {
            single.push_back(std::move(row));
            continue;
        }
        const std::size_t first = single.size();
        single.resize(first + height);
        for (const QString& cell : row) {
            const QStringList lines = linesOf(cell);
            for (qsizetype line = 0; line < height; ++line)
                single[first + line] << lines.value(line);
        }
    }
    return single;
}

Sheet sheetOf(Grid grid) {
    std::vector<QStringList>& rows = grid.rows;
    const qsizetype width = std::ranges::max(rows, {}, &QStringList::size).size();
    if (width * std::ssize(rows) > limits::fileBytes / 4)
        refuse(Core::tr("a table is past the limit of 5,000,000 cells"),
               Core::tr("split it into smaller files"));
    std::vector<bool> isUsed(width);
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            isUsed[column] = isUsed[column] || !row[column].isEmpty();
    for (QStringList& row : rows) {
        QStringList used;
        for (qsizetype column = 0; column < width; ++column)
            if (isUsed[column] || grid.isFromFoundry)
                used << row.value(column);
        row = std::move(used);
    }
    if (grid.isList || grid.isFromFoundry)
        return {std::move(grid)};
    if (liesOnItsSide(rows))
        turn(grid);

    // A row of settings can stand above the real header, so one that names the die is looked for first.
    constexpr std::ptrdiff_t reach = 10;
    const auto top = std::span(rows).first(std::min(reach, std::ssize(rows) - 1));
    auto header = std::ranges::find_if(top, [](const QStringList& row) {
        return !isData(row) && filledIn(row) > 1 && std::ranges::any_of(row, [](const QString& cell) {
            return isRollHeading(cell) || Column{cell}.isWeight();
        });
    });
    int headerRow = static_cast<int>(header - top.begin());
    if (header == top.end()) {
        const auto data = std::ranges::count_if(rows, isData) * 2 >= std::ssize(rows)
                              ? std::ranges::find_if(rows, isData)
                              : rows.end();
        // With no figures in it, the header is the first full row, unless that has a sentence.
        const auto isSentence = [](const QString& cell) {
            return cell.endsWith(u'.') && cell.count(u' ') > 3;
        };
        const auto full =
            std::ranges::find_if(top, [&](const QStringList& row) { return filledIn(row) * 2 > row.size(); });
        headerRow = data != rows.end() ? static_cast<int>(data - rows.begin()) - 1
                    : full != top.end() && (grid.hasHeader ||
                                            (rows[0].size() > 1 && std::ranges::none_of(*full, isSentence)))
                        ? static_cast<int>(full - top.begin())
                        : -1;
    }
    joinHeaderRows(rows, headerRow);
    return {std::move(grid), headerRow};
}

} // namespace

std::vector<Sheet> sheetsOf(Grid grid) {
    std::vector<QStringList> rows = unstacked(std::exchange(grid.rows, {}));
    std::vector<Sheet> sheets;
    const auto finish = [&](std::size_t count) {
        Grid next{.rows = {grid.rows.begin() + count, grid.rows.end()}};
        grid.rows.resize(count);
        if (count > 0)
            sheets.push_back(sheetOf(std::move(grid)));
        grid = std::move(next);
    };
    // A new table starts where the numbers start again, after a gap or some rows of headings.
    std::optional<Number> start;
    std::size_t dataEnds = 0;
    bool hasGap = false;
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = cell.simplified().removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
        if (isEmptyRow(row)) {
            hasGap = true;
            continue;
        }
        const bool isFigures = !grid.isList && !grid.isFromFoundry && isData(row);
        if (const auto span = isFigures ? firstSpan(row) : std::nullopt) {
            const bool hasHeadings = dataEnds < grid.rows.size();
            const bool isTopFace = span->to == 0 && !hasHeadings;
            const bool isNamed = hasHeadings && std::ranges::any_of(grid.rows.back(), isRollHeading) &&
                                 std::ranges::count(grid.rows, grid.rows.back()) == 1;
            if (start && !isTopFace &&
                (isNamed || (span->from <= std::max<Number>(*start, hasHeadings ? 1 : absent) &&
                             (hasHeadings || (hasGap && spanOf(row[0]) && *start == 1))))) {
                finish(dataEnds);
                start.reset();
            }
            start = start.value_or(span->from);
        }
        grid.rows.push_back(std::move(row));
        dataEnds = isFigures ? grid.rows.size() : dataEnds;
        hasGap = false;
    }
    finish(grid.rows.size());
    return sheets;
}

std::vector<std::string> terrainsNamed(const Library& library, const QString& heading) {
    const auto key = [](const QString& name) {
        return u' ' +
               name.toCaseFolded().replace(PATTERN(R"((e?s)?(\W+|$))"), QStringLiteral(" ")).simplified() +
               u' ';
    };
    const QString words = key(heading);
    std::vector<std::string> named;
    for (const Row* terrain : library.records(RecordKind::Terrain)) {
        if (key(qs(terrain->text.tail)) == words)
            return {terrain->name};
        QStringList names{qs(terrain->text.tail)};
        if (std::ranges::count(terrain->cells, "also_called", &Cell::name) >
            0) // Not those of a terrain that it is like.
            names << qs(terrain->textAt("also_called")).split(u',');
        if (std::ranges::any_of(names, [&](const QString& name) { return words.contains(key(name)); }))
            named.push_back(terrain->name);
    }
    return named;
}

} // namespace outrider
