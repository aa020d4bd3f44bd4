#include "core/travel/travel.h"

#include "core/campaign/clock.h"
#include "core/campaign/held_inputs.h"
#include "core/campaign/standing.h"
#include "core/library/yaml_tree.h"
#include "core/support/text.h"
#include "core/travel/day_card.h"
#include "core/travel/day_rolls.h"
#include "core/travel/sites.h"

namespace outrider {

namespace {

// Shares of a period and of a hex are fractions, which must not fall a hair short of the whole.
constexpr double slack = 1e-9;

template <class T>
void addOnce(std::vector<T>& items, const T& item) {
    if (std::ranges::count(items, item) == 0)
        items.push_back(item);
}

class Traveller {
public:
    Traveller(Draft& draft, const Library& library, const Orders& orders)
        : draft_(draft), library_(library), orders_(orders), settings_(settingsFrom(library, orders.inputs)),
          journey_(draft.get<Journey>(journeyKey)), today_(journey_.today), periods_(periodsIn(library)) {}

    Halt step() {
        journey_.seed = orders_.seed ? orders_.seed : journey_.seed ? journey_.seed : freshSeed();
        if (usesMap() && (!journey_.isPlaced || landAt(journey_.at).terrain.empty()))
            setDown(draft_, journey_, journey_.at, settings_);

        const int day = draft_.get<Moment>(clockKey).day;
        if (std::exchange(today_.isChecked, false))
            nextPeriod();
        if (day != today_.day || isOver())
            dawn(day == today_.day ? day + 1 : day);
        else
            takeUpDay();
        if (orders_.span != Orders::Span::OnePeriod)
            today_.isCamped = orders_.span == Orders::Span::Camp;

        while (march() && check()) {
            nextPeriod();
            if (isOver() || orders_.span == Orders::Span::OnePeriod)
                break;
        }
        return finish();
    }

private:
    static const std::vector<Row>& periodsIn(const Library& library) {
        const Table* table = library.table("travel/periods");
        if (table != nullptr && table->fault != nullptr)
            throw Refusal{*table->fault};
        if (table == nullptr || table->rows.empty())
            refuse(Core::tr("there is no table %1").arg(inQuotes("travel/periods")),
                   Core::tr("add that table"));
        return table->rows;
    }

    [[nodiscard]] bool isOn(const char* setting) const {
        return !settings_.contains(setting) || settings_.at(setting) == "yes";
    }
    [[nodiscard]] bool usesMap() const { return outrider::usesMap(settings_); }
    [[nodiscard]] bool isOver() const { return today_.period >= std::ssize(periods_); }
    [[nodiscard]] const Row& period() const { return periods_[today_.period]; }
    [[nodiscard]] Moment now() const { return {today_.day, period().name}; }
    [[nodiscard]] Key dayKey() const { return mix(*journey_.seed, journey_.days); }
    [[nodiscard]] Key landsKey() const { return mix(*journey_.seed, 0); }
    [[nodiscard]] Land landAt(Hex hex) const { return draft_.get<Land>(landKey(hex)); }

    // Without the map, the party is always in the land that the referee has set by hand.
    [[nodiscard]] Inputs inputsIn(const Land& land) const {
        Inputs inputs = settings_;
        if (usesMap())
            putLand(inputs, land);
        inputs["on_road"] = usesMap() && land.hasRoad ? "true" : "false";
        inputs["period"] = period().name;
        if (const std::string time = period().textAt("time"); !time.empty())
            inputs["time"] = time;
        return inputs;
    }

    [[nodiscard]] std::string titleOf(const std::string& terrain) const {
        return library_.titleOf(RecordKind::Terrain, terrain);
    }

    void tell(const QString& label, const QString& words, const QString& seenWords) {
        today_.events.push_back({label.toStdString(), words.toStdString()});
        if (!seenWords.isEmpty())
            today_.seenEvents.push_back({label.toStdString(), seenWords.toStdString()});
    }

    void nextPeriod() {
        ++today_.period;
        today_.marched = 0;
    }

