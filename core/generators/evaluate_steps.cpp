// How the evaluator runs each kind of step.
#include "core/generators/evaluator.h"

#include "core/generators/enumerator.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

using Verb = Step::Verb;

void setNumber(Node& node, Kind kind, Number number) {
    if (kind == Kind::Flag)
        node.value = {Kind::Flag, holds(number) ? 1 : 0, &node};
    else
        node.value = number == absent ? Value{} : Value{Kind::Number, number, &node};
}

void setLiteral(Node& node, const std::string& text) {
    node.literal = &text;
    node.text = nullptr;
    node.value = {Kind::Text, absent, &node};
}

} // namespace

Node& Evaluator::newField(Node& group, int slot) {
    const Field& field = (*group.fields)[static_cast<std::size_t>(slot)];
    return child(group, slot, field.key, [&](Node& node) { fill(node, field.step); });
}

Node& Evaluator::item(Node& list, int index) {
    return child(list, index - 1, static_cast<Key>(index), [&](Node& node) { fillItem(node, index); });
}

void Evaluator::fillItem(Node& item, int index) {
    const Step& step = *item.parent->step;
    item.index = index;
    fill(item, item.parent->repeats ? step : step.steps[static_cast<std::size_t>(index - 1)],
         item.parent->repeats);
}

void Evaluator::fill(Node& node, const Step& step, bool isItem) {
    try {
        Key salt = 0;
        if (isItem)
            runVerb(node, step, salt);
        else
            run(node, step, salt);
        // Tables and repeats take a pick in place of their roll. For the rest, the roll shows what kind it
        // must be.
        if (node.pick() != nullptr && node.value && !node.repeats && node.step->verb != Verb::Table)
            applyPick(node, *node.pick());
    } catch (Refusal& refusal) {
        if (refusal.problem.place.file.isEmpty())
            refusal.problem.place = step.place;
        throw;
    }
}

// False if the step does not apply, so that `first` goes on to the next.
bool Evaluator::run(Node& node, const Step& step, Key& salt) {
    if (step.when && !holds(calculate(node, *step.when, {node.frame}, ++salt)))
        return false;
    if (!step.repeat)
        return runVerb(node, step, salt);

    node.step = &step;
    node.repeats = true;
    const auto picked = node.pick() != nullptr ? toNumber(*node.pick()) : std::nullopt;
    if (node.pick() != nullptr && !picked)
        refusePin(node, {Core::tr("%1 is not a number").arg(inQuotes(*node.pick())),
                         Core::tr("give how many there are")});
    makeList(node, picked ? *picked : roll(node, *step.repeat));
    return true;
}

bool Evaluator::runVerb(Node& node, const Step& step, Key& salt) {
    node.step = &step;
    switch (step.verb) {
    case Verb::Nothing: break;
    case Verb::Value:
    case Verb::Roll: runFormula(node, *step.formula, step.verb == Verb::Roll); break;
    case Verb::Text:
        node.text = &step.text;
        node.slots = newSlots(static_cast<std::size_t>(step.text.slots));
        node.value = canWrite(node) ? Value{Kind::Text, absent, &node} : Value{};
        if (!node.value)
            node.text = nullptr;
        return static_cast<bool>(node.value);
    case Verb::Row: setRow(node, *step.row); break;
    case Verb::Table:
        rollTable(node, step.table.fixed != nullptr ? *step.table.fixed : namedTable(step, node.frame),
                  &step);
        break;
    case Verb::Sum:
        setNumber(node, Kind::Number,
                  enumerator_ != nullptr
                      ? enumerator_->total(node, step)
                      : total(node, follow(step.formula->references[0], {node.frame}), step));
        break;
    case Verb::Use: openRecipe(node, *step.recipe); break;
    case Verb::Group: makeGroup(node, *step.fields); break;
    case Verb::First:
        return std::ranges::any_of(step.steps,
                                   [&](const Step& alternative) { return run(node, alternative, salt); });
    case Verb::List: makeList(node, std::ssize(step.steps)); break;
    case Verb::Input: runInput(node); break;
    }
    return true;
}

void Evaluator::runFormula(Node& node, const Formula& formula, bool rollsAfresh) {
    const Reference* name = formula.loneName();
    if (name == nullptr || name->reading == Reading::Truth)
        return setNumber(node, formula.kind, roll(node, formula));
    // "roll: creature.number" throws that column's dice as this field's own. Nobody meets fewer than one.
    if (const Formula* dice = rollsAfresh ? diceNamed(*name, {node.frame}) : nullptr)
        return setNumber(
            node, Kind::Number,
            std::max(roll(node, *dice), name->members.back().key == keyOf("number") ? 1 : absent));
    const Followed followed = follow(*name, {node.frame});
    if (!followed.rest.empty())
        refuse(Core::tr("%1 names a value in every item of a repeat").arg(inQuotes(formula.expression.text)),
               Core::tr("total it with a sum step, or name it in a card's text"));
    node.value = followed.value;
    if (node.value && node.value.node == nullptr)
        node.value.node = &node;
}

