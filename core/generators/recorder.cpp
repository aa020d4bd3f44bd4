#include "core/generators/recorder.h"

#include "core/dice/dice_odds.h"
#include "core/generators/card_builder.h"
#include "core/generators/node_walk.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// Enough for any dice that people roll, and little enough not to be noticed.
constexpr double chanceBudget = 3e6;
constexpr std::size_t mostItemsShown = 12;

std::string facesOf(const Working& working) {
    std::vector<std::string> handfuls;
    for (const Throw& each : working.throws) {
        std::vector<std::string> faces;
        faces.reserve(each.faces.size());
        for (const Number face : each.faces)
            faces.push_back(std::to_string(face));
        handfuls.push_back(faces.empty() ? std::to_string(each.total) : joined(faces, ", "));
    }
    return joined(handfuls, "; ");
}

void addRule(Rule& rule, const Rule& more) {
    if (rule.source.empty())
        rule.source = more.source;
    if (!rule.supplied || rule.supplied->empty())
        rule.supplied = more.supplied ? more.supplied : rule.supplied;
    if (!rule.ruling || rule.ruling->empty())
        rule.ruling = more.ruling ? more.ruling : rule.ruling;
}

class Recorder {
public:
    explicit Recorder(Evaluator& evaluator) : evaluator_(evaluator) {}

    std::vector<ResultField> childFields(Node& node, const std::string& path) {
        const auto children = childrenOf(node);
        std::vector<ResultField> fields;
        fields.reserve(children.size());
        for (const Child& child : children) {
            // A row that gave way to nothing still has a roll to show.
            const bool fellAway = child.node.working != nullptr && !child.node.working->passedOver.empty();
            if ((!child.node.value && !fellAway) || (child.field != nullptr && child.field->hidden))
                continue;
            ResultField field = fieldOf(child, childPath(path, child.name));
            // A column of plain text was not rolled.
            if (node.value.kind == Kind::Row && child.node.table == nullptr && field.dice.empty() &&
                field.children.empty() && child.node.pin() == nullptr)
                continue;
            fields.push_back(std::move(field));
        }
        return fields;
    }

    Scalar scalarOf(const Value& value) {
        if (value.kind == Kind::Number)
            return value.number;
        if (value.kind == Kind::Flag)
            return value.number != 0;
        if (value.kind == Kind::Row && value.node->row->isRecord)
            return value.node->row->name;
        if (value.kind != Kind::Row && value.kind != Kind::Text)
            return {};
        std::string text;
        evaluator_.writeName(text, value);
        return text;
    }

private:
    ResultField fieldOf(const Child& child, const std::string& path) {
        Node& node = child.node;
        paths_.emplace(&node, path);
        ResultField field{
            .name = child.name, .kind = node.value.kind, .value = scalarOf(node.value), .key = node.key};
        field.label = child.field != nullptr   ? child.field->label
                      : node.index > 0         ? child.name
                      : node.table != nullptr  ? node.table->title
                      : node.recipe != nullptr ? node.recipe->title
                                               : labelFor(child.name);
        if (node.step != nullptr && (node.index == 0 || node.step != node.parent->step))
            field.rule = node.step->rule;
        if (child.field != nullptr)
            addRule(field.rule, child.field->step.rule);
        addWorking(node, field);
        if (node.value && node.value.node != &node)
            field.origin = originOf(*node.value.node);
        if (node.recipe != nullptr) {
            field.recipe = node.recipe->id;
            addRule(field.rule, node.recipe->rule);
        }
        if (node.standIn != nullptr)
            field.children = node.standIn->fields;
        else
            field.children = childFields(node, path);
        field.shown = summaryOf(node, field);
        if (node.index > 0 && field.kind == Kind::Group && node.recipe == nullptr && !field.children.empty())
            field.lead = field.children.front().name;
        return field;
    }

    // The nearest recorded node at or above this one: a variant is overruled through its row.
    [[nodiscard]] std::string originOf(const Node& source) const {
        const Node* node = &source;
        if (node->value.kind == Kind::Row && node->table == nullptr)
            while (node->parent->value.kind == Kind::Row)
                node = node->parent;
        const auto found = paths_.find(node);
        return found != paths_.end() ? found->second : std::string();
    }

    void addWorking(Node& node, ResultField& field) {
        const bool hasRow = node.value.kind == Kind::Row && node.table != nullptr &&
                            node.value.node == &node && !node.row->isBestiaryLine();
        if (node.table != nullptr) {
            field.table = node.table->id;
            field.tableTitle = node.table->title;
            addRule(field.rule, node.table->rule);
        }
        if (hasRow) {
            field.range = node.table->rangeOf(*node.row);
            field.row = node.leaf().row->name;
            field.rowTable = node.leaf().table->id;
            field.chance = node.table->chanceOf(*node.row);
        }
        const Working* working = node.working;
        if (working == nullptr || working->formula == nullptr) {
            if (node.step != nullptr && node.step->formula && !node.repeats && node.pick() == nullptr)
                field.formula = node.step->formula->expression.text;
            return;
        }
        field.formula = working->formula->expression.text;
        field.dice = working->notation();
        field.faces = facesOf(*working);
        field.passedOver = working->passedOver;
        if (node.table != nullptr)
            field.lookedUp = working->total;
        if (node.table == nullptr || working->formula != &node.table->dice)
            field.chance = working->throws.empty() ? std::nullopt : chanceOfRoll(node, hasRow);
    }

