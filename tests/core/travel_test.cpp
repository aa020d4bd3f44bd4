#include "core/campaign/clock.h"
#include "core/exporters/log_writer.h"
#include "core/exporters/map_svg.h"
#include "core/generators/odds.h"
#include "core/travel/day_card.h"
#include "core/travel/travel.h"
#include "tests/core/campaign_fixture.h"

#include <QXmlStreamReader>

namespace outrider::testing {

namespace {

const std::vector<std::string> terrains{"plain",  "scrub", "forest",    "rough",
                                        "desert", "hills", "mountains", "marsh"};

// The share of seeded rolls that give each value, checked to four standard deviations.
void expectRates(const char* recipe, const Inputs& inputs, const char* path,
                 const std::vector<std::pair<Scalar, double>>& rates) {
    constexpr int samples = 20'000;
    const Odds odds = must(simulate(builtIn(), {recipe, 7, inputs}, path, samples));
    for (const auto& [value, rate] : rates)
        EXPECT_NEAR(chanceOf(odds, value), rate,
                    4 * std::sqrt(rate * (1 - rate) / (samples * odds.exists)) + 1e-12)
            << recipe << " " << inputs.begin()->second << " " << scalarText(value);
}

class Travel : public Log {
protected:
    Halt step(Orders::Span span = Orders::Span::March) {
        Halt halt;
        change([&](Draft& draft) { halt = travel(draft, *library_, {span, inputs_, {}, seed_}); });
        return halt;
    }
    void days(int count, Orders::Span span = Orders::Span::March) {
        change([&](Draft& draft) {
            for (int day = 0; day < count; ++day)
                while (!travel(draft, *library_, {span, inputs_, {}, seed_}).endsDay) {
                }
        });
    }
    void change(const std::function<void(Draft&)>& make) {
        Draft draft(*campaign_);
        make(draft);
        last_ = draft.take();
        must(campaign_->store(last_));
    }
    template <class T>
    void edit(const std::string& key, const std::function<void(T&)>& alter) {
        change([&](Draft& draft) {
            auto value = draft.get<T>(key);
            alter(value);
            draft.put(key, value);
        });
    }
    void steer(int heading) {
        edit<Journey>(journeyKey, [&](Journey& journey) { journey.heading = heading; });
    }
    // A line of hexes north from the start, which is the first.
    void paintNorth(const std::vector<std::string>& line) {
        steer(0);
        for (int i = 0; i < std::ssize(line); ++i)
            edit<Land>(landKey({50, 50 - i}), [&](Land& land) { land.terrain = line[i]; });
    }
    WorldMap map() {
        WorldMap all;
        for (const auto& [key, bytes] : must(campaign_->statesUnder(mapPrefix)))
            all.read(key, bytes);
        return all;
    }
    std::string exported(View view, Format format = Format::Json) {
        std::string text;
        must(exportLog(*campaign_, {}, {format, view},
                       [&](std::string_view part) { return text += part, true; }));
        return text;
    }
    void startAgain() {
        campaign_ = must(Campaign::open(profile_.path(QString::number(++files_)), Campaign::Open::OrCreate));
    }
    // Nothing is ever met, and nobody lives here.
    void beQuiet(const std::string& more = {}) {
        library_ = with("regions: {wilderness: {encounter_one_in: 1000000}}\n" + more);
        inputs_ = {{"random_habitation", "no"}, {"following", "a guide"}};
    }

