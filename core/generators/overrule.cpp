#include "core/generators/overrule.h"

#include "core/support/text.h"

#include <algorithm>

namespace outrider {
namespace {

// A new pin on a locked field stays locked.
Request pinned(const Result& result, const std::string& path, Pin pin) {
    Request request = result.request;
    pin.key = request.pins[path].key;
    pin.locked = request.pins[path].locked;
    request.pins[path] = std::move(pin);
    return request;
}

} // namespace

std::string rollingPath(const Result& result, const std::string& path) {
    const ResultField* field = result.field(path);
    return field != nullptr && !field->origin.empty() ? field->origin : path;
}

const Pin* pinOn(const Result& result, const std::string& path) {
    const auto found = result.request.pins.find(rollingPath(result, path));
    return found != result.request.pins.end() ? &found->second : nullptr;
}

bool canOverrule(const Result& result, const std::string& path) {
    return !result.isRecord && std::ranges::none_of(result.request.standIns, [&](const auto& standIn) {
        return path != standIn.first && isWithin(path, standIn.first);
    });
}

bool canReroll(const Result& result, const std::string& path) {
    const ResultField* field = result.field(rollingPath(result, path));
    return field != nullptr && (!field->dice.empty() || !field->table.empty() || !field->children.empty() ||
                                pinOn(result, path) != nullptr);
}

std::pair<Request, std::string> oddsQuestion(const Result& result, const std::string& path) {
    const ResultField* field = result.field(path);
    if (field != nullptr &&
        result.request.what.empty()) // Not one recipe's result, but gathered from several.
        return {{field->table.empty() ? field->dice : field->table}, {}};
    for (auto dot = path.find('.'); field != nullptr && dot != std::string::npos;
         dot = path.find('.', dot + 1))
        if (const Kind above = result.field(path.substr(0, dot))->kind;
            above == Kind::Row || above == Kind::Text)
            return {{field->table.empty() ? field->formula : field->table}, {}};
    return {result.request, path};
}

Request rerolled(const Result& result, const std::string& path) {
    const std::string target = rollingPath(result, path);
    Request request = result.request;
    request.pins.erase(target);
    const auto isLocked = [&](const std::string& inner) {
        return std::ranges::any_of(result.request.pins, [&](const auto& each) {
            return each.second.locked && each.first != target && isWithin(each.first, target) &&
                   isWithin(inner, each.first);
        });
    };
    std::erase_if(request.pins,
                  [&](const auto& each) { return isWithin(each.first, target) && !isLocked(each.first); });
    std::erase_if(request.standIns, [&](const auto& each) { return isWithin(each.first, target); });
    ++request.rerolls[target];
    return request;
}

Request withLock(const Result& result, const std::string& path, bool locked) {
    const std::string target = rollingPath(result, path);
    Request request = result.request;
    const ResultField* field = result.field(target);
    if (field == nullptr)
        return request;
    Pin& pin = request.pins[target];
    if (!locked) {
        // The key stays, unlocked, so that the field does not jump to what it would have rolled meanwhile.
        pin.locked = false;
        return request;
    }
    pin.locked = true;
    pin.key = field->key;
    // A field with no dice has only its value to keep.
    const bool isWorkedOut = field->dice.empty() && field->children.empty() && field->value.index() != 0;
    if (isWorkedOut && !pin.picked) {
        pin.picked = scalarText(field->value);
        pin.dice.reset();
    }
    return request;
}

Request withPick(const Result& result, const std::string& path, std::string value) {
    Request request = pinned(result, path, {.picked = std::move(value)});
    // Words of the referee's own, such as a name, are no roll that a re-roll should sweep away.
    if (const ResultField* field = result.field(path);
        field != nullptr && field->row.find('{') != std::string::npos)
        request.pins[path].locked = true;
    return request;
}

Request withRealDice(const Result& result, const std::string& path, std::string typed) {
    return pinned(result, rollingPath(result, path), {.rolled = std::move(typed)});
}

Request withoutPin(const Result& result, const std::string& path) {
    Request request = result.request;
    request.pins.erase(rollingPath(result, path));
    return request;
}

Request withRowStruck(const Result& result, const std::string& path) {
    Request request = withoutPin(result, path);
    const ResultField* field = result.field(rollingPath(result, path));
    if (field != nullptr && !field->row.empty())
        request.struck[field->rowTable].insert(folded(field->row));
    return request;
}

Request withOffer(const Result& result, const Offer& offer, const Inputs& answers) {
    const bool isAgain = !offer.again.empty() && result.field(offer.again) != nullptr;
    Request request = isAgain ? rerolled(result, offer.again) : result.request;
    request.inputs[offer.sets] = "true";
    for (const auto& [name, value] : answers)
        request.inputs[name] = value;
    return request;
}

} // namespace outrider
