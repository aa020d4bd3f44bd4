// How the evaluator draws a row: sub-tables, rolling again, falling back and picks.
#include "core/generators/evaluator.h"

#include "core/dice/dice_odds.h"
#include "core/generators/enumerator.h"
#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// After this many skipped rows, the eligible ones are listed instead: they are rare, or there are none.
constexpr Key mostAttempts = 100;

[[noreturn]] void refuseNoneEligible(const Table& table) {
    refuse(Core::tr("table %1 has no row that can come up here").arg(inQuotes(table.id)),
           Core::tr("add a row that suits, or change the settings of the roll"), table.place);
}

const Formula& diceOf(const Table& table, const Step* step) {
    return step != nullptr && step->formula ? *step->formula : table.dice;
}

// A made-up row would lack the columns, or fail the tests, that a recipe relies on.
bool takesAnyText(const Table& table) {
    return std::ranges::none_of(table.withSubTables(),
                                [](const Table* t) { return t->isTested || !t->columns.empty(); });
}

} // namespace

const Table* Evaluator::findTable(const TableChoice& choice, Node* frame) {
    if (choice.fixed != nullptr)
        return choice.fixed;
    for (const Template& id : choice.ids) {
        std::string start;
        if (const Table* table = findTable(id, 0, start, frame))
            return table;
    }
    return nullptr;
}

// A terrain or climate with no table of its own takes that of the one it is like.
const Table* Evaluator::findTable(const Template& id, std::size_t piece, std::string& start, Node* frame) {
    if (piece == id.pieces.size())
        return library_.table(start + id.tail);
    const Value value = follow(*id.pieces[piece].value->field(), {frame}).value;
    if (!value)
        return nullptr;
    start += id.pieces[piece].before;
    if (value.kind != Kind::Row || !value.node->row->isRecord) {
        if (value.kind == Kind::Number)
            start += std::to_string(value.number);
        else
            writeName(start, value);
        return findTable(id, piece + 1, start, frame);
    }
    const std::size_t length = start.size();
    for (const Row* record = value.node->row; record != nullptr; record = record->like) {
        start.resize(length);
        start += record->name;
        if (const Table* table = findTable(id, piece + 1, start, frame))
            return table;
    }
    return nullptr;
}

const Table& Evaluator::namedTable(const Step& step, Node* frame) {
    if (const Table* table = findTable(step.table, frame))
        return *table;
    std::string id;
    for (const Piece& piece : step.table.ids.back().pieces) {
        id += piece.before;
        const Value value = follow(*piece.value->field(), {frame}).value;
        if (value.kind == Kind::Row)
            id += value.node->leaf().row->name;
        else
            write(id, value);
    }
    refuse(Core::tr("there is no table %1").arg(inQuotes(folded(id + step.table.ids.back().tail))),
           Core::tr("add that table"), step.place);
}

void Evaluator::rollTable(Node& node, const Table& table, const Step* step) {
    if (step != nullptr && step->agree)
        node.agree = calculate(node, *step->agree, {node.frame}, 0);
    if (node.pick() != nullptr)
        return pickRow(node, &table, *node.pick());
    if (step != nullptr && step->formula && !step->formula->expression.hasDice() &&
        calculate(node, *step->formula, {node.frame}, 0) == absent)
        return;

    if (enumerator_ != nullptr)
        draw(node, table, table.dice, enumerator_->route(node, table, step));
    else if (request_.struck.empty() && (step == nullptr || (!step->skip && !step->distinct)))
        draw(node, table, diceOf(table, step), {});
    else
        drawEligible(node, table, step);
    if (step != nullptr && (step->distinct || step->fallBack)) {
        node.drawn = node.leaf().row;
        if (step->fallBack)
            fallBack(node, table, *step);
    }
}

