#include "core/library/file_reader.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {

void FileReader::note(const YamlNode& node, Problem problem, const Problem*& fault) const {
    if (problem.place.line == 0)
        problem.place = placeOf(node);
    const Problem* reported = report(std::move(problem));
    if (fault == nullptr)
        fault = reported;
}

const std::string& FileReader::text(const YamlNode& node) const {
    if (node.isEmpty())
        refuseAt(node, Core::tr("nothing is written here"),
                 Core::tr("write a value; text that starts with # or is the word null needs quotes"));
    if (!node.isScalar())
        refuseAt(node, Core::tr("a single value is expected here"),
                 Core::tr("if it is text that holds a colon, braces or brackets, put it in quotes"));
    return node.text;
}

bool FileReader::flag(const YamlNode& node) const {
    const auto flag = toFlag(text(node));
    if (!flag)
        refuseAt(node, Core::tr("%1 is neither true nor false").arg(inQuotes(node.text)),
                 Core::tr("write true or false"));
    return *flag;
}

Number FileReader::number(const YamlNode& node) const {
    const auto number = toNumber(text(node));
    if (!number)
        refuseAt(node, Core::tr("%1 is not a whole number").arg(inQuotes(node.text)),
                 Core::tr("write digits only"));
    return *number;
}

std::vector<std::string> FileReader::words(const YamlNode& node) const {
    std::vector<std::string> words;
    for (const YamlNode* word : node.oneOrMany())
        words.push_back(text(*word));
    return words;
}

const std::vector<YamlEntry>& FileReader::entries(const YamlNode& node) const {
    if (!node.isMap() && !node.isEmpty())
        refuseAt(node, Core::tr("names with their values are expected here"),
                 Core::tr("write each as \"name: value\", indented under the line above"));
    return node.entries;
}

std::string FileReader::textAt(const YamlNode& map, std::string_view key,
                               const std::string& otherwise) const {
    const YamlNode* node = map.find(key);
    return node != nullptr && !node->isEmpty() ? text(*node) : otherwise;
}

bool FileReader::flagAt(const YamlNode& map, std::string_view key) const {
    const YamlNode* node = map.find(key);
    return node != nullptr && flag(*node);
}

void FileReader::checkKeys(const YamlNode& map, const Problem*& fault) const {
    std::unordered_map<std::string, int> lines;
    for (const YamlEntry& entry : map.entries) {
        guarded(entry.key, fault, [&] {
            if (isSplitByComma(map, entry))
                refuseAt(entry.key,
                         Core::tr("unknown key %1: a comma inside braces starts a new key")
                             .arg(inQuotes(entry.key.text)),
                         Core::tr("put the text that holds the comma in quotes"));
            const auto [first, isNew] = lines.emplace(keyName(text(entry.key)), entry.key.line);
            if (!isNew)
                refuseAt(entry.key,
                         Core::tr("%1 is given twice, on lines %2 and %3")
                             .arg(inQuotes(entry.key.text), QString::number(first->second),
                                  QString::number(entry.key.line)),
                         Core::tr("remove or rename one of them"));
        });
    }
}

void FileReader::checkKeys(const YamlNode& map, std::span<const std::string_view> allowed,
                           const Problem*& fault) const {
    checkKeys(map, fault);
    for (const YamlEntry& entry : map.entries) {
        const std::string name = keyName(entry.key.text);
        if (!isSplitByComma(map, entry) && std::ranges::count(allowed, name) == 0)
            note(entry.key,
                 {Core::tr("unknown key %1").arg(inQuotes(entry.key.text)),
                  suggestion(name, {allowed.begin(), allowed.end()}, Core::tr("remove it"))},
                 fault);
    }
}

Rule FileReader::rule(const YamlNode& map) const {
    const auto mark = [&](std::string_view key) -> std::optional<std::string> {
        const YamlNode* node = map.find(key);
        if (node == nullptr)
            return {};
        if (const auto flag = toFlag(text(*node)))
            return *flag ? std::optional(std::string()) : std::nullopt;
        return node->text;
    };
    return {textAt(map, "source"), mark("supplied"), mark("ruling")};
}

QString FileReader::tableSuggestion(std::string_view id, const QString& otherwise) const {
    constexpr std::size_t mostFaultsHelped = 50;
    const auto near = problems_.size() < mostFaultsHelped ? nearest(id, library_.tableIds()) : std::nullopt;
    return near ? Core::tr("did you mean %1?").arg(inQuotes(*near)) : otherwise;
}

const Table& FileReader::tableNamed(std::string_view id) const {
    const Table* table = library_.table(id);
    if (table == nullptr)
        refuse(Core::tr("there is no table %1").arg(inQuotes(id)),
               tableSuggestion(id, Core::tr("add that table, or mend the name")));
    return *table;
}

const Recipe& FileReader::recipeNamed(std::string_view id) const {
    const Recipe* recipe = library_.recipe(id);
    if (recipe != nullptr)
        return *recipe;
    std::vector<std::string> ids;
    for (const Recipe* known : library_.recipes())
        ids.push_back(known->id);
    refuse(Core::tr("there is no recipe %1").arg(inQuotes(id)),
           suggestion(id, ids, Core::tr("add that recipe, or mend the name")));
}

} // namespace outrider
