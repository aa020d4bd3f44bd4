#include "core/library/table_edits.h"

#include "core/dice/dice_odds.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace outrider {
namespace {

bool areRangedItems(const YamlNode& rows) {
    return !rows.items.empty() && std::ranges::all_of(rows.items, [](const YamlNode& item) {
        return item.entries.size() == 1 && parseRanges(item.entries[0].key.text);
    });
}

bool isAsWritten(const YamlNode& table) {
    return table.find("as_written") != nullptr && toFlag(table.find("as_written")->text) == true;
}

// The leading count as it is written, and the rest.
std::pair<std::string, std::string> countAndRest(const std::string& text, bool asWritten) {
    const auto split = asWritten ? std::nullopt : splitCount(text);
    return split ? std::pair(split->first.text, std::string(split->second)) : std::pair(std::string(), text);
}

RowText rowText(const YamlNode* key, const YamlNode& value, bool asWritten) {
    const auto textAt = [&](std::string_view name) {
        return value.find(name) != nullptr ? value.find(name)->text : std::string();
    };
    RowText row{.range = key != nullptr ? key->text : "",
                .variant = textAt("variant"),
                .line = key != nullptr ? key->line : value.line,
                .column = key != nullptr ? key->column : value.column};
    row.lastLine = std::max(row.line, value.entries.empty() ? value.line : value.entries.back().value.line);
    std::tie(row.count, row.result) = countAndRest(value.isMap() ? textAt("name") : value.text, asWritten);
    if (row.result.empty())
        row.result = textAt("use");
    if (value.find("number") != nullptr)
        row.count = textAt("number");
    for (const YamlEntry& entry : value.entries)
        if (toFlag(entry.value.text) == true)
            row.marks.insert(keyName(entry.key.text));
    return row;
}

bool isFlat(const Distribution& odds) {
    const auto [least, most] = std::ranges::minmax(odds.chances(), {}, &Chance::p);
    return most.p < least.p * 1.000001;
}

std::vector<Number> facesOf(const Distribution& odds) {
    std::vector<Number> faces;
    for (const Chance& chance : odds.chances())
        faces.push_back(chance.value);
    return faces;
}

// "d66" would be tens and units.
std::string dieOf(Number sides) {
    return sides == 66 ? "1-66" : "d" + std::to_string(sides);
}

} // namespace

std::vector<RowText> rowsOf(const YamlNode& table) {
    const YamlNode* rows = table.isList() ? &table : table.find("rows");
    std::vector<RowText> texts;
    if (rows == nullptr)
        return texts;
    const bool asWritten = isAsWritten(table);
    const bool areRanged = areRangedItems(*rows);
    for (const YamlEntry& entry : rows->entries)
        texts.push_back(rowText(&entry.key, entry.value, asWritten));
    for (const YamlNode& item : rows->items)
        if (!item.isEmpty())
            texts.push_back(areRanged ? rowText(&item.entries[0].key, item.entries[0].value, asWritten)
                                      : rowText(nullptr, item, asWritten));
    return texts;
}

std::size_t rowAt(const std::vector<RowText>& rows, const Place& place) {
    const auto after =
        std::ranges::upper_bound(rows, std::pair(place.line, place.column), {},
                                 [](const RowText& row) { return std::pair(row.line, row.column); });
    return after != rows.begin() && place.line <= (after - 1)->lastLine
               ? static_cast<std::size_t>(after - rows.begin()) - 1
               : rows.size();
}

std::vector<double> chancesOf(const Table& table) {
    std::vector<double> chances;
    if (!table.odds || table.spans.empty())
        return chances;
    for (const auto& ranges : table.rangesByRow()) {
        double& chance = chances.emplace_back();
        for (const Range& range : ranges)
            chance += table.odds->between(range.from, range.to);
    }
    return chances;
}

std::vector<Number> weightsOf(const Table& table) {
    const double unit =
        table.odds ? std::max(1e-9, std::ranges::min(table.odds->chances(), {}, &Chance::p).p) : 1;
    std::vector<Number> weights;
    for (const double chance : chancesOf(table))
        weights.push_back(std::llround(chance / unit));
    return weights;
}

std::shared_ptr<const Table> loadAlone(const YamlNode& table) {
    auto tree = std::make_shared<ParsedYaml>();
    tree->root = yamlMap({});
    addItem(tree->root, "tables", yamlEntry("t", table));
    const auto library = Library::load({{{.layer = 1, .parsed = std::move(tree)}}, {}});
    return {library, library->tableWrittenAt({}, "t")};
}

