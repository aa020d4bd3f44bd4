#include "core/dice/distribution.h"

#include <algorithm>
#include <numeric>

namespace outrider {
namespace {

// Products of two such chances are still normal doubles, which keeps convolution fast.
constexpr double leastChance = 1e-150;
// What a value costs to sort or copy, beside one multiplication in a tight loop.
constexpr double sortingCost = 100;
constexpr double copyingCost = 10;

// Chances at first, first + step, first + 2 step and so on.
struct Lattice {
    Number first = 0;
    Number step = 1;
    std::vector<double> p;
};

Number spanOf(const Distribution& distribution) {
    return apply(Op::Subtract, distribution.most(), distribution.least());
}

Number commonStep(const Distribution& distribution, Number step = 0) {
    for (const Chance& chance : distribution.chances())
        step = std::gcd(step, apply(Op::Subtract, chance.value, distribution.least()));
    return step;
}

Lattice latticeOf(const Distribution& distribution, Number step) {
    Lattice lattice{distribution.least(), step,
                    std::vector<double>(static_cast<std::size_t>(spanOf(distribution) / step) + 1)};
    for (const Chance& chance : distribution.chances())
        lattice.p[static_cast<std::size_t>((chance.value - lattice.first) / step)] = chance.p;
    return lattice;
}

Lattice convolved(const Lattice& a, const Distribution& b, Budget& budget) {
    const double size = static_cast<double>(a.p.size()) +
                        static_cast<double>(spanOf(b) / a.step); // NOLINT(*-integer-division)
    budget.spend(static_cast<double>(a.p.size()) * static_cast<double>(b.chances().size()) +
                 size * copyingCost);
    Lattice sum{apply(Op::Add, a.first, b.least()), a.step,
                std::vector<double>(static_cast<std::size_t>(size))};
    for (const Chance& chance : b.chances()) {
        double* out = sum.p.data() + (chance.value - b.least()) / a.step;
        const double p = chance.p;
        for (std::size_t i = 0; i < a.p.size(); ++i)
            out[i] += p * a.p[i];
    }
    for (double& p : sum.p)
        p = p > 0 ? std::max(p, leastChance) : 0;
    return sum;
}

Distribution distributionOf(const Lattice& lattice) {
    apply(Op::Add, lattice.first,
          apply(Op::Multiply, lattice.step, std::ssize(lattice.p) - 1)); // Refuses overflow.
    std::vector<Chance> chances;
    chances.reserve(lattice.p.size());
    for (std::size_t i = 0; i < lattice.p.size(); ++i)
        if (lattice.p[i] > 0)
            chances.push_back({lattice.first + static_cast<Number>(i) * lattice.step, lattice.p[i]});
    return Distribution(std::move(chances));
}

Distribution pairwise(Op op, const Distribution& left, const Distribution& right, Budget& budget) {
    budget.spend(static_cast<double>(left.chances().size()) * static_cast<double>(right.chances().size()) *
                 sortingCost);
    std::vector<Chance> chances;
    for (const Chance& a : left.chances())
        for (const Chance& b : right.chances())
            chances.push_back({apply(op, a.value, b.value), a.p * b.p});
    return Distribution(std::move(chances));
}

Distribution added(const Distribution& a, const Distribution& b, Budget& budget) {
    if (a.chances().size() < b.chances().size())
        return added(b, a, budget);
    if (a.least() == absent || b.least() == absent || b.chances().size() == 1)
        return pairwise(Op::Add, a, b, budget);
    const Number step = commonStep(b, commonStep(a));
    const bool isSparse =
        std::max(spanOf(a), spanOf(b)) / step > std::ssize(a.chances()) * static_cast<Number>(sortingCost);
    return isSparse ? pairwise(Op::Add, a, b, budget)
                    : distributionOf(convolved(latticeOf(a, step), b, budget));
}

// By doubling, so a hundred dice take eight additions.
Distribution repeated(const Distribution& each, Number count, Budget& budget) {
    if (count <= 1)
        return count == 1 ? each : Distribution(0);
    const Distribution half = repeated(each, count / 2, budget);
    const Distribution even = added(half, half, budget);
    return count % 2 == 0 ? even : added(even, each, budget);
}

} // namespace

Distribution::Distribution(std::vector<Chance> chances) : chances_(std::move(chances)) {
    if (!std::ranges::is_sorted(chances_, {}, &Chance::value))
        std::ranges::stable_sort(chances_, {}, &Chance::value);
    std::size_t size = 0;
    for (const Chance& chance : chances_) {
        if (size > 0 && chances_[size - 1].value == chance.value)
            chances_[size - 1].p += chance.p;
        else
            chances_[size++] = {chance.value, std::max(chance.p, leastChance)};
    }
    chances_.resize(size);
}

double Distribution::between(Number from, Number to) const {
    double p = 0;
    for (auto i = std::ranges::lower_bound(chances_, from, {}, &Chance::value);
         i != chances_.end() && i->value <= to; ++i)
        p += i->p;
    return p;
}

Distribution combined(Op op, const Distribution& left, const Distribution& right, Budget& budget) {
    if (op == Op::Subtract && right.chances().size() > 1)
        return added(left, pairwise(op, Distribution(0), right, budget), budget);
    return op == Op::Add ? added(left, right, budget) : pairwise(op, left, right, budget);
}

Distribution compounded(const Distribution& count, const Distribution& each, Budget& budget) {
    const Number step = std::max<Number>(1, std::gcd(commonStep(each), each.least()));
    const Number least = std::min<Number>(0, apply(Op::Multiply, count.most(), each.least()));
    const Number most = std::max<Number>(0, apply(Op::Multiply, count.most(), each.most()));
    const Number width = apply(Op::Subtract, most, least) / step;
    constexpr Number widestLattice = 4'000'000;
    if (count.chances().size() == 1 || width > widestLattice) {
        std::vector<Chance> chances;
        for (const Chance& times : count.chances()) {
            const Distribution total = repeated(each, times.value, budget);
            for (const Chance& chance : total.chances())
                chances.push_back({chance.value, chance.p * times.p});
        }
        return Distribution(std::move(chances));
    }

    Lattice mixture{least, step, std::vector<double>(static_cast<std::size_t>(width) + 1)};
    Lattice total{0, step, {1}};
    Number taken = 0;
    for (const Chance& times : count.chances()) {
        for (; taken < times.value; ++taken)
            total = convolved(total, each, budget);
        double* out = mixture.p.data() + (total.first - least) / step;
        for (std::size_t i = 0; i < total.p.size(); ++i)
            out[i] += times.p * total.p[i];
    }
    return distributionOf(mixture);
}

} // namespace outrider
