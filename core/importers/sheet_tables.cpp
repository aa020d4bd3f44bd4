// Makes tables of a sheet, whichever way it is laid out.

#include "core/importers/columns.h"
#include "core/importers/digit_dice.h"
#include "core/importers/sheet.h"
#include "core/importers/table_rows.h"
#include "core/support/limits.h"
#include "core/support/text.h"
#include <QHash>
#include <QSet>

namespace outrider {

namespace {

// "50% Wolf" and "Wolf (50%)" are a weight and a result.
bool splitPercentages(std::vector<Column>& columns) {
    std::vector<Column> parts{{QStringLiteral("%")}, {}};
    for (const QString& cell : std::as_const(columns[0].cells)) {
        const auto match =
            PATTERN(
                R"(^(?|([\d.,]+) ?%[\s:\p{Pd}]+(.+)|(?=.*\s\(?([\d.,]+) ?%\)?$)(.+?)[\s:\p{Pd}]+\(?[\d.,]+ ?%\)?)$)")
                .match(cell.left(300));
        if (!match.hasMatch() && parts[0].cells.size() + (parts[1].heading.isEmpty() ? 0 : 1) > 0)
            return false;
        if (match.hasMatch())
            parts[0].cells << match.captured(1), parts[1].cells << match.captured(2);
        else
            parts[1].heading = cell;
    }
    return parts[0].cells.size() > 1 && (columns = std::move(parts), true);
}

class SheetReader {
public:
    SheetReader(Sheet& sheet, const Library& library, QStringList& leftOut)
        : sheet_(sheet), grid_(sheet.grid), library_(library), leftOut_(leftOut) {}

    std::vector<FoundTable> read() && {
        std::vector<Column> columns = readColumns();
        if (columns.empty() || columns[0].cells.isEmpty())
            return {};
        if (grid_.isFromFoundry)
            readFoundry(columns);
        else if (grid_.isList && !splitPercentages(columns))
            readList(columns);
        else if (joinDigits(columns), joinEnds(columns); !readGroups(columns))
            readLayout(std::move(columns));
        std::erase_if(tables_, [](const FoundTable& table) {
            return std::ranges::all_of(table.rows, &QString::isEmpty, &FoundRow::text);
        });
        if (tables_.size() == 1)
            tables_[0].anchors << anchors_;
        return std::move(tables_);
    }

private:
    std::vector<Column> readColumns() {
        const auto& rows = grid_.rows;
        std::vector<Column> columns(rows.front().size());
        title_ = grid_.title;
        titleDice_ = grid_.dice;
        anchors_ = grid_.anchors;
        for (int row = 0; row < std::ssize(rows); ++row) {
            const QStringList& cells = rows[row];
            const bool isLone = cells.size() > 1 && cells.count(QString()) == cells.size() - 1;
            if (row < sheet_.headerRow ||
                (row == sheet_.headerRow && isLone && !isRollHeading(cells.join(QString())))) {
                takeTitle(cells.join(u' ').simplified(), isLone);
            } else if (row == sheet_.headerRow) {
                for (qsizetype i = 0; i < cells.size(); ++i)
                    columns[i].heading = cells[i];
            } else if (row + 1 == std::ssize(rows) && cells.size() > 1 &&
                       PATTERN("^(total|sum)s?:?$")
                           .match(cells[0].isEmpty() ? cells[1] : cells[0])
                           .hasMatch()) {
                leftOut_ << cells.join(u' ');
            } else if (sheet_.headerRow < 0 || cells != rows[sheet_.headerRow]) { // A header can come again.
                for (qsizetype i = 0; i < cells.size(); ++i)
                    columns[i].cells << cells[i];
            }
        }
        return columns;
    }

    [[nodiscard]] std::vector<std::size_t> rolledIn(const std::vector<Column>& columns) const {
        return rollColumns(
            columns, [&](const Column& column) { return !terrainsNamed(library_, column.heading).empty(); });
    }