    // Given the values that the formula's names turned out to have.
    std::optional<double> chanceOfRoll(Node& node, bool hasRow) {
        const Formula& formula = *node.working->formula;
        std::vector<Number> names(formula.references.size());
        for (const Term& term : formula.expression.terms)
            if (term.op == Op::Name)
                names[static_cast<std::size_t>(term.left)] =
                    evaluator_.read(formula.references[static_cast<std::size_t>(term.left)], {node.frame});
        const auto [known, isNew] = odds_.try_emplace({&formula, names});
        try {
            const auto name = [&](int word) { return Distribution(names[static_cast<std::size_t>(word)]); };
            if (isNew)
                known->second = distributionOf(formula.expression, budget_, name);
        } catch (const OverBudget&) {
            return {};
        } catch (const Refusal&) { // Other throws of these dice would be refused, though this one was not.
            return {};
        }
        const std::optional<Distribution>& odds = known->second;
        if (!odds || (node.table != nullptr && !hasRow))
            return {};
        if (node.table == nullptr)
            return odds->between(node.working->total, node.working->total);
        double chance = 0;
        for (const Span& span : node.table->spans)
            if (span.row == node.row - node.table->rows.data())
                chance += odds->between(span.range.from, span.range.to);
        return chance;
    }

    std::string summaryOf(Node& node, const ResultField& field) {
        if (node.standIn != nullptr)
            return node.standIn->card.headline;
        if (node.recipe != nullptr && node.step != nullptr && node.step->isRoster)
            return rosterLine(evaluator_, node).counted();
        if (field.kind != Kind::List && field.kind != Kind::Group)
            return {};
        // A repeat is known by its items, and an item by its first value. Any other group is known by its
        // name, or else by who it puts on the roster, or else by its rolls.
        if (const auto name = std::ranges::find(field.children, "name", &ResultField::name);
            name != field.children.end() && node.index == 0)
            return scalarText(name->value);
        const bool hasRoster = std::ranges::any_of(
            field.children, [](const ResultField& child) { return !child.recipe.empty(); });
        std::vector<std::string> parts;
        for (const ResultField& child : field.children) {
            const std::string text = child.shown.empty() ? scalarText(child.value) : child.shown;
            if (field.kind == Kind::Group && node.index > 0 && node.recipe == nullptr)
                return text;
            const bool tells =
                field.kind == Kind::List ||
                (hasRoster ? !child.recipe.empty() : !child.dice.empty() && child.kind != Kind::Flag);
            if (tells && !text.empty() && parts.size() <= mostItemsShown)
                parts.push_back(parts.size() < mostItemsShown ? text : "…");
        }
        return parts.empty() && field.kind == Kind::List ? numberText(std::ssize(field.children))
                                                         : joined(parts, ", ");
    }

    Evaluator& evaluator_;
    Budget budget_{chanceBudget};
    std::unordered_map<const Node*, std::string> paths_;
    std::map<std::pair<const Formula*, std::vector<Number>>, std::optional<Distribution>> odds_;
};

} // namespace

Scalar recordValue(Evaluator& evaluator, Node& root, std::string_view field) {
    return Recorder(evaluator).scalarOf(evaluator.member(root.value, keyOf(field)));
}

std::vector<ResultField> recordInputs(Evaluator& evaluator, Node& root, std::span<const std::string> only) {
    std::vector<ResultField> fields;
    fields.reserve(only.empty() ? root.recipe->inputs.size() : 0);
    for (int slot = 0; slot < std::ssize(root.recipe->inputs); ++slot) {
        const Input& input = root.recipe->inputs[static_cast<std::size_t>(slot)];
        if (!only.empty() && std::ranges::count(only, input.name) == 0)
            continue;
        const Value value = evaluator.field(root, slot).value;
        if (!value)
            continue;
        fields.push_back({input.name, input.label, value.kind, Recorder(evaluator).scalarOf(value)});
        if (input.sort == Input::Sort::Record)
            evaluator.writeName(fields.back().shown, value);
    }
    return fields;
}

void recordFields(Evaluator& evaluator, Node& root, Result& result, std::span<const std::string> onlyInputs) {
    const auto& slot = root.recipe->headcount;
    if (const Value count = slot ? evaluator.field(root, *slot).value : Value{}; count.kind == Kind::Number)
        result.headcount = count.number;
    result.inputs = recordInputs(evaluator, root, onlyInputs);
    result.fields = Recorder(evaluator).childFields(root, {});
}

QJsonObject flatValues(const Result& result) {
    // Sorted first, because a JSON object is quick to fill only in order.
    std::map<std::string, const Scalar*> values;
    for (const ResultField& input : result.inputs)
        values.emplace(input.name, &input.value);
    result.eachField([&](const std::string& path, const ResultField& field) {
        if (!std::holds_alternative<std::monostate>(field.value))
            values.emplace(path, &field.value);
    });
    QJsonObject flat;
    for (const auto& [path, value] : values)
        flat.insert(qs(path), toJson(*value));
    return flat;
}

} // namespace outrider
