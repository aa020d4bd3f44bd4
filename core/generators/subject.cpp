#include "core/generators/subject.h"

#include "core/library/yaml_tree.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

[[noreturn]] void refuseUnknown(const Library& library, const std::string& what, const Problem& asDice) {
    const bool looksLikeDice =
        !what.empty() && (!isLetter(what[0]) || (what.size() > 1 && !isLetter(what[1])));
    if (looksLikeDice)
        throw Refusal{asDice};
    std::vector<std::string> ids = library.tableIds();
    for (const Recipe* recipe : library.recipes())
        ids.push_back(recipe->id);
    refuse(Core::tr("there is no recipe or table %1").arg(inQuotes(what)),
           suggestion(what, ids, Core::tr("name one that the library lists, or write dice such as 3d6")));
}

std::unique_ptr<Recipe> wrapped(const Library& library, const std::string& what) {
    auto recipe = std::make_unique<Recipe>();
    Field& field = recipe->fields.emplace_back();
    if (const Table* table = library.table(what)) {
        recipe->id = folded(what);
        recipe->title = table->title;
        recipe->seen.emplace(); // A row that opens a recipe shows the players what that recipe does.
        field.name = "result";
        field.step.verb = Step::Verb::Table;
        field.step.table.fixed = table;
        field.type = {.kind = Kind::Row, .tables = {table}};
    } else {
        auto dice = Expression::parseDice(what);
        if (!dice)
            refuseUnknown(library, what, dice.error());
        recipe->id = recipe->title = dice->text;
        field.name = "total";
        field.step.verb = Step::Verb::Roll;
        field.step.formula = std::make_unique<Formula>(Formula{std::move(*dice), {}});
        field.type.kind = Kind::Number;
    }
    field.key = keyOf(field.name);
    field.label = recipe->title;
    return recipe;
}

SetInput readNumber(const Input& input, std::string_view text) {
    const auto number = toNumber(text);
    if (number && *number >= input.least.value_or(*number) && *number <= input.most.value_or(*number))
        return {Kind::Number, *number};
    refuse(Core::tr("%1 cannot be %2").arg(qs(input.name), inQuotes(text)),
           input.least && input.most
               ? Core::tr("give a whole number from %1 to %2").arg(*input.least).arg(*input.most)
           : input.least ? Core::tr("give a whole number of %1 or more").arg(*input.least)
           : input.most  ? Core::tr("give a whole number of %1 or less").arg(*input.most)
                         : Core::tr("give a whole number"));
}

} // namespace

SetInput readInput(const Library& library, const Input& input, std::string_view text) {
    using Sort = Input::Sort;
    text = trimmed(text);
    if (!input.blank.empty() && (text.empty() || folded(text) == folded(input.blank)))
        return {};
    std::vector<std::string> choices;
    switch (input.sort) {
    case Sort::Number: return readNumber(input, text);
    case Sort::Text:
    case Sort::Row: return {Kind::Text, absent, std::string(text)};
    case Sort::Flag:
        if (const auto flag = text == "1" || text == "0" ? text == "1" : toFlag(text))
            return {Kind::Flag, *flag ? 1 : 0};
        choices = {"true", "false"};
        break;
    case Sort::Choice:
        if (std::ranges::count(input.choices, text) > 0)
            return {Kind::Text, absent, std::string(text)};
        if (const auto choice = std::ranges::find(input.choices, folded(text), folded);
            choice != input.choices.end())
            return {Kind::Text, absent, *choice};
        choices = input.choices;
        break;
    case Sort::Record:
        if (const Row* record = library.record(input.record, text))
            return {Kind::Row, absent, {}, record};
        choices = library.recordIds(input.record);
        break;
    }
    refuse(Core::tr("%1 cannot be %2").arg(qs(input.name), inQuotes(text)),
           Core::tr("use one of: %1").arg(qs(joined(choices, ", "))));
}

Subject::Subject(const Library& library, const Request& request) : recipe_(library.recipe(request.what)) {
    if (recipe_ == nullptr) {
        wrapper_ = wrapped(library, request.what);
        recipe_ = wrapper_.get();
    }
    if (recipe_->fault != nullptr)
        throw Refusal{*recipe_->fault};
    inputs_.resize(recipe_->inputs.size());
    for (const auto& [written, text] : request.inputs) {
        // A large battle asks this a thousand times a round, always by the names as the recipe has them.
        const Input* input = recipe_->input(written);
        if (input == nullptr)
            input = recipe_->input(keyName(written));
        if (input == nullptr) {
            std::vector<std::string> names;
            for (const Input& known : recipe_->inputs)
                names.push_back(known.name);
            refuse(Core::tr("%1 has no input %2").arg(inQuotes(recipe_->id), inQuotes(written)),
                   suggestion(keyName(written), names, Core::tr("leave it out")));
        }
        inputs_[static_cast<std::size_t>(input - recipe_->inputs.data())] = readInput(library, *input, text);
    }
}

std::string Subject::checkedPath(std::string_view path) const {
    std::string standard = lowered(trimmed(path));
    // A table's one field also answers to the table's id.
    if (wrapper_ && (standard.empty() || standard == lowered(recipe_->id)))
        return recipe_->fields[0].name;

    std::vector<Type> types{{.kind = Kind::Group, .groups = {&recipe_->fields}}};
    for (const std::string_view name : split(standard, '.')) {
        std::vector<Type> inner;
        std::vector<std::string> names;
        for (const Type& type : types) {
            if (type.kind == Kind::List && toNumber(name).value_or(0) > 0)
                inner.push_back(type.item[0]);
            else if (type.kind == Kind::Absent || type.kind == Kind::Row || type.kind == Kind::Text)
                return standard; // What lies under a row depends on the row.
            for (const Fields* group : type.groups) {
                for (const Field& field : *group) {
                    if (field.name == name)
                        inner.push_back(field.type);
                    if (!field.hidden)
                        names.push_back(field.name);
                }
            }
        }
        if (inner.empty())
            refuse(Core::tr("%1 has no field %2").arg(inQuotes(recipe_->id), inQuotes(path)),
                   types[0].kind == Kind::List
                       ? Core::tr("number the item of a repeat from 1, as in teams.2.cargo")
                       : suggestion(name, names, Core::tr("use a path from the values of a roll")));
        types = std::move(inner);
    }
    return standard;
}

} // namespace outrider
