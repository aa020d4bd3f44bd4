#include "core/generators/request.h"

#include <QRandomGenerator>
#include <atomic>

namespace outrider {

namespace {

template <class T>
std::map<std::string, T> under(const std::map<std::string, T>& byPath, const std::string& path) {
    std::map<std::string, T> inner;
    const std::string prefix = path + ".";
    for (auto each = byPath.lower_bound(prefix); each != byPath.end() && each->first.starts_with(prefix);
         ++each)
        inner.emplace(each->first.substr(prefix.size()), each->second);
    return inner;
}

} // namespace

Key Request::keyAt(const std::string& path, Key parent) const {
    if (const auto pin = pins.find(path); pin != pins.end() && pin->second.key)
        return *pin->second.key;
    const auto count = rerolls.find(path);
    return mix(mix(parent, keyOf(path)), count != rerolls.end() ? static_cast<Key>(count->second) : 0);
}

Request Request::part(std::string recipe, const std::string& path, Key parent) const {
    return {std::move(recipe), keyAt(path, parent), {}, under(rerolls, path), under(pins, path), struck};
}

namespace {

std::atomic<Key>& seedCounter() {
    static std::atomic<Key> counter = QRandomGenerator::system()->generate64();
    return counter;
}

} // namespace

Key freshSeed() {
    return mix(0, seedCounter()++);
}

void replaySeedsFrom(Key start) {
    seedCounter() = start;
}

} // namespace outrider
