#include "core/library/read_step.h"

#include "core/library/read_template.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

using Verb = Step::Verb;
using Words = std::vector<std::string_view>;

const Words commonKeys = {"when", "repeat", "label", "hidden", "source", "supplied", "ruling"};

// Each verb, with the keys that only it can have.
const std::vector<std::pair<std::string_view, Words>> verbs = {
    {"roll", {}},
    {"value", {}},
    {"chance", {}},
    {"text", {}},
    {"table", {"with", "skip", "fall_back", "distinct", "agree"}},
    {"sum", {"skip"}},
    {"use", {"given"}},
    {"roster", {}},
    {"fields", {}},
    {"first", {"skip", "fall_back", "distinct", "agree"}},
    {"list", {}},
};

// Runs `read`, and gives its refusal the place of the node that it was reading.
template <class Read>
auto at(const FileReader& reader, const YamlNode& node, const Read& read) {
    auto outcome = attempt(read);
    if (!outcome && outcome.error().place.line == 0)
        outcome.error().place = reader.placeOf(node);
    return orRefuse(std::move(outcome));
}

bool couldName(const Template& id, const std::string& tableId) {
    return tableId.starts_with(folded(id.pieces.empty() ? id.tail : id.pieces[0].before)) &&
           tableId.ends_with(folded(id.tail));
}

} // namespace

std::string StepReader::checkedName(const YamlNode& key) const {
    std::string name = lowered(reader_.text(key));
    const auto parsed = Expression::parse(name);
    if (!parsed || parsed->terms.size() != 1 || parsed->terms[0].op != Op::Name || name == "row" ||
        name.find('.') != std::string::npos)
        reader_.refuseAt(key, Core::tr("%1 cannot be the name of a field").arg(inQuotes(key.text)),
                         Core::tr("use letters, digits and underscores, as in men_at_arms"));
    return name;
}

void StepReader::readFields(const YamlNode& map, Fields& fields, const Scope& scope, Bare bare) const {
    for (const YamlEntry& entry : reader_.entries(map)) {
        // A faulty field still takes its name, so that the fields which use it raise no faults of their own.
        Field field;
        reader_.guarded(entry.key, fault_, [&] {
            field.name = checkedName(entry.key);
            field.key = keyOf(field.name);
            if (const auto first = slotOf(fields, field.key))
                refuse(Core::tr("%1 is given twice, on lines %2 and %3")
                           .arg(inQuotes(field.name),
                                QString::number(fields[static_cast<std::size_t>(*first)].step.place.line),
                                QString::number(entry.key.line)),
                       Core::tr("remove or rename one of them"));
            field.label = reader_.textAt(entry.value, "label", labelFor(field.name));
            field.hidden = bare == Bare::Text || reader_.flagAt(entry.value, "hidden");
            auto [step, type] = read(entry.value, scope, bare);
            field.step = std::move(step);
            field.type = std::move(type);
        });
        field.step.place = reader_.placeOf(entry.key);
        fields.push_back(std::move(field));
    }
}

int StepReader::addUnnamed(const YamlNode& node, Fields& fields, const Scope& scope, Bare bare) const {
    Field field;
    field.name = "#" + std::to_string(fields.size());
    field.key = keyOf(field.name);
    field.hidden = true;
    reader_.guarded(node, fault_, [&] { field.step = read(node, scope, bare).step; });
    fields.push_back(std::move(field));
    return static_cast<int>(fields.size()) - 1;
}

std::unique_ptr<Formula> StepReader::formulaAt(const YamlNode* node, const Scope& scope, Kind wanted) const {
    return node == nullptr ? nullptr
                           : at(reader_, *node, [&] { return scope.formula(reader_.text(*node), wanted); });
}

Template StepReader::templateAt(const YamlNode& node, const Scope& scope) const {
    const auto overFields = [&](std::string_view text) -> std::unique_ptr<Formula> {
        const auto parsed = Expression::parse(text);
        // "{names/elf}" is a table, even where there is a field called `names`.
        if (!parsed || parsed->words.empty() || !scope.knows(parsed->words[0]) ||
            (parsed->terms.size() > 1 && reader_.library().table(text) != nullptr))
            return nullptr;
        return scope.formula(text, Kind::Absent);
    };
    return at(reader_, node, [&] { return readTemplate(reader_, node, reader_.text(node), {overFields}); });
}

