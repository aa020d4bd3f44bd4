// Calculates odds by running the evaluator once for each way that its dice can fall, so that the rules
// are written once. Plain enumeration would never finish; three things make it quick:
//
// - Each name in a formula is enumerated apart, and the distributions are then combined.
// - A sum over a repeat enumerates one item, and compounds it.
// - Both assume independence. A field that turns out to be needed in two places is marked as shared and
//   the calculation starts again, this time conditioning on that field.
#pragma once

#include "core/generators/evaluator.h"

#include <unordered_set>

namespace outrider {

// One enumeration: the choices made so far, of which the last moves fastest.
struct Level {
    struct Choice {
        Key key = 0;
        std::vector<Chance> options;
        std::vector<Route> routes;
        std::size_t at = 0;
    };

    Level* outer = nullptr;
    Key key = 0;
    bool isItem = false; // It stands for every item of a repeat.
    std::deque<Choice> choices = {};
};

class Enumerator {
public:
    // The evaluator takes its dice from the enumerator for as long as that lives.
    Enumerator(Evaluator& evaluator, Budget& budget);
    Q_DISABLE_COPY_MOVE(Enumerator)
    ~Enumerator();

    // Calls `run` on the recipe's fields for each way that they can come out, then `collect` with its
    // chance. `restart` says to forget what has been collected. Throws OverBudget and Refusal.
    void enumerate(const std::function<void(Node&)>& run, const std::function<void(double)>& collect,
                   const std::function<void()>& restart);

    // The evaluator calls these wherever it would roll.
    Number number(Node& node, const Formula& formula, Where where);
    std::span<const Row* const> route(Node& node, const Table& table, const Step* step);
    Number total(Node& node, const Step& step);
    Node& child(Node& parent, int slot, Key name, const std::function<void(Node&)>& fill);
    [[nodiscard]] Level* current() const { return current_; }

private:
    template <class Run, class Collect>
    void explore(Key key, bool isItem, const Run& run, const Collect& collect);
    template <class Run>
    Distribution oddsOf(Key key, bool isItem, const Run& run);
    template <class Options>
    const Level::Choice& choose(const Node& node, const void* site, const Options& options);
    [[nodiscard]] bool hasIndependentItems(const Value& list) const;
    Distribution totalOdds(Node& node, const Step& step, Key key);

    Evaluator& evaluator_;
    Budget& budget_;
    Level* current_ = nullptr;
    const Node* tested_ = nullptr;        // The row whose eligibility is being found.
    std::unordered_map<Key, Key> owners_; // For each path, the level that needed it.
    std::unordered_set<Key> shared_;
};

} // namespace outrider
