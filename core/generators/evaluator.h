// The one evaluator behind rolling, simulation and odds. It is lazy: a field is worked out when it is first
// needed. Its dice are keyed by its parent's key, its name and its re-roll count, so the order never matters.
//
// Its parts: evaluator.cpp (nodes and dice), evaluate_steps.cpp, evaluate_tables.cpp, evaluate_names.cpp
// and evaluate_text.cpp. Any of its functions can throw Refusal, StalePin or BadPin.
#pragma once

#include "core/generators/node.h"
#include "core/generators/routes.h"
#include "core/generators/subject.h"
#include "core/support/limits.h"

#include <deque>
#include <memory_resource>
#include <unordered_map>

namespace outrider {

class Enumerator;

// A pin from an earlier evaluation no longer fits. The caller drops it and evaluates again.
struct StalePin {
    std::string path;
};

// A new pin, or a row given as an input, cannot be taken. Unlike a Refusal, it is the fault of no file.
struct BadPin {
    Problem problem;
};

// As attempt(), for work that runs an evaluator.
template <class Work>
Outcome<std::invoke_result_t<Work>> attemptRoll(const Work& work) {
    try {
        return attempt(work);
    } catch (BadPin& bad) {
        return tl::unexpected(std::move(bad.problem));
    }
}

// A dotted name followed as far as one value goes. `rest` is left over at a repeat, to follow in each item.
struct Followed {
    Value value;
    std::span<const Member> rest = {};
    Node* lastRow = nullptr;
};

class Evaluator {
public:
    // All three must outlive the evaluator. `keepsWorking` records how each roll fell.
    Evaluator(const Library& library, const Subject& subject, const Request& request, bool keepsWorking);
    Q_DISABLE_COPY_MOVE(Evaluator)
    ~Evaluator() = default;

    // Forgets the last result's nodes, and returns the group of the recipe's fields.
    Node& begin(Key seed);

    // What the one field of bare dice comes to. They name nothing, so they need no nodes.
    [[nodiscard]] Number rollAlone(const Field& dice, Key seed) {
        Roller roller(mix(rootKey(seed), dice.key));
        const Number total = dice.step.formula->expression.evaluate(roller);
        diceThrown_ = roller.thrown();
        return total;
    }

    Node& field(Node& group, int slot) {
        return group.slots[slot] != nullptr ? *group.slots[slot] : newField(group, slot);
    }
    Node& item(Node& list, int index);
    Value member(const Value& owner, Key name);
    Followed follow(const Value& value, std::span<const Member> members) {
        return members.empty() ? Followed{value} : followMembers(value, members);
    }
    Number read(const Reference& reference, Where where);

    // Appends a value as a card shows it: a row with its count, a repeat as "A, B and C".
    void write(std::string& out, const Value& value, Number agree = absent);
    // A row without its count.
    void writeName(std::string& out, const Value& value, Number agree = absent);
    // A row or a text as the noun for this many.
    void writeNoun(std::string& out, const Value& value, Number count);
    // False for an absent value, and for a repeat with nothing in it.
    bool isPresent(const Followed& followed);

    // The table that an input's row is looked for in, or null.
    const Table* tableOfInput(Node& group, int slot);

    // The names of the tables and the like that were used in their last good versions.
    [[nodiscard]] const std::set<std::string>& lastGoodUsed() const { return lastGoodUsed_; }
    // Each row that gave way to the one before it, and why, as sentences.
    [[nodiscard]] const std::vector<std::string>& fallBacks() const { return fallBacks_; }
    [[nodiscard]] bool hasUsedRecipes() const { return hasUsedRecipes_; }
    [[nodiscard]] Number workDone() const { return steps_ + diceThrown_; }

private:
    friend class Enumerator;
    using Rows = std::span<const Row* const>;

    static constexpr Key rootKey(Key seed) { return mix(seed, 0); }

    // evaluator.cpp
    template <class Fill>
    Node& child(Node& parent, int slot, Key name, const Fill& fill);
    Node& enumeratedChild(Node& parent, int slot, Key name, const std::function<void(Node&)>& fill);
    Node& newNode(Node& parent, Key name);
    Node** newSlots(std::size_t count);
    void deepen(Node& node);
    [[noreturn]] void refusePastLimit(const QString& limit) const;
    Number evaluate(const Formula& formula, Where where, Roller& roller);
    Number calculate(Node& node, const Formula& formula, Where where, Key salt);
    Number roll(Node& node, const Formula& formula);
    Working& workingOf(Node& node);
    [[noreturn]] static void refusePin(const Node& node, Problem problem);