    void takeTitle(const QString& line, bool isTitle) {
        constexpr qsizetype longest = 90;
        if (!isTitle || line.size() > longest) {
            leftOut_ << line;
            return;
        }
        if (!title_.isEmpty())
            anchors_ << title_;
        title_ = withoutDice(line);
        titleDice_ = diceIn(line).isEmpty() ? titleDice_ : diceIn(line);
    }

    // One row to a region and a result, as a database has it.
    bool readGroups(const std::vector<Column>& columns) {
        const auto isGroups = [&](const Column& column) {
            const qsizetype distinct = QSet<QString>(column.cells.begin(), column.cells.end()).size();
            const bool isNamed =
                PATTERN(R"(^(region|terrain|table|area|biome|location|environment|habitat|zone)\b)")
                    .match(column.heading)
                    .hasMatch();
            return column.spans().empty() && column.filled() > 0 &&
                   (isNamed ||
                    (&column == columns.data() && distinct > 1 && distinct * 2 <= column.cells.size()));
        };
        const auto groups = std::ranges::find_if(columns, isGroups);
        const auto rolled = rolledIn(columns);
        const bool restarts =
            rolled.empty() ? std::ranges::any_of(columns,
                                                 [](const Column& c) {
                                                     return c.isWeight() || tilingOf(c.spans(), true) >= 0.5;
                                                 })
                           : rolled.size() == 1 && tilingOf(columns[rolled[0]].spans(), false) <
                                                       tilingOf(columns[rolled[0]].spans(), true) - 0.1;
        if (groups == columns.end() || columns.size() < 3 || !restarts)
            return false;
        const auto keyOf = [](const QString& name) {
            return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(PATTERN(R"(\W)"));
        };
        QStringList names;
        QHash<QString, std::vector<Column>> parts;
        QString name;
        for (qsizetype row = 0; row < groups->cells.size(); ++row) {
            name = groups->cells[row].isEmpty() ? name : groups->cells[row]; // It may be merged down.
            std::vector<Column>& part = parts[keyOf(name)];
            if (part.empty())
                names << name;
            part.resize(columns.size() - 1);
            auto next = part.begin();
            for (const Column& column : columns)
                if (&column != &*groups)
                    next->heading = column.heading, next++->cells << column.cells[row];
        }
        for (const QString& each : std::as_const(names)) {
            group_ = each;
            readLayout(std::move(parts[keyOf(each)]));
        }
        return true;
    }

    void readLayout(std::vector<Column> columns) {
        notes_.clear();
        std::vector<std::size_t> rolled = rolledIn(columns);
        if (rolled.empty())
            rolled = readWeights(columns);
        if (rolled.empty())
            return readList(columns);
        const bool sharesResults = rolled.size() > 1 && (rolled[1] == rolled[0] + 1 || rolled[0] > 0 ||
                                                         columns[rolled[0] + 1].filled() == 0);
        if (sharesResults)
            return readMatrix(columns, rolled);
        // Tables side by side, each from its roll column to the next. One that goes on from another joins it.
        std::vector<std::vector<Column>> blocks;
        for (std::size_t i = 0; i < rolled.size(); ++i) {
            std::vector<Column> block(columns.begin() + (i == 0 ? 0 : rolled[i]),
                                      i + 1 < rolled.size() ? columns.begin() + rolled[i + 1]
                                                            : columns.end());
            if (i == 0)
                std::rotate(block.begin(), block.begin() + rolled[0], block.begin() + rolled[0] + 1);
            const bool goesOn = i > 0 && block.size() == blocks.back().size() &&
                                block[0].spans().front().from > blocks.back()[0].spans().back().to;
            for (std::size_t column = 0; goesOn && column < block.size(); ++column)
                blocks.back()[column].cells << block[column].cells;
            if (!goesOn)
                blocks.push_back(std::move(block));
        }
        for (const std::vector<Column>& block : blocks)
            readResults(block[0], std::span(block).subspan(1), blocks.size() > 1);
    }

