#include "core/campaign/standing.h"

#include "core/generators/generate.h"

namespace outrider {
namespace {

constexpr int mostStanding = 1000;

// A patrol whose last man has fallen is not met again.
bool hasSurvivors(const Entry& patrol) {
    const Card card = cardFor(patrol, View::Referee);
    return patrol.remarks.wounds.empty() || std::ranges::any_of(card.roster, [](const RosterLine& line) {
               return std::ranges::any_of(line.hitPoints, [](Number left) { return left > 0; });
           });
}

std::optional<Entry> drawStanding(Campaign& campaign, const std::string& recipe, Key key) {
    auto lines =
        orRefuse(campaign.lines({.status = Status::Prepared, .what = recipe}, openAbove, mostStanding));
    for (Roller roller(key); !lines.empty();) {
        const auto drawn = lines.begin() + roller.below(static_cast<std::uint32_t>(lines.size()));
        if (auto patrol = orRefuse(campaign.entry(drawn->id)); patrol && hasSurvivors(*patrol))
            return patrol;
        lines.erase(drawn);
    }
    return {};
}

void standIn(Campaign& campaign, const Library& library, Entry& entry) {
    const Result& result = *entry.result;
    if (!result.request.standIns.empty())
        return;
    if (const Recipe* own = library.recipe(result.request.what); own == nullptr || !own->standing)
        entry.standing = 0;
    std::string path;
    const ResultField* field = nullptr;
    result.eachField([&](const std::string& at, const ResultField& each) {
        const Recipe* recipe = each.recipe.empty() ? nullptr : library.recipe(each.recipe);
        if (field == nullptr && recipe != nullptr && recipe->standing) {
            field = &each;
            path = at;
        }
    });
    // A patrol that the referee has begun to overrule stays as it is.
    const auto isOverruled = [&](const auto& each) {
        return each.first != path && isWithin(each.first, path);
    };
    if (field == nullptr || std::ranges::any_of(result.request.pins, isOverruled) ||
        std::ranges::any_of(result.request.rerolls, isOverruled))
        return;
    const auto patrol = drawStanding(campaign, field->recipe, field->key);
    if (!patrol)
        return;

    auto met = std::make_shared<Result>(*patrol->result);
    met->card.headline = patrol->headline();
    Request request = result.request;
    request.standIns[path] = std::move(met);
    std::erase_if(entry.remarks.wounds, [&](const auto& wound) { return isWithin(wound.first, path); });
    for (const auto& [member, lost] : patrol->remarks.wounds)
        entry.remarks.wounds[childPath(path, member)] = lost;
    entry.standing = patrol->id;
    entry.result = std::make_shared<const Result>(orRefuse(generate(library, request)));
}

} // namespace

void bringInStanding(Campaign* campaign, const Library& library, Entry& entry) {
    if (campaign != nullptr)
        std::ignore = attempt([&] { standIn(*campaign, library, entry); });
}

std::optional<std::string> standingPath(const Entry& entry) {
    const auto& standIns = entry.result->request.standIns;
    if (entry.standing == 0)
        return {};
    return standIns.empty() ? std::string() : standIns.begin()->first;
}

Outcome<std::vector<Fact>> standingNotes(Campaign& campaign, const Entry& entry) {
    constexpr int mostMeetings = 50;
    return attempt([&] {
        const EntryId standing = entry.standing != 0 ? entry.standing : entry.id;
        std::vector<Fact> notes;
        auto lines = orRefuse(campaign.lines({.standing = standing}, openAbove, mostMeetings));
        if (entry.standing != 0)
            std::ranges::copy(orRefuse(campaign.lines({.status = {}, .ids = {standing}}, openAbove, 1)),
                              std::back_inserter(lines));
        for (auto line = lines.rbegin(); line != lines.rend(); ++line)
            if (line->id != entry.id && !line->note.isEmpty())
                notes.push_back({(line->status == Status::Prepared ? Core::tr("Prepared")
                                                                   : Core::tr("Day %1").arg(line->moment.day))
                                     .toStdString(),
                                 line->note.toStdString()});
        return notes;
    });
}

} // namespace outrider
