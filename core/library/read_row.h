// Reads one row of a table: its count, its text, its marks and its columns.
#pragma once

#include "core/library/file_reader.h"

namespace outrider {

// `asWritten` leaves the text alone: no leading count, and no look in the bestiary. Faults go to row.fault.
Row readRow(const FileReader& reader, const YamlNode& node, Table& table, bool asWritten);

// A column's value: a flag, a number, dice or else text. Throws Refusal.
Cell readCell(const FileReader& reader, const YamlEntry& entry);

Cell makeCell(std::string name, decltype(Cell::value) value);

// Records a cell's column, and refuses a value whose kind is not that of the column so far.
void addColumn(const FileReader& reader, const YamlNode& node, const Cell& cell, Columns& columns);

// Refuses a new column whose name is probably a slip for one of `known`.
void checkForSlip(const FileReader& reader, const YamlNode& key, const std::vector<std::string>& known);

// The columns that any row can have.
const Columns& rowMarks();

} // namespace outrider
