// The parser of expressions. It reads characters directly, because "5d6x10" has no token boundaries.
#include "core/dice/expression.h"

#include "core/dice/ranges.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

constexpr bool isNameCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

class Parser {
public:
    explicit Parser(std::string_view text) : text_(lowered(plainSigns(trimmed(text)))) {
        result_.text = trimmed(text);
    }

    Expression parse() && {
        if (const auto bare = bareRange(text_))
            add({.op = Op::FixedDice, .dice = diceForRange(*bare)}, 0);
        else
            either();
        if (at_ < text_.size() && !bareRange(text_))
            unexpected();
        return std::move(result_);
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    void skipSpaces() {
        while (peek() == ' ' || peek() == '\t' || peek() == '\n')
            ++at_;
    }

    bool take(std::string_view sign) {
        skipSpaces();
        if (text_.compare(at_, sign.size(), sign) != 0 ||
            (isLetter(sign[0]) && isNameCharacter(peek(sign.size()))))
            return false;
        at_ += sign.size();
        return true;
    }

    [[noreturn]] void unexpected() const {
        const QString example = Core::tr("write dice such as 3d6+1, 5d6x10 or 2-8");
        if (at_ >= text_.size())
            refuse(Core::tr("%1 ends too soon").arg(inQuotes(result_.text)), example);
        refuse(
            Core::tr("%1 cannot be read from %2 on").arg(inQuotes(result_.text), inQuotes(text_.substr(at_))),
            example);
    }

    int add(const Term& term, int depth) {
        if (depth > limits::chain)
            refuse(Core::tr("the expression is past the limit of 1,000 operators in a row"),
                   Core::tr("gather like dice, as in 3d6"));
        if (term.op == Op::FixedDice) {
            term.dice.check();
            diceCount_ += term.dice.count;
            Dice{.count = diceCount_}.check();
        }
        result_.terms.push_back(term);
        depths_.push_back(depth);
        return result_.root();
    }

    int constant(Number value) { return add({.value = value}, 0); }

    int binary(Op op, int left, int right, const Dice& dice = {}) {
        const Term& a = result_.term(left);
        const Term& b = result_.term(right);
        if (op == Op::Divide && b.op == Op::Constant)
            apply(op, 0, b.value); // Refuses a zero now, not at the table.
        const bool folds = a.op == Op::Constant && b.op == Op::Constant && op <= Op::Max &&
                           std::min(left, right) == result_.root() - 1 &&
                           std::max(left, right) == result_.root();
        if (!folds)
            return add({op, left, right, 0, dice}, 1 + std::max(depths_[static_cast<std::size_t>(left)],
                                                                depths_[static_cast<std::size_t>(right)]));
        Term term{.op = Op::FixedDice, .dice = dice};
        if (op == Op::Dice) {
            term.dice.count = a.value;
            term.dice.sides = b.value;
        } else {
            term = {.value = apply(op, a.value, b.value)};
        }
        result_.terms.resize(result_.terms.size() - 2);
        depths_.resize(result_.terms.size());
        return add(term, 0);
    }

    int word(Op op, std::string text) {
        const Number value = op == Op::Word ? wordNumber(text) : 0;
        result_.words.push_back(std::move(text));
        return add({.op = op, .left = static_cast<int>(result_.words.size()) - 1, .value = value}, 0);
    }

    int nested(int (Parser::*rule)()) {
        if (++nesting_ > limits::nesting)
            refuse(Core::tr("the expression is past the limit of 64 levels of nesting"),
                   Core::tr("use fewer brackets"));
        const int inner = (this->*rule)();
        --nesting_;
        return inner;
    }

    int either() {
        int left = both();
        while (take("or"))
            left = binary(Op::Or, left, both());
        return left;
    }

    int both() {
        int left = negation();
        while (take("and"))
            left = binary(Op::And, left, negation());
        return left;
    }

    int negation() {
        if (!take("not"))
            return comparison();
        const int operand = nested(&Parser::negation);
        return binary(Op::Not, operand, operand);
    }

    int comparison() {
        const int left = fallback();
        if (take("<="))
            return binary(Op::LessOrEqual, left, fallback());
        if (take(">="))
            return binary(Op::LessOrEqual, fallback(), left);
        if (take("<"))
            return binary(Op::Less, left, fallback());
        if (take(">"))
            return binary(Op::Less, fallback(), left);
        if (take("==") || take("="))
            return binary(Op::Equal, left, fallback());
        if (take("!="))
            return binary(Op::NotEqual, left, fallback());
        const bool isPercent = take("%");
        if (!isPercent && !take("in"))
            return left;
        // "2 in 6" is a d6 that shows 2 or less.
        const int one = constant(1);
        const int sides = isPercent ? constant(100) : sum();
        if (result_.term(sides).op == Op::FixedDice)
            refuse(Core::tr("\"in\" makes a chance, such as 2 in 6, and does not test a range"),
                   Core::tr("compare with >= and <="));
        return binary(Op::LessOrEqual, binary(Op::Dice, one, sides), left);
    }

    int fallback() {
        int left = sum();
        while (take("else"))
            left = binary(Op::Else, left, sum());
        return left;
    }

    int sum() {
        const auto range = leadingRange();
        int left = productFrom(range ? *range : signedTerm());
        for (;;) {
            if (take("+"))
                left = binary(Op::Add, left, productFrom(signedTerm()));
            else if (take("-"))
                left = binary(Op::Subtract, left, productFrom(signedTerm()));
            else
                return left;
        }
    }

    // The "2-8" of "2-8 x 10": nobody who writes that means 2 less 80.
    std::optional<int> leadingRange() {
        skipSpaces();
        const std::size_t end = std::min(text_.find_first_not_of("0123456789-", at_), text_.size());
        const auto range =
            isDigit(peek()) ? bareRange(std::string_view(text_).substr(at_, end - at_)) : std::nullopt;
        const std::string_view after = std::string_view(text_).substr(end, 2);
        if (!range || after.starts_with('d') || after.starts_with('w') ||
            (after.size() == 2 && after[0] == ',' && isDigit(after[1])))
            return {};
        at_ = end;
        return add({.op = Op::FixedDice, .dice = diceForRange(*range)}, 0);
    }

    bool takeTimes() {
        if (take("*"))
            return true;
        if (peek() != 'x' || (isLetter(peek(1)) && !startsDie(1)))
            return false;
        ++at_;
        return true;
    }

    int productFrom(int left) {
        for (;;) {
            if (takeTimes())
                left = binary(Op::Multiply, left, signedTerm());
            else if (take("/"))
                left = binary(Op::Divide, left, signedTerm());
            else
                return left;
        }
    }

    int signedTerm() {
        if (take("+"))
            return nested(&Parser::signedTerm);
        if (!take("-"))
            return handful();
        const int zero = constant(0);
        return binary(Op::Subtract, zero, nested(&Parser::signedTerm));
    }

    [[nodiscard]] bool startsDie(std::size_t ahead = 0) const {
        if (peek(ahead) != 'd' && peek(ahead) != 'w')
            return false;
        const char next = peek(ahead + 1);
        if (next == 'f')
            return !isNameCharacter(peek(ahead + 2)) || peek(ahead + 2) == 'k' || peek(ahead + 2) == 'x';
        std::size_t end = ahead + 1;
        while (isDigit(peek(end)))
            ++end;
        return next == '%' || next == '(' || (isDigit(next) && peek(end) != '_');
    }

    int handful() {
        skipSpaces();
        const int count = startsDie() ? constant(1) : operand();
        if (peek() == ' ' && startsDie(1))
            ++at_;
        if (!startsDie())
            return count;
        ++at_;
        Dice dice;
        const int sides = sidesOf(dice);
        readKeep(dice);
        return binary(Op::Dice, count, sides, dice);
    }

    int sidesOf(Dice& dice) {
        if (peek() == '(')
            return operand();
        if (peek() == '%' || peek() == 'f') {
            if (text_[at_++] == '%')
                return constant(100);
            dice = {.faces = Faces::Fudge, .lowest = -1};
            return constant(3);
        }
        const std::size_t start = at_;
        Number sides = number();
        const std::size_t digits = at_ - start;
        if (sides == 0 && digits > 1) {
            // d00 is a d100.
            sides = 1;
            for (std::size_t i = 0; i < digits && sides <= limits::sides; ++i)
                sides *= 10;
        }
        if (sides != 66)
            return constant(sides);
        dice.faces = Faces::TensAndUnits;
        return constant(36);
    }

    void readKeep(Dice& dice) {
        constexpr std::array<std::pair<std::string_view, Keep>, 5> words{{{"kh", Keep::Highest},
                                                                          {"kl", Keep::Lowest},
                                                                          {"dh", Keep::AllButHighest},
                                                                          {"dl", Keep::AllButLowest},
                                                                          {"k", Keep::Highest}}};
        for (const auto& [letters, keep] : words) {
            if (text_.compare(at_, letters.size(), letters) != 0)
                continue;
            at_ += letters.size();
            dice.keep = keep;
            dice.keepCount = isDigit(peek()) ? number() : 1;
            return;
        }
    }

    Number number() {
        const std::size_t start = at_;
        while (isDigit(peek()) || (peek() == ',' && isDigit(peek(1)) && isDigit(peek(2)) &&
                                   isDigit(peek(3)) && !isDigit(peek(4))))
            ++at_;
        const std::string_view digits = std::string_view(text_).substr(start, at_ - start);
        const auto value = toNumber(digits);
        if (!value)
            refuse(Core::tr("%1 is past the limit of 9,223,372,036,854,775,807").arg(inQuotes(digits)),
                   Core::tr("use smaller numbers"));
        return *value;
    }

    int operand() {
        if (isDigit(peek()))
            return constant(number());
        if (take("(")) {
            const int inner = nested(&Parser::either);
            if (!take(")"))
                unexpected();
            return inner;
        }
        if (peek() == '"' || peek() == '\'')
            return quotedWord();
        if (!isNameCharacter(peek()))
            unexpected();
        const std::size_t start = at_;
        while (isNameCharacter(peek()) || (peek() == '.' && isNameCharacter(peek(1))))
            ++at_;
        std::string name = text_.substr(start, at_ - start);
        if (name == "true" || name == "false")
            return add({.op = Op::Flag, .value = name == "true" ? 1 : 0}, 0);
        if ((name == "min" || name == "max") && take("("))
            return extreme(name == "min" ? Op::Min : Op::Max);
        return word(Op::Name, std::move(name));
    }

    int quotedWord() {
        const std::size_t end = text_.find(peek(), at_ + 1);
        if (end == std::string::npos) {
            at_ = text_.size();
            unexpected();
        }
        const std::size_t start = std::exchange(at_, end + 1) + 1;
        return word(Op::Word, text_.substr(start, end - start));
    }

    int extreme(Op op) {
        int left = nested(&Parser::either);
        if (!take(","))
            refuse(Core::tr("min and max need two values or more in %1").arg(inQuotes(result_.text)),
                   Core::tr("put a comma and a space between them"));
        do
            left = binary(op, left, nested(&Parser::either));
        while (take(","));
        if (!take(")"))
            unexpected();
        return left;
    }

    std::string text_;
    std::size_t at_ = 0;
    int nesting_ = 0;
    Number diceCount_ = 0;
    Expression result_;
    std::vector<int> depths_;
};

} // namespace

Outcome<Expression> Expression::parse(std::string_view text) {
    return attempt([&] { return Parser(text).parse(); });
}

Outcome<Expression> Expression::parseDice(std::string_view text) {
    auto parsed = parse(text);
    const auto isNoArithmetic = [](const Term& term) {
        return term.op == Op::Flag || term.op == Op::Word || term.op == Op::Name || term.op > Op::Max;
    };
    if (parsed && std::any_of(parsed->terms.begin(), parsed->terms.end(), isNoArithmetic))
        return failure(Core::tr("%1 is not dice").arg(inQuotes(text)),
                       Core::tr("write dice such as 3d6+1, 5d6x10 or 2-8"));
    return parsed;
}

} // namespace outrider
