// Loads a library in passes: parse every file, declare every id, then read each thing with all the
// others in sight. That is why files can refer to each other in any order.
#include "core/library/library.h"

#include "core/library/read_creature.h"
#include "core/library/read_recipe.h"
#include "core/library/read_records.h"
#include "core/library/read_table.h"
#include "core/library/table_loops.h"
#include "core/support/english.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QCryptographicHash>

#include <algorithm>
#include <atomic>
#include <future>

namespace outrider {

class Loader {
public:
    explicit Loader(Library& library) : library_(library) {}

    void load(Sources sources) {
        library_.files_ = std::move(sources.files);
        library_.problems_.assign(sources.problems.begin(), sources.problems.end());
        parseFiles();
        for (std::size_t i = 0; i < trees_.size(); ++i)
            declareFile(readers_.emplace_back(library_, columns_, library_.problems_, library_.files_[i]),
                        trees_[i]->root);
        applyReplacements(tables_, library_.tableIndex_);
        applyReplacements(recipes_, library_.recipeIndex_);
        indexPlurals();
        for (const auto& written : tables_)
            if (library_.recipe(written.thing->id) != nullptr)
                written.reader->report(
                    {Core::tr("a recipe is also called %1, and is what gets rolled by that name")
                         .arg(inQuotes(written.thing->id)),
                     Core::tr("rename the table, if it is to be rolled on its own"), written.thing->place,
                     Severity::Warning});

        for (const auto& [creature, reader, entry] : creatures_)
            readCreature(*reader, entry->value, *creature);
        for (const RecordKind kind : {RecordKind::Terrain, RecordKind::Climate, RecordKind::Region})
            library_.records_[static_cast<std::size_t>(kind)] =
                readRecords(kind, records_[static_cast<std::size_t>(kind)], library_.recordRows_);
        DiceOddsCache diceOdds;
        for (const auto& [table, reader, entry] : tables_)
            readTable(*reader, entry->value, *table, diceOdds);
        findEndlessLoops(library_.tables_, library_.problems_);
        for (const auto& written : recipes_)
            unreadRecipes_.emplace(written.thing, written);
        for (const auto& written : recipes_)
            if (library_.recipe(written.thing->id) == written.thing || written.reader->layer() > 0)
                readOnce(*written.thing);
    }

private:
    template <class T>
    struct Written {
        T* thing;
        const FileReader* reader;
        const YamlEntry* entry;
    };

    // Parsing is most of the time that loading takes, and each file stands alone.
    void parseFiles() {
        auto& files = library_.files_;
        trees_.resize(files.size());
        std::atomic<std::size_t> next = 0;
        const auto parse = [&] {
            for (std::size_t i = next++; i < files.size(); i = next++) {
                trees_[i] =
                    files[i].parsed ? std::move(files[i].parsed) : parseYaml(files[i].path, files[i].text);
                if (files[i].hash.isEmpty())
                    files[i].hash = QCryptographicHash::hash(QByteArrayView(files[i].text),
                                                             QCryptographicHash::Blake2b_160)
                                        .toHex();
            }
        };
        auto second = std::async(std::launch::async, parse);
        parse();
        second.get();
        for (const auto& tree : trees_)
            library_.problems_.insert(library_.problems_.end(), tree->problems.begin(), tree->problems.end());
        QByteArray manifest;
        for (const SourceFile& file : files)
            manifest += QByteArray::number(file.layer) + ':' + file.hash + ' ';
        library_.fingerprint_ = QCryptographicHash::hash(manifest, QCryptographicHash::Blake2b_160).toHex();
    }

