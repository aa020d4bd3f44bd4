#include "tests/core/support.h"

#include "core/dice/dice_odds.h"

#include <cmath>
#include <numeric>

namespace outrider::testing {
namespace {

Odds oddsOf(const std::string& dice) {
    return must(calculateOdds(builtIn(), {dice}, ""));
}

TEST(Dice, EveryNotationHasItsRangeAndMean) {
    const std::vector<std::tuple<const char*, Number, Number, double>> cases = {
        {"3d6", 3, 18, 10.5},       {"D6", 1, 6, 3.5},          {"d%", 1, 100, 50.5},
        {"d00", 1, 100, 50.5},      {"d66", 11, 66, 38.5},      {"4dF", -4, 4, 0},
        {"1W6 + 3", 4, 9, 6.5},     {"2d20kh1", 1, 20, 13.825}, {"2d20kl", 1, 20, 7.175},
        {"2d20dh1", 1, 20, 7.175},  {"2d20dl1", 1, 20, 13.825}, {"(1d2)d4", 1, 8, 3.75},
        {"5d6x10", 50, 300, 175},   {"5d6×10", 50, 300, 175},   {"1d6 * 1,000", 1000, 6000, 3500},
        {"1d4−3", -2, 1, -0.5},     {"(1d4-3)/2", -1, 0, -0.5}, {"2-8", 2, 8, 5},
        {"2–5", 2, 5, 3.5},         {"2-8 x 10", 20, 80, 50},   {"010", 10, 10, 10},
        {"max(3, 1d4)", 3, 4, 3.25}};
    for (const auto& [dice, least, most, mean] : cases) {
        const Odds odds = oddsOf(dice);
        EXPECT_EQ(odds.samples, 0) << dice;
        EXPECT_EQ(odds.least, least) << dice;
        EXPECT_EQ(odds.most, most) << dice;
        EXPECT_NEAR(odds.mean.value_or(1e9), mean, 1e-9) << dice;
    }
}

TEST(Dice, ABareRangeIsDiceOnlyWhereCommonDiceMakeIt) {
    EXPECT_NEAR(chanceOf(oddsOf("2-8"), Number{5}), 4.0 / 16, 1e-12);
    EXPECT_NEAR(chanceOf(oddsOf("2-10"), Number{6}), 1.0 / 9, 1e-12);
    EXPECT_NEAR(chanceOf(oddsOf("20-200"), Number{110}), 1.0 / 181, 1e-12);
}

TEST(Dice, WhatIsPastALimitIsRefusedByName) {
    const auto refusal = [](const std::string& dice) { return refusalOf(generate(builtIn(), {dice})); };
    EXPECT_THAT(refusal("80000000d6"), HasSubstr("10,000 dice"));
    EXPECT_THAT(refusal("6000d6+6000d6"), HasSubstr("10,000 dice"));
    EXPECT_THAT(refusal("(1d2+10000)d6"), HasSubstr("10,000 dice"));
    EXPECT_THAT(refusal("d1000001"), HasSubstr("1,000,000 sides"));
    EXPECT_THAT(refusal(std::string(65, '(') + "1" + std::string(65, ')')), HasSubstr("64 levels"));
    EXPECT_THAT(refusal("(1d2+1)*9000000000000000000"), HasSubstr("past the limit"));
    EXPECT_THAT(refusal("1d6/0"), HasSubstr("zero"));
    EXPECT_THAT(refusal("1d0"), HasSubstr("0 sides"));
    EXPECT_THAT(refusal("3d6+"), HasSubstr("ends too soon"));
    EXPECT_GE(numberAt(must(generate(builtIn(), {"10000d1000000"})), "total"), 10000);
    EXPECT_EQ(
        numberAt(must(generate(builtIn(), {std::string(64, '(') + "1" + std::string(64, ')')})), "total"), 1);
}

TEST(Dice, RealDiceAreWhatTheDiceShowBeforeAnyModifier) {
    const auto total = [](const char* dice, const char* shown) {
        return generate(builtIn(), withDice({dice}, {{"total", shown}}));
    };
    EXPECT_EQ(numberAt(must(total("1d10+2", "7")), "total"), 9);
    EXPECT_EQ(numberAt(must(total("5d6x10", "17")), "total"), 170);
    EXPECT_EQ(numberAt(must(total("d12+d8", "20")), "total"), 20);
    EXPECT_EQ(numberAt(must(total("d6*d6", "3 4")), "total"), 12);
    EXPECT_EQ(numberAt(must(total("d100", "00")), "total"), 100);
    EXPECT_THAT(refusalOf(total("d6", "7")), HasSubstr("cannot show 7"));
    EXPECT_THAT(refusalOf(total("d66", "17")), HasSubstr("cannot show 17"));
}

// Stored campaigns overrule by replaying keys, so these may never change.
TEST(Dice, AKeyGivesTheSameDiceInEveryVersion) {
    EXPECT_EQ(numberAt(must(generate(builtIn(), {"1d1000000", 1})), "total"), 27037);
    EXPECT_EQ(numberAt(must(generate(builtIn(), {.what = "1d1000000", .seed = 1, .rerolls = {{"total", 1}}})),
                       "total"),
              160545);
}

TEST(Dice, CalculatedOddsAgreeWithPlainEnumeration) {
    holdsThat([] {
        const int count = anyOf(1, 4);
        const int sides = anyOf(1, 6);
        const int named = anyOf(0, 5);
        const std::string keep = anyOf<std::string>({"", "kh", "kl", "dh", "dl"});
        const int other = anyOf(1, 5);
        const char op = anyOf<char>({'+', '-', '*', '/'});
        std::map<Number, double> expected;
        const auto throws = static_cast<int>(std::pow(sides, count));
        for (int each = 0; each < throws; ++each) {
            std::vector<int> faces;
            for (int i = 0, rest = each; i < count; ++i, rest /= sides)
                faces.push_back(rest % sides + 1);
            std::ranges::sort(faces);
            if (keep == "kh" || keep == "dh")
                std::ranges::reverse(faces);
            const auto cut = faces.begin() + (keep.empty() ? 0 : std::min(named, count));
            const int total = keep.starts_with('k') ? std::accumulate(faces.begin(), cut, 0)
                                                    : std::accumulate(cut, faces.end(), 0);
            for (int b = 1; b <= other; ++b)
                expected[op == '+'   ? total + b
                         : op == '-' ? total - b
                         : op == '*' ? total * b
                                     : total / b] += 1.0 / throws / other;
        }
        const Odds odds =
            oddsOf(std::to_string(count) + "d" + std::to_string(sides) + keep +
                   (keep.empty() ? "" : std::to_string(named)) + op + "d" + std::to_string(other));
        RC_ASSERT(odds.lines.size() == expected.size());
        for (const auto& [value, p] : expected)
            RC_ASSERT(std::abs(chanceOf(odds, value) - p) < 1e-12);
    });
}

// How many standard deviations a chi-square statistic lies from its mean.
double strain(const std::vector<double>& seen, double expected) {
    double sum = 0;
    for (const double count : seen)
        sum += (count - expected) * (count - expected) / expected;
    const auto freedom = static_cast<double>(seen.size() - 1);
    return std::abs(sum - freedom) / std::sqrt(2 * freedom);
}

TEST(Dice, EachDieIsFair) {
    for (const char* die :
         {"d2", "d3", "d4", "d6", "d8", "d10", "d12", "d20", "d100", "d66", "1dF", "d1000"}) {
        constexpr int samples = 300'000;
        const Odds odds = must(simulate(builtIn(), {die, 1}, "", samples));
        std::vector<double> seen;
        for (const Odds::Line& line : odds.lines)
            seen.push_back(line.p * samples);
        EXPECT_EQ(seen.size(), oddsOf(die).lines.size()) << die;
        EXPECT_LT(strain(seen, samples / static_cast<double>(seen.size())), 4) << die;
    }
}

TEST(Dice, NeighbouringPathsSeedsAndRerollsAreIndependent) {
    const auto library =
        only("recipes: {r: {fields: {a: {roll: d6}, b: {roll: d6}, l: {repeat: 2, roll: d6}}}}");
    constexpr int samples = 3600;
    std::vector pairs(5, std::vector<double>(36));
    for (Key seed = 0; seed < samples; ++seed) {
        const Result result = must(generate(*library, {"r", seed}));
        const auto a = [&](Key from, int rerolls) {
            return numberAt(
                must(generate(*library, {.what = "r", .seed = from, .rerolls = {{"a", rerolls}}})), "a");
        };
        const auto count = [&](std::size_t test, Number x, Number y) {
            ++pairs[test][static_cast<std::size_t>(x * 6 + y - 7)];
        };
        count(0, numberAt(result, "a"), numberAt(result, "b"));
        count(1, numberAt(result, "l.1"), numberAt(result, "l.2"));
        count(2, a(2 * seed, 0), a(2 * seed + 1, 0));
        count(3, numberAt(result, "a"), a(seed, 1));
        count(4, a(seed, 2), a(seed, 3));
    }
    for (const auto& seen : pairs)
        EXPECT_LT(strain(seen, samples / 36.0), 4);
}

} // namespace
} // namespace outrider::testing
