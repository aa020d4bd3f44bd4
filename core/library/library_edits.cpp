#include "core/library/library_edits.h"

#include "core/support/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace outrider {
namespace {

int lastLineOf(const YamlNode& node) {
    return std::max(node.line,
                    !node.entries.empty()
                        ? std::max(node.entries.back().key.line, lastLineOf(node.entries.back().value))
                    : !node.items.empty() && !node.items.back().isEmpty() ? lastLineOf(node.items.back())
                                                                          : 0);
}

class Relinker {
public:
    explicit Relinker(const Renaming& renaming) : renaming_(renaming), from_(folded(renaming.from)) {}

    bool relink(YamlNode& item, const std::string& heading) {
        found_ = false;
        heading_ = heading;
        // In a recipe, a field hides the table of the same name.
        isHidden_ = std::ranges::any_of(std::array{"inputs", "fields", "wording"}, [&](const char* part) {
            return heading == "recipes" && item.find(part) != nullptr &&
                   item.find(part)->find(from_) != nullptr;
        });
        visit(item, item.isList() ? "rows" : "");
        return found_;
    }

private:
    void visit(YamlNode& node, const std::string& key) {
        for (YamlNode& item : node.items)
            visit(item, key);
        for (YamlEntry& entry : node.entries)
            visit(entry.value, key == "rows" && parseRanges(entry.key.text) ? key : keyName(entry.key.text));
        if (!node.isScalar())
            return;
        const std::string& renamed = renaming_.heading;
        const bool isId = (key == "replaces" && heading_ == renamed) ||
                          (key == "like" && heading_ == renamed) || (key == "table" && renamed == "tables") ||
                          (key == "use" && renamed == "recipes") ||
                          (key == "roster" && renamed == "bestiary");
        if (isId && folded(node.text) == from_)
            set(node, renaming_.to);
        else if (renamed == "tables" && !isHidden_)
            inBraces(node);
        else if (renamed == "bestiary" && heading_ == "tables" &&
                 (key == "rows" || key == "name" || key == "variant"))
            inRow(node);
    }

    void inBraces(YamlNode& node) {
        std::string text = node.text;
        for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
            const auto close = text.find_first_of("{}|", open + 1);
            if (close == open + 1 && text[close] == '{')
                ++open;
            if (close == std::string::npos || text[close] != '}')
                continue;
            // The id is last in the braces, after any "a", "some" or count.
            for (auto at = open; at < close; at = text.find(' ', at + 1)) {
                if (folded(std::string_view(text).substr(at + 1, close - at - 1)) == from_) {
                    text.replace(at + 1, close - at - 1, renaming_.to);
                    set(node, text);
                    break;
                }
            }
        }
    }

    void inRow(YamlNode& node) {
        const auto counted = splitCount(node.text);
        const std::string_view name = counted ? counted->second : std::string_view(node.text);
        const bool isPlural =
            folded(name) == folded(renaming_.fromPlural) && (counted || folded(name) != from_);
        if (!isPlural && folded(name) != from_)
            return;
        std::string to = isPlural ? renaming_.toPlural : renaming_.to;
        if (!counted)
            capitalise(to);
        set(node, node.text.substr(0, node.text.size() - name.size()) + to);
    }

    void set(YamlNode& node, const std::string& text) {
        found_ = true;
        node.text = text;
    }

    const Renaming& renaming_;
    std::string from_;
    std::string heading_;
    bool isHidden_ = false;
    bool found_ = false;
};

} // namespace

std::string ItemInFile::id() const {
    return folded(entry->key.text);
}

std::string ItemInFile::title() const {
    const YamlNode* title = entry->value.find("title");
    return title != nullptr && !title->text.empty() ? title->text : labelFor(entry->key.text);
}

bool ItemInFile::is(std::string_view otherHeading, std::string_view otherId) const {
    return heading == otherHeading && id() == otherId;
}

int ItemInFile::lastLine() const {
    return std::max(entry->key.line, lastLineOf(entry->value));
}

std::vector<ItemInFile> itemsIn(const YamlNode& root) {
    std::vector<ItemInFile> items;
    for (const YamlEntry& section : root.entries)
        for (const YamlEntry& entry : section.value.entries)
            items.push_back({keyName(section.key.text), &section.value, &entry});
    return items;
}

const YamlEntry* findItem(const YamlNode& root, std::string_view heading, std::string_view id) {
    for (const YamlEntry& section : root.entries)
        if (keyName(section.key.text) == heading)
            for (const YamlEntry& entry : section.value.entries)
                if (folded(entry.key.text) == id)
                    return &entry;
    return nullptr;
}

YamlEntry* findItem(YamlNode& root, std::string_view heading, std::string_view id) {
    return const_cast<YamlEntry*>(findItem(std::as_const(root), heading, id));
}

