#include "core/library/scope.h"

#include "core/library/read_creature.h"
#include "core/library/read_row.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

bool isWordy(Kind kind) {
    return kind == Kind::Text || kind == Kind::Row;
}

// Tables that have been replaced count too: a recipe written for the original stays sound.
std::vector<const Table*> tablesBehind(const Type& row) {
    std::vector<const Table*> tables;
    for (const Table* table : row.tables)
        for (; table != nullptr && std::ranges::count(tables, table) == 0; table = table->replaced)
            std::ranges::copy(table->withSubTables(), std::back_inserter(tables));
    return tables;
}

} // namespace

// Checks the types of one expression, and records how each of its names is to be read.
class Scope::Checker {
public:
    Checker(const Scope& scope, Formula& formula) : formula_(formula) {
        const Expression& expression = formula.expression;
        formula.references.resize(expression.words.size());
        for (const Term& term : expression.terms) {
            if (term.op == Op::Name) {
                auto resolved = scope.resolve(word(term));
                formula.references[static_cast<std::size_t>(term.left)] = std::move(resolved.reference);
                types_.push_back(std::move(resolved.type));
            } else if (term.op == Op::Else) {
                types_.push_back(
                    {type(term.left).kind != Kind::Absent ? type(term.left).kind : type(term.right).kind});
            } else {
                types_.push_back({term.op == Op::Word                          ? Kind::Text
                                  : term.op == Op::Flag || term.op >= Op::Less ? Kind::Flag
                                                                               : Kind::Number});
            }
        }
        formula.kind = types_.back().kind;
    }