TypedStep StepReader::read(const YamlNode& node, const Scope& scope, Bare bare, const YamlNode* outer) const {
    TypedStep result;
    if (node.isList()) {
        result = readSeveral(Verb::First, node, scope, bare, outer);
    } else if (!node.isMap()) {
        result = bare == Bare::Text ? readText(node, scope) : readFormula("value", node, scope);
    } else {
        const auto verb =
            std::ranges::find_if(verbs, [&](const auto& v) { return node.find(v.first) != nullptr; });
        Words allowed = commonKeys;
        for (const auto& [name, keys] : verbs) {
            if (verb == verbs.end() || name == verb->first) {
                allowed.push_back(name);
                allowed.insert(allowed.end(), keys.begin(), keys.end());
            }
        }
        if (verb == verbs.end() || verb->first != "roster")
            reader_.checkKeys(node, allowed, fault_);
        if (verb == verbs.end())
            reader_.refuseAt(
                node, Core::tr("the step does not say what to do"),
                Core::tr("give it one of roll, value, chance, text, table, sum, use, roster, fields, "
                         "first and list"));
        result = readVerb(verb->first, node, scope, bare, outer);
        result.step.when = formulaAt(node.find("when"), scope, Kind::Flag);
        result.step.repeat = formulaAt(node.find("repeat"), scope, Kind::Number);
        result.step.rule = reader_.rule(node);
        if (result.step.repeat)
            result.type = listOf(std::move(result.type));
    }
    result.step.place = reader_.placeOf(node);
    return result;
}

TypedStep StepReader::readVerb(std::string_view verb, const YamlNode& node, const Scope& scope, Bare bare,
                               const YamlNode* outer) const {
    const YamlNode& object = *node.find(verb);
    if (verb == "text")
        return readText(object, scope);
    if (verb == "table")
        return readTable(node, scope, outer);
    if (verb == "sum")
        return readSum(node, scope);
    if (verb == "use" || verb == "roster")
        return readUse(node, scope, verb == "roster");
    if (verb == "first")
        return readSeveral(Verb::First, object, scope, bare, &node);
    if (verb == "list")
        return readSeveral(Verb::List, object, scope, Bare::Text, nullptr);
    if (verb != "fields")
        return readFormula(verb, object, scope);

    TypedStep group;
    group.step.verb = Verb::Group;
    group.step.fields = std::make_unique<Fields>();
    readFields(object, *group.step.fields, Scope(reader_, *group.step.fields, &scope), Bare::Formula);
    group.type = {.kind = Kind::Group, .groups = {group.step.fields.get()}};
    return group;
}

TypedStep StepReader::readFormula(std::string_view verb, const YamlNode& node, const Scope& scope) const {
    // A quoted word alone is text: {value: '"Monster"'}.
    if (const auto word = Expression::parse(reader_.text(node));
        word && word->terms.size() == 1 && word->terms[0].op == Op::Word) {
        YamlNode text = node;
        text.text = node.text.substr(1, node.text.size() - 2);
        return readText(text, scope);
    }
    TypedStep result;
    result.step.verb = verb == "roll" ? Verb::Roll : Verb::Value;
    result.step.formula = formulaAt(&node, scope, verb == "roll" ? Kind::Number : Kind::Absent);
    result.type = scope.typeOf(*result.step.formula);
    if (verb == "chance" && result.type.kind != Kind::Flag)
        reader_.refuseAt(node, Core::tr("%1 is not a chance").arg(inQuotes(node.text)),
                         Core::tr("write it as 2 in 6, or 25%"));
    return result;
}

TypedStep StepReader::readText(const YamlNode& node, const Scope& scope) const {
    TypedStep result;
    result.step.verb = Verb::Text;
    result.step.text = templateAt(node, scope);
    result.type.kind = Kind::Text;
    if (result.step.text.pieces.empty())
        result.type.choices = {result.step.text.tail};
    return result;
}