    std::vector<std::size_t> readWeights(std::vector<Column>& columns) {
        std::vector<std::size_t> weighted;
        for (const bool byTerrain : {false, true})
            for (std::size_t i = 0; i < columns.size() &&
                                    (byTerrain ? weights_.isEmpty() || !group_.isEmpty() || !weighted.empty()
                                               : weighted.empty());
                 ++i) {
                Column& column = columns[i];
                if (byTerrain ? terrainsNamed(library_, column.heading).empty() : !column.isWeight())
                    continue;
                if (const QString dice = weightsToRanges(column, notes_); !dice.isEmpty()) {
                    weights_[column.heading] = dice;
                    weighted.push_back(i);
                }
            }
        if (!weighted.empty() && weighted[0] > 0 &&
            tilingOf(columns[0].spans(), true) == 1) // The rows' own numbers.
            columns[0].cells.fill({});
        if (!weighted.empty())
            notes_ << Core::tr("there is no roll column, so the odds come from \"%1\"")
                          .arg(columns[weighted[0]].heading);
        return weighted;
    }

    // Results down the side, with a column of ranges for each table.
    void readMatrix(const std::vector<Column>& columns, const std::vector<std::size_t>& rolled) {
        std::vector<const Column*> others;
        std::vector<const Column*> ranges;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            // A column that is full of gaps is still one of the matrix, if it lies among them or names a
            // terrain.
            const bool isRanges =
                std::ranges::count(rolled, i) > 0 ||
                (!columns[i].spans().empty() && ((i > rolled.front() && i < rolled.back()) ||
                                                 !terrainsNamed(library_, columns[i].heading).empty()));
            if (isRanges || columns[i].filled() > 0)
                (isRanges ? ranges : others).push_back(&columns[i]);
        }
        if (others.empty())
            return;
        const Column* result = takeResult(others);
        std::vector<FoundTable> inner;
        for (const Column* column : ranges) {
            const QString name = withoutDice(column->heading);
            FoundTable& table =
                start(name.isEmpty() ? Core::tr("Column %1").arg(column - columns.data() + 1) : name, true);
            leftOut_ << addRows(table, *column, *result, others, true, library_);
            setDice(table, *column, false);
            std::ranges::move(takeSubTables(table, name), std::back_inserter(inner));
        }
        std::ranges::move(inner, std::back_inserter(tables_));
    }

    static const Column* takeResult(std::vector<const Column*>& columns) {
        auto result = std::ranges::find_if_not(columns, &Column::isDetail);
        result =
            result != columns.end() ? result : std::ranges::max_element(columns, {}, &Column::meanLength);
        const Column* taken = *result;
        columns.erase(result);
        return taken;
    }

    // Terrains or seasons across the top are tables of their own. A name and its description are one.
    bool splits(std::span<const Column> columns) {
        std::vector<const Column*> results;
        for (const Column& column : columns)
            if (!column.isDetail() &&
                (!column.heading.isEmpty() || column.filled() * 2 > column.cells.size()))
                results.push_back(&column);
        if (results.size() < 2)
            return false;
        const auto [shortest, longest] = std::ranges::minmax(results, {}, &Column::meanLength);
        const bool areTerrains = std::ranges::count_if(results, [&](const Column* c) {
                                     return !terrainsNamed(library_, c->heading).empty();
                                 }) > 1;
        const bool areAlike = longest->meanLength() < shortest->meanLength() * (results.size() > 2 ? 6 : 3) &&
                              !isGenericHeading(results[0]->heading);
        if (!sheet_.splitsColumns && !areTerrains)
            notes_ << (areAlike
                           ? Core::tr("each column is read as a table, though a row could be one result")
                           : Core::tr("a row is read as one result, though each column could be a table"));
        return *(sheet_.splitsColumns = sheet_.splitsColumns.value_or(areTerrains || areAlike));
    }

