// All that decides a result. Re-rolling, locking, typing a die and replaying each mean changing the
// request and evaluating it again.
#pragma once

#include "core/dice/key.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace outrider {

struct Result;

// The referee's word on one field.
struct Pin {
    std::optional<std::string> rolled = {}; // What real dice showed.
    std::optional<std::string> picked = {}; // A row's name, or any value.
    std::optional<Key> key = {};            // The field keeps this key, and so its dice and its children's.
    bool locked = false;                    // The pin outlasts a re-roll of a group around it.
    // The dice that the field had when it was pinned; generate() fills this in. A pin that has it is dropped
    // once it no longer fits. One that lacks it is new, and is refused instead.
    std::optional<std::string> dice = {};

    bool operator==(const Pin&) const = default;
};

template <class Form>
void describe(Form& form, Pin& pin) {
    form("rolled", pin.rolled);
    form("picked", pin.picked);
    form("key", pin.key);
    form("locked", pin.locked);
    form("dice", pin.dice);
}

using Inputs = std::map<std::string, std::string>;

// Paths are dotted and in lower case, and count from 1: "teams.2.cargo".
struct Request {
    std::string what; // A recipe's id, a table's id, or dice.
    Key seed = 0;
    Inputs inputs = {};
    std::map<std::string, int> rerolls = {};
    std::map<std::string, Pin> pins = {};
    std::map<std::string, std::set<std::string>> struck = {}; // Rows that cannot come up, by table id.
    // Stored results that take the place of a `use` step, such as a standing patrol.
    std::map<std::string, std::shared_ptr<const Result>> standIns = {};

    // Fields of the recipe itself, hidden or not, whose values the caller wants in Result::asked. Such a
    // caller is spared Result::values, and the inputs that it does not name.
    std::vector<std::string> asks = {};

    bool operator==(const Request&) const = default;
    [[nodiscard]] bool isOverruled() const { return !rerolls.empty() || !pins.empty() || !standIns.empty(); }

    // A battle round or a day's travel gathers several results, and keeps their overruling in one request.
    // These give the key of the result at a path, as a field's dice are keyed, and the request for it.
    [[nodiscard]] Key keyAt(const std::string& path, Key parent) const;
    [[nodiscard]] Request part(std::string recipe, const std::string& path, Key parent) const;
};

// The members by name, for whatever stores a request that has no stand-ins.
template <class Form>
void describe(Form& form, Request& request) {
    form("what", request.what);
    form("seed", request.seed);
    form("set", request.inputs);
    form("rerolls", request.rerolls);
    form("pins", request.pins);
    form("struck", request.struck);
}

// The seed of each result in a run. The first is the run's own, so any result's seed replays it.
constexpr Key seedAt(Key seed, std::int64_t index) {
    return index == 0 ? seed : mix(mix(seed, 0), static_cast<Key>(index));
}

Key freshSeed();
// Makes the fresh seeds that follow the same each time, so that a whole run of play can be repeated.
void replaySeedsFrom(Key start);

} // namespace outrider
