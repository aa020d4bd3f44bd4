#include "tests/core/support.h"

#include "core/campaign/fights.h"
#include "core/campaign/stored_battle.h"
#include "core/generators/overrule.h"

#include <cmath>

namespace outrider::testing {
namespace {

Result conditions(Inputs inputs, const std::map<std::string, std::string>& dice) {
    inputs.emplace("save", "16");
    return must(generate(builtIn(), withDice({conditionsRecipe, 1, inputs}, dice)));
}

TEST(Conditions, WindNeverAppliesTwice) {
    const Result wind = conditions({{"save", "17"}}, {{"save_roll", "1"}, {"conditions.1", "5"}});
    EXPECT_THAT(refusalOf(generate(builtIn(), withRealDice(wind, "conditions.2", "6"))),
                HasSubstr("roll again"));
    const Result both = must(generate(builtIn(), withRealDice(wind, "conditions.2", "2")));
    EXPECT_EQ(both.card.headline, "Wind and mist");
    EXPECT_THAT(cardText(both), HasSubstr("Missiles: -8 up to 5 ft, and -13 beyond."));
}

TEST(Conditions, EachFallbackIsToldWithItsReason) {
    const Result lone = conditions({{"monsters", "1"}, {"has_high_ground", "false"}}, {{"save_roll", "7"}});
    EXPECT_EQ(lone.card.headline, "Wind");
    EXPECT_THAT(cardText(lone),
                ::testing::AllOf(HasSubstr("missed by 9"), HasSubstr("a single monster cannot surround"),
                                 HasSubstr("the battlefield has none")));
    const Result struck = must(generate(builtIn(), withRowStruck(lone, "conditions.1")));
    EXPECT_THAT(cardText(struck), HasSubstr("Wind gives way to precipitation: the referee struck it."));
    const Result mist = conditions({}, {{"save_roll", "15"}});
    EXPECT_THAT(conditionsIn(must(generate(builtIn(), withRowStruck(mist, "conditions.1")))), IsEmpty());
}

TEST(Conditions, TwoThatFallBackToOneApplyOnce) {
    EXPECT_THAT(conditionsIn(conditions({{"monsters", "1"}},
                                        {{"save_roll", "1"}, {"conditions.1", "7"}, {"conditions.2", "9"}})),
                ElementsAre("High ground"));
    const Odds second = must(
        calculateOdds(builtIn(), {conditionsRecipe, 0, {{"save", "16"}, {"monsters", "1"}}}, "conditions.2"));
    EXPECT_EQ(second.samples, 0);
    EXPECT_NEAR(second.exists, 0.05 * 0.9, 1e-12);
}

TEST(Conditions, MistReadsTheSurpriseDiceAgainAndIsDustInTheDesert) {
    const auto under = [](const char* die) {
        return conditions({{"terrain", "desert"}, {"party_die", "3"}, {"their_die", "5"}},
                          {{"save_roll", die}});
    };
    EXPECT_THAT(cardText(under("15")),
                ::testing::AllOf(::testing::StartsWith("Dust"), HasSubstr("party surprised for 3 segments")));
    EXPECT_THAT(cardText(under("16")), HasSubstr("no surprise"));
}

class Hazards : public ::testing::Test {
protected:
    // Creatures that save on 11, so half the time.
    void begin(const std::string& condition, int count, Combatant like = {}, Inputs scene = {}) {
        scene.insert({{"chosen", "true"}, {"first_choice", condition}});
        conditions_ = must(generate(*library_, {conditionsRecipe, 0, scene}));
        battle_ = {};
        last_ = {};
        like.save = 11;
        like.kind = "orcs";
        for (like.id = 1; like.id <= count; ++like.id) {
            like.name = "Orc " + std::to_string(like.id);
            battle_.combatants.push_back(like);
        }
    }
    void next() { last_ = must(nextRound(*library_, battle_, last_, conditions_, ++seed_)); }
    [[nodiscard]] double count(const std::string& state) const {
        return static_cast<double>(std::ranges::count_if(
            battle_.combatants, [&](const Combatant& each) { return each.states.contains(state); }));
    }
    static void expectRate(double seen, double trials, double chance) {
        EXPECT_NEAR(seen, trials * chance, 4 * std::sqrt(trials * chance * (1 - chance)));
    }

