// The campaign file's format: how one is recognised, made and brought up to date.
#pragma once

#include "core/campaign/database.h"

namespace outrider {

// The newest format that this version reads and writes.
constexpr int campaignFormat = 1;

// Looks at the file's header without opening it as a database, which could change it. Throws Refusal for a
// file that is no campaign or is from a newer version. A missing or empty file passes.
void checkCampaignHeader(const QString& path);

// Makes the tables of a new campaign, or migrates an older one. Throws Refusal.
void prepareCampaign(Database& database, const QString& path);

} // namespace outrider
