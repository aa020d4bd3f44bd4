#include "core/library/read_records.h"

#include "core/library/read_row.h"
#include "core/library/read_template.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

void readFigures(const FileReader& reader, const YamlNode& node, Columns& columns, Row& row) {
    reader.checkKeys(node, row.fault);
    for (const YamlEntry& entry : node.entries) {
        const std::string name = keyName(entry.key.text);
        if (name == "title" || name == "like" || entry.value.isEmpty())
            continue;
        reader.guarded(entry.value, row.fault, [&] {
            if (name == "table") {
                row.cells.push_back(
                    makeCell(name, literalTemplate(reader.tableNamed(reader.text(entry.value)).id)));
                return;
            }
            if (reader.layer() > 0 && !columns.contains(name)) {
                std::vector<std::string> known = {"title", "like"};
                for (const auto& column : columns)
                    known.push_back(column.first);
                checkForSlip(reader, entry.key, known);
            }
            row.cells.push_back(readCell(reader, entry));
            addColumn(reader, entry.value, row.cells.back(), columns);
        });
    }
}

void linkLike(const FileReader& reader, const YamlNode& like, const std::vector<const Row*>& inForce,
              Row& row) {
    const std::string id = folded(reader.text(like));
    if (id == row.name && row.like != nullptr && row.like->name == id)
        return; // A record can be like the one that it takes the place of.
    const auto found = std::ranges::find(inForce, id, &Row::name);
    if (found == inForce.end()) {
        std::vector<std::string> ids;
        ids.reserve(inForce.size());
        for (const Row* other : inForce)
            ids.push_back(other->name);
        refuse(Core::tr("there is no %1 to be like").arg(inQuotes(like.text)),
               suggestion(id, ids, Core::tr("mend the name")));
    }
    int depth = 0;
    for (const Row* other = *found; other != nullptr; other = other->like)
        if (other == &row || ++depth > limits::nesting)
            refuse(Core::tr("%1 is like %2, which never leads to a record with figures of its own")
                       .arg(inQuotes(row.name), inQuotes(id)),
                   Core::tr("make it like a built-in one"));
    row.like = *found;
}

} // namespace

std::vector<const Row*> readRecords(RecordKind kind, const std::vector<WrittenRecord>& written,
                                    std::deque<Row>& store) {
    std::vector<const Row*> inForce;
    std::vector<Row*> rows;
    for (const WrittenRecord& record : written) {
        const FileReader& reader = *record.reader;
        const YamlNode& node = record.entry->value;
        Row& row = *rows.emplace_back(&store.emplace_back());
        row.name = folded(record.entry->key.text);
        row.isRecord = true;
        row.isLastGood = reader.isLastGood(record.entry->key);
        // With no `like`, a referee's record follows its namesake, or else the first of its kind.
        const auto namesake = std::ranges::find(inForce, row.name, &Row::name);
        std::string title = labelFor(record.entry->key.text);
        if (namesake != inForce.end()) {
            row.like = std::exchange(*namesake, &row);
            title = row.like->text.tail;
        } else {
            row.like = reader.layer() > 0 && !inForce.empty() ? rows.front() : nullptr;
            inForce.push_back(&row);
        }
        reader.guarded(node, row.fault, [&] {
            std::ignore = reader.entries(node);
            title = reader.textAt(node, "title", title);
        });
        row.text = literalTemplate(title);
        Columns& columns = reader.columns().ofRecords[static_cast<std::size_t>(kind)];
        columns.emplace("table", Kind::Text);
        readFigures(reader, node, columns, row);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const FileReader& reader = *written[i].reader;
        if (const YamlNode* like = written[i].entry->value.find("like"))
            reader.guarded(*like, rows[i]->fault, [&] { linkLike(reader, *like, inForce, *rows[i]); });
    }
    return inForce;
}

} // namespace outrider