void Evaluator::drawEligible(Node& node, const Table& table, const Step* step) {
    for (Key attempt = 0; attempt < mostAttempts; ++attempt) {
        node.seed = attempt == 0 ? node.key : mix(node.key, ~attempt);
        draw(node, table, diceOf(table, step), {});
        if (!isSkipped(node, step))
            return;
        for (Node* link = &node; link != nullptr; link = link->next()) {
            if (link->pick() != nullptr)
                return;
            if (link->pin() != nullptr && link->pin()->rolled)
                refusePin(*link, {Core::tr("%1 gives %2, which cannot come up here")
                                      .arg(qs(*link->pin()->rolled), inQuotes(node.leaf().row->name)),
                                  Core::tr("roll again")});
        }
        passOver(node);
    }

    std::vector<Route> routes;
    try {
        Budget budget(2e9);
        const int steps = steps_;
        routes = eligibleRoutes(node, table, step, budget);
        steps_ = steps;
    } catch (const OverBudget&) {
        refuseNoneEligible(table);
    }
    double left = Roller(mix(node.key, ~mostAttempts)).fraction();
    const auto chosen = std::find_if(routes.begin(), routes.end() - 1,
                                     [&](const Route& r) { return (left -= r.chance) < 0; });
    node.working = nullptr;
    draw(node, table, table.dice, chosen->rows);
}

std::vector<Route> Evaluator::eligibleRoutes(Node& node, const Table& table, const Step* step,
                                             Budget& budget) {
    if (table.fault != nullptr)
        throw Refusal{*table.fault};
    // Rolling again throws only the dice again, so the names keep the values that they have.
    const Formula& dice = diceOf(table, step);
    const auto known = [&](int word) {
        return Distribution(read(dice.references[static_cast<std::size_t>(word)], {node.frame}));
    };
    auto routes = &dice == &table.dice
                      ? routesThrough(table, *table.odds, budget)
                      : routesThrough(table, distributionOf(dice.expression, budget, known), budget);
    if (!request_.struck.empty() || (step != nullptr && (step->skip || step->distinct)))
        std::erase_if(routes, [&](const Route& route) {
            draw(node, table, dice, route.rows);
            return isSkipped(node, step);
        });
    if (routes.empty())
        refuseNoneEligible(table);
    double eligible = 0;
    for (const Route& route : routes)
        eligible += route.chance;
    for (Route& route : routes)
        route.chance /= eligible;
    return routes;
}

// Follows `route` as far as it goes, and rolls from there.
void Evaluator::draw(Node& node, const Table& table, const Formula& dice, Rows route) {
    if (table.fault != nullptr)
        throw Refusal{*table.fault};
    if (table.isLastGood)
        lastGoodUsed_.insert(table.title);
    deepen(node);
    const Row& row = route.empty() ? table.rowAt(roll(node, dice)) : *route.front();
    setRow(node, row);
    node.table = &table;
    if (row.leadsTo == nullptr)
        return;
    Node& next = newNode(node, row.text.pieces[0].value->key);
    node.slots[0] = &next;
    next.agree = node.agree;
    if (route.size() <= 1 && next.pick() != nullptr)
        pickRow(next, row.leadsTo, *next.pick());
    else
        draw(next, *row.leadsTo, row.leadsTo->dice, route.empty() ? route : route.subspan(1));
    if (next.value.kind != Kind::Row)
        refusePin(next,
                  {Core::tr("table %1 has no row %2").arg(inQuotes(row.leadsTo->id), inQuotes(*next.literal)),
                   Core::tr("pick one of its rows")});
}

void Evaluator::setRow(Node& node, const Row& row) {
    node.row = &row;
    node.table = nullptr;
    auto slots = static_cast<std::size_t>(node.firstCellSlot());
    for (const Row* part = &row; part != nullptr; part = rowBehind(*part)) {
        if (part->fault != nullptr)
            throw Refusal{*part->fault};
        if (part->isLastGood)
            lastGoodUsed_.insert(part->text.tail);
        slots += part->cells.size();
    }
    node.slots = newSlots(slots);
    node.value = {Kind::Row, absent, &node};
}

