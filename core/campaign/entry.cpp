#include "core/campaign/entry.h"

#include <algorithm>

namespace outrider {

QDate eveningOf(const QDateTime& time) {
    constexpr int firstHourOfDay = 6;
    const QDateTime local = time.toLocalTime();
    return local.time().hour() < firstHourOfDay ? local.date().addDays(-1) : local.date();
}

Card cardFor(const Entry& entry, View view) {
    const Result& result = *entry.result;
    if (view == View::Player) {
        Card card = result.seen;
        std::ranges::copy_if(result.reveals, std::back_inserter(card.facts),
                             [&](const Fact& fact) { return entry.remarks.revealed.contains(fact.label); });
        return card;
    }
    Card card = result.card;
    card.headline = entry.headline();
    for (RosterLine& line : card.roster)
        for (std::size_t i = 0; i < line.hitPoints.size() && !entry.remarks.wounds.empty(); ++i)
            if (const auto wound = entry.remarks.wounds.find(memberPath(line, i));
                wound != entry.remarks.wounds.end())
                line.hitPoints[i] = std::max<Number>(0, line.hitPoints[i] - wound->second);
    return card;
}

std::vector<Fact> notesFor(const Entry& entry, View view) {
    std::vector<Fact> notes;
    if (!entry.remarks.sharedNote.empty())
        notes.push_back({(view == View::Player ? Core::tr("Note") : Core::tr("Shared note")).toStdString(),
                         entry.remarks.sharedNote});
    if (view == View::Referee && !entry.remarks.privateNote.empty())
        notes.push_back({Core::tr("Private note").toStdString(), entry.remarks.privateNote});
    return notes;
}

} // namespace outrider
