#include "app/models/past_tables.h"

#include "app/models/background.h"

namespace outrider {

PastTables::PastTables(OpenCampaign& campaign, LibraryStore& today) : campaign_(campaign), today_(today) {
    const auto forgetFailures = [this] {
        std::erase_if(known_, [](const auto& each) { return !each.second; });
    };
    connect(&campaign, &OpenCampaign::reloaded, this, forgetFailures);
    connect(&campaign, &OpenCampaign::troubleChanged, this, forgetFailures);
}

PastTables::Found PastTables::find(const QByteArray& fingerprint) {
    if (fingerprint == today_.library()->fingerprint())
        return today_.library();
    for (const auto& [each, found] : known_)
        if (each == fingerprint)
            return found;
    // One at a time, or a run down the log would start a load for every version of the tables.
    if (std::exchange(isLoading_, true))
        return nullptr;
    const auto load = [path = campaign_.path(), fingerprint]() -> Found {
        auto sources = Campaign::open(path, Campaign::Open::Existing).and_then([&](const auto& file) {
            return file->sourcesOf(fingerprint);
        });
        if (!sources)
            return failure(tr("the tables that made this card cannot be read from the campaign"),
                           tr("roll it afresh with today's tables"));
        return Library::load(std::move(*sources));
    };
    inBackground(this, load, [this, fingerprint, path = campaign_.path()](Found found) {
        isLoading_ = false;
        if (found || path == campaign_.path())
            remember(fingerprint, std::move(found));
        Q_EMIT loaded();
    });
    return nullptr;
}

void PastTables::remember(const QByteArray& fingerprint, Found found) {
    constexpr std::size_t mostKept = 4;
    std::erase_if(known_, [&](const auto& each) { return each.first == fingerprint; });
    known_.emplace_back(fingerprint, std::move(found));
    if (known_.size() > mostKept)
        known_.pop_front();
}

Problem stillLoading() {
    return failure(PastTables::tr("the tables that this was rolled with are still loading"),
                   PastTables::tr("try again in a moment"))
        .value();
}

} // namespace outrider
