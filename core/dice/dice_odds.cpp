#include "core/dice/dice_odds.h"

#include <algorithm>
#include <cmath>

namespace outrider {
namespace {

Distribution oneDie(const Dice& dice, Budget& budget) {
    budget.spend(static_cast<double>(dice.sides) * 10);
    std::vector<Chance> chances;
    chances.reserve(static_cast<std::size_t>(dice.sides));
    for (Number side = 0; side < dice.sides; ++side)
        chances.push_back({dice.face(side), 1.0 / static_cast<double>(dice.sides)});
    return Distribution(std::move(chances));
}

// The chance that exactly 0, 1, 2 … of `count` dice show one given side out of `sides`.
std::vector<double> binomial(std::size_t count, Number sides) {
    constexpr double leastLog = -300;
    std::vector<double> chances(count + 1);
    if (sides == 1) {
        chances[count] = 1;
        return chances;
    }
    const double p = 1.0 / static_cast<double>(sides);
    double logChance = static_cast<double>(count) * std::log1p(-p);
    for (std::size_t hits = 0; hits < count; ++hits) {
        chances[hits] = std::exp(std::max(logChance, leastLog));
        logChance +=
            std::log(static_cast<double>(count - hits) / static_cast<double>(hits + 1) * p / (1 - p));
    }
    chances[count] = std::exp(std::max(logChance, leastLog));
    return chances;
}

// Deals out the sides from best to worst. open[n][s] is the chance that n dice have shown a better side and
// stand s above the lowest total. A deal is finished once it has enough dice to keep.
Distribution keptDice(const Dice& dice, Budget& budget) {
    constexpr double leastChance = 1e-150;
    const auto kept = static_cast<std::size_t>(dice.kept());
    const auto width = static_cast<std::size_t>(dice.most() - dice.least()) + 1;
    budget.spend(static_cast<double>(dice.sides) * static_cast<double>(kept) *
                 (static_cast<double>(kept * width) + 50.0 * static_cast<double>(dice.count)));
    std::vector open(kept + 1, std::vector<double>(width));
    open[0][0] = 1;
    for (Number left = dice.sides; left > 0; --left) {
        const auto gain = static_cast<std::size_t>(
            dice.face(dice.keepsHighest() ? left - 1 : dice.sides - left) - dice.face(0));
        for (std::size_t shown = kept; shown-- > 0;) {
            std::vector<double> hits = binomial(static_cast<std::size_t>(dice.count) - shown, left);
            for (; hits.size() > kept - shown + 1; hits.pop_back())
                hits[hits.size() - 2] += hits.back();
            for (std::size_t sum = 0; sum < width; ++sum) {
                if (open[shown][sum] == 0)
                    continue;
                const double p = std::max(open[shown][sum], leastChance);
                for (std::size_t more = 1; more < hits.size(); ++more)
                    open[shown + more][sum + more * gain] += p * hits[more];
                open[shown][sum] = p * hits[0];
            }
        }
    }
    std::vector<Chance> chances;
    for (std::size_t sum = 0; sum < width; ++sum)
        if (open[kept][sum] > 0)
            chances.push_back({dice.least() + static_cast<Number>(sum), open[kept][sum]});
    return Distribution(std::move(chances));
}

Distribution handful(const Dice& dice, Budget& budget) {
    if (dice.kept() < dice.count)
        return keptDice(dice, budget);
    return dice.count == 1 ? oneDie(dice, budget)
                           : compounded(Distribution(dice.count), oneDie(dice, budget), budget);
}

// Dice whose count or sides are themselves random, as in (3d6)d6.
Distribution handfuls(Dice dice, const Distribution& counts, const Distribution& sides, Budget& budget) {
    std::vector<Chance> chances;
    for (const Chance& side : sides.chances()) {
        for (const Chance& count : counts.chances()) {
            if (count.value == absent || side.value == absent) {
                chances.push_back({absent, count.p * side.p});
                continue;
            }
            dice.count = count.value;
            dice.sides = side.value;
            dice.check();
            const Distribution total = handful(dice, budget);
            budget.spend(static_cast<double>(total.chances().size()) * 100);
            for (const Chance& chance : total.chances())
                chances.push_back({chance.value, chance.p * count.p * side.p});
        }
    }
    return Distribution(std::move(chances));
}

Distribution termOdds(const Expression& expression, int index, Budget& budget, const NameOdds& names) {
    const Term& term = expression.term(index);
    if (term.op == Op::FixedDice)
        return handful(term.dice, budget);
    if (term.op == Op::Name)
        return names(term.left);
    if (term.op < Op::Name)
        return Distribution(term.value);

    const Distribution left = termOdds(expression, term.left, budget, names);
    // A right term that is never reached may be one that cannot be worked out, as in "n > 0 and 6 / n > 1".
    if (std::ranges::all_of(left.chances(),
                            [&](const Chance& c) { return settledBy(term.op, c.value).has_value(); }))
        return combined(term.op, left, Distribution(0), budget);
    const Distribution right = termOdds(expression, term.right, budget, names);
    return term.op == Op::Dice ? handfuls(term.dice, left, right, budget)
                               : combined(term.op, left, right, budget);
}

} // namespace

Distribution distributionOf(const Expression& expression, Budget& budget, const NameOdds& names) {
    return termOdds(expression, expression.root(), budget, names);
}

} // namespace outrider
