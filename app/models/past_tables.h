// The libraries that made older cards and battles. They are loaded from the campaign, in the background.
#pragma once

#include "app/models/library_store.h"
#include "app/models/open_campaign.h"

namespace outrider {

class PastTables : public QObject {
    Q_OBJECT

public:
    using Found = Outcome<std::shared_ptr<const Library>>;

    PastTables(OpenCampaign& campaign, LibraryStore& today);

    // The library with this fingerprint, which may be today's. Null if it is not loaded yet: ask again after
    // loaded().
    Found find(const QByteArray& fingerprint);
    // Spares a library that is in hand from being loaded again.
    void keep(const std::shared_ptr<const Library>& library) { remember(library->fingerprint(), library); }

Q_SIGNALS:
    void loaded();

private:
    void remember(const QByteArray& fingerprint, Found found);

    OpenCampaign& campaign_;
    LibraryStore& today_;
    std::deque<std::pair<QByteArray, Found>> known_; // Oldest first.
    bool isLoading_ = false;
};

// For whatever cannot be done while find() gives null.
Problem stillLoading();

} // namespace outrider
