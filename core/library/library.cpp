#include "core/library/library.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

template <class T>
const T* lookUp(const std::unordered_map<std::string, T*>& index, std::string_view id) {
    const auto found = index.find(folded(id));
    return found == index.end() ? nullptr : found->second;
}

} // namespace

const Table* Library::table(std::string_view id) const {
    return lookUp(tableIndex_, id);
}

const Recipe* Library::recipe(std::string_view id) const {
    return lookUp(recipeIndex_, id);
}

const Creature* Library::creature(std::string_view singularOrPlural) const {
    return lookUp(creatureIndex_, singularOrPlural);
}

std::string Library::titleOf(RecordKind kind, const std::string& id) const {
    const Row* found = record(kind, id);
    return found != nullptr ? found->text.tail : id;
}

const Row* Library::record(RecordKind kind, std::string_view idOrTitle) const {
    const std::string wanted = folded(idOrTitle);
    const auto& rows = records(kind);
    auto found = std::ranges::find(rows, wanted, &Row::name);
    if (found == rows.end())
        found = std::ranges::find(rows, wanted, [](const Row* row) { return folded(row->text.tail); });
    return found == rows.end() ? nullptr : *found;
}

const Table* Library::tableWrittenAt(const QString& file, std::string_view id) const {
    const auto found = std::ranges::find_if(
        tables_, [&](const Table& table) { return table.id == id && table.place.file == file; });
    return found == tables_.end() ? nullptr : &*found;
}

std::vector<std::string> Library::tableIds() const {
    std::vector<std::string> ids;
    for (const auto& [id, table] : tableIndex_)
        ids.push_back(id);
    std::ranges::sort(ids);
    return ids;
}

std::vector<const Recipe*> Library::recipes() const {
    std::vector<const Recipe*> inForce;
    for (const Recipe& written : recipes_)
        if (const Recipe* current = recipe(written.id);
            current != nullptr && std::ranges::count(inForce, current) == 0)
            inForce.push_back(current);
    return inForce;
}

std::vector<const Creature*> Library::creatures() const {
    std::vector<const Creature*> inForce;
    for (const Creature& written : creatures_)
        if (creature(written.line.name) == &written)
            inForce.push_back(&written);
    std::ranges::sort(inForce, {}, [](const Creature* c) { return folded(c->line.name); });
    return inForce;
}

const std::vector<const Row*>& Library::records(RecordKind kind) const {
    return records_[static_cast<std::size_t>(kind)];
}

std::vector<std::string> Library::recordIds(RecordKind kind) const {
    std::vector<std::string> ids;
    for (const Row* row : records(kind))
        ids.push_back(row->name);
    return ids;
}

const Input* Recipe::input(std::string_view name) const {
    const auto found = std::ranges::find(inputs, name, &Input::name);
    return found == inputs.end() ? nullptr : &*found;
}

std::optional<int> slotOf(const Fields& fields, Key key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? std::nullopt : std::optional(static_cast<int>(found - fields.begin()));
}

} // namespace outrider
