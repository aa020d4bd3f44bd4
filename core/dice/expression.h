// The one kind of expression behind every number, chance and condition: dice, arithmetic, comparisons
// and names. It is parsed once and can then be rolled any number of times.
#pragma once

#include "core/dice/roller.h"
#include "core/support/problem.h"

#include <optional>
#include <string>
#include <vector>

namespace outrider {

enum class Op : std::uint8_t {
    // Leaves.
    Constant,
    Flag,
    Word, // Quoted text. Words are compared by wordNumber().
    Name,
    FixedDice,
    // With a left and a right term.
    Dice, // The count or the sides have to be worked out.
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Else, // The left, or the right if the left is absent.
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    Not, // Its right term is not used.
};

struct Term {
    Op op = Op::Constant;
    int left = -1; // For a Word or a Name, its index in Expression::words.
    int right = -1;
    Number value = 0;
    Dice dice = {};
};

// Gives the values of an expression's names.
class Names {
public:
    virtual Number valueOf(int word) = 0;

protected:
    ~Names() = default;
};

struct Expression {
    std::string text;
    std::vector<Term> terms; // Each after its operands, so the last is the whole.
    std::vector<std::string> words;

    static Outcome<Expression> parse(std::string_view text);
    // As parse(), but only dice and arithmetic are allowed: the result is always a number.
    static Outcome<Expression> parseDice(std::string_view text);

    [[nodiscard]] int root() const { return static_cast<int>(terms.size()) - 1; }
    [[nodiscard]] const Term& term(int index) const { return terms[static_cast<std::size_t>(index)]; }
    [[nodiscard]] bool hasDice() const;
    [[nodiscard]] std::optional<Number> constant() const;

    // Throws Refusal on overflow, division by zero and impossible dice.
    Number evaluate(Roller& roller, Names* names = nullptr) const;

    // Reads what a referee typed for this expression's dice: one number a handful or, where the
    // handfuls are simply added, their total.
    [[nodiscard]] Outcome<std::vector<RealRoll>> readRealDice(std::string_view typed) const;
};

constexpr bool holds(Number value) {
    return value != 0 && value != absent;
}

// Applies any operator but Dice. Throws Refusal rather than overflow.
Number apply(Op op, Number left, Number right);

// The value that `left` gives `op` whatever the right term is, if there is one.
constexpr std::optional<Number> settledBy(Op op, Number left) {
    switch (op) {
    case Op::Not: return holds(left) ? 0 : 1;
    case Op::And: return holds(left) ? std::nullopt : std::optional<Number>(0);
    case Op::Or: return holds(left) ? std::optional<Number>(1) : std::nullopt;
    case Op::Else: return left != absent ? std::optional(left) : std::nullopt;
    default: return {};
    }
}

Number wordNumber(std::string_view word);

} // namespace outrider
