// A table and every table that it rolls on, for spreadsheets and for other tools.
#pragma once

#include "core/library/table.h"

namespace outrider {

enum class TableFormat : std::uint8_t {
    Csv,
    Markdown, // For Obsidian's Dice Roller.
    Foundry,  // RollTable JSON, a table a line.
};

// `note` is the name that the Markdown will have in a vault, which its links need. A table with a gap or an
// overlap is written as it is; one that cannot be rolled at all is refused.
Outcome<std::string> exportTable(const Table& table, TableFormat format, const std::string& note);

// Dice as other tools take them: "5d6x10" gives "5d6*10", and "d66" gives "1d6*10+1d6".
std::string portableDice(const Expression& dice);

} // namespace outrider
