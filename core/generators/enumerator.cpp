#include "core/generators/enumerator.h"

#include "core/dice/dice_odds.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace outrider {
namespace {

struct Restart {};

// In the budget's multiplications.
constexpr double costOfARun = 300;
constexpr double costOfANode = 150;

Key siteKey(const Node& node, const void* site) {
    return mix(node.path, reinterpret_cast<std::uintptr_t>(site));
}

bool advance(Level& level) {
    while (!level.choices.empty() && ++level.choices.back().at == level.choices.back().options.size())
        level.choices.pop_back();
    return !level.choices.empty();
}

bool isDistinct(const Step& step) {
    return step.distinct || std::ranges::any_of(step.steps, isDistinct);
}

} // namespace

Enumerator::Enumerator(Evaluator& evaluator, Budget& budget) : evaluator_(evaluator), budget_(budget) {
    evaluator_.enumerator_ = this;
}

Enumerator::~Enumerator() {
    evaluator_.enumerator_ = nullptr;
}

template <class Run, class Collect>
void Enumerator::explore(Key key, bool isItem, const Run& run, const Collect& collect) {
    Level level{current_, key, isItem};
    const QScopedValueRollback inside(current_, &level);
    do {
        budget_.spend(costOfARun);
        run();
        double chance = 1;
        for (const Level::Choice& choice : level.choices)
            chance *= choice.options[choice.at].p;
        collect(chance);
    } while (advance(level));
}

template <class Run>
Distribution Enumerator::oddsOf(Key key, bool isItem, const Run& run) {
    std::vector<Chance> chances;
    Number value = absent;
    explore(
        key, isItem, [&] { value = run(); },
        [&](double chance) {
            chances.push_back({value, chance});
        });
    return Distribution(std::move(chances));
}

// A choice that was made on an earlier run stands, and its options are not worked out again.
template <class Options>
const Level::Choice& Enumerator::choose(const Node& node, const void* site, const Options& options) {
    const Key key = siteKey(node, site);
    Level& level = *current_;
    if (const auto made = std::ranges::find(level.choices, key, &Level::Choice::key);
        made != level.choices.end())
        return *made;
    // A row whose own dice decide whether it is skipped has no one answer.
    for (const Node* above = node.parent; above != nullptr && tested_ != nullptr; above = above->parent)
        if (above == tested_)
            throw OverBudget{};

    Level::Choice choice = options(key);
    choice.key = key;
    level.choices.push_back(std::move(choice));
    // Gives up early on a hopeless product, but allows for branches that are shorter than this one.
    double runs = 0.02;
    for (const Level::Choice& each : level.choices)
        runs *= static_cast<double>(each.options.size() - each.at);
    budget_.require(runs * costOfARun);
    return level.choices.back();
}

void Enumerator::enumerate(const std::function<void(Node&)>& run, const std::function<void(double)>& collect,
                           const std::function<void()>& restart) {
    for (;;) {
        try {
            const auto runFromRoot = [&] {
                Node& root = evaluator_.begin(0);
                root.home = current_;
                run(root);
            };
            return explore(0, false, runFromRoot, collect);
        } catch (const Restart&) {
            owners_.clear();
            restart();
        }
    }
}

Node& Enumerator::child(Node& parent, int slot, Key name, const std::function<void(Node&)>& fill) {
    budget_.spend(costOfANode);
    const Key path = mix(parent.path, name);
    const bool isShared = shared_.contains(path);
    if (!isShared) {
        bool isNeededTwice = owners_.emplace(path, current_->key).first->second != current_->key;
        for (const Level* level = current_; level != nullptr && level != parent.home; level = level->outer)
            isNeededTwice = isNeededTwice || level->isItem;
        if (isNeededTwice) {
            shared_.insert(path);
            throw Restart{};
        }
    }
    // A shared node's choices are made where its parent's were, so that all who need it see one value.
    const QScopedValueRollback hoisted(current_, isShared ? parent.home : current_);
    Node& node = evaluator_.newNode(parent, name);
    fill(node);
    if (isShared)
        parent.slots[slot] = &node;
    return node;
}

Number Enumerator::number(Node& node, const Formula& formula, Where where) {
    // The same test is put to many rows, so it cannot be one remembered choice.
    if (where.testedRow != nullptr) {
        if (formula.expression.hasDice())
            throw OverBudget{};
        Roller unused(0);
        return evaluator_.evaluate(formula, where, unused);
    }
    const auto& choice = choose(node, &formula, [&](Key key) {
        const auto names = [&](int word) {
            const Reference& name = formula.references[static_cast<std::size_t>(word)];
            return oddsOf(mix(key, static_cast<Key>(word)), false,
                          [&] { return evaluator_.read(name, where); });
        };
        return Level::Choice{.options = distributionOf(formula.expression, budget_, names).chances()};
    });
    return choice.options[choice.at].value;
}

std::span<const Row* const> Enumerator::route(Node& node, const Table& table, const Step* step) {
    const auto& choice = choose(node, &table, [&](Key /*key*/) {
        const QScopedValueRollback testing(tested_, static_cast<const Node*>(&node));
        Level::Choice routes{.routes = evaluator_.eligibleRoutes(node, table, step, budget_)};
        for (const Route& route : routes.routes)
            routes.options.push_back({0, route.chance});
        return routes;
    });
    return choice.routes[choice.at].rows;
}

bool Enumerator::hasIndependentItems(const Value& list) const {
    return list.kind == Kind::List && list.number > 0 && list.node->repeats && list.node->home == current_ &&
           !shared_.contains(list.node->path) && !isDistinct(*list.node->step);
}

Distribution Enumerator::totalOdds(Node& node, const Step& step, Key key) {
    struct Repeat {
        Distribution item;
        std::vector<Chance> lengths;
    };
    std::vector<Repeat> repeats;
    std::vector<Chance> totals;
    std::optional<Distribution> item;
    Number number = 0; // The length of the repeat if there is an item, and otherwise the total.

    const auto run = [&] {
        const Followed followed = evaluator_.follow(step.formula->references[0], {node.frame});
        item.reset();
        if (!hasIndependentItems(followed.value)) {
            number = evaluator_.total(node, followed, step);
            return;
        }
        number = followed.value.number;
        item = oddsOf(mix(key, 1), true, [&] {
            Node& first = evaluator_.newNode(*followed.value.node, 1);
            evaluator_.fillItem(first, 1);
            return apply(Op::Else,
                         evaluator_.total(node, evaluator_.follow(first.value, followed.rest), step), 0);
        });
    };
    explore(key, false, run, [&](double chance) {
        if (!item)
            return totals.push_back({number, chance});
        auto repeat = std::ranges::find(repeats, *item, &Repeat::item);
        if (repeat == repeats.end())
            repeat = repeats.insert(repeat, {*item, {}});
        repeat->lengths.push_back({number, chance});
    });
    for (Repeat& repeat : repeats) {
        const Distribution total = compounded(Distribution(std::move(repeat.lengths)), repeat.item, budget_);
        totals.insert(totals.end(), total.chances().begin(), total.chances().end());
    }
    return Distribution(std::move(totals));
}

Number Enumerator::total(Node& node, const Step& step) {
    const auto& choice = choose(
        node, &step, [&](Key key) { return Level::Choice{.options = totalOdds(node, step, key).chances()}; });
    return choice.options[choice.at].value;
}

} // namespace outrider
