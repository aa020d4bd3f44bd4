#include "core/travel/sites.h"

#include "core/travel/day_rolls.h"
#include "core/travel/journey.h"

namespace outrider {

namespace {

// The newest card of the site but for `gone`.
std::optional<Entry> earlierCard(const Draft& draft, const Site& site, EntryId gone) {
    constexpr int mostLookedAt = 100;
    std::vector<EntryId> ids;
    if (draft.file() != nullptr)
        for (const LogLine& line : draft.file()
                                       ->lines({.standing = site.first}, openAbove, mostLookedAt)
                                       .value_or(std::vector<LogLine>()))
            ids.push_back(line.id);
    ids.push_back(site.first);
    for (const EntryId id : ids)
        if (auto card = draft.entry(id); id != gone && card && card->status != Status::Discarded)
            return card;
    return {};
}

void showAs(Site& site, const Entry& card) {
    site.latest = card.id;
    site.label = card.headline();
    site.seenLabel = card.result->seen.headline;
}

void forget(Draft& draft, Hex hex, EntryId id) {
    auto land = draft.get<Land>(landKey(hex));
    for (Site& site : land.sites) {
        if (site.latest != id)
            continue;
        site.latest = 0;
        if (const auto card = earlierCard(draft, site, id))
            showAs(site, *card);
    }
    std::erase_if(land.sites, [](const Site& site) { return site.latest == 0; });
    draft.put(landKey(hex), land);
}

void record(Draft& draft, Hex hex, Site::Sort sort, const Entry& entry, bool isNew) {
    auto land = draft.get<Land>(landKey(hex));
    auto site = std::ranges::find(land.sites, sort, &Site::sort);
    if (site == land.sites.end())
        site = land.sites.insert(site, {sort, entry.standing != 0 ? entry.standing : entry.id, entry.id});
    if (isNew && entry.standing == site->first)
        site->latest = entry.id;
    if (site->latest != entry.id)
        return;
    showAs(*site, entry);
    // A party that is astray marks it in the wrong place, until it finds out.
    if (const auto journey = draft.get<Journey>(journeyKey);
        entry.status == Status::Played && std::ranges::count(journey.strayed, hex, &Stride::at) == 0)
        site->isSeen = true;
    draft.put(landKey(hex), land);
}

} // namespace

std::optional<Site::Sort> sortOfSite(const Library& library, const Result& result) {
    const Recipe* recipe = library.recipe(result.request.what);
    if (result.field("stronghold") != nullptr || (recipe != nullptr && recipe->tab == "strongholds"))
        return Site::Sort::Stronghold;
    if (result.field("settlement") != nullptr)
        return Site::Sort::Settlement;
    if (result.field("ruin") != nullptr)
        return Site::Sort::Ruin;
    return {};
}

void followSite(Draft& draft, const Library& library, EntryId id) {
    const auto siteOf = [&](const std::optional<Entry>& entry) -> std::optional<std::pair<Hex, Site::Sort>> {
        const auto hex =
            entry && entry->status != Status::Discarded ? Hex::fromNumber(entry->hex) : std::nullopt;
        const auto sort = hex ? sortOfSite(library, *entry->result) : std::nullopt;
        return sort ? std::optional(std::pair(*hex, *sort)) : std::nullopt;
    };
    const Change::EntryEdit& edit = draft.editOf(id);
    const auto before = siteOf(edit.before);
    const auto after = siteOf(edit.after);
    if (before && before != after)
        forget(draft, before->first, edit.id());
    if (after)
        record(draft, after->first, after->second, *edit.after, !before);
}

EntryId meet(Draft& draft, const Site& site, const Moment& moment) {
    auto met = draft.entry(site.latest);
    if (!met)
        return 0;
    const bool isFirst = std::exchange(met->status, Status::Played) == Status::Prepared;
    draft.ticker().moveToEnd(*met, moment);
    if (!isFirst) {
        met->id = met->position;
        met->standing = site.first;
        met->remarks = {
            .title = met->remarks.title, .revealed = met->remarks.revealed, .wounds = met->remarks.wounds};
    }
    draft.put(*met);
    return met->id;
}

Inputs hexInputs(const Draft& draft, const Land& land) {
    Inputs inputs{{"on_map", "true"}};
    if (!land.table.empty())
        inputs["hex_table"] = land.table;
    if (const Site* site = land.site(Site::Sort::Ruin))
        if (const auto ruin = draft.entry(site->latest); ruin && ruin->result->field("ruin") != nullptr)
            inputs["hex_ruins"] = scalarText(ruin->result->field("ruin")->value);
    return inputs;
}

std::string takeToPartysHex(const Draft& draft, const Library& library, Request& request) {
    const auto journey = draft.get<Journey>(journeyKey);
    const auto land = draft.get<Land>(landKey(journey.at));
    const auto terrain = request.inputs.find("terrain");
    if (!journey.isPlaced || terrain == request.inputs.end() || terrain->second != land.terrain)
        return {};
    // An ordinary hex changes nothing, so that a referee who has left the map behind still finds ruins.
    if (!land.table.empty() || land.site(Site::Sort::Ruin) != nullptr)
        request.inputs.merge(inputsTakenBy(library, request.what, hexInputs(draft, land)));
    return journey.at.number();
}

} // namespace outrider
