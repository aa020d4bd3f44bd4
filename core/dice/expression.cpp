#include "core/dice/expression.h"

#include "core/support/text.h"

#include <QtNumeric>

#include <algorithm>

namespace outrider {
namespace {

Number checked(bool overflowed, const Number& result) {
    if (overflowed || result == absent)
        refuse(Core::tr("a number is past the limit of 9,223,372,036,854,775,807"),
               Core::tr("use smaller numbers"));
    return result;
}

Number dividedRoundingDown(Number left, Number right) {
    if (right == 0)
        refuse(Core::tr("this divides by zero"), Core::tr("divide by something that cannot be 0"));
    return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Number evaluateOperator(const Expression& expression, const Term& term, Roller& roller, Names* names);

// Most terms are leaves, and this much is small enough to be inlined.
inline Number evaluateTerm(const Expression& expression, int index, Roller& roller, Names* names) {
    const Term& term = expression.term(index);
    if (term.op == Op::FixedDice)
        return roller.roll(term.dice);
    if (term.op == Op::Name)
        return names != nullptr ? names->valueOf(term.left) : absent;
    return term.op < Op::Name ? term.value : evaluateOperator(expression, term, roller, names);
}

Number evaluateOperator(const Expression& expression, const Term& term, Roller& roller, Names* names) {
    const Number left = evaluateTerm(expression, term.left, roller, names);
    if (const auto settled = settledBy(term.op, left))
        return *settled;
    // A limit that is not set needs nothing looked up. Dice are thrown all the same, as later ones follow
    // them.
    if (left == absent && (term.op == Op::Less || term.op == Op::LessOrEqual) &&
        expression.term(term.right).op == Op::Name)
        return 0;
    const Number right = evaluateTerm(expression, term.right, roller, names);
    if (term.op != Op::Dice)
        return apply(term.op, left, right);
    if (left == absent || right == absent)
        return absent;
    Dice dice = term.dice;
    dice.count = left;
    dice.sides = right;
    dice.check();
    return roller.roll(dice);
}

// Gathers the handfuls of a sum such as 2d10+1d10+3. False if the dice are combined in any other way.
bool gatherAdded(const Expression& expression, int index, bool isAdded, std::vector<Dice>& handfuls) {
    const Term& term = expression.term(index);
    if (term.op == Op::FixedDice) {
        handfuls.push_back(term.dice);
        return isAdded && term.dice.faces != Faces::TensAndUnits;
    }
    if (term.op < Op::Dice)
        return true;
    const bool adds = term.op == Op::Add;
    return term.op != Op::Dice &&
           gatherAdded(expression, term.left, isAdded && (adds || term.op == Op::Subtract), handfuls) &&
           (term.op == Op::Not || gatherAdded(expression, term.right, isAdded && adds, handfuls));
}

Outcome<std::vector<RealRoll>> sharedOut(Number total, const std::vector<Dice>& handfuls) {
    Number least = 0;
    Number most = 0;
    for (const Dice& dice : handfuls) {
        least += dice.least();
        most += dice.most();
    }
    if (total < least || total > most)
        return failure(Core::tr("these dice cannot show %1").arg(total),
                       Core::tr("give what the dice themselves show, from %1 to %2").arg(least).arg(most));
    std::vector<RealRoll> rolls;
    Number spare = total - least;
    for (const Dice& dice : handfuls) {
        const Number share = std::min(spare, dice.most() - dice.least());
        rolls.push_back({dice.least() + share});
        spare -= share;
    }
    return rolls;
}

} // namespace

Number apply(Op op, Number left, Number right) {
    if (const auto settled = settledBy(op, left))
        return *settled;
    switch (op) {
    case Op::And:
    case Op::Or: return holds(right) ? 1 : 0;
    case Op::Else: return right;
    case Op::Equal: return left == right && left != absent ? 1 : 0;
    case Op::NotEqual: return left != right || left == absent ? 1 : 0;
    default: break;
    }
    if (left == absent || right == absent)
        return op == Op::Less || op == Op::LessOrEqual ? 0 : absent;
    Number result = 0;
    switch (op) {
    case Op::Add: return checked(qAddOverflow(left, right, &result), result);
    case Op::Subtract: return checked(qSubOverflow(left, right, &result), result);
    case Op::Multiply: return checked(qMulOverflow(left, right, &result), result);
    case Op::Divide: return dividedRoundingDown(left, right);
    case Op::Min: return std::min(left, right);
    case Op::Max: return std::max(left, right);
    case Op::Less: return left < right ? 1 : 0;
    case Op::LessOrEqual: return left <= right ? 1 : 0;
    default: return absent;
    }
}

Number wordNumber(std::string_view word) {
    return static_cast<Number>((keyOf(folded(word)) >> 1U) | 1U);
}

bool Expression::hasDice() const {
    return std::any_of(terms.begin(), terms.end(),
                       [](const Term& term) { return term.op == Op::Dice || term.op == Op::FixedDice; });
}

std::optional<Number> Expression::constant() const {
    if (terms.size() == 1 && terms[0].op == Op::Constant)
        return terms[0].value;
    return {};
}

Number Expression::evaluate(Roller& roller, Names* names) const {
    return evaluateTerm(*this, root(), roller, names);
}

Outcome<std::vector<RealRoll>> Expression::readRealDice(std::string_view typed) const {
    std::vector<RealRoll> rolls;
    for (const std::string_view word : split(trimmed(typed), ' ')) {
        if (word.empty() && !rolls.empty())
            continue;
        const auto number = toNumber(word);
        if (!number)
            return failure(Core::tr("%1 is not a number").arg(inQuotes(typed)),
                           Core::tr("give the number that came up on the dice"));
        rolls.push_back({*number, *number == 0});
    }
    std::vector<Dice> handfuls;
    if (rolls.size() == 1 && gatherAdded(*this, root(), true, handfuls) && handfuls.size() > 1)
        return sharedOut(rolls[0].number, handfuls);
    return rolls;
}

} // namespace outrider
