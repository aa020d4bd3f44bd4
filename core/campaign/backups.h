// Rotating backups of a campaign. They are kept in the data folder, away from the file itself.
#pragma once

#include "core/support/problem.h"

#include <QDateTime>

#include <vector>

namespace outrider {

struct Backup {
    QString path;
    QDateTime made;
};

// The cause of every Problem that comes of a damaged file, so that a caller can offer a backup.
QString damagedCause();
QString notACampaignCause();

// Newest first.
std::vector<Backup> backupsOf(const QString& campaign);

// Checks the campaign first, so that a damaged one never pushes out a good backup. It keeps the newest
// three, and the last of each of seven evenings. Slow for a large campaign: call it off the window's thread.
Outcome<void> backUp(const QString& campaign, const QDateTime& now = QDateTime::currentDateTimeUtc());

// True if the campaign has been written to since its last backup.
bool needsBackup(const QString& campaign);

// The campaign must be closed. Its damaged file is kept beside it, under the name that is returned.
Outcome<QString> restore(const QString& campaign, const Backup& backup);

} // namespace outrider
