#include "core/generators/card.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {

std::string RosterLine::counted() const {
    return numberText(count) + " " + (count == 1 ? stats.singular : stats.plural);
}

std::string Card::summaryLine() const {
    std::string line = joined(summary, " · ");
    capitalise(line);
    return line;
}

std::string memberPath(const RosterLine& line, std::size_t index) {
    return line.path + ".hp." + std::to_string(index + 1);
}

std::vector<RosterLine> grouped(const std::vector<RosterLine>& roster) {
    std::vector<RosterLine> groups;
    for (const RosterLine& line : roster) {
        const auto like = std::ranges::find(groups, line.stats, &RosterLine::stats);
        if (like == groups.end() || !line.stats.name.empty()) {
            groups.push_back(line);
        } else {
            like->count += line.count;
            like->hitPoints.insert(like->hitPoints.end(), line.hitPoints.begin(), line.hitPoints.end());
        }
    }
    return groups;
}

} // namespace outrider
