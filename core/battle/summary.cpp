#include "core/battle/summary.h"

#include "core/battle/report.h"
#include "core/support/text.h"

namespace outrider {

namespace {

std::string lossesOf(const Library& library, const Battle& battle, bool ofParty) {
    QStringList dead;
    QStringList wounded;
    Number all = 0;
    Number gone = 0;
    for (const Combatant& each : battle.combatants) {
        if (each.isParty != ofParty)
            continue;
        ++all;
        gone += !each.isDead() && !isInTheFight(library, each) ? 1 : 0;
        if (each.isDead() || each.wounds > 0)
            (each.isDead() ? dead : wounded).push_back(qs(each.name));
    }
    QStringList parts;
    const auto who = [&](const QStringList& names) {
        return ofParty ? listText(names) : Core::tr("%1 of %2", "so many, of all").arg(names.size()).arg(all);
    };
    if (!dead.isEmpty())
        parts << Core::tr("%1 killed").arg(who(dead));
    if (!wounded.isEmpty())
        parts << Core::tr("%1 wounded").arg(who(wounded));
    if (gone > 0)
        parts << Core::tr("%1 out of the fight").arg(gone);
    return (parts.isEmpty() ? Core::tr("None.") : QString(parts.join(QStringLiteral("; ")) + u'.'))
        .toStdString();
}

} // namespace

Result summaryOf(const Library& library, const Battle& battle, const Result& conditions,
                 const RolledRound& last) {
    Result result{.request = {"battle", battle.conditions.seed},
                  .title = Core::tr("Battle").toStdString(),
                  .isRecord = true};
    const int rounds = battle.round.number;
    const std::vector<std::string> summary = {Core::tr("%n round(s)", nullptr, rounds).toStdString(),
                                              lowered(conditions.seen.headline)};
    const std::vector<Fact> losses = {
        {Core::tr("The party's losses").toStdString(), lossesOf(library, battle, true)},
        {Core::tr("Their losses").toStdString(), lossesOf(library, battle, false)}};
    result.card = {Core::tr("Battle: %1").arg(qs(battle.title)).toStdString(), summary, {}, losses};
    result.seen = {Core::tr("A battle").toStdString(), summary, {}, losses};
    result.reveals = {{Core::tr("Foes").toStdString(), battle.title + "."}};

    Section events{Core::tr("Round by round").toStdString(), battle.history};
    if (const Fact told = historyOf(last.result); !told.text.empty())
        events.facts.push_back(told);
    Section notes{Core::tr("Notes").toStdString(), {}};
    for (const Combatant& each : battle.combatants)
        if (!each.note.empty())
            notes.facts.push_back({each.name, each.note});
    for (Section* section : {&events, &notes})
        if (!section->facts.empty())
            result.card.sections.push_back(std::move(*section));
    if (const ResultField* terrain = conditions.field("terrain"))
        result.inputs.push_back(*terrain);
    result.values = {{QStringLiteral("rounds"), rounds},
                     {QStringLiteral("conditions"), qs(conditions.seen.headline)}};
    result.shows = {"rounds", "conditions"};
    return result;
}

} // namespace outrider
