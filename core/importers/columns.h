// What each column of a sheet holds.
#pragma once

#include "core/importers/cells.h"

#include <QStringList>
#include <functional>

namespace outrider {

struct Column {
    QString heading;
    QStringList cells;

    // Those of its cells that are ranges, if nearly all that are filled in are.
    [[nodiscard]] std::vector<Range> spans() const;
    // It says more about a result, and is none itself: a description, a number met, a figure.
    [[nodiscard]] bool isDetail() const;
    // Its cells are only numbers, dice and dashes.
    [[nodiscard]] bool isFigures() const;
    [[nodiscard]] bool isCount() const;
    [[nodiscard]] bool isWeight() const;
    [[nodiscard]] double meanLength() const;
    [[nodiscard]] qsizetype filled() const;
};

// Turns a column of lowest faces and one of highest into one of ranges, and likewise the highest alone.
void joinEnds(std::vector<Column>& columns);

// The places of the columns that are rolled on.
std::vector<std::size_t> rollColumns(const std::vector<Column>& columns,
                                     const std::function<bool(const Column&)>& isTerrain);

// Turns weights into ranges, and gives the die. Empty, with the column unchanged, if it is not of weights.
QString weightsToRanges(Column& column, QStringList& notes);

} // namespace outrider