TableEditor::TableEditor(YamlNode& node, const Table* table)
    : node_(node), table_(table), isAsWritten_(isAsWritten(node)) {
    if (!node.isList() && node.find("rows") == nullptr)
        setKey(node, "rows", {});
    std::erase_if(rows().items, [](const YamlNode& item) { return item.isEmpty(); });
    hasRangedItems_ = areRangedItems(rows());
    isPadded_ = hasRanges() && size() > 0 && key(0).text.size() > 1 && key(0).text[0] == '0' &&
                isDigit(key(0).text[1]);
}

YamlNode& TableEditor::rows() const {
    return node_.isList() ? node_ : *node_.find("rows");
}

bool TableEditor::hasRanges() const {
    return !rows().isList() || hasRangedItems_;
}

const Table& TableEditor::loaded() const {
    if (table_ == nullptr || !table_->odds || table_->spans.empty() || table_->rows.size() != size())
        refuse(Core::tr("the table's dice or ranges cannot be read"), Core::tr("mend those first"));
    return *table_;
}

YamlNode& TableEditor::key(std::size_t row) const {
    return rows().isList() ? rows().items[row].entries[0].key : rows().entries[row].key;
}

YamlNode& TableEditor::value(std::size_t row) {
    return !rows().isList() ? rows().entries[row].value
           : hasRanges()    ? rows().items[row].entries[0].value
                            : rows().items[row];
}

YamlNode& TableEditor::name(std::size_t row) {
    YamlNode& node = value(row);
    if (node.isMap() && node.find("name") == nullptr)
        setKey(node, "name", yamlScalar({}));
    YamlNode& text = node.isMap() ? *node.find("name") : node;
    if (!text.isScalar())
        text = {.shape = YamlNode::Shape::Scalar, .offset = text.isEmpty() ? -1 : text.offset};
    return text;
}

void TableEditor::giveRanges() {
    if (hasRanges())
        return;
    const auto ranges =
        table_ != nullptr && table_->spans.size() == size() ? table_->spans : std::vector<Span>();
    std::vector<YamlEntry> entries;
    withKeys(node_);
    for (YamlNode& item : rows().items)
        entries.push_back(yamlEntry(ranges.empty() ? std::to_string(entries.size() + 1)
                                                   : ranges[entries.size()].range.text(),
                                    std::move(item)));
    rows() = yamlMap(std::move(entries));
}

void TableEditor::setRange(std::size_t row, const std::string& range) {
    // Bad ranges are taken too: they show as problems, and the referee's typing is not lost.
    if (trimmed(range).empty())
        refuse(Core::tr("the row needs a range"), Core::tr("type one such as 1-4, or remove the row"));
    giveRanges();
    key(row).text = trimmed(range);
}

void TableEditor::setResult(std::size_t row, const std::string& result) {
    if (trimmed(result).empty())
        refuse(Core::tr("the row is empty"), Core::tr("write its result, such as Nothing"));
    YamlNode& text = name(row);
    const std::string typed(trimmed(result));
    const std::string count =
        countAndRest(typed, isAsWritten_).first.empty() ? countAndRest(text.text, isAsWritten_).first : "";
    text.text = count.empty() ? typed : count + " " + typed;
}

void TableEditor::setCount(std::size_t row, const std::string& count) {
    const std::string dice(trimmed(count));
    if (!dice.empty())
        orRefuse(Expression::parseDice(dice));
    const std::string rest =
        value(row).find("use") != nullptr ? "" : countAndRest(name(row).text, isAsWritten_).second;
    // A count leads the text wherever it would be read back from there.
    const bool canLead = !rest.empty() && value(row).find("number") == nullptr &&
                         (dice.empty() || countAndRest(dice + " " + rest, isAsWritten_).first == dice);
    if (!rest.empty())
        name(row).text = canLead && !dice.empty() ? dice + " " + rest : rest;
    if (!canLead)
        setColumn(row, "number", dice);
}

void TableEditor::setColumn(std::size_t row, const std::string& key, const std::string& value) {
    YamlNode& node = this->value(row);
    const int offset = node.offset;
    if (!node.isMap() && !trimmed(value).empty()) {
        node = yamlMap({yamlEntry("name", yamlScalar(node.text))}, true);
        node.offset = offset;
    }
    if (trimmed(value).empty())
        removeKey(node, key);
    else
        setKey(node, key, yamlScalar(value));
    if (node.flow && node.entries.size() == 1 && node.find("name") != nullptr) {
        node = yamlScalar(node.find("name")->text);
        node.offset = offset;
    }
}

