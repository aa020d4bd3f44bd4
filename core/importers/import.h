// Reads the tables in a referee's file or clipboard. They can then be mended, and prepared as a table file.
#pragma once

#include "core/importers/sheet.h"

namespace outrider {

struct Import {
    QString source; // A file's name, or empty for the clipboard.
    std::vector<Sheet> sheets;
    std::vector<FoundTable> tables;
    QStringList leftOut;
};

// `name`'s ending says what the text is, where the text itself does not. It is refused if it has no table.
Outcome<Import> readImport(const QString& text, const QString& name, const Library& library);

// Makes one sheet's tables afresh, after a change to its header row or to its splitting.
void readAgain(Import& import, std::size_t sheet, const Library& library);

struct PreparedTable {
    struct Line {
        std::vector<Range> ranges;
        QString text; // With its links. Empty where the file had none.
    };

    std::string id; // Empty for a table that is not wanted.
    QString dice;
    std::vector<Line> rows;
    std::vector<Problem> problems; // A place's line is that of the row, counting from 1.
    QStringList strangers;         // Names that the bestiary lacks.
};

struct Prepared {
    std::string yaml;
    std::shared_ptr<const ParsedYaml> parsed; // Its tree, unless that has a problem to report.
    std::vector<PreparedTable> tables;        // One for each of the import's.
};

// The ids are ones that the library does not have, so saving it replaces nothing.
Prepared prepare(const Import& import, const Library& library);

} // namespace outrider
