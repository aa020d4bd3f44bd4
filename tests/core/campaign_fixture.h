// A new campaign for each test.
#pragma once

#include "core/campaign/campaign.h"
#include "tests/core/support.h"

namespace outrider::testing {

class Log : public ::testing::Test {
protected:
    void reopen() {
        campaign_.reset();
        campaign_ = must(Campaign::open(path_, Campaign::Open::Existing));
    }

    Entry add(const Request& request, Status status = Status::Played) {
        Entry entry = campaign_->ticker().newEntry(must(generate(*library_, request)), *library_, status, {});
        must(campaign_->store({{{{}, entry}}, {}, library_}));
        return entry;
    }

    Entry remark(const Entry& before, Remarks remarks) {
        Entry after = before;
        after.remarks = std::move(remarks);
        must(campaign_->store({{{before, after}}}));
        return after;
    }

    Entry stored(EntryId id) { return must(campaign_->entry(id)).value(); }

    Profile profile_;
    QString path_ = profile_.path("año 1.outrider");
    std::unique_ptr<Campaign> campaign_ = must(Campaign::open(path_, Campaign::Open::OrCreate));
    LibraryPointer library_{LibraryPointer(), &builtIn()};
};

} // namespace outrider::testing
