#include "core/campaign/draft.h"

#include <utility>

namespace outrider {

Draft::Draft(ReadState readState, ReadEntry readEntry, Ticker& ticker, Campaign* file)
    : readState_(std::move(readState)), readEntry_(std::move(readEntry)), ticker_(ticker), file_(file) {}

Draft::Draft(Campaign& file)
    : Draft([&file](const std::string& key) { return orRefuse(file.state(key)); },
            [&file](EntryId id) { return orRefuse(file.entry(id)); }, file.ticker(), &file) {}

QByteArray Draft::bytes(const std::string& key) const {
    const auto found = stateAt_.find(key);
    return found != stateAt_.end() ? change_.state[found->second].after : readState_(key);
}

void Draft::putBytes(const std::string& key, QByteArray bytes) {
    if (!stateAt_.contains(key)) {
        change_.state.push_back({key, readState_(key), {}});
        stateAt_[key] = change_.state.size() - 1;
    }
    change_.state[stateAt_[key]].after = std::move(bytes);
}

std::optional<Entry> Draft::entry(EntryId id) const {
    if (const auto edited = entryAt_.find(id); edited != entryAt_.end())
        return change_.entries[edited->second].after;
    if (!read_.contains(id))
        read_.emplace(id, readEntry_(id));
    return read_.at(id);
}

void Draft::put(const Entry& entry) {
    edit({this->entry(entry.id), entry});
}

void Draft::edit(Change::EntryEdit edit) {
    if (const auto [at, isNew] = entryAt_.emplace(edit.id(), change_.entries.size()); isNew)
        change_.entries.push_back(std::move(edit));
    else
        change_.entries[at->second].after = std::move(edit.after);
}

void Draft::include(const Change& change) {
    for (const Change::EntryEdit& each : change.entries)
        edit(each);
    for (const Change::StateEdit& each : change.state)
        putBytes(each.key, each.after);
    if (change.library)
        change_.library = change.library;
}

Change Draft::take() {
    std::erase_if(change_.state, [](const Change::StateEdit& edit) { return edit.before == edit.after; });
    std::erase_if(change_.entries, [](const Change::EntryEdit& edit) { return !edit.before && !edit.after; });
    stateAt_.clear();
    entryAt_.clear();
    read_.clear();
    return std::exchange(change_, {});
}

} // namespace outrider