TableChoice StepReader::readTableChoice(const YamlNode& node, const Scope& scope) const {
    TableChoice choice;
    for (const YamlNode* written : node.oneOrMany()) {
        Template id = templateAt(*written, scope);
        at(reader_, *written, [&] {
            if (id.pieces.empty()) {
                const Table& table = reader_.tableNamed(id.tail);
                choice.fixed = node.isList() ? nullptr : &table;
            } else if (std::ranges::any_of(id.pieces, [](const Piece& p) {
                           return !p.value || p.value->field() == nullptr;
                       })) {
                refuse(Core::tr("the braces in a table's id can only name fields"),
                       Core::tr("leave the braces out to name a table"));
            } else if (!(id.pieces[0].before + id.tail).empty() &&
                       std::ranges::none_of(reader_.library().tableIds(),
                                            [&](const auto& t) { return couldName(id, t); })) {
                refuse(Core::tr("no table has an id like %1").arg(inQuotes(written->text)),
                       Core::tr("add such tables, or mend the name"));
            }
        });
        choice.ids.push_back(std::move(id));
    }
    return choice;
}

TypedStep StepReader::readTable(const YamlNode& node, const Scope& scope, const YamlNode* outer) const {
    const auto option = [&](std::string_view key) {
        const YamlNode* own = node.find(key);
        return own != nullptr || outer == nullptr ? own : outer->find(key);
    };
    TypedStep result;
    Step& step = result.step;
    step.verb = Verb::Table;
    step.table = readTableChoice(*node.find("table"), scope);
    result.type = {.kind = Kind::Row, .anyTable = step.table.fixed == nullptr};
    if (step.table.fixed != nullptr)
        result.type.tables = {step.table.fixed};
    step.formula = formulaAt(node.find("with"), scope, Kind::Number);
    step.agree = formulaAt(option("agree"), scope, Kind::Number);
    step.skip = formulaAt(option("skip"), scope.testing(result.type), Kind::Flag);
    step.fallBack = formulaAt(option("fall_back"), scope.testing(result.type), Kind::Flag);
    step.distinct = option("distinct") != nullptr && reader_.flag(*option("distinct"));
    if (step.distinct && option("repeat") == nullptr)
        reader_.refuseAt(node, Core::tr("distinct needs a repeat on the same step"),
                         Core::tr("put repeat beside the table, or remove distinct"));
    return result;
}

TypedStep StepReader::readSum(const YamlNode& node, const Scope& scope) const {
    const YamlNode& name = *node.find("sum");
    TypedStep result;
    result.step.verb = Verb::Sum;
    result.step.formula = formulaAt(&name, scope, Kind::Absent);
    result.type.kind = Kind::Number;
    const Formula& formula = *result.step.formula;
    const auto summed = formula.loneName() != nullptr ? scope.resolve(formula.expression.words[0])
                                                      : Scope::Resolved{{}, {Kind::Number}, {}};
    const Kind item = summed.type.kind == Kind::List ? summed.type.item[0].kind : Kind::Text;
    if (summed.type.kind != Kind::Absent && item != Kind::Number && item != Kind::Flag &&
        item != Kind::Absent)
        reader_.refuseAt(name, Core::tr("%1 is not a number within a repeat").arg(inQuotes(name.text)),
                         Core::tr("name one, as in teams.cargo.gp"));
    result.step.skip = formulaAt(node.find("skip"), scope.testing(summed.lastRow), Kind::Flag);
    return result;
}

