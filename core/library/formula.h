// Expressions and text whose names have been resolved, so that rolling them looks nothing up by name.
#pragma once

#include "core/dice/expression.h"

#include <memory>
#include <optional>

namespace outrider {

struct Table;

// What a field or a column holds. In a Type, Absent means that it is only known when rolled.
enum class Kind : std::uint8_t { Absent, Number, Flag, Text, Row, Group, List };

// One step of a dotted name: a field or column by its key, or the item of a repeat, counting from 1.
struct Member {
    Key key = 0;
    int index = 0;
};

// How an expression takes a name's value.
enum class Reading : std::uint8_t { Number, Truth, Word };

struct Reference {
    static constexpr int testedRow = -1;

    int up = 0; // How many groups out the first name lies, or testedRow for `row`.
    int slot = 0;
    std::vector<Member> members;
    Reading reading = Reading::Number;
};

struct Formula {
    Expression expression;
    std::vector<Reference> references; // One for each of expression.words.
    Kind kind = Kind::Number;

    // The reference, if the formula is one name and nothing more.
    [[nodiscard]] const Reference* loneName() const {
        return expression.terms.size() == 1 && expression.terms[0].op == Op::Name ? references.data()
                                                                                  : nullptr;
    }
};

// What a pair of braces names: a table to roll, or else a formula, which may be a lone field.
struct Insert {
    const Table* table = nullptr;
    std::unique_ptr<Formula> formula;
    std::string name; // Its step in a path.
    Key key = 0;
    int slot = 0;

    [[nodiscard]] const Reference* field() const { return formula ? formula->loneName() : nullptr; }
};

// A pair of braces, and the text before it.
struct Piece {
    enum class Style : std::uint8_t {
        Plain,
        Article, // {a x}
        Rough,   // {some n x}
        Tally,   // {tally x}
    };
    struct Forms {
        std::string one;
        std::string many;
    };

    std::string before;
    std::unique_ptr<Insert> count;
    std::unique_ptr<Insert> value;
    std::unique_ptr<Forms> forms; // In place of a value: {n wolf|wolves}, or {its|their}.
    Style style = Style::Plain;
    bool lower = false;
};

struct Template {
    std::vector<Piece> pieces;
    std::string tail; // All of the text, when there are no pieces.
    int slots = 0;

    // The insert, if the template is "{x}" and nothing more.
    [[nodiscard]] const Insert* loneInsert() const {
        const bool isLone = pieces.size() == 1 && tail.empty() && pieces[0].before.empty() &&
                            !pieces[0].count && pieces[0].style == Piece::Style::Plain && !pieces[0].lower;
        return isLone ? pieces[0].value.get() : nullptr;
    }
};

// Where a figure comes from, for "Why this?".
struct Rule {
    std::string source;
    std::optional<std::string> supplied; // Present when marked; its text may be empty.
    std::optional<std::string> ruling;

    bool operator==(const Rule&) const = default;
};

} // namespace outrider