void addItem(YamlNode& root, std::string_view heading, YamlEntry entry) {
    if (root.find(heading) == nullptr)
        setKey(root, heading, {});
    YamlNode& section = *root.find(heading);
    section.shape = YamlNode::Shape::Map;
    section.entries.push_back(std::move(entry));
}

void removeItem(YamlNode& root, std::string_view heading, std::string_view id) {
    std::erase_if(root.entries, [&](YamlEntry& section) {
        return keyName(section.key.text) == heading &&
               std::erase_if(section.value.entries,
                             [&](const YamlEntry& entry) { return folded(entry.key.text) == id; }) > 0 &&
               section.value.entries.empty();
    });
}

YamlNode& withKeys(YamlNode& table) {
    if (table.isList()) {
        YamlNode rows = std::move(table);
        rows.offset = -1;
        table = yamlMap({yamlEntry("rows", std::move(rows))});
    }
    return table;
}

std::vector<std::string> relink(YamlNode& root, const Renaming& renaming) {
    Relinker relinker(renaming);
    std::vector<std::string> users;
    for (const ItemInFile& item : itemsIn(root))
        if (relinker.relink(const_cast<YamlNode&>(item.entry->value), item.heading) &&
            !item.is(renaming.heading, folded(renaming.from)))
            users.push_back(item.title());
    return users;
}

void setReplaces(YamlNode& table, const std::string& target, bool replaces) {
    std::vector<YamlNode> targets;
    bool had = false;
    if (const YamlNode* old = table.find("replaces"))
        for (const YamlNode* each : old->oneOrMany())
            if (had = had || folded(each->text) == target; folded(each->text) != target && each->isScalar())
                targets.push_back(*each);
    if (had == replaces)
        return;
    if (replaces)
        targets.push_back(yamlScalar(target));
    if (targets.empty())
        return removeKey(table, "replaces");
    const std::string first = withKeys(table).find("dice") != nullptr ? "dice"
                              : table.find("rows") != nullptr         ? "rows"
                                                                      : "inputs";
    setKey(table, "replaces",
           targets.size() == 1 ? yamlScalar(targets[0].text) : yamlList(std::move(targets), true), first);
}

bool isReplacedByAnother(const Library& library, std::string_view heading, const std::string& id) {
    return heading == "tables"
               ? library.table(id) != nullptr && library.table(id)->id != id
               : heading == "recipes" && library.recipe(id) != nullptr && library.recipe(id)->id != id;
}

const Table* ownTableOf(const Library& library, const Row& record) {
    return library.table(record.textAt("table"));
}

const Table* usualTableFor(const Library& library, RecordKind kind, std::string_view id) {
    const bool isTerrain = kind == RecordKind::Terrain;
    const auto& others = library.records(isTerrain ? RecordKind::Climate : RecordKind::Terrain);
    const Row* record = library.record(kind, id);
    const Table* table = record != nullptr ? ownTableOf(library, *record) : nullptr;
    for (; record != nullptr && table == nullptr && !others.empty(); record = record->like)
        table = library.table(isTerrain ? others[0]->name + "/" + record->name
                                        : record->name + "/" + others[0]->name);
    return table;
}

std::vector<std::pair<std::string, std::string>> tableClimates(const Library& library) {
    std::vector<std::pair<std::string, std::string>> climates;
    const auto& terrains = library.records(RecordKind::Terrain);
    for (const Row* climate : library.records(RecordKind::Climate)) {
        climates.emplace_back(climate->name, climate->text.tail);
        if (!terrains.empty() && library.table(climate->name + "-inhabited/" + terrains[0]->name) != nullptr)
            climates.emplace_back(climate->name + "-inhabited",
                                  Core::tr("%1, inhabited").arg(qs(climate->text.tail)).toStdString());
    }
    return climates;
}

std::string idFor(std::string_view title) {
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{N}/]+)"));
    static const QRegularExpression ends(QStringLiteral("^[-/]*(the-)?|[-/]+$"));
    constexpr int longest = 60;
    const QString id = qs(title)
                           .toLower()
                           .remove(u'\'')
                           .remove(u'’')
                           .replace(others, QStringLiteral("-"))
                           .left(longest)
                           .remove(ends);
    // An id that reads as dice would hide those dice in every row.
    const bool isDice = Expression::parseDice(id.toStdString()).has_value();
    return id.isEmpty() ? "table" : (isDice ? "table-" : "") + id.toStdString();
}

std::string fileNameFor(std::string_view title) {
    std::string name = idFor(title);
    std::ranges::replace(name, '/', '-');
    return name;
}

YamlEntry firstRows() {
    return yamlEntry("rows", yamlMap({yamlEntry("1", yamlScalar(Core::tr("Nothing").toStdString()))}));
}

} // namespace outrider
