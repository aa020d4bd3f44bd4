// Reads a line of the bestiary into columns.
#pragma once

#include "core/library/file_reader.h"

namespace outrider {

// Faults go to creature.line.fault.
void readCreature(const FileReader& reader, const YamlNode& node, Creature& creature);

// The columns that a bestiary line can have.
const Columns& creatureColumns();

} // namespace outrider
