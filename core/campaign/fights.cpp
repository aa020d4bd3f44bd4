#include "core/campaign/fights.h"

#include "core/battle/report.h"
#include "core/campaign/cbor_form.h"
#include "core/support/english.h"

namespace outrider {
namespace {

struct Scene {
    Battle& battle;
};

template <class Form>
void describe(Form& form, Scene& scene) {
    form("title", scene.battle.title);
    form("distance", scene.battle.distance);
    form("weather", scene.battle.weather);
    form("weather_like", scene.battle.weatherLike);
    form("source", scene.battle.sourceEntry);
    form("saver", scene.battle.saver);
    form("conditions", scene.battle.conditions);
    form("history", scene.battle.history);
    form("library", scene.battle.library);
}

struct Combatants {
    std::vector<Combatant>& all;
};

template <class Form>
void describe(Form& form, Combatants& combatants) {
    form("all", combatants.all);
}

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

std::string lossesOf(const Library& library, const Battle& battle, bool ofParty) {
    std::vector<std::string> dead;
    std::vector<std::string> wounded;
    Number all = 0;
    Number gone = 0;
    for (const Combatant& each : battle.combatants) {
        if (each.isParty != ofParty)
            continue;
        ++all;
        gone += !each.isDead() && !isInTheFight(library, each) ? 1 : 0;
        if (each.isDead() || each.wounds > 0)
            (each.isDead() ? dead : wounded).push_back(each.name);
    }
    std::vector<std::string> parts;
    const auto add = [&](const std::vector<std::string>& names, const char* fate) {
        if (!names.empty())
            parts.push_back(
                (ofParty ? english::list(names) : numberText(std::ssize(names)) + " of " + numberText(all)) +
                " " + fate);
    };
    add(dead, "killed");
    add(wounded, "wounded");
    if (gone > 0)
        parts.push_back(numberText(gone) + " out of the fight");
    return parts.empty() ? "None." : joined(parts, "; ") + ".";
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
        battle.distance = numberText(values[u"distance"].toInteger()) + " yards off";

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

std::map<std::string, QByteArray> storedBattle(const Battle& battle, const Battle* earlier) {
    auto& described = const_cast<Battle&>(battle); // Writing only reads.
    const auto text = [&](const auto& part) { return battle.isOn() ? cbor::bytes(part) : QByteArray(); };
    std::map<std::string, QByteArray> stored{{"battle", text(Scene{described})},
                                             {"battle-combatants", text(Combatants{described.combatants})}};
    if (earlier == nullptr || earlier->round != battle.round)
        stored["battle-round"] = text(battle.round);
    return stored;
}

Battle battleIn(const std::map<std::string, QByteArray>& state) {
    Battle battle;
    Scene scene{battle};
    Combatants combatants{battle.combatants};
    const auto read = [&](const char* key, auto& part) {
        cbor::parse(state.contains(key) ? state.at(key) : QByteArray(), part);
    };
    read("battle", scene);
    read("battle-combatants", combatants);
    read("battle-round", battle.round);
    return battle;
}

Result summaryOf(const Library& library, const Battle& battle, const Result& conditions,
                 const RolledRound& last) {
    Result result{.request = {"battle", battle.conditions.seed}, .title = "Battle", .isRecord = true};
    const int rounds = battle.round.number;
    const std::vector<std::string> summary = {numberText(rounds) + (rounds == 1 ? " round" : " rounds"),
                                              lowered(conditions.seen.headline)};
    const std::vector<Fact> losses = {{"The party's losses", lossesOf(library, battle, true)},
                                      {"Their losses", lossesOf(library, battle, false)}};
    result.card = {"Battle: " + battle.title, summary, {}, losses};
    result.seen = {"A battle", summary, {}, losses};
    result.reveals = {{"Foes", battle.title + "."}};

    Section events{"Round by round", battle.history};
    if (const Fact told = historyOf(last.result); !told.text.empty())
        events.facts.push_back(told);
    Section notes{"Notes", {}};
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
