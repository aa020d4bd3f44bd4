// How the evaluator follows a dotted name through groups, repeats and the columns of rows.
#include "core/generators/evaluator.h"

#include "core/library/scope.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

constexpr Key nameKey = keyOf("name");
constexpr Key numberKey = keyOf("number");
constexpr Key opensKey = keyOf("opens");
constexpr Key knownKey = keyOf("known");
constexpr Key countedKey = keyOf("counted");

struct FoundCell {
    Node* row = nullptr;
    int slot = 0;
    const Cell* cell = nullptr;
};

// The outermost row wins, so that a mark on a reference covers all of its sub-table.
FoundCell findCell(Node& start, Key name) {
    for (Node* link = &start; link != nullptr; link = link->next()) {
        int slot = link->firstCellSlot();
        for (const Row* part = link->row; part != nullptr; part = rowBehind(*part)) {
            for (const Cell& cell : part->cells) {
                if (cell.key == name)
                    return {link, slot, &cell};
                ++slot;
            }
        }
    }
    return {};
}

// The first count on the way down, or else the bestiary's.
std::pair<Node*, const Formula*> findCount(Node& start) {
    if (start.leaf().row->opens != nullptr)
        return {&start.leaf(), nullptr};
    Node* link = &start;
    while (!link->row->count && link->next() != nullptr)
        link = link->next();
    const Row& row =
        link->row->count || link->row->creature == nullptr ? *link->row : link->row->creature->line;
    return {link, row.count.get()};
}

// Only a column whose kind differs between tables can get past the checks at load.
[[noreturn]] void refuseNonNumber(Kind kind) {
    refuse(Core::tr("a column holds %1 where a number is needed").arg(kindName(kind)),
           Core::tr("give it a number or dice in every table that this step can roll"));
}

} // namespace

Value Evaluator::firstName(const Reference& reference, Where where) {
    if (reference.up == Reference::testedRow)
        return where.testedRow != nullptr ? where.testedRow->value : Value{};
    Node* group = where.frame;
    for (int up = 0; up < reference.up; ++up)
        group = group->frame;
    return field(*group, reference.slot).value;
}

Followed Evaluator::follow(const Reference& reference, Where where) {
    return follow(firstName(reference, where), reference.members);
}

Followed Evaluator::followMembers(Value value, std::span<const Member> members) {
    Node* lastRow = nullptr;
    for (; !members.empty() && value; members = members.subspan(1)) {
        const Member& next = members.front();
        if (value.kind == Kind::Row)
            lastRow = value.node;
        if (value.kind != Kind::List)
            value = member(value, next.key);
        else if (next.index == 0)
            return {value, members, lastRow};
        else
            value = next.index <= value.number ? item(*value.node, next.index).value : Value{};
    }
    return {value, {}, lastRow};
}

Value Evaluator::member(const Value& owner, Key name) {
    if (owner.kind == Kind::Row)
        return column(*owner.node, name);
    if (owner.kind != Kind::Group) // A row that the referee made up is text, and has only its name.
        return owner.kind == Kind::Text && name == nameKey ? owner : Value{};
    if (owner.node->standIn != nullptr)
        return storedMember(*owner.node, name);
    const auto slot = slotOf(*owner.node->fields, name);
    return slot ? field(*owner.node, *slot).value : Value{};
}

Value Evaluator::storedMember(Node& group, Key name) {
    const auto& fields = group.standIn->fields;
    const auto stored =
        std::ranges::find(fields, name, [](const ResultField& field) { return keyOf(field.name); });
    if (stored == fields.end())
        return {};
    if (const auto* number = std::get_if<Number>(&stored->value))
        return {Kind::Number, *number};
    if (const auto* flag = std::get_if<bool>(&stored->value))
        return {Kind::Flag, *flag ? 1 : 0};
    Node& node = newNode(group, name);
    node.literal = std::get_if<std::string>(&stored->value);
    return node.value = node.literal != nullptr ? Value{Kind::Text, absent, &node} : Value{};
}

Value Evaluator::column(Node& row, Key name) {
    switch (name) {
    case nameKey: return {Kind::Text, absent, &row};
    case numberKey: return countOf(row);
    case opensKey: return {Kind::Flag, row.leaf().row->opens != nullptr ? 1 : 0};
    case knownKey: return {Kind::Flag, row.leaf().row->creature != nullptr ? 1 : 0};
    case countedKey:
        return {Kind::Flag, findCount(row).second != nullptr || row.leaf().row->opens != nullptr ? 1 : 0};
    default: break;
    }
    const FoundCell found = findCell(row, name);
    if (found.cell == nullptr)
        return {};
    if (const auto* number = std::get_if<Number>(&found.cell->value))
        return {Kind::Number, *number};
    if (const auto* flag = std::get_if<bool>(&found.cell->value))
        return {Kind::Flag, *flag ? 1 : 0};
    return rolledCell(*found.row, found.slot, *found.cell);
}