void TableEditor::setTableKey(const std::string& key, const std::string& value) {
    if (trimmed(value).empty())
        removeKey(node_, key);
    else
        setKey(withKeys(node_), key, yamlScalar(value),
               key == "title" && node_.find("dice") != nullptr ? "dice" : "rows");
}

std::string TableEditor::rangeText(const Range& range, Number highest) const {
    if (!isPadded_ || highest != 100 || range.from < 1 || range.to > highest)
        return range.text();
    const auto face = [](Number number) { return std::to_string(100 + number % 100).substr(1); };
    return range.from == range.to ? face(range.from) : face(range.from) + "-" + face(range.to);
}

std::size_t TableEditor::add(const std::string& result) {
    if (trimmed(result).empty())
        refuse(Core::tr("the row is empty"), Core::tr("write its result, such as Nothing"));
    if (!hasRanges()) {
        rows().items.push_back(yamlScalar(result));
        const std::size_t last = size() - 1;
        if (node_.find("dice") != nullptr && table_ != nullptr && table_->rowPerFace && isFlat(*table_->odds))
            setTableKey("dice", dieOf(std::ssize(rows().items)));
        return last;
    }
    Range range{1, 1};
    std::size_t row = size();
    std::string dice;
    if (size() > 0) {
        const Table& table = loaded();
        const auto gaps = table.gaps();
        range = gaps.empty() ? Range{table.odds->most() + 1, table.odds->most() + 1} : gaps.front();
        const auto ranges = table.rangesByRow();
        row = static_cast<std::size_t>(
            std::ranges::find_if(ranges, [&](const auto& r) { return !r.empty() && r[0].from > range.to; }) -
            ranges.begin());
        if (gaps.empty() && isFlat(*table.odds) && std::ssize(table.odds->chances()) == table.odds->most()) {
            // "96-00" and "15+" mean the top face, which is about to be another.
            dice = dieOf(range.to);
            for (std::size_t i = 0; i < ranges.size(); ++i)
                if (ranges[i].size() == 1 && ranges[i][0].to >= table.odds->most())
                    key(i).text = Range{ranges[i][0].from, table.odds->most()}.text();
        }
    }
    YamlEntry entry = yamlEntry(rangeText(range, size() > 0 && dice.empty() ? loaded().odds->most() : 0),
                                yamlScalar(result));
    const auto at = static_cast<std::ptrdiff_t>(row);
    if (rows().isList()) {
        rows().items.insert(rows().items.begin() + at, yamlMap({std::move(entry)}));
    } else {
        rows().shape = YamlNode::Shape::Map;
        rows().entries.insert(rows().entries.begin() + at, std::move(entry));
    }
    if (!dice.empty() && node_.find("dice") != nullptr)
        setTableKey("dice", dice);
    return row;
}

void TableEditor::remove(std::size_t row) {
    if (rows().isList())
        rows().items.erase(rows().items.begin() + static_cast<std::ptrdiff_t>(row));
    else
        rows().entries.erase(rows().entries.begin() + static_cast<std::ptrdiff_t>(row));
}

void TableEditor::move(std::size_t from, std::size_t to) {
    const auto shift = [&](auto& all) {
        const auto at = [&](std::size_t index) { return all.begin() + static_cast<std::ptrdiff_t>(index); };
        if (!all.empty())
            from < to ? std::rotate(at(from), at(from + 1), at(to + 1))
                      : std::rotate(at(to), at(from), at(from + 1));
    };
    const bool isKnown =
        table_ != nullptr && table_->odds && !table_->spans.empty() && table_->rows.size() == size();
    if (isKnown && !isFlat(*table_->odds))
        giveRanges(); // On a bell curve a row's chance is its place, so it must take its number with it.
    auto weights =
        isKnown && hasRanges() && isFlat(*table_->odds) && table_->written.empty() && table_->gaps().empty()
            ? weightsOf(*table_)
            : std::vector<Number>();
    shift(rows().items);
    shift(rows().entries);
    shift(weights);
    if (!weights.empty() && std::ranges::count(weights, 0) == 0)
        layOut(facesOf(*table_->odds), weights);
}

// A range that already says the right thing is left as it is written.
void TableEditor::layOut(const std::vector<Number>& faces, const std::vector<Number>& widths) {
    giveRanges();
    auto next = faces.begin();
    for (std::size_t row = 0; row < widths.size(); ++row) {
        const Range range{*next, *(next + widths[row] - 1)};
        next += widths[row];
        const auto old = parseRanges(key(row).text);
        if (!old || old->size() != 1 || old->front().from != range.from || old->front().to != range.to)
            key(row).text = rangeText(range, faces.back());
    }
}

