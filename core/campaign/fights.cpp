#include "core/campaign/fights.h"

#include "core/support/text.h"

namespace outrider {
namespace {

std::string partySource(std::size_t index, const PartyMember& member) {
    return "party " + std::to_string(index) + " " + member.name;
}

void addRoster(Battle& battle, const Entry& card) {
    const bool isAirborne = card.result->values[u"airborne"].toBool();
    const auto earlier = std::ssize(battle.combatants);
    for (const RosterLine& line : card.result->card.roster)
        addToBattle(battle, line, false, isAirborne && (line.stats.flies || !line.stats.known));
    for (Combatant& each : std::span(battle.combatants).subspan(earlier)) {
        each.entry = card.id;
        if (const auto wound = card.remarks.wounds.find(each.source); wound != card.remarks.wounds.end())
            each.wounds = wound->second;
    }
    std::erase_if(battle.combatants,
                  [&](const Combatant& each) { return each.entry == card.id && each.isDead(); });
}

// Of those who are dead but not of their wounds, the wounds say so too.
Number woundsOf(const Combatant& combatant) {
    return combatant.isDead() ? std::max(combatant.wounds, combatant.mostHitPoints) : combatant.wounds;
}

} // namespace

Battle battleFrom(const Library& library, const Entry& card, const Party& party, const std::string& terrain,
                  Key seed) {
    const QJsonObject& values = card.result->values;
    Battle battle{.title = card.headline(),
                  .sourceEntry = card.id,
                  .conditions = {conditionsRecipe, seed},
                  .library = library.fingerprint().toStdString()};
    Inputs& inputs = battle.conditions.inputs;
    const std::string place = values[u"terrain"].toString(qs(terrain)).toStdString();
    if (library.record(RecordKind::Terrain, place) != nullptr)
        inputs["terrain"] = place;
    for (const auto& [input, path] : {std::pair("party_die", u"surprise.party_die"),
                                      {"their_die", u"surprise.their_die"},
                                      {"party_limit", u"surprise.party_surprised_on"},
                                      {"their_limit", u"surprise.they_are_surprised_on"}})
        if (values.contains(QStringView(path)))
            inputs[input] = std::to_string(values[QStringView(path)].toInteger());
    if (values.contains(u"distance"))
        battle.distance =
            Core::tr("%1 yards off").arg(qs(numberText(values[u"distance"].toInteger()))).toStdString();

    for (const PartyMember* member : party.living()) {
        const auto index = static_cast<std::size_t>(member - party.members.data());
        battle.combatants.push_back({.id = static_cast<int>(index) + 1,
                                     .name = member->name.empty()
                                                 ? member->className + " " + std::to_string(index + 1)
                                                 : member->name,
                                     .kind = "the party",
                                     .isParty = true,
                                     .mostHitPoints = member->hitPoints,
                                     .wounds = member->wounds,
                                     .armourClass = member->armourClass,
                                     .save = saveOf(library, *member),
                                     .source = partySource(index, *member)});
        if (member == party.scout()) {
            battle.saver = battle.combatants.back().id;
            inputs["save"] = std::to_string(std::max<Number>(1, saveOf(library, *member)));
        }
    }
    addRoster(battle, card);
    battle.round.rolls.seed = mix(seed, 1);
    followCombatants(library, battle);
    return battle;
}

void reinforce(Battle& battle, const Entry& card) {
    if (std::ranges::count(battle.combatants, card.id, &Combatant::entry) == 0)
        addRoster(battle, card);
}

void carryWoundsBack(const Battle& battle, Party& party) {
    for (const Combatant& each : battle.combatants) {
        if (!each.source.starts_with("party "))
            continue;
        // The party may have been edited since. A name that is there just once is still the same person.
        const std::string name = each.source.substr(each.source.find(' ', 6) + 1);
        const bool isUnique = std::ranges::count(party.members, name, &PartyMember::name) == 1;
        for (std::size_t i = 0; i < party.members.size(); ++i) {
            PartyMember& member = party.members[i];
            if (partySource(i, member) != each.source && !(isUnique && member.name == name))
                continue;
            member.hitPoints =
                std::max({member.hitPoints, each.mostHitPoints, Number{each.isDead() ? 1 : 0}});
            member.wounds = each.isDead() ? std::max(each.wounds, member.hitPoints) : each.wounds;
        }
    }
}

void carryWoundsBack(const Battle& battle, EntryId card, const std::string& path, Entry& entry) {
    for (const Combatant& each : battle.combatants) {
        if (each.entry != card || !isWithin(each.source, path))
            continue;
        const std::string member = each.source.substr(path.empty() ? 0 : path.size() + 1);
        if (woundsOf(each) > 0)
            entry.remarks.wounds[member] = woundsOf(each);
        else
            entry.remarks.wounds.erase(member);
    }
}

} // namespace outrider