// The referee's last word: a pick is never skipped.
void Evaluator::pickRow(Node& node, const Table* table, const std::string& name) {
    if (table != nullptr && table->fault != nullptr)
        throw Refusal{*table->fault};
    const auto route = table != nullptr ? routeTo(*table, name) : std::vector<const Row*>();
    const auto holdsCreatures = [](const Table* t) {
        return std::ranges::any_of(t->rows,
                                   [](const Row& row) { return row.creature != nullptr || row.count; });
    };
    const bool takesText = table != nullptr && takesAnyText(*table);
    const bool takesCreatures =
        table == nullptr || (takesText && std::ranges::any_of(table->withSubTables(), holdsCreatures));
    if (!route.empty()) {
        draw(node, *table, table->dice, route);
    } else if (const Creature* creature = takesCreatures ? library_.creature(name) : nullptr) {
        setRow(node, creature->line);
    } else if (takesText && !trimmed(name).empty()) {
        node.literal = &name;
        node.value = {Kind::Text, absent, &node};
    } else if (table == nullptr) {
        refusePin(node, {Core::tr("the bestiary has no %1").arg(inQuotes(name)),
                         Core::tr("mend the name, or add its line")});
    } else {
        refusePin(node, {Core::tr("table %1 has no row %2").arg(inQuotes(table->id), inQuotes(name)),
                         suggestion(name, rowChoices(*table), Core::tr("pick one of its rows"))});
    }
    node.table = table;
    node.drawn = node.value.kind == Kind::Row ? node.leaf().row : nullptr;
}

bool Evaluator::isStruck(const Node& node) const {
    for (const Node* link = &node; link != nullptr && !request_.struck.empty(); link = link->next()) {
        const auto rows =
            link->table != nullptr ? request_.struck.find(link->table->id) : request_.struck.end();
        if (rows != request_.struck.end() && rows->second.contains(folded(link->row->name)))
            return true;
    }
    return false;
}

bool Evaluator::isSkipped(Node& node, const Step* step) {
    // Where rows fall back, a struck one gives way as the others do.
    if (isStruck(node) && (step == nullptr || !step->fallBack))
        return true;
    if (step == nullptr)
        return false;
    return (step->skip && holds(calculate(node, *step->skip, {node.frame, &node}, 1))) ||
           (step->distinct && isRepeated(node, false));
}

// Whether an earlier item of the same repeat has this row.
bool Evaluator::isRepeated(Node& node, bool afterFallBack) {
    Node& list = *node.parent;
    const std::string& name = node.leaf().row->name;
    for (int index = 1; index < node.index; ++index) {
        Node& earlier = item(list, index);
        const Row* row = !afterFallBack                    ? earlier.drawn
                         : earlier.value.kind == Kind::Row ? earlier.value.node->leaf().row
                                                           : nullptr;
        if (row != nullptr && row->name == name &&
            (row == node.leaf().row || (!row->count && !node.leaf().row->count)))
            return true;
    }
    return false;
}

void Evaluator::fallBack(Node& node, const Table& table, const Step& step) {
    while (isStruck(node) || holds(calculate(node, *step.fallBack, {node.frame, &node}, 2))) {
        passOver(node);
        const Row* before = table.before(*node.row);
        if (enumerator_ == nullptr) {
            std::string reason = isStruck(node) ? "the referee struck it" : "";
            if (reason.empty())
                write(reason, column(node, keyOf("reason")));
            fallBacks_.push_back(node.row->name + " gives way to " +
                                 (before != nullptr ? lowered(before->name) : "none") +
                                 (reason.empty() ? "" : ": ") + reason + ".");
        }
        if (before == nullptr) {
            node.value = {};
            return;
        }
        draw(node, table, table.dice, {&before, 1});
    }
    // Two rows that give way to the same one count once.
    if (step.distinct && isRepeated(node, true))
        node.value = {};
}

void Evaluator::passOver(Node& node) {
    constexpr std::size_t mostKept = 8;
    if (keepsWorking_ && workingOf(node).passedOver.size() < mostKept)
        node.working->passedOver.push_back(node.leaf().row->name);
}

} // namespace outrider
