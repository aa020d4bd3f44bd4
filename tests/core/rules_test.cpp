// The shipped recipes and tables, against the rules that they are written from.
#include "tests/core/support.h"

#include "core/exporters/roster_text.h"
#include "core/generators/overrule.h"

namespace outrider::testing {
namespace {

Odds exact(const std::string& what, const std::string& path, const Inputs& inputs = {}) {
    Odds odds = must(calculateOdds(builtIn(), {what, 0, inputs}, path));
    EXPECT_EQ(odds.samples, 0) << what << " " << path;
    return odds;
}

Result meeting(Inputs inputs, const std::map<std::string, std::string>& dice = {}) {
    inputs.emplace("monster", "gnoll");
    return must(generate(builtIn(), withDice({"encounter", 1, inputs}, dice)));
}

TEST(Rules, TheBuiltInLibraryIsClean) {
    EXPECT_EQ(problemsOf(builtIn()), "");
}

TEST(Rules, FieldsHaveTheRangesAndMeansOfTheirDice) {
    const std::vector<std::tuple<const char*, const char*, Number, Number, double>> cases = {
        {"frontier/caravan", "value", 150, 9'000'000, 518'238},
        {"frontier/caravan", "men_at_arms", 0, 180, 29.19},
        {"frontier/caravan", "fighters", 0, 180, 37.8},
        {"frontier/traveller", "assistant_level", 1, 6, 3.5},
        {"frontier/patrol", "troops", 6, 36, 21},
        {"frontier/abbey", "lay_brothers", 50, 300, 175},
        {"frontier/castle", "men_at_arms", 2, 48, 49.0 / 3},
        {"frontier/monastery", "senior_monks", 1, 6, 3.5},
        {"frontier/tower", "magic_users", 1, 3, 2},
        {"classic/patrol", "headcount", 20, 32, 26},
        {"classic/patrol", "caster_level", 5, 8, 6.5},
        {"classic/fortress", "garrison.light_horse", 9, 16, 12.5}};
    for (const auto& [what, path, least, most, mean] : cases) {
        const Odds odds = exact(what, path);
        EXPECT_EQ(std::pair(odds.least, odds.most), std::pair(std::optional(least), std::optional(most)))
            << what << " " << path;
        EXPECT_NEAR(odds.mean.value_or(0), mean, 1e-6) << what << " " << path;
    }
}

TEST(Rules, WhatIsMetDependsOnTheRegion) {
    EXPECT_NEAR(chanceOf(exact("encounter", "kind", {{"region", "settled"}}), std::string("Patrol")), 0.25,
                1e-12);
    EXPECT_NEAR(chanceOf(exact("encounter", "kind"), std::string("Stronghold")), 0.05, 1e-12);
    EXPECT_NEAR(chanceOf(exact("encounter", "in_ruins"), true), 0.02, 1e-12);
    EXPECT_NEAR(chanceOf(exact("encounter", "creature", {{"extraplanar", "true"}}), std::string("Xorn")),
                0.01 / 20, 1e-9);
    EXPECT_EQ(
        must(generate(builtIn(), withDice({"encounter", 1, {{"region", "settled"}, {"rules", "frontier"}}},
                                          {{"kind", "1"}})))
            .field("patrol")
            ->recipe,
        "frontier/patrol");
}

TEST(Rules, SurpriseAndCoverShortenTheDistance) {
    const auto met = [](const char* terrain, const char* party, const char* theirs) {
        std::map<std::string, std::string> dice = {{"surprise.party_die", party},
                                                   {"surprise.their_die", theirs}};
        for (int die = 1; const char* face : {"1", "2", "3", "4", "4", "4"})
            dice["distance_dice." + std::to_string(die++) + ".die"] = face;
        const Result result = meeting({{"terrain", terrain}}, dice);
        return std::vector{numberAt(result, "distance"), numberAt(result, "surprise.party_segments"),
                           numberAt(result, "surprise.their_segments")};
    };
    EXPECT_THAT(met("plain", "3", "6"), ElementsAre(180, 0, 0));
    EXPECT_THAT(met("forest", "2", "6"), ElementsAre(100, 2, 0));
    EXPECT_THAT(met("marsh", "1", "2"), ElementsAre(110, 0, 1));
    EXPECT_THAT(met("scrub", "2", "2"), ElementsAre(120, 0, 0));
    EXPECT_EQ(exact("encounter", "distance", {{"terrain", "forest"}, {"monster", "gnoll"}}).least, 0);
}

TEST(Rules, TheSpeakersModifierShiftsTheReaction) {
    EXPECT_EQ(textAt(meeting({}, {{"reaction", "25"}}), "reaction"), "Hostile");
    EXPECT_EQ(textAt(meeting({{"reaction_modifier", "21"}}, {{"reaction", "25"}}), "reaction"), "Neutral");
    EXPECT_EQ(textAt(meeting({{"reaction_modifier", "-30"}}, {{"reaction", "25"}}), "reaction"), "Attacks");
}

TEST(Rules, AMatchedBandHasThePartysHitDiceAndNoLeaders) {
    const auto matched = [](const char* monster, const char* hitDice) {
        return meeting({{"monster", monster}, {"match_party", "true"}, {"party_hd", hitDice}});
    };
    EXPECT_EQ(matched("lizard man", "20").card.headline, "10 lizard men");
    EXPECT_EQ(numberAt(matched("wolf", "5"), "number"), 2);
    EXPECT_EQ(numberAt(matched("goblin", "4"), "number"), 8);
    EXPECT_EQ(numberAt(matched("troll", "1"), "number"), 1);
    EXPECT_EQ(matched("bandit", "40").card.roster.size(), 1U);
    EXPECT_GT(meeting({{"monster", "bandit"}}).card.roster.size(), 5U);
    EXPECT_EQ(numberAt(matched("merchants", "400"), "number"),
              numberAt(meeting({{"monster", "merchants"}}), "number"));
}

TEST(Rules, RowMarksDoWhatTheySay) {
    const auto library =
        with("tables:\n  m:\n    replaces: temperate/plain\n    rows: [{name: Wight, night_only: true}, "
             "{name: Wolf, variant: Gnoll, flier: true}, {name: A well, scene: true}]");
    const auto odds = [&](const char* path, const char* time) {
        return must(calculateOdds(*library, {"encounter", 0, {{"time", time}}}, path));
    };
    EXPECT_EQ(chanceOf(odds("creature", "day"), std::string("Wight")), 0);
    EXPECT_NEAR(chanceOf(odds("creature", "day"), std::string("Gnoll")), 0.5 * 0.2, 1e-12);
    EXPECT_NEAR(chanceOf(odds("creature", "night"), std::string("Wight")), 1.0 / 3, 1e-12);
    EXPECT_NEAR(chanceOf(odds("airborne", "day"), true), 0.75, 1e-12);
    const Result scene = must(generate(*library, withDice({"encounter"}, {{"kind", "20"}, {"found", "3"}})));
    EXPECT_EQ(scene.card.headline, "A well");
    EXPECT_TRUE(scene.field("surprise") == nullptr && scene.field("reaction") == nullptr);
}

TEST(Rules, HitPointsGoByHitDiceOrByClass) {
    const auto range = [](const Inputs& who) {
        const Odds odds = exact("stat-line", "hp.1", who);
        return std::vector{odds.least.value_or(0), odds.most.value_or(0)};
    };
    EXPECT_THAT(range({{"who", "wolf"}}), ElementsAre(3, 17));
    EXPECT_THAT(range({{"who", "goblin"}}), ElementsAre(1, 7));
    EXPECT_THAT(range({{"who", "sergeant"}}), ElementsAre(2, 12));
    EXPECT_THAT(range({{"who", "fighter"}, {"level", "11"}}), ElementsAre(15, 96));
    EXPECT_THAT(range({{"who", "monk"}, {"level", "12"}}), ElementsAre(12, 39));
    EXPECT_THAT(
        RosterText(must(statLine(builtIn(), {{"who", "bard"}, {"level", "23"}, {"ac", "5"}}, 1))).inOneLine(),
        ::testing::ContainsRegex(R"(AC 5 \[14\].*Save 3;)"));
}

TEST(Rules, EvasionAddsUpItsModifiersAndLeavesTheEncounterAlone) {
    const Result met = meeting({{"terrain", "forest"}, {"time", "night"}},
                               {{"number", "12"}, {"surprise.party_die", "6"}, {"surprise.their_die", "6"}});
    const Result fled = must(generate(builtIn(), withOffer(met, met.offers.at(1), {{"speed", "slower"}})));
    EXPECT_EQ(numberAt(fled, "evasion.chance"), 80 - 20 + 30 + 10 + 0 + 20);
    EXPECT_EQ(fled.card.roster, met.card.roster);
    EXPECT_THAT(cardText(must(generate(builtIn(), withOffer(met, met.offers.at(0), {})))),
                HasSubstr("Hoard: "));
}

TEST(Rules, AtSeaLoadsGoSixToAShip) {
    std::map<std::string, std::string> dice = {{"traders", "8"}};
    for (int team = 1; team <= 8; ++team)
        dice["teams." + std::to_string(team) + ".sledge"] = team == 1 ? "1" : "6";
    EXPECT_THAT(
        cardText(must(generate(builtIn(), withDice({"frontier/caravan", 1, {{"at_sea", "true"}}}, dice)))),
        HasSubstr("2 merchant ships and 1 sledge"));
}

TEST(Rules, AFortressHasItsMasterHenchmenAndCrews) {
    EXPECT_NEAR(exact("classic/fortress", "master.level").exists, 0.3425, 1e-12);
    const Result fortress = must(generate(
        builtIn(),
        withDice({"classic/fortress"},
                 {{"type", "85"}, {"inhabitants", "00"}, {"master.class", "30"}, {"master.level", "3"}})));
    EXPECT_EQ(numberAt(fortress, "master.level"), 11);
    EXPECT_EQ(numberAt(fortress, "master.henchman_level"), 7);
    EXPECT_EQ(numberAt(fortress, "artillery.crew"), 28);
}

// Shares of a table's results by creature, with night-only rows rolled again by day.
std::map<std::string, double> sharesOf(const std::string& climate, const std::string& terrain,
                                       const std::string& region) {
    const Odds odds =
        exact("encounter", "found", {{"climate", climate}, {"terrain", terrain}, {"region", region}});
    std::map<std::string, double> shares;
    for (const Odds::Line& line : odds.lines) {
        const Creature* creature = builtIn().creature(scalarText(line.value));
        shares[creature != nullptr ? creature->line.name : scalarText(line.value)] += line.p;
    }
    return shares;
}

TEST(Content, EveryMonsterTableIsVariedAndTrueToItsShares) {
    for (const std::string& terrain : builtIn().recordIds(RecordKind::Terrain)) {
        const auto varied = [&](const std::string& climate, const std::string& region, int wanted) {
            auto shares = sharesOf(climate, terrain, region);
            EXPECT_GE(std::ranges::count_if(shares, [](const auto& share) { return share.second >= 0.005; }),
                      wanted)
                << climate << " " << terrain;
            return shares;
        };
        for (const std::string& climate : builtIn().recordIds(RecordKind::Climate))
            varied(climate, "wilderness", climate == "arctic" ? 8 : 12);
        std::map<std::string, double> kinds;
        for (const auto& [name, share] : varied("temperate", "wilderness", 25))
            kinds[builtIn().creature(name) != nullptr ? builtIn().creature(name)->line.textAt("kind")
                                                      : "man"] += share;
        EXPECT_NEAR(kinds["man"], 0.175, 0.075) << terrain;
        EXPECT_NEAR(kinds["dragon"], 0.015, 0.005) << terrain;
        EXPECT_NEAR(kinds["animal"], 0.33, 0.07) << terrain;
        auto inhabited = varied("temperate", "settled", 12);
        if (terrain == "plain" || terrain == "scrub" || terrain == "hills" || terrain == "desert") {
            EXPECT_NEAR(inhabited["Merchants"] + inhabited["pilgrim"], 0.325, 0.075) << terrain;
        }
    }
}

TEST(Content, EveryCreatureNamedHasAFullBestiaryLine) {
    std::set<const Creature*> named;
    for (const std::string& id : builtIn().tableIds()) {
        const Table& table = *builtIn().table(id);
        if (!table.place.file.contains("/monsters/") && id != "frontier/extraplanar")
            continue;
        EXPECT_TRUE(table.rows.size() == 1 ||
                    table.odds->chances().size() == (id == "frontier/extraplanar" ? 20U : 100U))
            << id;
        for (const Row& row : table.rows) {
            EXPECT_TRUE(row.creature != nullptr || row.leadsTo != nullptr || row.opens != nullptr)
                << id << " " << row.name;
            named.insert(row.creature);
            for (const Cell& cell : row.cells)
                if (cell.kind() == Kind::Row)
                    named.insert(std::get<std::unique_ptr<Row>>(cell.value)->creature);
        }
    }
    named.erase(nullptr);
    EXPECT_GE(named.size(), 250U);
    for (const Creature* creature : named) {
        for (const char* column : {"hd", "ac", "move", "attacks", "size", "special", "sight", "morale",
                                   "lair", "treasure", "kind"})
            EXPECT_EQ(std::ranges::count(creature->line.cells, column, &Cell::name), 1)
                << creature->line.name << " " << column;
        EXPECT_TRUE(creature->line.count &&
                    builtIn().table("doing/" + creature->line.textAt("habits")) != nullptr)
            << creature->line.name;
    }
}

double combinationsOf(const Table& table) {
    double all = 0;
    for (const Row& row : table.rows) {
        double ways = 1;
        for (const Piece& piece : row.text.pieces)
            ways *= piece.value && piece.value->table != nullptr ? combinationsOf(*piece.value->table) : 1;
        all += ways;
    }
    return all;
}

TEST(Content, WordsAreBuiltFromThousandsOfCombinations) {
    for (const char* id : {"names/human", "names/dwarf", "names/city", "names/saint", "names/shrine",
                           "names/castle", "names/abbey", "names/tower", "purpose/caravan", "purpose/patrol",
                           "purpose/pilgrims", "hook/caravan", "hook/stronghold", "sites/tower"})
        EXPECT_GE(combinationsOf(*builtIn().table(id)), 2000) << id;
}

// Each value of each input that has a list of them, but for those that only an offer asks about.
void everyCombination(const Recipe& recipe, std::size_t next, Inputs& inputs,
                      const std::function<void()>& visit) {
    if (next == recipe.inputs.size())
        return visit();
    const Input& input = recipe.inputs[next];
    std::vector<std::string> values = input.sort == Input::Sort::Record ? builtIn().recordIds(input.record)
                                      : input.sort == Input::Sort::Flag
                                          ? std::vector<std::string>{"true", "false"}
                                          : input.choices;
    if (values.empty() || std::ranges::any_of(recipe.offers, [&](const OfferPlan& plan) {
            return std::ranges::count(plan.offer.asks, input.name) > 0;
        }))
        return everyCombination(recipe, next + 1, inputs, visit);
    for (const std::string& value : values) {
        inputs[input.name] = value;
        everyCombination(recipe, next + 1, inputs, visit);
    }
}

TEST(Content, EveryRecipeGivesAReadableCardForEveryCombinationOfItsInputs) {
    Key seed = 0;
    for (const Recipe* recipe : builtIn().recipes()) {
        Inputs inputs;
        everyCombination(*recipe, 0, inputs, [&] {
            must(generateMany(builtIn(), {recipe->id, ++seed, inputs}, recipe->inputs.size() < 3 ? 20 : 1,
                              Detail::Cards, [&](const Result& result) {
                                  const std::string text = cardText(result);
                                  for (const char* blemish : {"{", "}", "..", " .", " ,", "|", " a a ", "()"})
                                      EXPECT_EQ(text.find(blemish), std::string::npos)
                                          << recipe->id << " " << seed << "\n"
                                          << text;
                                  EXPECT_TRUE(recipe->tab.empty() || (!result.seen.aloud.empty() &&
                                                                      result.card.headline != recipe->title))
                                      << recipe->id << " " << seed;
                                  return !::testing::Test::HasFailure();
                              }));
        });
    }
    EXPECT_GT(seed, 20'000U);
}

} // namespace
} // namespace outrider::testing
