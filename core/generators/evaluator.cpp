// The evaluator's nodes, their keys, and the dice that they roll.
#include "core/generators/evaluator.h"

#include "core/generators/enumerator.h"
#include "core/support/text.h"

namespace outrider {
namespace {

// Enough for any ordinary result, so that rolling in bulk allocates nothing.
constexpr std::size_t firstBlockBytes = 1U << 16U;

Key pathKey(std::string_view path) {
    Key key = 0;
    for (const std::string_view name : split(path, '.')) {
        // Dice in a row's text can be named "2-8", but never by digits alone.
        const auto index =
            name.find_first_not_of("0123456789") == std::string_view::npos ? toNumber(name) : std::nullopt;
        key = mix(key, index ? static_cast<Key>(*index) : keyOf(name));
    }
    return key;
}

} // namespace

std::string Working::notation() const {
    std::vector<std::string> handfuls;
    handfuls.reserve(throws.size());
    for (const Throw& each : throws)
        handfuls.push_back(each.dice.notation());
    return joined(handfuls, ", ");
}

Evaluator::Evaluator(const Library& library, const Subject& subject, const Request& request,
                     bool keepsWorking)
    : library_(library), subject_(subject), request_(request), keepsWorking_(keepsWorking),
      firstBlock_(std::make_unique_for_overwrite<std::byte[]>(firstBlockBytes)),
      arena_(firstBlock_.get(), firstBlockBytes) {
    const auto overrideAt = [&](const std::string& path) -> Override& {
        return overrides_.try_emplace(pathKey(path), Override{path}).first->second;
    };
    for (const auto& [path, count] : request.rerolls)
        overrideAt(path).rerolls = count;
    for (const auto& [path, pin] : request.pins)
        overrideAt(path).pin = &pin;
    for (const auto& [path, result] : request.standIns)
        overrideAt(path).standIn = result.get();
}

Node& Evaluator::begin(Key seed) {
    arena_.release();
    if (!workings_.empty())
        workings_.clear();
    if (!lastGoodUsed_.empty())
        lastGoodUsed_.clear();
    if (subject_.recipe().isLastGood)
        lastGoodUsed_.insert(subject_.recipe().title);
    fallBacks_.clear();
    steps_ = waiting_ = piecesWritten_ = 0;
    diceThrown_ = 0;
    hasUsedRecipes_ = false;

    Node& root = *new (arena_.allocate(sizeof(Node), alignof(Node))) Node;
    root.key = root.seed = rootKey(seed);
    root.recipe = &subject_.recipe();
    makeGroup(root, root.recipe->fields);
    return root;
}

Node& Evaluator::newNode(Node& parent, Key name) {
    if (++steps_ > limits::steps)
        refusePastLimit(Core::tr("100,000 steps"));
    Node& node = *new (arena_.allocate(sizeof(Node), alignof(Node))) Node;
    node.parent = &parent;
    node.frame = parent.fields != nullptr ? &parent : parent.frame;
    node.depth = parent.depth;
    node.key = mix(parent.seed, name);
    if (enumerator_ != nullptr) {
        node.path = mix(parent.path, name);
        node.home = enumerator_->current();
    } else if (!overrides_.empty()) {
        node.path = mix(parent.path, name);
        if (const auto found = overrides_.find(node.path); found != overrides_.end()) {
            node.override = &found->second;
            if (node.pin() != nullptr && node.pin()->key)
                node.key = *node.pin()->key;
            else if (node.override->rerolls > 0)
                node.key = mix(~node.key, static_cast<Key>(node.override->rerolls));
        }
    }
    node.seed = node.key;
    return node;
}

Node& Evaluator::enumeratedChild(Node& parent, int slot, Key name, const std::function<void(Node&)>& fill) {
    return enumerator_->child(parent, slot, name, fill);
}

void Evaluator::deepen(Node& node) {
    node.depth = node.parent->depth + 1;
    if (node.depth > limits::nesting)
        refusePastLimit(Core::tr("64 levels of nesting"));
}

void Evaluator::refusePastLimit(const QString& limit) const {
    // An enumeration visits many results' worth of nodes, and the unlikeliest too.
    if (enumerator_ != nullptr)
        throw OverBudget{};
    refuse(Core::tr("the result of %1 is past the limit of %2").arg(inQuotes(subject_.recipe().id), limit),
           Core::tr("make its repeats shorter, and its tables less likely to lead back to themselves"));
}

Number Evaluator::evaluate(const Formula& formula, Where where, Roller& roller) {
    class FieldNames final : public Names {
    public:
        FieldNames(Evaluator& evaluator, const Formula& formula, Where where)
            : evaluator_(evaluator), formula_(formula), where_(where) {}
        Number valueOf(int word) override {
            return evaluator_.read(formula_.references[static_cast<std::size_t>(word)], where_);
        }

    private:
        Evaluator& evaluator_;
        const Formula& formula_;
        Where where_;
    } names(*this, formula, where);
    const Number result = formula.expression.evaluate(roller, &names);
    diceThrown_ += roller.thrown();
    return result;
}

// For conditions and the like, which are not the node's own roll.
Number Evaluator::calculate(Node& node, const Formula& formula, Where where, Key salt) {
    if (enumerator_ != nullptr)
        return enumerator_->number(node, formula, where);
    if (const Reference* name = formula.loneName())
        return read(*name, where);
    Roller roller(mix(~node.seed, ~salt));
    return evaluate(formula, where, roller);
}

// The node's own roll: the one that is shown, and that real dice can replace.
Number Evaluator::roll(Node& node, const Formula& formula) {
    if (enumerator_ != nullptr)
        return enumerator_->number(node, formula, {node.frame});
    if (!keepsWorking_) {
        Roller roller(node.seed);
        return evaluate(formula, {node.frame}, roller);
    }

    Working& working = workingOf(node);
    working.formula = &formula;
    working.throws.clear();
    Roller roller(node.seed, &working.throws);
    const Pin* pin = node.pin();
    if (pin == nullptr || !pin->rolled || !formula.expression.hasDice())
        return working.total = evaluate(formula, {node.frame}, roller);

    // The names come first, so that a fault in another field is not blamed on the real dice.
    for (const Term& term : formula.expression.terms)
        if (term.op == Op::Name)
            read(formula.references[static_cast<std::size_t>(term.left)], {node.frame});
    const auto total = attempt([&] {
        const auto real = orRefuse(formula.expression.readRealDice(*pin->rolled));
        roller.useRealDice(real);
        const Number result = evaluate(formula, {node.frame}, roller);
        if (roller.hasRealDiceLeft())
            refuse(Core::tr("%1 is more numbers than there are kinds of dice").arg(inQuotes(*pin->rolled)),
                   Core::tr("give the total of %1").arg(qs(working.notation())));
        return result;
    });
    if (!total)
        refusePin(node, total.error());
    return working.total = *total;
}

Working& Evaluator::workingOf(Node& node) {
    if (node.working == nullptr)
        node.working = &workings_.emplace_back();
    return *node.working;
}

void Evaluator::refusePin(const Node& node, Problem problem) {
    if (node.pin() == nullptr)
        throw BadPin{std::move(problem)};
    if (node.pin()->dice)
        throw StalePin{node.override->path};
    problem.cause = QStringLiteral("%1: %2").arg(qs(node.override->path), problem.cause);
    throw BadPin{std::move(problem)};
}

} // namespace outrider