    void readResults(const Column& ranges, std::span<const Column> columns, bool isOneOfSeveral) {
        std::vector<std::vector<const Column*>> parts(1);
        const bool isSplit = splits(columns);
        for (const Column& column : columns) {
            if (isSplit && !column.isDetail() && !std::ranges::all_of(parts.back(), &Column::isDetail))
                parts.emplace_back();
            parts.back().push_back(&column);
        }
        for (auto& part : parts) {
            if (part.empty())
                continue;
            // In a table of coins, say, no one column is the result.
            const Column none{{}, QStringList(ranges.cells.size(), QString())};
            const Column* result =
                part.size() > 1 && std::ranges::all_of(part, &Column::isFigures) ? &none : takeResult(part);
            FoundTable& table = start(result->heading.isEmpty() && isSplit
                                          ? Core::tr("Column %1").arg(result - columns.data() + 2)
                                          : result->heading,
                                      isSplit || isOneOfSeveral);
            leftOut_ << addRows(table, ranges, *result, part, isSplit, library_);
            setDice(table, ranges, isSplit);
        }
    }

    void readList(const std::vector<Column>& columns) {
        if (columns[0].cells.size() < 2) {
            leftOut_ << columns[0].cells;
            return;
        }
        const std::size_t first = tables_.size();
        Column numbers;
        for (qsizetype row = 0; row < columns[0].cells.size(); ++row)
            numbers.cells << QString::number(row + 1);
        if (sheet_.headerRow >= 0 && !grid_.hasHeader)
            notes_ << Core::tr("\"%1\" is read as a heading and not as a result").arg(columns[0].heading);
        if (isRollHeading(columns[0].heading))
            notes_
                << Core::tr(
                       "\"%1\" has no ranges under it, as happens when a spreadsheet turns them into dates")
                       .arg(columns[0].heading);
        readResults(numbers, columns, false);
        for (FoundTable& table : std::span(tables_).subspan(first)) {
            std::erase_if(table.rows, [](const FoundRow& row) { return row.text.isEmpty(); });
            const auto faces = facesOf(titleDice_);
            const Number count = std::ssize(table.rows);
            const bool fits = faces && faces->count == count;
            table.dice =
                fits || (faces && faces->least == 1 && faces->count == faces->most && !grid_.isDoubtful)
                    ? titleDice_
                    : evenDie(count);
            const bool isTensAndUnits = fits && faces->most - faces->least >= count;
            for (Number row = 0; row < count; ++row)
                table.rows[row].range = QString::number(isTensAndUnits ? 11 + row / 6 * 10 + row % 6
                                                                       : (fits ? faces->least : 1) + row);
            if (table.dice != titleDice_)
                table.notes << Core::tr("there is no roll column, so its rows have equal odds");
            table.isWanted = grid_.isList ? !grid_.isDoubtful : fits || !table.terrains.empty();
        }
    }

    void readFoundry(const std::vector<Column>& columns) {
        FoundTable& table = start({}, false);
        leftOut_ << addRows(table, columns[0], columns[1], {}, false, library_);
        const auto faces = facesOf(grid_.dice);
        const auto spans = columns[0].spans();
        table.dice = !faces || grid_.dice.contains(u'x')                  ? QString()
                     : diceIn(grid_.dice).size() + 1 >= grid_.dice.size() ? diceIn(grid_.dice)
                                                                          : grid_.dice;
        if (table.dice.isEmpty() && !grid_.dice.isEmpty())
            table.notes << Core::tr(
                               "the formula \"%1\" cannot be rolled here, so the dice come from the ranges")
                               .arg(grid_.dice);
        // A last range that runs to some huge number stands for "or more".
        if (table.dice.isEmpty() && !table.rows.empty() && spans.back().to > limits::sides)
            table.rows.back().range = QString::number(spans.back().from) + u'+';
        if (table.dice.isEmpty() || spans.empty() || faces->least != 1 || faces->count != faces->most ||
            spans.back().to != faces->most - 1 || grid_.dice.count(u'd') > 1)
            return;
        table.dice = evenDie(faces->most - 1);
        table.notes << Core::tr("the formula %1 is one too big for the rows, so it is fitted to %2")
                           .arg(grid_.dice, table.dice);
    }

