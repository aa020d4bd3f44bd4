#include "core/importers/table_rows.h"

#include "core/support/text.h"

namespace outrider {

namespace {

// Adds what the other columns say of a result. A creature's name is left bare, so that it finds its stats.
void addDetails(FoundRow& row, const std::vector<const Column*>& details, qsizetype at,
                const Library& library) {
    QStringList said;
    for (const Column* detail : details) {
        const QString& cell = detail->cells[at];
        if (isBlank(cell))
            continue;
        if (detail->isCount() && !row.text.isEmpty() &&
            splitCount((cell + QStringLiteral(" x-x-x")).toStdString()) &&
            !splitCount(row.text.toStdString()))
            row.text.prepend(cell + u' ');
        else if (detail->heading.compare(u"Notes", Qt::CaseInsensitive) == 0)
            row.note = cell;
        else if (detail->heading.isEmpty() && !row.text.isEmpty() &&
                 detail->filled() * 2 <= detail->cells.size()) // A comma that was not in quotes.
            row.text += QStringLiteral(", ") + cell;
        else
            said << (detail->heading.isEmpty() || (details.size() == 1 && detail->meanLength() > 12)
                         ? cell
                         : QString(detail->heading + QStringLiteral(": ") + cell));
    }
    const std::string text = row.text.toStdString();
    const auto counted = splitCount(text);
    if (said.isEmpty())
        return;
    if (library.creature(counted ? counted->second : text) != nullptr)
        row.note = (said << row.note).join(QStringLiteral("; ")).remove(PATTERN("; $"));
    else if (row.text.isEmpty() || !row.text.back().isLetterOrNumber())
        row.text = (row.text + u' ' + said.join(QStringLiteral("; "))).trimmed();
    else
        row.text += said.size() == 1 && !said[0].contains(u':')
                        ? QString(QStringLiteral(": ") + said[0])
                        : QString(QStringLiteral(" (") + said.join(QStringLiteral("; ")) + u')');
}

} // namespace

QStringList addRows(FoundTable& table, const Column& ranges, const Column& result,
                    const std::vector<const Column*>& details, bool isMatrix, const Library& library) {
    QStringList leftOut;
    for (qsizetype at = 0; at < ranges.cells.size(); ++at) {
        const QString& range = ranges.cells[at];
        FoundRow row{tidyRange(range), result.cells[at]};
        if ((isBlank(range) && (isMatrix || !range.isEmpty())) || (isMatrix && isBlank(row.text)))
            continue;
        addDetails(row, details, at, library);
        if (spanOf(range)) {
            table.rows.push_back(std::move(row));
        } else if (range.isEmpty() && !table.rows.empty() && !row.text.isEmpty() &&
                   (row.text[0].isLower() || at + 1 < ranges.cells.size())) {
            QString& above = table.rows.back().text;
            if (!above.isEmpty())
                above += row.text[0].isLower() || !above.back().isLetter() ? u" " : u"; ";
            above += row.text;
            table.notes << Core::tr("\"%1\" has no range, so it is joined to the row above").arg(row.text);
        } else if (
            PATTERN(
                R"(^\d+[/.]\d+[/.]\d+|^\d{4}-\d\d-\d\d|^\d+[- .]+\p{L}{3,4}\.?(-\d+)?$|^\p{L}{3}[- ]\d+$)")
                .match(range)
                .hasMatch()) {
            table.notes << Core::tr("\"%1\" is left out: its range has become the date %2, as happens in "
                                    "a spreadsheet unless the column is text")
                               .arg(row.text, range);
        } else if (!row.text.isEmpty() || !range.isEmpty()) {
            if (!range.isEmpty() && !row.text.isEmpty())
                table.notes
                    << Core::tr("\"%1\" is left out, because \"%2\" is no range").arg(row.text, range);
            else
                leftOut << range + row.text;
        }
    }
    return leftOut;
}

std::vector<FoundTable> takeSubTables(FoundTable& table, const QString& column) {
    std::vector<FoundTable> inner;
    std::vector<FoundRow> own;
    Number next = 1;
    Number innerNext = 0;
    for (FoundRow& row : table.rows) {
        const Range span = *spanOf(row.range);
        if (span.from == 1 && !own.empty() && next <= 100 && span.from != innerNext) {
            inner.push_back(
                {own.back().text + QStringLiteral(": ") + column,
                 {QStringLiteral("%1 %2 %3").arg(table.title, own.back().range, own.back().text)}});
            own.back().text = u'{' + inner.back().anchors[0].remove(u'{').remove(u'}') + u'}';
            innerNext = 1;
        }
        const bool isInner =
            innerNext > 0 && (span.from == innerNext || (span.to == 0 && innerNext > 1 && innerNext <= 100));
        innerNext = isInner ? (span.to == 0 ? 0 : span.to + 1) : 0;
        next = isInner ? next : span.to + 1;
        (isInner ? inner.back().rows : own).push_back(std::move(row));
    }
    table.rows = std::move(own);
    return inner;
}

} // namespace outrider
