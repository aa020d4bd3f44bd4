// How an entry lies in the columns of the `entries` table.
#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/database.h"

namespace outrider {

// Each column but the id, with its value.
std::vector<std::pair<QString, QVariant>> columnsOf(const Entry& entry);

// What to select from entries `e` and results `r` for entryFrom().
QString entrySelection(Campaign::Parts parts);
Entry entryFrom(const Database::Rows& row);

// The text that a search looks in.
QString searchTextOf(const Result& result);

} // namespace outrider