    void startEntry() {
        entry_ = draft_.ticker().newEntry({}, library_, Status::Played, {today_.day, {}});
        today_.entry = entry_.id = orders_.dayEntry != 0 ? orders_.dayEntry : entry_.id;
        // It goes in now, so that it comes before the day's encounters.
        draft_.put(entry_);
    }

    void startRolls(Result day) {
        if (orders_.overruled)
            day.request = *orders_.overruled;
        day.request.what = dayOfTravel;
        day.request.seed = *journey_.seed;
        day.title = Core::tr("Travel").toStdString();
        day.isRecord = true;
        day.notices.clear();
        rolls_.emplace(library_, std::move(day));
    }

    void takeUpDay() {
        if (auto earlier = draft_.entry(today_.entry))
            entry_ = std::move(*earlier);
        else // The referee has deleted it.
            startEntry();
        startRolls(*entry_.result);
    }

    void dawn(int day) {
        ++journey_.days;
        today_ = {.day = day};
        startEntry();
        startRolls({});

        const Land land = landAt(journey_.at);
        Inputs inputs = inputsIn(land);
        // A road guides only those who keep to it.
        if (const auto course = journey_.course(); course && !landAt(journey_.at.neighbour(*course)).hasRoad)
            inputs["on_road"] = "false";
        Result dawn = rolls_->roll(dawnRecipe, "dawn", Core::tr("Dawn"), dayKey(), inputs,
                                   {"weather", "sky", "like", "lost", "veer", "turns", "terrain", "climate"});
        std::ranges::copy_if(
            dawn.inputs, std::back_inserter(rolls_->day().inputs),
            [](const ResultField& input) { return input.name == "terrain" || input.name == "climate"; });
        today_.weather = scalarText(dawn.asked["weather"]);
        today_.sky = scalarText(dawn.asked["sky"]);
        today_.weatherLike = scalarText(dawn.asked["like"]);
        today_.isLost = isTrue(dawn.asked["lost"]);
        today_.veer = scalarText(dawn.asked["veer"]);
        today_.turns = static_cast<int>(numberIn(dawn.asked["turns"]) % directions);
        today_.foundOut = journey_.isAstray && !today_.isLost;
        if (!today_.foundOut)
            return;
        findBearings(draft_, journey_);
        if (const QString where =
                Core::tr("The party finds that it is in hex %1.").arg(qs(journey_.at.number()));
            usesMap())
            tell(Core::tr("Bearings"), where, where);
    }

    // The hex that the party is making for. Nothing if the referee has to say what it is.
    std::optional<Land> approach(Hex hex) {
        const Land from = landAt(journey_.at);
        Land land = landAt(hex);
        if (land.terrain.empty()) {
            if (!isOn("random_terrain"))
                return {};
            Result rolled = rolls_->roll("travel/terrain", "terrain_" + hex.number(),
                                         Core::tr("Terrain, %1").arg(qs(hex.number())), landsKey(),
                                         inputsIn(from), {"next", "keeps"});
            const std::string next = scalarText(rolled.asked["next"]);
            const Row* record = library_.record(RecordKind::Terrain, next);
            if (record == nullptr && !isTrue(rolled.asked["keeps"]))
                refuse(Core::tr("random terrain gave %1, which is no terrain").arg(inQuotes(next)),
                       Core::tr("add that terrain, or give the row \"keeps_terrain: true\""));
            land.terrain = record != nullptr ? record->name : from.terrain;
            land.feature = record != nullptr ? "" : next;
            land.hasRoad = land.hasRoad || settings_["following"] == "a road";
        }
        const auto inherit = [&](std::string& figure, const char* name, const std::string& behind) {
            if (figure.empty())
                figure = orders_.newLand.contains(name) ? orders_.newLand.at(name) : behind;
        };
        inherit(land.climate, "climate", from.climate);
        inherit(land.region, "region", from.region);
        draft_.put(landKey(hex), land);
        return land;
    }

