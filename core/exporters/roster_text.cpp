#include "core/exporters/roster_text.h"

#include "core/support/problem.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

std::string numberOrBlank(const std::optional<Number>& number) {
    return number ? std::to_string(*number) : std::string();
}

void addSentence(std::string& text, std::string sentence) {
    if (sentence.empty())
        return;
    capitalise(sentence);
    text += (text.empty() ? "" : " ") + sentence + (sentence.ends_with('.') ? "" : ".");
}

std::string whoOf(const RosterLine& line) {
    const StatLine& stats = line.stats;
    std::string who = line.count == 1 ? stats.singular : line.counted();
    if (stats.level)
        who = Core::tr("%1 of level %2").arg(qs(who), QString::number(*stats.level)).toStdString();
    if (!stats.name.empty())
        who = stats.name + ", " + who;
    capitalise(who);
    if (!stats.role.empty())
        who += " (" + lowered(stats.role.substr(0, 1)) + stats.role.substr(1) + ")";
    return who;
}

} // namespace

std::array<std::string, RosterText::figureCount> RosterText::headings() {
    return {Core::tr("HD", "hit dice").toStdString(),
            Core::tr("AC", "armour class").toStdString(),
            Core::tr("Move").toStdString(),
            Core::tr("Attacks").toStdString(),
            Core::tr("Save", "saving throw").toStdString(),
            Core::tr("Morale").toStdString()};
}

RosterText::RosterText(const RosterLine& line) : who(whoOf(line)) {
    const StatLine& stats = line.stats;
    std::string armour = numberOrBlank(stats.armourClass);
    if (stats.ascendingArmourClass)
        armour += " [" + std::to_string(*stats.ascendingArmourClass) + "]";
    figures = {stats.level ? std::to_string(*stats.level) : stats.hitDice,
               std::move(armour),
               stats.move,
               stats.attacks,
               numberOrBlank(stats.save),
               numberOrBlank(stats.morale)};
    for (const Number each : line.hitPoints)
        hitPoints.append(hitPoints.empty() ? "" : ", ").append(std::to_string(each));

    if (const auto fallen = std::ranges::count(line.hitPoints, 0); fallen > 0)
        addSentence(details, Core::tr("Fallen: %1").arg(fallen).toStdString());
    addSentence(details, stats.size);
    addSentence(details, stats.special);
    addSentence(details, stats.kit);
    if (!stats.magic.empty())
        addSentence(details, Core::tr("Magic: %1").arg(qs(stats.magic)).toStdString());
}

std::string RosterText::withoutWho() const {
    const auto names = headings();
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < figureCount; ++i)
        if (!figures[i].empty())
            parts.push_back(names[i] + " " + figures[i]);
    if (!hitPoints.empty())
        parts.push_back(Core::tr("hp %1", "hit points").arg(qs(hitPoints)).toStdString());
    if (parts.empty())
        parts.push_back(Core::tr("no stats in the bestiary").toStdString());
    return joined(parts, "; ") + "." + (details.empty() ? "" : " " + details);
}

} // namespace outrider
