#include "tests/core/support.h"

#include "core/generators/overrule.h"

#include <cmath>

namespace outrider::testing {
namespace {

const std::vector<std::string> wholeRecipes = {"encounter",       "frontier/caravan",    "frontier/pilgrims",
                                               "frontier/patrol", "frontier/stronghold", "classic/patrol",
                                               "classic/fortress"};

Result again(const Request& request) {
    return must(generate(builtIn(), request));
}

Result aleAndIron() {
    return again({.what = "frontier/caravan",
                  .seed = 3,
                  .pins = {{"traders", {.picked = "2"}},
                           {"teams.1.cargo", {.picked = "ale"}},
                           {"teams.2.cargo", {.picked = "IRON"}}}});
}

std::vector<std::string> rolledPaths(const Result& result) {
    std::vector<std::string> paths;
    result.eachField([&](const std::string& path, const ResultField& field) {
        if (!field.dice.empty())
            paths.push_back(path);
    });
    return paths;
}

TEST(Evaluator, ARequestAlwaysGivesTheSameResult) {
    const auto other = Library::load(Sources::builtIn());
    holdsThat([&](Key seed) {
        Request request{anyOf(wholeRecipes), seed};
        request.rerolls[anyOf(rolledPaths(again(request)))] = anyOf(0, 3);
        const Result first = again(request);
        const Result second = must(generate(*other, first.request));
        RC_ASSERT(first.fields == second.fields && first.card == second.card && first.seen == second.seen);
    });
}

TEST(Evaluator, BulkRollsAndSamplesAreTheResultsOfTheirSeeds) {
    double total = 0;
    must(generateMany(builtIn(), {"frontier/caravan", 9}, 40, Detail::Cards, [&](const Result& bulk) {
        const Result single = again({"frontier/caravan", bulk.request.seed});
        EXPECT_EQ(bulk.card, single.card);
        total += static_cast<double>(numberAt(single, "value"));
        return true;
    }));
    EXPECT_NEAR(must(simulate(builtIn(), {"frontier/caravan", 9}, "value", 40)).mean.value_or(0), total / 40,
                1e-6);
    EXPECT_EQ(must(simulate(builtIn(), {"3d1000", 9}, "", 1)).least, numberAt(again({"3d1000", 9}), "total"));
}

// Any other field either keeps its dice exactly, or has been given other dice by what it depends on.
TEST(Evaluator, ARerollMovesNoOtherDice) {
    holdsThat([](Key seed) {
        const Result before = again({anyOf(wholeRecipes), seed});
        const std::string path = anyOf(rolledPaths(before));
        const Result after = again(rerolled(before, path));
        RC_ASSERT(after.field(path)->key != before.field(path)->key);
        before.eachField([&](const std::string& other, const ResultField& old) {
            const ResultField* now = after.field(other);
            if (now != nullptr && !isWithin(other, path) && now->signature() == old.signature() &&
                now->passedOver.empty() && old.passedOver.empty() && now->key == old.key)
                RC_ASSERT(now->faces == old.faces);
            if (now != nullptr && other.find('.') == std::string::npos && other != path)
                RC_ASSERT(now->key == old.key);
        });
    });
}

TEST(Evaluator, ARerollChangesOnlyTheFieldAndWhatDependsOnIt) {
    holdsThat([](Key seed) {
        // A random web of fields, each of which adds some earlier ones to a die of its own.
        std::string yaml = "recipes:\n  r:\n    fields:\n";
        const int changed = anyOf(0, 7);
        std::vector<bool> depends;
        for (int field = 0; field < 8; ++field) {
            yaml += "      f" + std::to_string(field) + ": 1d1000000";
            depends.push_back(field == changed);
            for (int earlier = 0; earlier < field; ++earlier) {
                if (anyOf(0, 3) == 0) {
                    yaml += " + f" + std::to_string(earlier);
                    depends.back() = depends.back() || depends[static_cast<std::size_t>(earlier)];
                }
            }
            yaml += "\n";
        }
        const auto library = only(yaml);
        const Result before = must(generate(*library, {"r", seed}));
        const Result after = must(generate(*library, rerolled(before, "f" + std::to_string(changed))));
        for (std::size_t field = 0; field < depends.size(); ++field)
            RC_ASSERT((before.fields[field].value != after.fields[field].value) == depends[field]);
    });
}

TEST(Overruling, TotalsFollowAndTheLeaderStays) {
    const Result before = aleAndIron();
    const Result after = again(withRealDice(before, "teams.1.cargo", "58"));
    EXPECT_EQ(textAt(after, "teams.1.cargo") + textAt(after, "teams.2.cargo"), "SaltIron");
    EXPECT_EQ(after.card.summaryLine(), "2,000 lb worth 5,100 gp · 13 men-at-arms · 2 sergeants");
    EXPECT_EQ(*after.field("leader"), *before.field("leader"));
}

TEST(Overruling, RealDiceAreMarkedAndImpossibleOnesRefused) {
    const Result saffron = again(withRealDice(aleAndIron(), "teams.1.cargo", "00"));
    EXPECT_EQ(textAt(saffron, "teams.1.cargo"), "Saffron");
    EXPECT_EQ(pinOn(saffron, "teams.1.cargo")->rolled, "00");
    EXPECT_THAT(refusalOf(generate(builtIn(), withRealDice(saffron, "has_caster", "7"))),
                HasSubstr("d6 cannot show 7"));
    EXPECT_THAT(refusalOf(generate(builtIn(), withRealDice(saffron, "sergeants", "1"))),
                HasSubstr("rolls no dice"));
    EXPECT_THAT(refusalOf(generate(builtIn(), withPick(saffron, "teams.1.cargo", "Safron"))),
                HasSubstr("did you mean \"Saffron\""));
    EXPECT_THAT(refusalOf(generate(builtIn(), withPick(saffron, "tradres", "3"))),
                HasSubstr("did you mean \"traders\""));
}

TEST(Overruling, ADieThatLandsOnASkippedRowIsAnsweredWithRollAgain) {
    const Request request{"frontier/caravan", 1, {{"richest_load", "100"}}};
    EXPECT_THAT(refusalOf(generate(builtIn(), withDice(request, {{"teams.1.cargo", "00"}}))),
                HasSubstr("roll again"));
    EXPECT_NEAR(chanceOf(must(calculateOdds(builtIn(), request, "teams.1.cargo")), std::string("Ale")),
                12.0 / 32, 1e-12);
}

TEST(Overruling, RerollingAGroupSparesWhatIsLocked) {
    Result result = again(withDice({"frontier/caravan", 5}, {{"traders", "18"}}));
    result = again(withPick(result, "teams.3.cargo", "Saffron"));
    const Result locked = again(withLock(result, "teams.2", true));
    EXPECT_EQ(locked.values, result.values);
    const Result after = again(rerolled(locked, "teams"));
    EXPECT_EQ(after.field("teams.2")->children, result.field("teams.2")->children);
    EXPECT_NE(after.field("teams.1.cargo")->key, result.field("teams.1.cargo")->key);
    EXPECT_EQ(pinOn(after, "teams.3.cargo"), nullptr);
    EXPECT_EQ(again(withLock(after, "teams.2", false)).values, after.values);
}

TEST(Overruling, ANameOfTheRefereesOwnOutlastsRerolls) {
    const Result named = again(withPick(aleAndIron(), "leader.name", "Old Tom"));
    EXPECT_EQ(again(rerolled(named, "leader")).card.headline, "Old Tom's caravan");
}

TEST(Overruling, APinIsDroppedWithANoticeWhenItsFieldVanishesOrItsDiceChange) {
    const Result shorter = again(withPick(aleAndIron(), "traders", "1"));
    EXPECT_THAT(shorter.notices, ElementsAre(HasSubstr("teams 2 cargo")));
    EXPECT_FALSE(shorter.request.pins.contains("teams.2.cargo"));

    const Result small = again(withDice({"frontier/castle", 1}, {{"size", "1"}, {"men_at_arms", "12"}}));
    EXPECT_THAT(again(withRealDice(small, "size", "3")).notices, ElementsAre(HasSubstr("no longer fits")));
}

TEST(Overruling, AStruckRowCannotComeUp) {
    const auto library = only("tables: {t: [A, B]}");
    const Result first = must(generate(*library, {"t", 1}));
    Result result = must(generate(*library, withRowStruck(first, "result")));
    for (int i = 0; i < 10; ++i, result = must(generate(*library, rerolled(result, "result"))))
        EXPECT_NE(result.card.headline, first.card.headline);
    EXPECT_THAT(refusalOf(generate(*library, withRowStruck(result, "result"))),
                HasSubstr("table \"t\" has no row that can come up"));
}

TEST(Evaluator, TheRarestEligibleRowIsStillFound) {
    const auto library = only("tables: {t: {rows: {1-999999: {name: Bat, night_only: true}, 1000000: "
                              "Lark}}}\nrecipes: {r: {fields: {x: {table: t, skip: row.night_only}}}}");
    EXPECT_EQ(textAt(must(generate(*library, {"r"})), "x"), "Lark");
}

TEST(Evaluator, AResultStopsAtAHundredThousandSteps) {
    const auto rolled = [](const std::string& count) {
        return generate(*only("recipes: {r: {fields: {a: {repeat: " + count +
                              ", roll: d6}, b: {sum: a}}, card: {headline: \"{b}\"}}}"),
                        {"r"});
    };
    EXPECT_GT(numberAt(must(rolled("99000")), "b"), 300'000);
    EXPECT_THAT(refusalOf(rolled("100001")), HasSubstr("100,000 steps"));
}

// Each field is a die of two or three sides joined to earlier fields, so every result can be listed by
// pinning.
TEST(Odds, OfARecipeAgreeWithPlainEnumeration) {
    holdsThat([] {
        const auto earlier = [](int field) { return "f" + std::to_string(anyOf(0, field - 1)); };
        std::string yaml = "tables: {t: {rows: {1: {name: A, n: 1}, 2-3: {name: B, n: 4}}}}\nrecipes:\n  "
                           "r:\n    fields:\n      f0: d3\n      f1: d2\n"
                           "      l: {repeat: " +
                           anyOf<std::string>({"f1", "2"}) + ", fields: {x: {table: t}, y: x.n + " +
                           anyOf<std::string>({"f0", "1", "f1 * x.n"}) +
                           "}}\n"
                           "      f2: {sum: l.y}\n      f3: " +
                           anyOf<std::string>({"{sum: l.x.n}", "l.1.y", "f0 + 1"}) + "\n";
        for (int field = 4; field < 7; ++field)
            yaml +=
                "      f" + std::to_string(field) + ": " +
                anyOf<std::string>({earlier(field) + " + " + earlier(field),
                                    earlier(field) + " * " + earlier(field) + " / 3",
                                    "[{when: " + earlier(field) + " > 2, value: " + earlier(field) + "}, 0]",
                                    "{when: " + earlier(field) + " < 5, value: " + earlier(field) + "}"}) +
                "\n";
        const auto library = only(yaml);
        std::map<Number, double> expected;
        for (int each = 0; each < 54; ++each) {
            const auto face = [&](int divisor, int sides) {
                return std::to_string(each / divisor % sides + 1);
            };
            expected[numberAt(must(generate(*library, withDice({"r"}, {{"f0", face(1, 3)},
                                                                       {"f1", face(3, 2)},
                                                                       {"l.1.x", face(6, 3)},
                                                                       {"l.2.x", face(18, 3)}}))),
                              "f6")] += 1.0 / 54;
        }
        const Odds odds = must(calculateOdds(*library, {"r"}, "f6"));
        RC_ASSERT(odds.samples == 0);
        for (const auto& [value, p] : expected)
            RC_ASSERT(std::abs((value == absent ? 1 - odds.exists : odds.exists * chanceOf(odds, value)) -
                               p) < 1e-9);
    });
}

TEST(Odds, IndependentTermsAreConvolvedRatherThanEnumerated) {
    const auto library =
        only("recipes: {r: {fields: {a: d100, b: d100, c: d100, d: d100, e: d100, sum: a + b + c + d + e}}}");
    const Odds odds = must(calculateOdds(*library, {"r"}, "sum"));
    EXPECT_EQ(odds.samples, 0);
    EXPECT_NEAR(chanceOf(odds, Number{500}), 1e-10, 1e-20);
}

TEST(Odds, PastTheBudgetAreSampledAndSaySo) {
    const Odds odds = must(calculateOdds(builtIn(), {"1000d1000000"}, ""));
    EXPECT_GE(odds.samples, 1000);
    EXPECT_NEAR(odds.mean.value_or(0), 500'000'500, 2e6);
}

} // namespace
} // namespace outrider::testing