    // Spends what is left of the period. False if something stops the party on the way.
    bool march() {
        const auto marches =
            std::ranges::count_if(periods_, [](const Row& row) { return row.flagAt("marches"); });
        const auto hexMiles =
            static_cast<double>(std::max<Number>(1, toNumber(settings_["hex_miles"]).value_or(1)));
        while (!today_.isCamped && period().flagAt("marches") && today_.marched < 1 - slack) {
            const auto course = usesMap() ? journey_.course() : journey_.heading;
            if (!course)
                break;
            const Hex ahead = journey_.at.neighbour(*course + today_.turns);
            const auto land = usesMap() ? approach(ahead) : Land();
            if (!land) {
                halt_.unknown = ahead;
                return false;
            }
            Inputs inputs = inputsIn(*land);
            const std::string terrain = titleOf(inputs["terrain"]);
            const double pace =
                static_cast<double>(numberIn(orRefuse(peek(
                    library_, {"travel/march", dayKey(), inputsTakenBy(library_, "travel/march", inputs)},
                    "miles")))) /
                static_cast<double>(marches);
            if (pace <= 0) {
                if (std::exchange(today_.wasHalted, true))
                    break;
                const QString why = Core::tr("There is no way into the %1 ahead at this pace (%2).")
                                        .arg(qs(lowered(terrain)), qs(lowered(inputs["pace"])));
                tell(Core::tr("Halted"), why, why);
                return false;
            }
            // A party that turns round has its steps to retrace first.
            if ((std::exchange(journey_.lastCourse, *course) + directions / 2) % directions == *course)
                journey_.intoNext = -journey_.intoNext;
            const double left = pace * (1 - today_.marched);
            const double miles = usesMap() ? std::min(left, hexMiles * (1 - journey_.intoNext)) : left;
            today_.miles += miles;
            today_.marched += miles / pace;
            addOnce(today_.headings, *course);
            if (!usesMap() || today_.terrains.empty())
                addOnce(today_.terrains, usesMap() ? titleOf(landAt(journey_.at).terrain) : terrain);
            if (!usesMap())
                journey_.isAstray = journey_.isAstray || today_.isLost;
            else if ((journey_.intoNext += miles / hexMiles) >= 1 - slack && !enter(ahead, *course))
                return false;
        }
        return true;
    }

    // False if there is something here to stop for.
    bool enter(Hex hex, int course) {
        journey_.at = hex;
        journey_.believed = journey_.believed.neighbour(course);
        journey_.intoNext = 0;
        journey_.isAstray = journey_.isAstray || today_.isLost;
        today_.strides.push_back({hex, journey_.believed});
        if (journey_.isAstray)
            journey_.strayed.push_back(today_.strides.back());
        extendTrail(draft_, journey_);

        Land land = landAt(hex);
        if (!std::exchange(land.wasEntered, true) && land.sites.empty() && isOn("random_habitation")) {
            inhabit(hex, land);
            land.sites = landAt(hex).sites;
        }
        if (!journey_.isAstray)
            markSeen(land);
        draft_.put(landKey(hex), land);

        addOnce(today_.terrains, titleOf(land.terrain));
        const QString number = qs(hex.number());
        for (const Site& site : land.sites)
            tell(Core::tr("On the way"), Core::tr("%1, in hex %2.").arg(qs(site.label), number),
                 site.seenLabel.empty()
                     ? QString()
                     : Core::tr("%1, in hex %2.").arg(qs(site.seenLabel), qs(journey_.believed.number())));
        if (!land.note.empty())
            tell(land.name.empty() ? Core::tr("Hex %1").arg(number) : qs(land.name), qs(land.note), {});
        const bool hasArrived = !journey_.course();
        if (const QString believed = qs(journey_.believed.number()); hasArrived) {
            const QString words = Core::tr("The party reaches hex %1.").arg(believed);
            tell(Core::tr("Arrived"),
                 believed == number ? words : Core::tr("The party takes this for hex %1.").arg(believed),
                 words);
        }
        if (const Site* stronghold = land.site(Site::Sort::Stronghold))
            halt_.toShow = meet(draft_, *stronghold, now());
        return halt_.toShow == 0 && land.note.empty() && !hasArrived;
    }

