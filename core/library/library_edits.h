// Edits to a file's tree as a whole: adding, removing and renaming its tables, recipes and the like.
#pragma once

#include "core/library/library.h"
#include "core/library/yaml_text.h"

namespace outrider {

// One table, recipe, bestiary line, terrain, climate or region, where it is written.
struct ItemInFile {
    std::string heading;
    const YamlNode* section = nullptr;
    const YamlEntry* entry = nullptr;

    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool is(std::string_view otherHeading, std::string_view otherId) const;
    [[nodiscard]] int lastLine() const;
};

std::vector<ItemInFile> itemsIn(const YamlNode& root);
// Null if the file has no such item.
const YamlEntry* findItem(const YamlNode& root, std::string_view heading, std::string_view id);
YamlEntry* findItem(YamlNode& root, std::string_view heading, std::string_view id);

void addItem(YamlNode& root, std::string_view heading, YamlEntry entry);
// A heading that is left empty goes too.
void removeItem(YamlNode& root, std::string_view heading, std::string_view id);

// A short list of rows becomes a map with `rows`, so that it can take other keys.
YamlNode& withKeys(YamlNode& table);

// An item's old and new names. A creature has plurals as well.
struct Renaming {
    std::string heading;
    std::string from;
    std::string to;
    std::string fromPlural = {};
    std::string toPlural = {};
};

// Makes every link in the file follow, and gives the titles of the items that had one.
std::vector<std::string> relink(YamlNode& root, const Renaming& renaming);

// Adds or removes one id under a table's `replaces`.
void setReplaces(YamlNode& table, const std::string& target, bool replaces);

// True if some other table or recipe answers to this one's id.
bool isReplacedByAnother(const Library& library, std::string_view heading, const std::string& id);

// The table that a terrain or a climate names for itself, or null.
const Table* ownTableOf(const Library& library, const Row& record);
// That, or else its table in the first climate or terrain.
const Table* usualTableFor(const Library& library, RecordKind kind, std::string_view id);
// The first halves of monster tables' ids, with their titles: each climate, and its inhabited country if that
// has tables of its own.
std::vector<std::pair<std::string, std::string>> tableClimates(const Library& library);

// "The Black Fen" gives "black-fen".
std::string idFor(std::string_view title);

// A title or an id as the name of a file, without its ending.
std::string fileNameFor(std::string_view title);

// The `rows` that a new table starts with.
YamlEntry firstRows();

} // namespace outrider
