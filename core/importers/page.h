// What the readers yield: lines and grids of plain text, with no opinion on what is a table to roll.
// Text is written as a row's is, so {name} is a link or dice, and a brace of the author's own is doubled.
#pragma once

#include "core/support/problem.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace outrider {

struct Grid {
    std::vector<QStringList> rows; // An empty one is a blank line.
    QString title;
    QString dice;            // If the format has a place for them.
    QStringList anchors;     // Other names that links can use.
    bool hasHeader = false;  // The format marks its first row as one.
    bool isList = false;     // Its rows are results and no more.
    bool isDoubtful = false; // It may be only a list in the prose.
    bool isFromFoundry = false;
    QStringList notes;
    QStringList leftOut; // Lines among its rows that are no part of them.
};

struct Line {
    enum class Sort : std::uint8_t { Text, Heading, Indented };

    QString text; // Empty for a blank line.
    Sort sort = Sort::Text;
    std::optional<Grid> grid = {}; // In place of the text.
};

using Page = std::vector<Line>;

// Each can throw Refusal.
Page readPlainText(const QString& text);
// Nothing if the text is not cells parted by commas, semicolons, tabs or bars. With `isCertain` it is known
// to be CSV, and one column will do.
std::optional<Page> readCsv(const QString& text, bool isCertain);
Page readMarkdown(const QString& text);
Page readHtml(const QString& text);
Page readFoundry(const QString& text);

bool hasMarkdownTable(const QString& text);
// A fragment of HTML as one line of a row's text.
QString textOfHtml(const QString& html);

} // namespace outrider