    LibraryPointer library_{LibraryPointer(), &builtIn()};
    Result conditions_;
    Battle battle_;
    RolledRound last_;
    Key seed_ = 0;
};

TEST_F(Hazards, LightningStrikesOneInSixAmongTheLivingAndStunsCountDown) {
    begin("Storm", 4);
    battle_.combatants[0].states = {deadState};
    battle_.combatants[1].states = {"Fled"};
    std::vector<double> strikes(4);
    for (int round = 0; round < 3000; ++round) {
        const auto before = battle_.combatants;
        next();
        for (std::size_t i = 0; i < 4; ++i) {
            const Combatant& now = battle_.combatants[i];
            const Number damage = now.wounds - before[i].wounds;
            strikes[i] += damage > 0 ? 1 : 0;
            if (damage > 0)
                ASSERT_TRUE(damage >= 5 && damage <= 30 && now.stunnedRounds >= 1 && now.stunnedRounds <= 4);
            else
                ASSERT_EQ(now.stunnedRounds, std::max<Number>(0, before[i].stunnedRounds - 1));
        }
    }
    EXPECT_EQ(strikes[0] + strikes[1], 0);
    expectRate(strikes[2], 3000, 1.0 / 12);
    expectRate(strikes[3], 3000, 1.0 / 12);
}

TEST_F(Hazards, FliersInAStormSaveEachRoundOrFall) {
    begin("Storm", 1000, {.isFlying = true});
    next();
    expectRate(count("Prone"), 1000, 0.5);
    next();
    expectRate(count("Prone"), 1000, 0.75);
    EXPECT_EQ(std::ranges::count(battle_.combatants, false, &Combatant::isFlying), count("Prone"));
}

TEST_F(Hazards, SmallFliersSaveOnceInWindAndLargerOnesEachRound) {
    begin("Wind", 1000, {.size = "small", .isFlying = true});
    next();
    const double gone = count("Blown away");
    expectRate(gone, 1000, 0.5);
    next();
    EXPECT_EQ(count("Blown away"), gone);
    begin("Wind", 30, {.size = "large", .isFlying = true});
    next();
    next();
    EXPECT_EQ(count("Blown away"), 0);
    EXPECT_EQ(last_.result.field("larger_fliers")->children.size(), 30U);
}

TEST_F(Hazards, AnEarthquakeThrowsDownOnceAndOpensAndShutsFissures) {
    begin("Earthquake", 600);
    double exposed = 0;
    double opened = 0;
    double open = 0;
    double shut = 0;
    for (int round = 1; round <= 20; ++round) {
        const auto before = battle_.combatants;
        next();
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Combatant& was = before[i];
            const Combatant& now = battle_.combatants[i];
            if (was.isDead()) {
                ASSERT_EQ(now, was);
            } else if (was.fissureOpened) {
                // One fissure at a time, and it kills only whoever is inside.
                ++open;
                shut += now.fissureOpened ? 0 : 1;
                ASSERT_TRUE(now.wounds == was.wounds &&
                            now.fissureOpened.value_or(*was.fissureOpened) == *was.fissureOpened);
                ASSERT_EQ(now.isDead(), !now.fissureOpened && was.states.contains("In a fissure"));
            } else {
                // None shuts in the round that it opens.
                ++exposed;
                opened += now.fissureOpened ? 1 : 0;
                ASSERT_FALSE(now.isDead());
                ASSERT_EQ(now.states.contains("In a fissure"), now.wounds > was.wounds && now.fissureOpened);
                ASSERT_LE(now.wounds - was.wounds, 6);
            }
        }
        expectRate(count("Prone"), 600, 0.5);
        EXPECT_LT(cardText(last_.result).size(), 700U) << cardText(last_.result);
    }
    expectRate(opened, exposed, 0.05);
    expectRate(shut, open, 0.05);
    expectRate(count("In a fissure"), opened, 0.5);
}

TEST_F(Hazards, FissuresLeaveQuicksandInMarshAndDropOverACliff) {
    begin("Earthquake", 2000, {}, {{"terrain", "marsh"}});
    next();
    expectRate(count("In quicksand"), 2000, 0.025);
    EXPECT_EQ(count("In a fissure"), 0);
    begin("Earthquake", 2000, {}, {{"cliff", "true"}});
    next();
    expectRate(count("Over the cliff"), 2000, 0.025);
    for (const Combatant& each : battle_.combatants)
        EXPECT_EQ(each.states.contains("Over the cliff"), each.wounds >= 8 && each.wounds <= 48);
    begin("Earthquake", 200, {.isFlying = true});
    next();
    EXPECT_EQ(last_.result.fields.size(), 1U);
}

TEST_F(Hazards, ChargersInTheWetSaveOnRequestAndMoraleGoesByKind) {
    begin("Precipitation", 400, {.morale = 7});
    next();
    EXPECT_EQ(count("Prone"), 0);
    last_ = must(callFor(*library_, battle_, last_, "Charges", {}));
    expectRate(count("Prone"), 400, 0.5);
    last_ = must(callFor(*library_, battle_, last_, "Morale", {}));
    for (const auto& [dice, fleeing] : {std::pair("8", 400), {"7", 0}}) {
        last_ = must(
            overruleRound(*library_, battle_, last_, withRealDice(last_.result, "morale_2.1.dice", dice)));
        EXPECT_EQ(count("Fleeing"), fleeing);
    }
}

TEST_F(Hazards, OverrulingAnEventKeepsWhatTheRefereeEnteredSince) {
    begin("Storm", 3, {.mostHitPoints = 100});
    next();
    const auto overrule = [&](const Request& rolls) {
        last_ = must(overruleRound(*library_, battle_, last_, rolls));
    };
    overrule(withRealDice(last_.result, "lightning.1.strikes", "1"));
    overrule(withPick(last_.result, "lightning.1.target", "orc 1"));
    overrule(withRealDice(last_.result, "lightning.1.damage", "20"));
    changeHitPoints(battle_.combatants[0], "7");
    EXPECT_EQ(battle_.combatants[0].wounds, 27);
    overrule(withPick(last_.result, "lightning.1.target", "Orc 3"));
    EXPECT_THAT((std::vector{battle_.combatants[0].wounds, battle_.combatants[0].stunnedRounds,
                             battle_.combatants[2].wounds}),
                ElementsAre(7, 0, 20));
    EXPECT_THAT(cardText(last_.result), HasSubstr("Lightning strikes Orc 3 for 20 damage"));
    battle_.conditions.what = conditionsRecipe;
    EXPECT_EQ(must(rollRound(*library_, battleIn(storedBattle(battle_)).round)).result.card,
              last_.result.card);
}

TEST_F(Hazards, ARefereeAddsAConditionInYamlAlone) {
    library_ = with(R"(
tables:
  frontier/conditions: {rows: {1+: {name: Hail, beyond_10: -2}}}
  battle/hazards: [{name: Hailstones, condition: Hail, recipe: hail, timing: each round, for: each combatant}]
recipes:
  hail: {inputs: {name: {type: text}}, fields: {damage: 2}, card: {headline: "Hail stings {name}."}})");
    EXPECT_EQ(problemsOf(*library_), "");
    begin("Hail", 1);
    next();
    EXPECT_EQ(battle_.combatants[0].wounds, 2);
    EXPECT_THAT(cardText(last_.result), HasSubstr("Hail stings Orc 1."));
}

} // namespace
} // namespace outrider::testing
