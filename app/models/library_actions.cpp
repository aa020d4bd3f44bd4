#include "app/models/library_actions.h"

#include "app/models/background.h"
#include "core/library/table_edits.h"
#include "core/library/yaml_edit.h"
#include "core/support/english.h"
#include "core/support/text.h"

namespace outrider {
namespace {

constexpr std::array<std::string_view, 3> recordHeadings = {"terrains", "climates", "regions"};

YamlEntry text(std::string key, std::string value) {
    return yamlEntry(std::move(key), yamlScalar(std::move(value)));
}

YamlNode leadingTo(const std::string& title, const std::string& table) {
    return yamlMap({text("title", title), yamlEntry("rows", yamlMap({text("1", "{" + table + "}")}))});
}

void startFile(YamlNode& root) {
    if (root.isEmpty())
        setKey(root, "format", yamlScalar(std::to_string(tableFormat)));
}

} // namespace

bool LibraryActions::isTaken(const std::string& heading, const std::string& id) {
    const Library& library = *workspace_.draft();
    if (const auto* record = std::ranges::find(recordHeadings, heading); record != recordHeadings.end())
        return library.record(static_cast<RecordKind>(record - recordHeadings.begin()), id) != nullptr;
    return heading == "bestiary" ? library.creature(id) != nullptr
                                 : library.table(id) != nullptr || library.recipe(id) != nullptr;
}

std::string LibraryActions::unusedId(const std::string& heading, const std::string& title) {
    if (heading == "bestiary") {
        if (isTaken(heading, title))
            refuse(tr("the bestiary already has %1").arg(inQuotes(title)),
                   tr("edit that line, or choose another name"));
        return title;
    }
    std::string id = idFor(title);
    for (int number = 2; isTaken(heading, id); ++number)
        id = idFor(title) + "-" + std::to_string(number);
    return id;
}

std::vector<QString> LibraryActions::personalFiles() {
    std::vector<QString> files;
    for (const auto& [file, document] : workspace_.documents())
        if (!document.isOnlyLookedAt() && !workspace_.parsed(file)->isBroken())
            files.push_back(file);
    return files;
}

Outcome<LibraryItem> LibraryActions::add(const QString& words, const std::string& heading,
                                         const YamlEntry& entry, const std::optional<YamlEntry>& table) {
    // Creatures share one file, as a bestiary does. Anything else gets a file that can be passed on alone.
    const QString bestiary = personalFolder() + QStringLiteral("/bestiary.yaml");
    const bool joinsBestiary = heading == "bestiary" && !workspace_.parsed(bestiary)->isBroken() &&
                               !workspace_.document(bestiary).unreadable;
    const QString file = joinsBestiary ? bestiary : workspace_.unusedPath(entry.key.text);
    const auto addBoth = [&](YamlNode& root) {
        startFile(root);
        addItem(root, heading, entry);
        if (table)
            addItem(root, "tables", *table);
    };
    return workspace_.edit(words, {{file, addBoth}}).map([&] {
        return table ? LibraryItem{file, "tables", table->key.text}
                     : LibraryItem{file, heading, folded(entry.key.text)};
    });
}

Outcome<LibraryItem> LibraryActions::newTable(const std::string& title) {
    return add(tr("New table"), "tables",
               yamlEntry(unusedId("tables", title), yamlMap({text("title", title), firstRows()})));
}

Outcome<LibraryItem> LibraryActions::newRecipe(const std::string& title) {
    const YamlNode fields =
        yamlMap({yamlEntry("number", yamlMap({text("roll", "2d6")}, true)),
                 yamlEntry("band", yamlMap({text("roster", "man-at-arms"), text("count", "number")}, true))});
    return add(tr("New recipe"), "recipes",
               yamlEntry(unusedId("recipes", title),
                         yamlMap({text("title", title), text("tab", "patrols"), yamlEntry("fields", fields),
                                  yamlEntry("card",
                                            yamlMap({text("headline", bracesDoubled(qs(title)).toStdString() +
                                                                          " of {number}")}))})));
}

Outcome<LibraryItem> LibraryActions::newCreature(const std::string& singular, const std::string& plural) {
    return attempt([&] {
        return orRefuse(add(tr("New creature"), "bestiary",
                            yamlEntry(unusedId("bestiary", singular),
                                      yamlMap({text("plural", plural != singular && !plural.empty()
                                                                  ? plural
                                                                  : english::plural(singular))}))));
    });
}

Outcome<LibraryItem> LibraryActions::newRecord(RecordKind kind, const std::string& title,
                                               const std::string& like, bool hasOwnTable) {
    const std::string heading(recordHeadings[static_cast<std::size_t>(kind)]);
    YamlNode record = yamlMap({text("title", title), text("like", like)});
    std::optional<YamlEntry> table;
    if (const Table* start = hasOwnTable ? usualTableFor(*workspace_.draft(), kind, like) : nullptr) {
        table = yamlEntry(unusedId("tables", title), leadingTo(title, start->id));
        setKey(record, "table", table->key);
    }
    return add(kind == RecordKind::Terrain ? tr("New terrain") : tr("New climate"), heading,
               yamlEntry(unusedId(heading, title), record), table);
}

Outcome<LibraryItem> LibraryActions::duplicate(const LibraryItem& item, const std::string& title) {
    return attempt([&] {
        // By way of its text, so that its comments come too.
        const std::string id = unusedId(item.heading, title);
        const QString file = workspace_.unusedPath(id);
        const std::string source = workspace_.textOfItem(item).toStdString();
        const auto tree = parseYaml(file, source);
        YamlNode root = tree->root;
        YamlEntry* entry = findItem(root, item.heading, item.id);
        if (entry == nullptr)
            refuse(tr("the file cannot be read as it stands"), tr("mend it first"), {item.file});
        entry->key.text = id;
        removeKey(entry->value, "replaces");
        removeKey(entry->value, "plural");
        if (item.heading != "bestiary")
            setKey(withKeys(entry->value), "title", yamlScalar(title), "rows");
        orRefuse(workspace_.replace(tr("Duplicate"), file,
                                    qs(orRefuse(rewritten(file, source, *tree, root)).text)));
        return LibraryItem{file, item.heading, folded(id)};
    });
}

Renaming LibraryActions::renamingOf(const LibraryItem& item, const std::string& to) {
    const Creature* creature = item.heading == "bestiary" ? workspace_.draft()->creature(item.id) : nullptr;
    return {item.heading, item.id, to, creature != nullptr ? creature->plural : "", english::plural(to)};
}

Outcome<LibraryItem> LibraryActions::rename(const LibraryItem& item, const std::string& title) {
    return attempt([&] {
        // A copy of a built-in must keep the id that the built-in recipes know it by.
        const bool keepsId = workspace_.originalOf(item) ||
                             (item.heading == "bestiary" ? folded(title) : idFor(title)) == item.id;
        if (keepsId && item.heading == "bestiary" && folded(title) != item.id)
            refuse(tr("the built-in tables know this creature by its name"), tr("duplicate it instead"));
        const Renaming renaming = renamingOf(item, !keepsId ? unusedId(item.heading, title)
                                                   : item.heading == "bestiary" ? title
                                                                                : item.id);
        std::map<QString, Workspace::TreeEdit> edits;
        for (const QString& file : keepsId ? std::vector<QString>() : personalFiles())
            edits[file] = [&](YamlNode& root) { relink(root, renaming); };
        edits[item.file] = [&](YamlNode& root) {
            relink(root, renaming);
            YamlEntry* entry = findItem(root, item.heading, item.id);
            if (entry == nullptr)
                return;
            entry->key.text = renaming.to;
            if (item.heading != "bestiary")
                setKey(withKeys(entry->value), "title", yamlScalar(title),
                       entry->value.find("dice") != nullptr ? "dice" : "rows");
            else if (!keepsId)
                setKey(entry->value, "plural", yamlScalar(renaming.toPlural));
        };
        orRefuse(workspace_.edit(tr("Rename"), edits));
        return LibraryItem{item.file, item.heading, folded(renaming.to)};
    });
}

QStringList LibraryActions::usersOf(const LibraryItem& item) {
    QStringList users;
    const Renaming toItself = renamingOf(item, item.id);
    for (const QString& file : personalFiles())
        awaitInBackground([&, tree = workspace_.parsed(file)] {
            YamlNode root = tree->root;
            std::ranges::transform(relink(root, toItself), std::back_inserter(users), qs);
        });
    const YamlEntry* entry = findItem(workspace_.parsed(item.file)->root, item.heading, item.id);
    if (const YamlNode* replaces = entry != nullptr ? entry->value.find("replaces") : nullptr)
        for (const YamlNode* place : replaces->oneOrMany())
            users.push_back(tr("every roll on %1").arg(qs(place->text)));
    return users;
}

Outcome<void> LibraryActions::remove(const LibraryItem& item, const QString& words) {
    // With its only item gone, a file's comments are about nothing, so the file goes too.
    const auto items = itemsIn(workspace_.parsed(item.file)->root);
    if (item.id.empty() || (items.size() == 1 && items[0].is(item.heading, item.id)))
        return workspace_.replace(words, item.file, {});
    return workspace_.edit(words,
                           {{item.file, [&](YamlNode& root) { removeItem(root, item.heading, item.id); }}});
}

Outcome<void> LibraryActions::useFor(const std::map<std::string, UsedTable>& tableByPlace) {
    const auto library = workspace_.draft();
    // A table of the referee's own says what it replaces. A built-in, or a place that has no table yet, gets
    // a small table that leads there.
    const auto isDirect = [&](const std::string& place, const UsedTable& table) {
        return table.isOwn && library->table(place) != nullptr;
    };
    const auto claim = [&](YamlNode& root) {
        for (const auto& [place, table] : tableByPlace) {
            for (const ItemInFile& item : itemsIn(root))
                if (item.heading == "tables")
                    setReplaces(const_cast<YamlNode&>(item.entry->value), place,
                                item.id() == table.id && isDirect(place, table));
        }
    };
    std::map<QString, Workspace::TreeEdit> edits;
    for (const QString& file : personalFiles())
        edits[file] = claim;
    const QString pointers = personalFolder() + QStringLiteral("/places.yaml");
    edits[pointers] = [&](YamlNode& root) {
        claim(root);
        for (const auto& [place, used] : tableByPlace) {
            if (isDirect(place, used) || place == used.id)
                continue;
            startFile(root);
            const bool exists = workspace_.originalOf({{}, "tables", place}).has_value();
            const std::string pointer = exists ? "for/" + place : place;
            removeItem(root, "tables", pointer);
            YamlNode table = leadingTo(used.title, used.id);
            setReplaces(table, place, exists);
            addItem(root, "tables", yamlEntry(pointer, table));
        }
    };
    return workspace_.edit(tr("Use for a terrain"), edits);
}

} // namespace outrider