    Inputs inputs_;
    Key seed_ = 1;
    Change last_;
    int files_ = 0;
};

TEST(Hexes, NumbersCentresAndNeighboursAgree) {
    holdsThat([] {
        const Hex hex{anyOf(-150, 150), anyOf(-150, 150)};
        const int direction = anyOf(-8, 8);
        RC_ASSERT(Hex::fromNumber(hex.number()) == hex);
        RC_ASSERT(Hex::at(hex.centre() + Point{anyOf(-60, 60) / 100.0, anyOf(-60, 60) / 100.0}) == hex);
        RC_ASSERT(hex.neighbour(direction).neighbour(direction + 3) == hex);
        const Hex goal{anyOf(-150, 150), anyOf(-150, 150)};
        int steps = 0;
        for (Hex at = hex; at != goal; at = at.neighbour(at.directionTo(goal)))
            ++steps;
        RC_ASSERT(steps == hex.distanceTo(goal));
    });
}

TEST_F(Travel, EachTerrainChecksInItsOwnPeriodsAndAnArmyInAllSix) {
    const std::vector<std::string> periods{"morning evening midnight",
                                           "morning evening night pre-dawn",
                                           "morning noon evening night midnight pre-dawn",
                                           "morning evening night pre-dawn",
                                           "morning night pre-dawn",
                                           "noon night pre-dawn",
                                           "morning night",
                                           "morning noon evening night midnight pre-dawn"};
    beQuiet();
    inputs_["use_map"] = "no";
    for (std::size_t i = 0; i < terrains.size(); ++i) {
        inputs_["terrain"] = terrains[i];
        inputs_["followers"] = "95";
        days(1);
        EXPECT_EQ(joined(map().journey.today.quiet, " "), periods[i]);
        inputs_["followers"] = "96";
        days(1);
        EXPECT_EQ(map().journey.today.quiet.size(), 6U);
    }
}

TEST(TravelRates, EncountersGoByRegion) {
    for (const auto& [region, sides] : {std::pair("settled", 20), {"patrolled", 12}, {"wilderness", 10}})
        expectRates("travel/check", {{"region", region}}, "meets", {{true, 1.0 / sides}});
}

TEST(TravelRates, GettingLostAndVeeringGoByTerrain) {
    const std::vector<int> lost{1, 3, 7, 3, 4, 2, 5, 6};
    for (std::size_t i = 0; i < terrains.size(); ++i) {
        const Inputs inputs{{"terrain", terrains[i]}};
        expectRates(dawnRecipe, inputs, "lost", {{true, lost[i] / 10.0}});
        const bool isAny = terrains[i] == "forest" || terrains[i] == "marsh";
        const double near = isAny ? 1 / 6.0 : terrains[i] == "mountains" ? 0.25 : 0.5;
        const double far = isAny ? 1 / 6.0 : 0.5 - near;
        expectRates(dawnRecipe, inputs, "turns",
                    {{Number{-1}, near},
                     {Number{1}, near},
                     {Number{-2}, far},
                     {Number{2}, far},
                     {Number{3}, isAny ? 1 / 3.0 : 0}});
    }
    for (const char* following : {"a road", "a river", "a guide", "a true map"})
        expectRates(dawnRecipe, {{"following", following}, {"terrain", "forest"}}, "lost", {{true, 0}});
}

TEST(TravelRates, RandomTerrainGoesByTheTerrainBeingLeft) {
    const std::vector<std::pair<std::string, std::vector<int>>> faces{
        {"Plain", {11, 3, 1, 2, 3, 1, 1, 2}},    {"Scrub", {1, 8, 3, 2, 2, 2, 1, 2}},
        {"Forest", {1, 2, 10, 1, 0, 2, 1, 2}},   {"Rough", {1, 1, 1, 3, 3, 2, 2, 1}},
        {"Desert", {1, 1, 0, 2, 6, 1, 1, 0}},    {"Hills", {1, 1, 1, 5, 1, 6, 4, 1}},
        {"Mountains", {1, 1, 1, 2, 2, 2, 8, 0}}, {"Marsh", {1, 1, 1, 1, 1, 1, 0, 7}},
        {"Pond", {1, 1, 1, 1, 1, 2, 1, 4}},      {"Depression", {1, 1, 1, 1, 1, 1, 1, 1}}};
    for (std::size_t i = 0; i < terrains.size(); ++i) {
        std::vector<std::pair<Scalar, double>> rates;
        for (const auto& [next, column] : faces)
            rates.emplace_back(next, column[i] / 20.0);
        expectRates("travel/terrain", {{"terrain", terrains[i]}}, "next", rates);
    }
}

TEST(TravelRates, HabitationIsByTheBookButWildernessHasNoTowns) {
    using S = std::string;
    const Inputs settled{{"region", "settled"}};
    expectRates("travel/habitation", settled, "habitation",
                {{S("Single dwelling"), .03},
                 {S("Thorp"), .02},
                 {S("Hamlet"), .02},
                 {S("Village"), .02},
                 {S("Town"), .01},
                 {S("City"), .01},
                 {S("Castle"), .03},
                 {S("Ruins"), .02},
                 {S("Nothing"), .84}});
    expectRates("travel/habitation", {{"region", "wilderness"}}, "size",
                {{S("Hamlet"), 4 / 11.0}, {S("Town"), 0}, {S("City"), 0}});
    expectRates("travel/habitation", {{"ignore_ruins", "yes"}, {"region", "settled"}}, "site",
                {{S("travel/ruin"), 0}, {S("travel/stronghold"), 3 / 14.0}});
    expectRates("travel/ruin", {{"climate", "temperate"}}, "ruin",
                {{S("Village"), .3}, {S("City"), .3}, {S("Shrine"), .25}, {S("Tomb"), .15}});
    for (const auto& [size, least, most] : {std::tuple("Single dwelling", 1, 12),
                                            {"Thorp", 20, 80},
                                            {"Hamlet", 100, 400},
                                            {"Village", 600, 900},
                                            {"Town", 1500, 6500},
                                            {"City", 10'000, 60'000}}) {
        const Odds people =
            must(simulate(builtIn(), {"travel/settlement", 1, {{"size", size}}}, "people", 500));
        EXPECT_EQ(std::pair(*people.least, *people.most), std::pair(Number{least}, Number{most}));
    }
}

TEST_F(Travel, ALongJourneyKeepsThoseRatesAndEachDayHasOneEntry) {
    days(600);
    double checks = 0;
    double met = 0;
    std::vector<int> dayEntries;
    must(campaign_->eachEntry({}, Campaign::Parts::Whole, [&](const Entry& entry) {
        if (entry.result->values.contains(u"lost"))
            dayEntries.push_back(entry.moment.day);
        checks += entry.result->values[u"checks"].toInt();
        met += entry.result->values[u"encounters"].toInt();
        return true;
    }));
    std::vector<int> each(600);
    std::iota(each.begin(), each.end(), 1);
    EXPECT_EQ(dayEntries, each);
    EXPECT_NEAR(met / checks, 0.1, 0.025);
    const auto lands = map().lands;
    const auto inhabited = std::ranges::count_if(
        lands, [](const auto& each) { return each.second.site(Site::Sort::Settlement) != nullptr; });
    EXPECT_NEAR(static_cast<double>(inhabited) / static_cast<double>(lands.size()), 0.11, 0.03);
}

TEST_F(Travel, MilesGoByPaceAndGoingAndCartsNeedOpenGround) {
    const std::vector<std::pair<const char*, std::vector<Number>>> paces{
        {"Foot, light", {30, 20, 10}}, {"Foot, laden", {20, 10, 5}},  {"Foot, heavy", {10, 5, 2}},
        {"Light mount", {60, 25, 5}},  {"Medium mount", {40, 20, 5}}, {"Heavy or draft mount", {30, 15, 5}},
        {"Cart", {25, 15, 0}},         {"Wagon", {25, 10, 0}}};
    const std::vector<int> going{0, 0, 1, 1, 0, 1, 2, 2};
    for (const auto& [pace, miles] : paces)
        for (std::size_t i = 0; i < terrains.size(); ++i)
            EXPECT_EQ(numberIn(must(peek(
                          builtIn(),
                          {"travel/march", 1, {{"pace", pace}, {"terrain", terrains[i]}, {"on_road", "yes"}}},
                          "miles"))),
                      miles[going[i]]);

    beQuiet();
    inputs_["pace"] = "wagon";
    paintNorth({"plain", "plain", "forest", "marsh"});
    EXPECT_THAT(cardText(*stored(step().toShow).result), HasSubstr("no way into the forest"));
    days(1);
    EXPECT_EQ(map().journey.at, (Hex{50, 49}));
    edit<Land>(landKey({50, 48}), [](Land& land) { land.hasRoad = true; });
    days(3);
    EXPECT_EQ(map().journey.at, (Hex{50, 48}));
}

TEST_F(Travel, SpeedIsThatOfTheHexBeingEnteredAndPartHexesCarryOver) {
    beQuiet();
    paintNorth({"marsh", "plain", "hills", "marsh", "plain", "plain", "plain", "plain", "plain", "plain"});
    // 6 miles of plain take 0.2 of a day, and 6 of hills 0.3. The other half gives 5 of marsh.
    EXPECT_EQ(stored(step().toShow).headline(), "17 miles north");
    EXPECT_EQ(map().journey.at, (Hex{50, 48}));
    EXPECT_EQ(stored(step().toShow).headline(), "28 miles north");
    EXPECT_EQ(map().journey.at, (Hex{50, 43}));
    EXPECT_EQ(must(campaign_->count({})), 2);
    EXPECT_EQ(stored(step(Orders::Span::Camp).toShow).headline(), "A day in camp");
    EXPECT_EQ(currentMoment(*campaign_), (Moment{4, "morning"}));
    // It is 3 miles on towards the next hex, and 9 from the one behind.
    steer(3);
    step(Orders::Span::OnePeriod);
    EXPECT_EQ(map().journey.at, (Hex{50, 44}));
}

TEST_F(Travel, ItReplaysFromItsSeedHoweverItIsStepped) {
    const auto story = [&] {
        return exported(View::Referee) + must(mapSvg(*campaign_, *library_, View::Referee));
    };
    days(25);
    const std::string whole = story();
    startAgain();
    for (int day = 0; day < 25; ++day)
        while (!step(Orders::Span::OnePeriod).endsDay) {
        }
    EXPECT_EQ(story(), whole);
    startAgain();
    seed_ = 2;
    days(25);
    EXPECT_NE(story(), whole);
}

TEST_F(Travel, ChangingCourseNeverChangesPastDaysOrKnownHexesAndAStepUndoes) {
    MapScene scene;
    for (Key turn = 0; turn < 40; ++turn) {
        const std::string past = exported(View::Referee);
        const auto known = map().lands;
        steer(static_cast<int>(mix(turn, 0) % directions));
        const auto state = must(campaign_->statesUnder({}));
        days(1);
        const Change taken = last_;
        must(campaign_->store(taken.reversed()));
        ASSERT_TRUE(must(campaign_->statesUnder({})) == state);
        ASSERT_TRUE(exported(View::Referee) == past);
        must(campaign_->store(taken));
        ASSERT_TRUE(exported(View::Referee).starts_with(past));
        const WorldMap now = map();
        // A scene that is kept up to date is the same as one made afresh.
        std::vector<Hex> touched;
        for (const Change::StateEdit& each : taken.state)
            if (const auto hex = hexOfKey(each.key))
                touched.push_back(*hex);
        updateScene(scene, now, *library_, touched);
        const auto drawn = [](const MapScene& of) {
            std::vector<std::tuple<Hex, std::string, std::string, bool>> all;
            for (const DrawnHex& hex : of.hexes)
                all.emplace_back(hex.hex, of.looks[hex.look].title, hex.label, hex.isUnseen);
            return std::pair(all, of.trail);
        };
        ASSERT_TRUE(drawn(scene) == drawn(sceneOf(now, *library_, View::Referee)));
        for (const auto& [hex, land] : known) {
            ASSERT_TRUE(now.landAt(hex).terrain == land.terrain);
            for (const Site& site : land.sites)
                ASSERT_TRUE(now.landAt(hex).site(site.sort)->label == site.label);
        }
    }
}

TEST_F(Travel, ALostPartysViewIsThatOfOneThatIsNotUntilItFindsOut) {
    const auto playersView = [&](int lost) {
        startAgain();
        beQuiet("terrains: {plain: {lost: " + std::to_string(lost) +
                "}}\ntables: {travel/after-plain: [Plain]}");
        inputs_.erase("following");
        days(2);
        return exported(View::Player) + exported(View::Player, Format::Html) +
               must(mapSvg(*campaign_, *library_, View::Player));
    };
    const std::string unlost = playersView(0);
    EXPECT_EQ(playersView(10), unlost);
    EXPECT_THAT(lowered(unlost), Not(HasSubstr("lost")));
    const Hex truly = map().journey.at;
    EXPECT_NE(map().journey.believed, truly);
    EXPECT_THAT(exported(View::Referee), HasSubstr("The party is in hex " + truly.number() + ", and thinks"));

    inputs_["following"] = "a guide";
    days(1, Orders::Span::Camp);
    EXPECT_THAT(exported(View::Player), HasSubstr("you have strayed"));
    EXPECT_EQ(sceneOf(map(), *library_, View::Player).party, truly);
    EXPECT_EQ(sceneOf(map(), *library_, View::Player).trail, sceneOf(map(), *library_, View::Referee).trail);
}

TEST_F(Travel, ThePlayersMapHasNoPictureNoteNameOrUnseenHex) {
    beQuiet();
    paintNorth({"plain", "plain", "plain", "plain", "plain", "plain", "plain", "plain"});
    days(1);
    const std::string before = must(mapSvg(*campaign_, *library_, View::Player));
    edit<Land>(landKey({50, 49}),
               [](Land& land) { land.name = "<b>Wight & \x01lair", land.note = "Secret"; });
    edit<Land>(landKey({70, 70}), [](Land& land) { land.terrain = "marsh", land.hasRoad = true; });
    change([](Draft& draft) {
        draft.putBytes(pictureKey, "\x89PNG");
        draft.put(pictureFitKey, PictureFit{0, 0, 30, 30});
    });
    EXPECT_EQ(must(mapSvg(*campaign_, *library_, View::Player)), before);

    const std::string referees = must(mapSvg(*campaign_, *library_, View::Referee));
    EXPECT_THAT(referees, HasSubstr("data:image/png"));
    QXmlStreamReader xml(qs(referees));
    xml.readNextStartElement();
    EXPECT_THAT(xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString(),
                HasSubstr("<b>Wight & lair"));
    EXPECT_FALSE(xml.hasError());
}

TEST_F(Travel, AHexWithRuinsRollsAsRoughAndOneWithItsOwnTableOnThat) {
    library_ = with("regions: {wilderness: {encounter_one_in: 1}}\ntables: {temperate/rough: [Rock lice], "
                    "own: [Old Tom],\n"
                    "  classic/habitation: [Ruins], classic/met-in-wilderness: [Monster]}\n"
                    "recipes: {travel/habitation: {fields: {site: {text: travel/ruin}}}, travel/settlement: "
                    "{fields: {a: 1}}}");
    inputs_ = {{"following", "a guide"}};
    paintNorth({"plain", "plain", "plain", "plain", "plain", "plain", "plain"});
    const Entry inRuins = stored(step().toShow);
    EXPECT_EQ(textAt(*inRuins.result, "creature"), "Rock lice");
    EXPECT_EQ(inRuins.result->values[u"in_ruins"], true);
    EXPECT_EQ(inRuins.moment, (Moment{1, "morning"}));
    edit<Land>(landKey({50, 45}), [](Land& land) { land.table = "own"; });
    const Entry own = stored(step().toShow);
    EXPECT_EQ(textAt(*own.result, "creature"), "Old Tom");
    EXPECT_EQ(own.moment, (Moment{1, "evening"}));
    EXPECT_EQ(stored(step().toShow).result->values[u"time"], "night");
}

TEST_F(Travel, ARefereesOwnTerrainTravelsByItsFiguresAndComesOnlyWhereARowNamesIt) {
    beQuiet(
        "terrains: {fen: {title: The Fen, like: marsh, going: normal, check_noon: false, map_symbol: F}}\n"
        "tables: {travel/after-plain: [The Fen], travel/after-marsh: [{name: Pool, keeps_terrain: true}]}");
    EXPECT_EQ(stored(step().toShow).headline(), "30 miles north-east");
    EXPECT_EQ(map().landAt(map().journey.at).terrain, "fen");
    EXPECT_EQ(map().landAt(map().journey.at).feature, "Pool");
    EXPECT_EQ(map().journey.today.quiet.size(), 5U);
    EXPECT_THAT(must(mapSvg(*campaign_, *library_, View::Player)), HasSubstr(">F</text>"));
}

} // namespace

} // namespace outrider::testing