// For dice that stand in a row or a text rather than in a step.
void Evaluator::rollOrPick(Node& node, const Formula& formula) {
    runFormula(node, formula, false);
    if (node.pick() != nullptr && node.value)
        applyPick(node, *node.pick());
}

void Evaluator::runInput(Node& node) {
    Node& group = *node.parent;
    const int slot = node.step->input;
    const Input& input = group.recipe->inputs[static_cast<std::size_t>(slot)];
    Key salt = 0;
    if (group.parent == nullptr) {
        if (const SetInput& set = subject_.input(slot); set.kind != Kind::Absent)
            return takeInput(node, input, set);
    } else if (group.step != nullptr) {
        if (const auto given = std::ranges::find(group.step->given, slot, &Given::slot);
            given != group.step->given.end()) {
            node.frame = group.frame;
            run(node, given->step, salt);
            if (node.value)
                return;
            node.frame = &group;
        }
    }
    // An input of the same name and sort passes through from the nearest recipe that has one.
    const bool isRoster = group.step != nullptr && group.step->isRoster;
    for (Node* outer = isRoster ? nullptr : group.frame; outer != nullptr; outer = outer->frame) {
        const Input* same = outer->recipe != nullptr ? outer->recipe->input(input.name) : nullptr;
        if (same != nullptr && same->sort == input.sort && same->record == input.record) {
            node.value = field(*outer, static_cast<int>(same - outer->recipe->inputs.data())).value;
            if (node.value)
                return;
        }
    }
    run(node, input.fallback, salt);
}

void Evaluator::takeInput(Node& node, const Input& input, const SetInput& set) {
    if (set.record != nullptr)
        setRow(node, *set.record);
    else if (set.kind == Kind::Text && input.sort == Input::Sort::Row)
        pickRow(node, findTable(input.table, node.parent), set.text);
    else if (set.kind == Kind::Text)
        setLiteral(node, set.text);
    else
        setNumber(node, set.kind, set.number);
}

const Table* Evaluator::tableOfInput(Node& group, int slot) {
    return findTable(group.recipe->inputs[static_cast<std::size_t>(slot)].table, &group);
}

void Evaluator::makeList(Node& node, Number length) {
    if (length == absent)
        return;
    if (length > limits::steps)
        refusePastLimit(Core::tr("100,000 steps"));
    length = std::max<Number>(length, 0);
    node.slots = newSlots(static_cast<std::size_t>(length));
    node.value = {Kind::List, length, &node};
}

void Evaluator::makeGroup(Node& node, const Fields& fields) {
    node.fields = &fields;
    node.slots = newSlots(fields.size());
    node.value = {Kind::Group, absent, &node};
}

void Evaluator::openRecipe(Node& node, const Recipe& recipe) {
    if (recipe.fault != nullptr)
        throw Refusal{*recipe.fault};
    if (recipe.isLastGood)
        lastGoodUsed_.insert(recipe.title);
    deepen(node);
    hasUsedRecipes_ = true;
    node.recipe = &recipe;
    makeGroup(node, recipe.fields);
    const Result* standIn = node.override != nullptr ? node.override->standIn : nullptr;
    if (standIn != nullptr && library_.recipe(standIn->request.what) == &recipe)
        node.standIn = standIn;
}

void Evaluator::applyPick(Node& node, const std::string& pick) {
    const Value rolled = node.value;
    node.working = nullptr;
    if (rolled.kind == Kind::Row) {
        // A row that came from another field is picked from that field's table.
        const Node* source = rolled.node;
        while (source->table == nullptr && source->parent->value.kind == Kind::Row)
            source = source->parent;
        while (source->parent->value.kind == Kind::Row && source->parent->next() == source)
            source = source->parent;
        return pickRow(node, source->table, pick);
    }
    if (rolled.kind == Kind::Text)
        return setLiteral(node, pick);
    if (const auto number = rolled.kind == Kind::Number ? toNumber(pick) : std::nullopt)
        return setNumber(node, Kind::Number, *number);
    if (const auto flag = rolled.kind == Kind::Flag ? toFlag(trimmed(pick)) : std::nullopt)
        return setNumber(node, Kind::Flag, *flag ? 1 : 0);
    refusePin(node, {Core::tr("it cannot be %1").arg(inQuotes(pick)),
                     rolled.kind == Kind::Number ? Core::tr("give a whole number")
                     : rolled.kind == Kind::Flag ? Core::tr("give yes or no")
                                                 : Core::tr("pick one of the fields within it")});
}

} // namespace outrider