    void declareFile(const FileReader& reader, const YamlNode& root) {
        const Problem* fault = nullptr;
        reader.guarded(root, fault, [&] {
            if (!root.isMap() && !root.isEmpty())
                refuse(Core::tr("this is not a file of tables"),
                       Core::tr("start it with a line that reads \"tables:\""));
            if (const YamlNode* format = root.find("format");
                format != nullptr && reader.number(*format) > tableFormat)
                reader.refuseAt(
                    *format,
                    Core::tr("the file is in format %1, from a newer Outrider").arg(qs(format->text)),
                    Core::tr("update Outrider to read it"));
        });
        if (fault != nullptr)
            return;
        // A heading may be given twice, as it is when one file is pasted under another.
        for (const YamlEntry& section : root.entries)
            reader.guarded(section.key, fault, [&] { declareSection(reader, section); });
    }

    void declareSection(const FileReader& reader, const YamlEntry& section) {
        static const std::vector<std::string> headings = {"terrains", "climates", "regions", "tables",
                                                          "recipes",  "bestiary", "format"};
        const std::string heading = keyName(section.key.text);
        const auto index = static_cast<std::size_t>(std::ranges::find(headings, heading) - headings.begin());
        if (index == headings.size())
            refuse(Core::tr("unknown heading %1").arg(inQuotes(section.key.text)),
                   suggestion(heading, headings, {}));
        if (heading == "format")
            return;
        for (const YamlEntry& entry : reader.entries(section.value)) {
            const Problem* fault = nullptr;
            reader.guarded(entry.key, fault, [&] {
                claim(reader, entry.key, heading,
                      heading == "bestiary" ? entry.key.text : checkedId(reader, entry.key));
                if (heading == "tables")
                    declareTable(reader, entry);
                else if (heading == "recipes")
                    recipes_.push_back(
                        {&declare(reader, entry, library_.recipes_, library_.recipeIndex_), &reader, &entry});
                else if (heading == "bestiary")
                    declareCreature(reader, entry);
                else
                    records_[index].push_back({&reader, &entry});
            });
        }
    }

    static std::string checkedId(const FileReader& reader, const YamlNode& key) {
        if (reader.text(key).empty() || key.text.find_first_of(".{}|#=") != std::string::npos)
            refuse(Core::tr("%1 cannot be an id").arg(inQuotes(key.text)),
                   Core::tr("leave out full stops, braces, bars, # and =; a title can hold them"));
        return key.text;
    }

    // Within one layer, nothing says which of two namesakes is meant.
    void claim(const FileReader& reader, const YamlNode& key, const std::string& heading,
               const std::string& id) {
        const auto [first, isNew] = claims_.try_emplace(
            std::to_string(reader.layer()) + heading + ":" + folded(id), reader.placeOf(key));
        if (!isNew)
            reader.refuseAt(key,
                            Core::tr("%1 is already given at %2:%3, and that one is used")
                                .arg(inQuotes(id), first->second.file, QString::number(first->second.line)),
                            Core::tr("remove or rename one of them"));
    }

    template <class T>
    static T& declare(const FileReader& reader, const YamlEntry& entry, std::deque<T>& store,
                      Library::Index<T>& index) {
        T& thing = store.emplace_back();
        thing.id = folded(entry.key.text);
        thing.place = reader.placeOf(entry.key);
        thing.title = labelFor(entry.key.text);
        thing.isLastGood = reader.isLastGood(entry.key);
        reader.guarded(entry.value, thing.fault,
                       [&] { thing.title = reader.textAt(entry.value, "title", thing.title); });
        index[thing.id] = &thing;
        return thing;
    }

    void declareTable(const FileReader& reader, const YamlEntry& entry) {
        const Table* namesake = library_.table(entry.key.text);
        Table& table = declare(reader, entry, library_.tables_, library_.tableIndex_);
        table.key = keyOf(table.id);
        table.replaced = namesake;
        tables_.push_back({&table, &reader, &entry});
    }