    FoundTable& start(const QString& heading, bool isOneOfSeveral) {
        const QString column = isGenericHeading(heading) ? QString() : heading;
        const QString own = !group_.isEmpty() && isOneOfSeveral ? QString(group_ + u' ' + column)
                            : !group_.isEmpty()                 ? group_
                                                                : column;
        FoundTable table{.notes = grid_.notes + notes_, .isWanted = !grid_.isDoubtful};
        const bool isPart = isOneOfSeveral || !group_.isEmpty();
        // Our own CSV puts a table's id over it, and its title in the header.
        const bool isId = !own.isEmpty() && PATTERN(R"(^(?-i)[\p{Ll}\d/_-]+$)").match(title_).hasMatch();
        table.title = title_.isEmpty() || (isId && !isPart) ? own
                      : isPart && !own.isEmpty()
                          ? (title_.size() > 20 ? QString(own + QStringLiteral(", ") + title_)
                                                : QString(title_ + QStringLiteral(": ") + own))
                          : title_;
        table.anchors << (isPart ? own : title_) << table.title.section(QStringLiteral(" ("), 0, 0);
        table.terrains = terrainsNamed(library_, isPart ? own : table.title);
        if (!isPart && table.terrains.size() > 1)
            table.notes << Core::tr("its heading names several terrains, so if it has a column for each, put "
                                    "tabs between them and paste it again");
        return tables_.emplace_back(std::move(table));
    }

    void setDice(FoundTable& table, const Column& ranges, bool mayBeShort) {
        const auto all = ranges.spans();
        if (table.rows.empty() || all.empty())
            return;
        table.dice = weights_.value(ranges.heading, diceIn(ranges.heading));
        if (const auto faces = table.dice.isEmpty() ? facesOf(titleDice_) : std::nullopt) {
            // A title can name dice that are for something else.
            const Number least = std::ranges::min(all, {}, &Range::from).from;
            const bool isOpen = std::ranges::any_of(ranges.cells, [](const QString& cell) {
                const QString range = tidyRange(cell);
                return range.contains(u'+') || range.contains(u"or");
            });
            if (isOpen ||
                (least <= faces->least + (faces->count == faces->most ? faces->most : 0) &&
                 least >= faces->least - 1 && std::ranges::max(all, {}, &Range::to).to <= faces->most))
                table.dice = titleDice_;
            else
                table.notes << Core::tr("the title's %1 does not fit the ranges, so the dice come from those")
                                   .arg(titleDice_);
        }
        const auto faces = facesOf(table.dice);
        const Number last = spanOf(table.rows.back().range)->to;
        if (!mayBeShort || !faces || faces->least != 1 || last < 1 || last >= all.back().to)
            return;
        table.dice = evenDie(last);
        table.notes << Core::tr("the column ends at %1, so it is rolled on %2")
                           .arg(QString::number(last), table.dice);
    }

    Sheet& sheet_;
    const Grid& grid_;
    const Library& library_;
    QStringList& leftOut_;
    QString title_;
    QString titleDice_;
    QStringList anchors_;
    QString group_;
    QStringList notes_;
    QHash<QString, QString> weights_; // The dice that weights came to, by their column's heading.
    std::vector<FoundTable> tables_;
};

} // namespace

std::vector<FoundTable> tablesOf(Sheet& sheet, const Library& library, QStringList& leftOut) {
    return SheetReader(sheet, library, leftOut).read();
}

} // namespace outrider
