// The chance of each value of a random number, and the arithmetic that combines independent ones.
#pragma once

#include "core/dice/expression.h"

#include <vector>

namespace outrider {

// Thrown when a calculation would take too long. Whoever set the budget samples instead.
struct OverBudget {};

// Counts work in multiplications, so that the same question always gets the same kind of answer.
class Budget {
public:
    explicit Budget(double work) : left_(work) {}

    void spend(double work) {
        require(work);
        left_ -= work;
    }
    void require(double work) const {
        if (work > left_)
            throw OverBudget{};
    }

private:
    double left_;
};

struct Chance {
    Number value = 0;
    double p = 0;

    bool operator==(const Chance&) const = default;
};

// Immutable, and sorted by value. `absent` can be one of the values. A possible value is never lost
// to underflow: a chance below 1e-150 is kept as that.
class Distribution {
public:
    explicit Distribution(Number certain) : chances_{{certain, 1}} {}
    // The chances of a value that is listed twice are added.
    explicit Distribution(std::vector<Chance> chances);

    [[nodiscard]] const std::vector<Chance>& chances() const { return chances_; }
    [[nodiscard]] Number least() const { return chances_.front().value; }
    [[nodiscard]] Number most() const { return chances_.back().value; }
    [[nodiscard]] double between(Number from, Number to) const;

    bool operator==(const Distribution&) const = default;

private:
    std::vector<Chance> chances_;
};

Distribution combined(Op op, const Distribution& left, const Distribution& right, Budget& budget);

// The total of `count` independent values of `each`. Neither can be absent. If the chances of `count` add
// up to less than 1, so do those of the result.
Distribution compounded(const Distribution& count, const Distribution& each, Budget& budget);

} // namespace outrider
