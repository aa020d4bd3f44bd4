// The step that every reader shares: it finds a grid's header, dice and ranges, and makes tables of it.
#pragma once

#include "core/importers/page.h"
#include "core/library/library.h"

namespace outrider {

// The part of a grid that has one header.
struct Sheet {
    Grid grid;          // Every row has the same width, and none is blank.
    int headerRow = -1; // The rows above it are titles.
    // Whether each column of results is a table. It is empty where there is no such choice.
    std::optional<bool> splitsColumns;
};

struct FoundRow {
    QString range;
    QString text; // Empty where the file has none.
    QString note = {};
};

struct FoundTable {
    QString title;
    QStringList anchors; // Other names that rows can call it by.
    QString dice;        // Empty to take them from the ranges.
    std::vector<FoundRow> rows;
    std::vector<std::string> terrains; // Those that it is meant for.
    QStringList notes;                 // How it was read, where that could have been otherwise.
    bool isWanted = true;
    std::size_t sheet = 0;
};

std::vector<Sheet> sheetsOf(Grid grid);

// Sets the sheet's `splitsColumns` if that is a choice which has not been made.
std::vector<FoundTable> tablesOf(Sheet& sheet, const Library& library, QStringList& leftOut);

// The terrains that a heading names, by their titles or their `also_called`.
std::vector<std::string> terrainsNamed(const Library& library, const QString& heading);

} // namespace outrider