    void declareCreature(const FileReader& reader, const YamlEntry& entry) {
        const std::string& name = reader.text(entry.key);
        const Creature* namesake = library_.creature(name);
        Creature& creature = library_.creatures_.emplace_back();
        creature.line.name = name;
        // A line that takes another's place keeps whatever figures it does not give.
        creature.line.like = namesake != nullptr ? &namesake->line : nullptr;
        creature.place = reader.placeOf(entry.key);
        creature.line.isLastGood = reader.isLastGood(entry.key);
        creature.plural = namesake != nullptr ? namesake->plural : english::plural(name);
        reader.guarded(entry.value, creature.line.fault,
                       [&] { creature.plural = reader.textAt(entry.value, "plural", creature.plural); });
        library_.creatureIndex_[folded(name)] = &creature;
        creatures_.push_back({&creature, &reader, &entry});
    }

    void indexPlurals() {
        for (const auto& written : creatures_)
            if (library_.creature(written.thing->line.name) == written.thing)
                library_.creatureIndex_.emplace(folded(written.thing->plural), written.thing);
    }

    template <class T>
    void applyReplacements(const std::vector<Written<T>>& all, Library::Index<T>& index) {
        // The ids that each thing answers to, so that replacing a replacement takes them all over.
        std::unordered_map<const T*, std::vector<std::string>> takenOver;
        for (const Written<T>& written : all) {
            const YamlNode* replaces = written.entry->value.find("replaces");
            if (replaces == nullptr)
                continue;
            for (const YamlNode* target : replaces->oneOrMany()) {
                const Problem* fault = nullptr;
                written.reader->guarded(*target, fault, [&] {
                    const FileReader& reader = *written.reader;
                    const std::string id = folded(reader.text(*target));
                    const T* original = nullptr;
                    if constexpr (std::is_same_v<T, Table>) {
                        original = &reader.tableNamed(id);
                        if (original != written.thing)
                            written.thing->replaced = original;
                    } else {
                        original = &reader.recipeNamed(id);
                    }
                    claim(reader, *target, "replaces", id);
                    std::vector<std::string> ids =
                        original->id == id ? takenOver[original] : std::vector<std::string>();
                    ids.push_back(id);
                    for (const std::string& each : ids) {
                        index[each] = written.thing;
                        takenOver[written.thing].push_back(each);
                    }
                });
            }
        }
    }

    // A recipe is read before those that use it, since they need the types of its fields.
    void readOnce(const Recipe& recipe) {
        if (const auto loop = std::ranges::find(reading_, recipe.id); loop != reading_.end())
            refuse(Core::tr("these recipes use each other without end: %1")
                       .arg(qs(joined({loop, reading_.end()}, " → ") + " → " + recipe.id)),
                   Core::tr("lead back through a table's row, which can end"));
        const auto unread = unreadRecipes_.find(&recipe);
        if (unread == unreadRecipes_.end())
            return;
        if (reading_.size() >= limits::nesting)
            refuse(Core::tr("the recipes are past the limit of 64 levels of nesting"),
                   Core::tr("nest them less deeply"));
        const Written<Recipe> written = unread->second;
        unreadRecipes_.erase(unread);
        reading_.push_back(recipe.id);
        readRecipe(*written.reader, written.entry->value, *written.thing,
                   [this](const Recipe& used) { readOnce(used); });
        reading_.pop_back();
    }

    Library& library_;
    KnownColumns columns_;
    std::vector<std::shared_ptr<const ParsedYaml>> trees_;
    std::deque<FileReader> readers_;
    std::unordered_map<std::string, Place> claims_;
    std::vector<Written<Table>> tables_;
    std::vector<Written<Recipe>> recipes_;
    std::vector<Written<Creature>> creatures_;
    std::array<std::vector<WrittenRecord>, 3> records_;
    std::unordered_map<const Recipe*, Written<Recipe>> unreadRecipes_;
    std::vector<std::string> reading_;
};

std::shared_ptr<const Library> Library::load(Sources sources) {
    auto library = std::make_shared<Library>();
    Loader(*library).load(std::move(sources));
    return library;
}

} // namespace outrider
