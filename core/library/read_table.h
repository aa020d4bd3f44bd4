// Reads a table, and works out which faces of which dice give each row.
#pragma once

#include "core/library/file_reader.h"

namespace outrider {

// Most tables share a few dice, so their distributions are calculated once.
using DiceOddsCache = std::map<std::string, std::shared_ptr<const Distribution>>;

void readTable(const FileReader& reader, const YamlNode& node, Table& table, DiceOddsCache& cache);

} // namespace outrider
