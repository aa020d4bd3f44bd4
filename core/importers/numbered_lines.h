// Reads a run of lines that start with ranges, or have tabs or bars, as a grid.
#pragma once

#include "core/importers/cells.h"
#include "core/importers/page.h"

namespace outrider {

class NumberedLines {
public:
    explicit NumberedLines(const Page& page);

    // If rows start at `line`, gives them and moves `line` past them. `dice` are those that their title
    // names. `above` is the lines before them, from which it takes any that are their header.
    std::optional<Grid> take(std::size_t& line, const QString& dice, QStringList& above) const;
    // True if rows start within a few lines, so that this one is only a remark over them.
    [[nodiscard]] bool startsSoon(std::size_t line) const;

private:
    struct Start {
        Range span;
        QString range;
        QString rest;
        bool isMarked = false; // As a list's numbers are, with a full stop or a bracket.
    };

    [[nodiscard]] bool isEdge(std::size_t line) const;
    // The next line that starts with a range, or the page's end if there is none within reach.
    [[nodiscard]] std::size_t nextStart(std::size_t line) const;
    [[nodiscard]] bool opensTable(std::size_t line, const std::optional<DiceFaces>& faces) const;
    [[nodiscard]] bool isWrapped(std::size_t line, const Start& before,
                                 const std::optional<DiceFaces>& faces) const;
    std::optional<Grid> takeCells(std::size_t& line) const;
    Grid takeRows(std::size_t& line, const std::optional<DiceFaces>& faces, QStringList& above) const;

    const Page& page_;
    std::vector<std::optional<Start>> starts_;
};

} // namespace outrider