    // A site waits as a prepared card until the party meets it.
    void inhabit(Hex hex, const Land& land) {
        Inputs inputs = inputsIn(land);
        Result rolled = rolls_->roll("travel/habitation", "habitation_" + hex.number(),
                                     Core::tr("Habitation, %1").arg(qs(hex.number())), landsKey(), inputs,
                                     {"site", "size"});
        const std::string recipe = scalarText(rolled.asked["site"]);
        if (recipe.empty())
            return;
        inputs["size"] = scalarText(rolled.asked["size"]);
        Entry site = entryFor(recipe, mix(rolled.request.seed, 1), inputs, Status::Prepared);
        draft_.put(site);
        followSite(draft_, library_, site.id);
    }

    Entry entryFor(const std::string& recipe, Key seed, const Inputs& inputs, Status status) {
        Entry entry = draft_.ticker().newEntry(
            orRefuse(generate(library_, {recipe, seed, inputsTakenBy(library_, recipe, inputs)})), library_,
            status, now());
        entry.hex = usesMap() ? journey_.at.number() : "";
        return entry;
    }

    // False if it meets something.
    bool check() {
        const Land land = landAt(journey_.at);
        Inputs inputs = inputsIn(land);
        const Scalar meets =
            rolls_
                ->roll("travel/check", keyName(period().name),
                       Core::tr("Check: %1").arg(periodName(period().name)), dayKey(), inputs, {"meets"})
                .asked["meets"];
        if (std::holds_alternative<bool>(meets))
            (isTrue(meets) ? today_.met : today_.quiet).push_back(period().name);
        if (!isTrue(meets))
            return true;

        today_.isChecked = true;
        if (usesMap())
            inputs.merge(hexInputs(draft_, land));
        Entry met = entryFor(encounterRecipe, mix(dayKey(), today_.period), inputs, Status::Played);
        // A hex has room for one stronghold.
        if (const Site* known = usesMap() ? land.site(Site::Sort::Stronghold) : nullptr;
            known != nullptr && sortOfSite(library_, *met.result) == known->sort)
            halt_.toShow = meet(draft_, *known, now());
        if (halt_.toShow != 0)
            return false;
        bringInStanding(draft_.file(), library_, met);
        draft_.put(met);
        halt_.toShow = met.id;
        return false;
    }

    Halt finish() {
        const auto rest = std::span(periods_).subspan(
            std::min<std::size_t>(periods_.size(), today_.period + (today_.isChecked ? 1 : 0)));
        halt_.endsDay = rest.empty();
        const bool marchesOn =
            std::ranges::any_of(rest, [](const Row& row) { return row.flagAt("marches"); }) &&
            (!usesMap() || journey_.course());
        writeDay(rolls_->day(), journey_, usesMap(),
                 rest.empty() ? DayStage::Over
                 : marchesOn  ? DayStage::Marching
                              : DayStage::Camped);
        entry_.result = std::make_shared<const Result>(std::move(rolls_->day()));
        draft_.put(entry_);
        if (halt_.toShow == 0)
            halt_.toShow = entry_.id;

        const Row& next = isOver() ? periods_.front() : period();
        draft_.put(clockKey, Moment{today_.day + (isOver() ? 1 : 0), next.name});
        draft_.put(journeyKey, journey_);
        followSite(draft_, library_, halt_.toShow);
        auto held = draft_.get<Inputs>(inputsKey);
        held["time"] = next.textAt("time");
        draft_.put(inputsKey, held);
        if (usesMap())
            followHex(draft_);
        return halt_;
    }

    Draft& draft_;
    const Library& library_;
    const Orders& orders_;
    Inputs settings_;
    Journey journey_;
    Today& today_;
    const std::vector<Row>& periods_;
    Entry entry_;
    std::optional<DayRolls> rolls_;
    Halt halt_;
};

} // namespace

Halt travel(Draft& draft, const Library& library, const Orders& orders) {
    return Traveller(draft, library, orders).step();
}

} // namespace outrider
