// Reads terrains, climates and regions. What a record lacks comes from the one it is `like`.
#pragma once

#include "core/library/file_reader.h"

namespace outrider {

struct WrittenRecord {
    const FileReader* reader = nullptr;
    const YamlEntry* entry = nullptr;
};

// Adds the records to `store`, and returns those in force: a later one takes the place of its namesake.
std::vector<const Row*> readRecords(RecordKind kind, const std::vector<WrittenRecord>& written,
                                    std::deque<Row>& store);

} // namespace outrider
