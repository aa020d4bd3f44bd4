// A card's roster in the window, as paragraphs with tab stops. As a table it would take Qt four times as
// long, which is a quarter of a frame.
#pragma once

#include "core/generators/card.h"

#include <QPalette>
#include <QTextCursor>

#include <set>

namespace outrider {

struct RosterLook {
    QFont font;
    QPalette palette;
    int width = 0;
    std::set<std::size_t> unfolded; // The lines whose long runs of hit points are written out.
};

// Adds the headings and the first `shown` lines after the cursor's paragraph. The columns suit all the lines.
// A long run of hit points folds behind the link "hp:N", and a creature with no stats has the link "stats:N",
// where N counts the lines.
void insertRoster(QTextCursor cursor, const std::vector<RosterLine>& lines, std::size_t shown,
                  const RosterLook& look);

// True for the first paragraph of a line. Whoever paints the document rules it off from the one above.
bool startsRosterLine(const QTextBlock& block);

} // namespace outrider