TypedStep StepReader::readUse(const YamlNode& node, const Scope& scope, bool isRoster) const {
    const YamlNode& name = *node.find(isRoster ? "roster" : "use");
    const Recipe& recipe = *at(reader_, name, [&] {
        const Recipe& used = reader_.recipeNamed(isRoster ? statLineRecipe : reader_.text(name));
        needed_(used);
        return &used;
    });
    TypedStep result;
    result.step.verb = Verb::Use;
    result.step.recipe = &recipe;
    result.step.isRoster = isRoster;
    result.type = {.kind = Kind::Group, .groups = {&recipe.fields}};

    // A roster step is a use of the stat line recipe, with its inputs written beside the verb.
    const YamlNode* given = isRoster ? &node : node.find("given");
    if (given == nullptr)
        return result;
    Words allowed = isRoster ? commonKeys : Words();
    for (const Input& input : recipe.inputs)
        allowed.push_back(isRoster && input.name == "who" ? "roster" : std::string_view(input.name));
    reader_.checkKeys(*given, allowed, fault_);
    for (const YamlEntry& entry : reader_.entries(*given)) {
        const std::string key = keyName(entry.key.text);
        if (const Input* input = recipe.input(isRoster && key == "roster" ? "who" : key))
            result.step.given.push_back(
                {static_cast<int>(input - recipe.inputs.data()), readInputValue(entry.value, *input, scope)});
    }
    return result;
}

TypedStep StepReader::readSeveral(Verb verb, const YamlNode& items, const Scope& scope, Bare bare,
                                  const YamlNode* outer) const {
    if (items.items.empty())
        reader_.refuseAt(items, Core::tr("a list is expected here"),
                         Core::tr("start each of its lines with a dash"));
    TypedStep result;
    result.step.verb = verb;
    for (const YamlNode& item : items.items) {
        auto [step, type] = read(item, scope, bare, outer);
        const auto either = result.step.steps.empty() ? type : eitherType(result.type, type);
        if (!either && bare == Bare::Formula)
            reader_.refuseAt(item,
                             Core::tr("this alternative gives %1, but an earlier one gives %2")
                                 .arg(kindName(type.kind), kindName(result.type.kind)),
                             Core::tr("make them give the same kind of value, or use two fields"));
        result.type = either.value_or(Type{});
        result.step.steps.push_back(std::move(step));
    }
    if (verb == Verb::List)
        result.type = listOf({Kind::Text});
    return result;
}

Step StepReader::readInputValue(const YamlNode& node, const Input& input, const Scope& scope) const {
    using Sort = Input::Sort;
    if (input.sort == Sort::Text || !node.isScalar())
        return read(node, scope, input.sort == Sort::Text ? Bare::Text : Bare::Formula).step;
    Step step;
    step.place = reader_.placeOf(node);
    const std::string word = folded(node.text);
    const bool isNumeric = input.sort == Sort::Number || input.sort == Sort::Flag;
    const Kind named = !isNumeric && scope.knows(word) ? scope.resolve(word).type.kind : Kind::Number;
    // "roster: sergeant" names the creature even where a field of that name counts them.
    if (isNumeric || named == Kind::Row || named == Kind::Text || named == Kind::Absent) {
        const auto flag = input.sort == Sort::Flag ? toFlag(word) : std::nullopt;
        step.verb = Verb::Value;
        step.formula = flag ? scope.formula(*flag ? "true" : "false", Kind::Flag)
                            : formulaAt(&node, scope,
                                        !isNumeric                 ? Kind::Absent
                                        : input.sort == Sort::Flag ? Kind::Flag
                                                                   : Kind::Number);
        return step;
    }

    std::vector<std::string> choices = input.choices;
    if (input.sort == Sort::Record) {
        step.row = reader_.library().record(input.record, word);
        choices = reader_.library().recordIds(input.record);
    } else if (const Creature* creature =
                   input.sort == Sort::Row ? reader_.library().creature(word) : nullptr) {
        step.row = &creature->line;
    }
    const auto choice = std::ranges::find(input.choices, word, folded);
    if (step.row == nullptr && choice == input.choices.end())
        reader_.refuseAt(node,
                         Core::tr("%1 is no earlier field, and no value for %2")
                             .arg(inQuotes(node.text), inQuotes(input.name)),
                         suggestion(word, choices, Core::tr("name a field, or a creature in the bestiary")));
    step.verb = step.row != nullptr ? Verb::Row : Verb::Text;
    if (step.row == nullptr)
        step.text = literalTemplate(*choice);
    return step;
}

} // namespace outrider