    void read(int index, Reading reading) {
        const Term& term = formula_.expression.term(index);
        const Kind kind = type(index).kind;
        if (kind != Kind::Absent && ((reading == Reading::Number && kind != Kind::Number) ||
                                     (reading == Reading::Word && !isWordy(kind))))
            refuse(Core::tr("%1 has %2 where it needs %3")
                       .arg(inQuotes(formula_.expression.text), kindName(kind),
                            kindName(reading == Reading::Word ? Kind::Text : Kind::Number)),
                   kind == Kind::List
                       ? Core::tr("total a repeat with a sum step")
                       : Core::tr("calculate with numbers, and compare text with text in quotes"));
        if (term.op == Op::Name)
            formula_.references[static_cast<std::size_t>(term.left)].reading = reading;
        if (term.op < Op::Dice)
            return;
        const Reading inner = readingOfOperands(term, reading);
        read(term.left, inner);
        if (term.op != Op::Not)
            read(term.right, inner);
        if (inner == Reading::Word && term.op != Op::Else) {
            checkWord(term.left, term.right);
            checkWord(term.right, term.left);
        }
    }

private:
    [[nodiscard]] const Type& type(int index) const { return types_[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const std::string& word(const Term& term) const {
        return formula_.expression.words[static_cast<std::size_t>(term.left)];
    }

    [[nodiscard]] Reading readingOfOperands(const Term& term, Reading own) const {
        const Kind left = type(term.left).kind;
        const Kind right = type(term.right).kind;
        if (term.op == Op::Else)
            return own;
        if (term.op >= Op::And)
            return Reading::Truth;
        if (term.op != Op::Equal && term.op != Op::NotEqual)
            return Reading::Number;
        if (isWordy(left) || isWordy(right))
            return Reading::Word;
        return left == Kind::Flag && right == Kind::Flag ? Reading::Truth : Reading::Number;
    }

    // A comparison with a word that can never come up is almost always a slip.
    void checkWord(int wordIndex, int otherIndex) const {
        const Term& term = formula_.expression.term(wordIndex);
        const Type& other = type(otherIndex);
        if (term.op != Op::Word)
            return;
        std::vector<std::string> choices = other.choices;
        for (const Table* table : tablesBehind(other)) {
            table->isTested = true;
            for (const Row& row : table->rows)
                if (row.leadsTo == nullptr)
                    choices.push_back(row.name);
        }
        const auto matches = [&](const std::string& choice) { return wordNumber(choice) == term.value; };
        if (!choices.empty() && !other.anyTable && std::ranges::none_of(choices, matches))
            refuse(Core::tr("in %1, the value is never %2")
                       .arg(inQuotes(formula_.expression.text), inQuotes(word(term))),
                   suggestion(word(term), choices, Core::tr("compare it with one of its rows")));
    }

    Formula& formula_;
    std::vector<Type> types_;
};

bool Scope::knows(std::string_view dottedName) const {
    const std::string_view first = dottedName.substr(0, dottedName.find('.'));
    return slotOf(fields_, keyOf(first)) || (outer_ != nullptr && outer_->knows(first));
}

std::vector<std::string> Scope::visibleNames() const {
    std::vector<std::string> names = outer_ != nullptr ? outer_->visibleNames() : std::vector<std::string>();
    for (const Field& field : fields_)
        names.push_back(field.name);
    return names;
}

Columns Scope::columnsOf(const Type& row) const {
    Columns columns = {{"name", Kind::Text},
                       {"number", Kind::Number},
                       {"opens", Kind::Flag},
                       {"known", Kind::Flag},
                       {"counted", Kind::Flag}};
    const auto add = [&](const Columns& more) { columns.insert(more.begin(), more.end()); };
    if (row.record) {
        add(reader_.columns().ofRecords[static_cast<std::size_t>(*row.record)]);
        return columns;
    }
    add(rowMarks());
    for (const Table* table : tablesBehind(row))
        add(table->columns);
    add(creatureColumns());
    if (row.anyTable)
        add(reader_.columns().ofAnyRow);
    return columns;
}

Type Scope::memberOf(const Type& type, std::string_view name, std::string_view whole) const {
    if (type.kind == Kind::Absent)
        return {};
    if (type.kind == Kind::List) {
        if (toNumber(name).value_or(0) > 0)
            return type.item[0];
        Type member = memberOf(type.item[0], name, whole);
        return member.kind == Kind::List ? member : listOf(std::move(member));
    }
    std::optional<Type> found;
    std::vector<std::string> names;
    for (const Fields* group : type.groups) {
        if (const auto slot = slotOf(*group, keyOf(name))) {
            const Type& field = (*group)[static_cast<std::size_t>(*slot)].type;
            found = found ? eitherType(*found, field).value_or(Type{}) : field;
        }
        for (const Field& field : *group)
            names.push_back(field.name);
    }
    if (type.kind == Kind::Row) {
        for (const auto& [column, kind] : columnsOf(type)) {
            if (column == name)
                found = Type{.kind = kind, .anyTable = kind == Kind::Row};
            names.push_back(column);
        }
    }
    if (!found)
        refuse(Core::tr("%1 has no field or column %2").arg(inQuotes(whole), inQuotes(name)),
               suggestion(name, names, Core::tr("mend the name")));
    return *found;
}

Scope::Resolved Scope::resolve(std::string_view dottedName) const {
    const auto names = split(dottedName, '.');
    Resolved resolved;
    if (names[0] == "row" && testedRow_ != nullptr) {
        resolved.reference.up = Reference::testedRow;
        resolved.type = *testedRow_;
    } else if (knows(dottedName)) {
        const Scope* scope = this;
        for (; !slotOf(scope->fields_, keyOf(names[0])); scope = scope->outer_)
            ++resolved.reference.up;
        resolved.reference.slot = slotOf(scope->fields_, keyOf(names[0])).value_or(0);
        resolved.type = scope->fields_[static_cast<std::size_t>(resolved.reference.slot)].type;
    } else {
        const auto near = nearest(names[0], visibleNames());
        refuse(Core::tr("%1 is not an input or an earlier field").arg(inQuotes(names[0])),
               near ? Core::tr("did you mean %1?").arg(inQuotes(*near))
                    : Core::tr("define it above this line; if it is text, write it as {text: …}"));
    }
    for (std::size_t i = 1; i < names.size(); ++i) {
        const Type& owner = resolved.type.kind == Kind::List ? resolved.type.item[0] : resolved.type;
        if (owner.kind == Kind::Row)
            resolved.lastRow = owner;
        const auto index = std::clamp<Number>(toNumber(names[i]).value_or(0), 0, INT_MAX);
        resolved.reference.members.push_back({keyOf(names[i]), static_cast<int>(index)});
        const auto ownerName =
            dottedName.substr(0, static_cast<std::size_t>(names[i].data() - dottedName.data()) - 1);
        resolved.type = memberOf(resolved.type, names[i], ownerName);
    }
    return resolved;
}

std::unique_ptr<Formula> Scope::formula(std::string_view text, Kind wanted) const {
    auto formula = std::make_unique<Formula>(Formula{orRefuse(Expression::parse(text)), {}});
    Checker checker(*this, *formula);
    if (wanted == Kind::Absent && formula->loneName() != nullptr)
        return formula;
    const bool isCondition = wanted == Kind::Flag || (wanted == Kind::Absent && formula->kind == Kind::Flag);
    checker.read(formula->expression.root(), isCondition ? Reading::Truth : Reading::Number);
    formula->kind = isCondition ? Kind::Flag : Kind::Number;
    return formula;
}

Type Scope::typeOf(const Formula& formula) const {
    if (formula.loneName() == nullptr || formula.kind == Kind::Number || formula.kind == Kind::Flag)
        return {formula.kind};
    return resolve(formula.expression.words[0]).type;
}

std::optional<Type> eitherType(Type a, const Type& b) {
    if (a.kind == Kind::Absent || b.kind == Kind::Absent)
        return Type{};
    if (a.kind != b.kind && !(isWordy(a.kind) && isWordy(b.kind)))
        return {};
    if (a.kind == Kind::List) {
        auto item = eitherType(a.item[0], b.item[0]);
        return item ? std::optional(listOf(std::move(*item))) : std::nullopt;
    }
    const auto isOpen = [](const Type& type) {
        return type.anyTable || (type.tables.empty() && type.choices.empty());
    };
    a.anyTable = isWordy(a.kind) && (isOpen(a) || isOpen(b));
    a.kind = b.kind == Kind::Row ? b.kind : a.kind;
    a.record = a.record ? a.record : b.record;
    a.tables.insert(a.tables.end(), b.tables.begin(), b.tables.end());
    a.groups.insert(a.groups.end(), b.groups.begin(), b.groups.end());
    a.choices.insert(a.choices.end(), b.choices.begin(), b.choices.end());
    return a;
}

Type listOf(Type item) {
    return {.kind = Kind::List, .item = {std::move(item)}};
}

QString kindName(Kind kind) {
    switch (kind) {
    case Kind::Number: return Core::tr("a number");
    case Kind::Flag: return Core::tr("a yes or no");
    case Kind::Text: return Core::tr("text");
    case Kind::Row: return Core::tr("a row");
    case Kind::Group: return Core::tr("a group of fields");
    case Kind::List: return Core::tr("a repeat");
    case Kind::Absent: break;
    }
    return Core::tr("nothing");
}

} // namespace outrider
