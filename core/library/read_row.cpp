#include "core/library/read_row.h"

#include "core/library/read_template.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

std::unique_ptr<Formula> countOf(Expression dice) {
    return std::make_unique<Formula>(Formula{std::move(dice), {}});
}

// "80000000d6 orcs" and "2d0 orcs" are bad dice, not odd names.
void checkForBadDice(std::string_view text) {
    const std::string_view word = text.substr(0, text.find(' '));
    const auto die = word.find_first_not_of("0123456789");
    if (die != std::string_view::npos && die > 0 && (word[die] == 'd' || word[die] == 'D') &&
        die + 1 < word.size() && isDigit(word[die + 1]) &&
        word.find_first_not_of("0123456789dD+-*/") == std::string_view::npos)
        orRefuse(Expression::parseDice(word));
}

void readText(const FileReader& reader, const YamlNode& node, const Table& table, bool asWritten, Row& row) {
    std::string_view text = reader.text(node);
    if (text.empty())
        reader.refuseAt(node, Core::tr("the row is empty"), Core::tr("write its result, such as Nothing"));
    if (auto split = asWritten ? std::nullopt : splitCount(text)) {
        row.count = countOf(std::move(split->first));
        text = split->second;
    } else if (!asWritten) {
        checkForBadDice(text);
    }
    row.name = text;
    row.text = readTemplate(reader, node, text, {.within = &table});
    if (const Insert* insert = row.text.loneInsert())
        row.leadsTo = insert->table;
    if (row.text.pieces.empty()) {
        row.name = row.text.tail;
        row.creature = asWritten ? nullptr : reader.library().creature(row.name);
    }
}

// The sub-type keeps the marks of its row, and its count unless it has one of its own.
Cell readVariant(const FileReader& reader, const YamlNode& node, const Table& table, const Row& parent) {
    if (toFlag(reader.text(node)))
        reader.refuseAt(node, Core::tr("a variant needs a name"),
                        Core::tr("write it as \"variant: Dire wolf\""));
    auto variant = std::make_unique<Row>();
    readText(reader, node, table, false, *variant);
    if (!variant->count && parent.count)
        variant->count = countOf(parent.count->expression);
    for (const Cell& cell : parent.cells)
        if (const bool* mark = std::get_if<bool>(&cell.value))
            variant->cells.push_back(makeCell(cell.name, *mark));
    return makeCell("variant", std::move(variant));
}

void readColumns(const FileReader& reader, const YamlNode& node, Table& table, Row& row) {
    static const std::vector<std::string> ownKeys = {"name",       "use",     "number", "flier",
                                                     "night_only", "variant", "scene"};
    for (const YamlEntry& entry : node.entries) {
        const std::string name = keyName(entry.key.text);
        if (name == "name" || name == "use" || name == "variant" || entry.value.isEmpty())
            continue;
        reader.guarded(entry.value, row.fault, [&] {
            if (name == "night")
                refuse(Core::tr("unknown key %1").arg(inQuotes(name)),
                       Core::tr("did you mean %1?").arg(inQuotes("night_only")));
            if (name == "number" && row.opens != nullptr)
                refuse(Core::tr("a row that uses a recipe takes its number from that recipe"),
                       Core::tr("remove the number"));
            if (name == "number" || name == "count") {
                row.count = countOf(orRefuse(Expression::parseDice(reader.text(entry.value))));
            } else if (rowMarks().contains(name)) {
                row.cells.push_back(makeCell(name, reader.flag(entry.value)));
            } else {
                if (!table.columns.contains(name))
                    checkForSlip(reader, entry.key, ownKeys);
                row.cells.push_back(readCell(reader, entry));
                addColumn(reader, entry.value, row.cells.back(), table.columns);
            }
        });
    }
    if (const YamlNode* variant = node.find("variant"))
        reader.guarded(*variant, row.fault,
                       [&] { row.cells.push_back(readVariant(reader, *variant, table, row)); });
}

} // namespace

const Columns& rowMarks() {
    static const Columns marks = {
        {"flier", Kind::Flag}, {"night_only", Kind::Flag}, {"scene", Kind::Flag}, {"variant", Kind::Row}};
    return marks;
}

Cell makeCell(std::string name, decltype(Cell::value) value) {
    const Key key = keyOf(name);
    return {std::move(name), key, std::move(value)};
}

Cell readCell(const FileReader& reader, const YamlEntry& entry) {
    std::string name = keyName(reader.text(entry.key));
    const std::string& text = reader.text(entry.value);
    if (const auto flag = toFlag(text); flag && !entry.value.quoted)
        return makeCell(std::move(name), *flag);
    if (const auto number = toNumber(text))
        return makeCell(std::move(name), *number);
    if (text.find_first_of("0123456789%") < 2) {
        if (auto dice = Expression::parseDice(text); dice && dice->hasDice())
            return makeCell(std::move(name), Formula{std::move(*dice), {}});
    }
    return makeCell(std::move(name), readTemplate(reader, entry.value, text, {}));
}

void addColumn(const FileReader& reader, const YamlNode& node, const Cell& cell, Columns& columns) {
    const Kind kind = columns.emplace(cell.name, cell.kind()).first->second;
    if (kind != cell.kind() && kind != Kind::Text)
        reader.refuseAt(node,
                        kind == Kind::Flag ? Core::tr("column %1 holds true or false, but here it is %2")
                                                 .arg(inQuotes(cell.name), inQuotes(node.text))
                                           : Core::tr("column %1 holds numbers or dice, but here it is %2")
                                                 .arg(inQuotes(cell.name), inQuotes(node.text)),
                        Core::tr("give it the same kind of value throughout"));
    const auto [anywhere, isNew] = reader.columns().ofAnyRow.emplace(cell.name, kind);
    if (!isNew && anywhere->second != kind)
        anywhere->second = Kind::Absent;
}

void checkForSlip(const FileReader& reader, const YamlNode& key, const std::vector<std::string>& known) {
    // Short words are too often one letter from another: "fame", "game" and "same" are no slips for "name".
    constexpr std::size_t shortestJudged = 5;
    const std::string name = keyName(key.text);
    const auto near = nearest(name, known);
    if (near && (name.size() >= shortestJudged || std::ranges::is_permutation(name, *near)))
        reader.refuseAt(key, Core::tr("unknown key %1").arg(inQuotes(key.text)),
                        Core::tr("did you mean %1?").arg(inQuotes(*near)));
}

Row readRow(const FileReader& reader, const YamlNode& node, Table& table, bool asWritten) {
    Row row;
    row.line = node.line;
    row.column = node.column;
    if (!node.isMap()) {
        reader.guarded(node, row.fault, [&] { readText(reader, node, table, asWritten, row); });
        return row;
    }
    reader.checkKeys(node, row.fault);
    reader.guarded(node, row.fault, [&] {
        const YamlNode* name = node.find("name");
        if (const YamlNode* use = node.find("use")) {
            row.opens = &reader.recipeNamed(reader.text(*use));
            row.name = reader.textAt(node, "name", row.opens->title);
            row.text = literalTemplate(row.name);
        } else if (name != nullptr) {
            readText(reader, *name, table, asWritten, row);
        } else {
            reader.refuseAt(
                node, Core::tr("the row has no name"),
                Core::tr("give it \"name:\"; if it is text that holds a colon, put it in quotes"));
        }
    });
    readColumns(reader, node, table, row);
    return row;
}

} // namespace outrider