    // evaluate_steps.cpp
    Node& newField(Node& group, int slot);
    void fill(Node& node, const Step& step, bool isItem = false);
    bool run(Node& node, const Step& step, Key& salt);
    bool runVerb(Node& node, const Step& step, Key& salt);
    void runFormula(Node& node, const Formula& formula, bool rollsAfresh);
    void rollOrPick(Node& node, const Formula& formula);
    void runInput(Node& node);
    void takeInput(Node& node, const Input& input, const SetInput& set);
    void makeList(Node& node, Number length);
    void makeGroup(Node& node, const Fields& fields);
    void openRecipe(Node& node, const Recipe& recipe);
    void fillItem(Node& item, int index);
    void applyPick(Node& node, const std::string& pick);

    // evaluate_tables.cpp
    const Table* findTable(const TableChoice& choice, Node* frame);
    const Table* findTable(const Template& id, std::size_t piece, std::string& start, Node* frame);
    const Table& namedTable(const Step& step, Node* frame);
    void rollTable(Node& node, const Table& table, const Step* step);
    void drawEligible(Node& node, const Table& table, const Step* step);
    void draw(Node& node, const Table& table, const Formula& dice, Rows route);
    void setRow(Node& node, const Row& row);
    void pickRow(Node& node, const Table* table, const std::string& name);
    bool isStruck(const Node& node) const;
    bool isSkipped(Node& node, const Step* step);
    bool isRepeated(Node& node, bool afterFallBack);
    void fallBack(Node& node, const Table& table, const Step& step);
    void passOver(Node& node);
    std::vector<Route> eligibleRoutes(Node& node, const Table& table, const Step* step, Budget& budget);

    // evaluate_names.cpp
    Value firstName(const Reference& reference, Where where);
    Followed follow(const Reference& reference, Where where);
    Followed followMembers(Value value, std::span<const Member> members);
    Number wordOf(const Value& value);
    Value column(Node& row, Key name);
    Value rolledCell(Node& row, int slot, const Cell& cell);
    Value countOf(Node& row);
    Node& opened(Node& row);
    Value storedMember(Node& group, Key name);
    const Formula* diceNamed(const Reference& reference, Where where);
    Number total(Node& node, const Followed& followed, const Step& step);
    void gather(const Followed& followed, std::vector<Value>& items);

    // evaluate_text.cpp
    bool canWrite(Node& node);
    Followed inserted(Node& owner, const Insert& insert);
    void writeTemplate(std::string& out, Node& owner, const Template& text, Number agree);
    void writePiece(std::string& out, Node& owner, const Piece& piece, Number& agree);
    void writeItems(std::string& out, const Followed& followed, const Piece* piece, Number agree);
    std::vector<std::string> tallied(const std::vector<Value>& items);

    const Library& library_;
    const Subject& subject_;
    const Request& request_;
    bool keepsWorking_;
    std::unordered_map<Key, Override> overrides_;
    Enumerator* enumerator_ = nullptr;

    std::unique_ptr<std::byte[]> firstBlock_;
    std::pmr::monotonic_buffer_resource arena_;
    std::deque<Working> workings_;
    std::set<std::string> lastGoodUsed_;
    std::vector<std::string> fallBacks_;
    int steps_ = 0;
    int waiting_ = 0; // Nodes that are being worked out, one inside another.
    int piecesWritten_ = 0;
    Number diceThrown_ = 0;
    bool hasUsedRecipes_ = false;
};

inline Node** Evaluator::newSlots(std::size_t count) {
    auto* slots = static_cast<Node**>(arena_.allocate((count + 1) * sizeof(void*), alignof(void*)));
    std::fill_n(slots, count, nullptr);
    return slots;
}

template <class Fill>
Node& Evaluator::child(Node& parent, int slot, Key name, const Fill& fill) {
    if (Node* known = parent.slots[slot])
        return *known;
    if (++waiting_ > limits::chain)
        refusePastLimit(Core::tr("1,000 fields that wait on one another"));
    Node* node = nullptr;
    if (enumerator_ == nullptr) {
        node = &newNode(parent, name);
        fill(*node);
        parent.slots[slot] = node;
    } else {
        node = &enumeratedChild(parent, slot, name, std::cref(fill));
    }
    --waiting_;
    return *node;
}

} // namespace outrider