void TableEditor::setWeight(std::size_t row, Number weight) {
    auto weights = weightsOf(loaded());
    weights[row] = weight;
    const Number total =
        weight < 1 || weight > limits::sides
            ? 0
            : std::accumulate(weights.begin(), weights.end(), Number{0}, [](Number sum, Number& each) {
                  return sum + (each = std::max<Number>(each, 1));
              });
    if (total < 1 || total > limits::sides)
        refuse(Core::tr("a weight is 1 or more, and the weights add up to at most 1,000,000"),
               Core::tr("type a small whole number"));
    std::vector<Number> faces(static_cast<std::size_t>(total));
    std::iota(faces.begin(), faces.end(), 1);
    layOut(faces, weights);
    setTableKey("dice", dieOf(total));
}

void TableEditor::fitTo(const std::string& dice) {
    const auto weights = weightsOf(loaded());
    std::optional<Distribution> odds;
    try {
        Budget budget(2e8);
        odds = distributionOf(orRefuse(Expression::parseDice(dice)), budget);
    } catch (const OverBudget&) {
        refuse(Core::tr("%1 has too many results for a table's dice").arg(inQuotes(dice)),
               Core::tr("use fewer or smaller dice"));
    }
    const auto& faces = odds->chances();
    if (faces.size() < size())
        refuse(Core::tr("%1 has %2 results, too few for %3 rows")
                   .arg(qs(dice), QString::number(faces.size()), QString::number(size())),
               Core::tr("choose a larger die"));
    // Each row takes faces for as long as that brings the running total nearer to what it was.
    const auto total = static_cast<double>(std::accumulate(weights.begin(), weights.end(), Number{0}));
    std::vector<Number> widths;
    std::size_t face = 0;
    double wanted = 0;
    double given = 0;
    for (std::size_t row = 0; row < size(); ++row) {
        wanted += static_cast<double>(weights[row]) / total;
        const std::size_t first = face;
        const std::size_t last = faces.size() - (size() - row);
        do
            given += faces[face++].p;
        while (face <= last && (row + 1 == size() || given + faces[face].p / 2 < wanted));
        widths.push_back(static_cast<Number>(face - first));
    }
    layOut(facesOf(*odds), widths);
    setTableKey("dice", dice);
}

std::optional<TableEditor::Mend> TableEditor::planMend(const Problem& problem, std::size_t row) const {
    const auto written = row < size() && hasRanges() ? parseRanges(key(row).text) : failure({}, {});
    if (!written || written->size() != 1)
        return {};
    const auto to = [&](const Range& range) {
        const std::string text =
            rangeText(range, table_ != nullptr && table_->odds ? table_->odds->most() : 0);
        return Mend{Core::tr("Make it %1").arg(qs(text)), row, text};
    };
    if (problem.fault == Fault::Backwards)
        return to({written->front().to, written->front().from});
    if (table_ == nullptr || table_->spans.empty() || table_->rows.size() != size())
        return {};
    const auto ranges = table_->rangesByRow()[row];
    const auto faulty = parseRanges(problem.subject);
    const Range own = ranges.empty() ? Range() : ranges.front();
    if (problem.fault == Fault::Gap && faulty)
        return to({std::min(own.from, faulty->front().from), std::max(own.to, faulty->front().to)});
    if (problem.fault == Fault::Overlap && faulty && faulty->front().from == own.from &&
        faulty->front().to < own.to)
        return to({faulty->front().to + 1, own.to});
    if (problem.fault == Fault::Overlap && faulty && faulty->front().to == own.to &&
        faulty->front().from > own.from)
        return to({own.from, faulty->front().from - 1});
    const Number highest = table_->spans.back().range.to;
    if (problem.fault == Fault::Unreachable && table_->spans.front().range.from == 1 &&
        highest <= limits::sides && isFlat(*table_->odds))
        return Mend{Core::tr("Roll %1").arg(qs(dieOf(highest))), row, {}, dieOf(highest)};
    return {};
}

QString TableEditor::mendFor(const Problem& problem, std::size_t row) const {
    const auto mend = planMend(problem, row);
    return mend ? mend->words : QString();
}

void TableEditor::mend(const Problem& problem, std::size_t row) {
    if (const auto mend = planMend(problem, row))
        mend->dice.empty() ? setRange(mend->row, mend->range) : setTableKey("dice", mend->dice);
}

} // namespace outrider