Value Evaluator::rolledCell(Node& row, int slot, const Cell& cell) {
    return child(row, slot, cell.key,
                 [&](Node& node) {
                     if (const auto* dice = std::get_if<Formula>(&cell.value)) {
                         rollOrPick(node, *dice);
                     } else if (const auto* text = std::get_if<Template>(&cell.value)) {
                         node.text = text;
                         node.slots = newSlots(static_cast<std::size_t>(text->slots));
                         node.value = {Kind::Text, absent, &node};
                     } else {
                         setRow(node, *std::get<std::unique_ptr<Row>>(cell.value));
                     }
                 })
        .value;
}

Value Evaluator::countOf(Node& row) {
    const auto found = findCount(row);
    Node& link = *found.first;
    const Formula* dice = found.second;
    if (dice != nullptr) {
        if (const auto constant = dice->expression.constant())
            return {Kind::Number, *constant};
        return child(link, link.countSlot(), numberKey,
                     [&](Node& node) {
                         rollOrPick(node, *dice);
                         node.value.number = std::max<Number>(
                             0, node.value.number); // "1d4-2 gems" can be none, but not fewer.
                     })
            .value;
    }
    if (link.row->opens == nullptr)
        return {};
    Node& group = opened(link);
    if (group.standIn != nullptr)
        return group.standIn->headcount ? Value{Kind::Number, *group.standIn->headcount} : Value{};
    return group.recipe->headcount ? field(group, *group.recipe->headcount).value : Value{};
}

Node& Evaluator::opened(Node& row) {
    const Recipe& recipe = *row.row->opens;
    return child(row, row.openedSlot(), keyOf(recipe.id), [&](Node& node) { openRecipe(node, recipe); });
}

const Formula* Evaluator::diceNamed(const Reference& reference, Where where) {
    if (reference.members.empty())
        return nullptr;
    const std::span<const Member> members = reference.members;
    const Value row = follow(firstName(reference, where), members.first(members.size() - 1)).value;
    if (row.kind != Kind::Row)
        return nullptr;
    if (members.back().key == numberKey)
        return findCount(*row.node).second;
    const Cell* cell = findCell(*row.node, members.back().key).cell;
    return cell != nullptr ? std::get_if<Formula>(&cell->value) : nullptr;
}

Number Evaluator::read(const Reference& reference, Where where) {
    const Followed followed = follow(reference, where);
    const Value& value = followed.value;
    if (!value)
        return absent;
    if (reference.reading == Reading::Word)
        return wordOf(value);
    if (value.kind == Kind::Number || value.kind == Kind::Flag)
        return value.number;
    if (reference.reading == Reading::Number)
        refuseNonNumber(value.kind);
    return isPresent(followed) ? 1 : absent;
}

Number Evaluator::wordOf(const Value& value) {
    std::string word;
    if (value.kind == Kind::Row && value.node->row->isRecord)
        word = value.node->row->name;
    else
        writeName(word, value);
    return wordNumber(word);
}

Number Evaluator::total(Node& node, const Followed& followed, const Step& step) {
    const Value& value = followed.value;
    if (value.kind != Kind::List) {
        if (value && value.kind != Kind::Number && value.kind != Kind::Flag)
            refuseNonNumber(value.kind);
        const bool isSkipped =
            value && step.skip && holds(calculate(node, *step.skip, {node.frame, followed.lastRow}, 1));
        return isSkipped ? 0 : value.number;
    }
    Number sum = 0;
    for (int index = 1; index <= value.number; ++index)
        if (const Number part = total(node, follow(item(*value.node, index).value, followed.rest), step);
            part != absent)
            sum = apply(Op::Add, sum, part);
    return sum;
}

void Evaluator::gather(const Followed& followed, std::vector<Value>& items) {
    if (followed.value.kind == Kind::List) {
        for (int index = 1; index <= followed.value.number; ++index)
            gather(follow(item(*followed.value.node, index).value, followed.rest), items);
    } else if (followed.value) {
        items.push_back(followed.value);
    }
}

bool Evaluator::isPresent(const Followed& followed) {
    if (followed.value.kind != Kind::List)
        return static_cast<bool>(followed.value);
    for (int index = 1; index <= followed.value.number; ++index)
        if (isPresent(follow(item(*followed.value.node, index).value, followed.rest)))
            return true;
    return false;
}

} // namespace outrider
