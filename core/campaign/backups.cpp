#include "core/campaign/backups.h"

#include "core/campaign/campaign.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTimeZone>

#include <set>

namespace outrider {
namespace {

constexpr auto stampForm = u"yyyyMMdd-HHmmss";

// Two campaigns can share a name, but not a path.
QDir folderFor(const QString& campaign) {
    const QFileInfo file(campaign);
    const QByteArray hash =
        QCryptographicHash::hash(file.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1).toHex().left(8);
    return {dataFolder() + QStringLiteral("/backups/") + file.completeBaseName() + u'-' +
            QLatin1String(hash)};
}

void rotate(const QString& campaign) {
    constexpr int newestKept = 3;
    constexpr std::size_t eveningsKept = 7;
    std::set<QDate> evenings;
    int count = 0;
    for (const Backup& backup : backupsOf(campaign)) {
        const bool endsAnEvening =
            evenings.size() < eveningsKept && evenings.insert(eveningOf(backup.made)).second;
        if (++count > newestKept && !endsAnEvening)
            QFile::remove(backup.path);
    }
}

} // namespace

QString damagedCause() {
    return Core::tr("the campaign file is damaged");
}

QString notACampaignCause() {
    return Core::tr("this is not an Outrider campaign, and it was left untouched");
}

std::vector<Backup> backupsOf(const QString& campaign) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : folderFor(campaign).entryInfoList(
             {QStringLiteral("*.outrider")}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString stamp = file.completeBaseName();
        const QDateTime made(QDate::fromString(stamp.left(8), u"yyyyMMdd"),
                             QTime::fromString(stamp.mid(9), u"HHmmss"), QTimeZone::utc());
        if (made.isValid())
            backups.push_back({file.filePath(), made});
    }
    return backups;
}

bool needsBackup(const QString& campaign) {
    const auto backups = backupsOf(campaign);
    const QFileInfo log(campaign + QStringLiteral("-wal"));
    const QDateTime written = log.size() > 0 ? log.lastModified() : QFileInfo(campaign).lastModified();
    return backups.empty() || written >= backups.front().made;
}

Outcome<void> backUp(const QString& campaign, const QDateTime& now) {
    return attempt([&] {
        const auto open = orRefuse(Campaign::open(campaign, Campaign::Open::Existing));
        orRefuse(open->verify());
        // A campaign that has been emptied, or made anew in the place of a lost one, is not worth a backup.
        if (orRefuse(open->lines({.status = {}}, openAbove, 1)).empty())
            return;
        const QDir folder = folderFor(campaign);
        folder.mkpath(QStringLiteral("."));
        orRefuse(
            open->copyTo(folder.filePath(now.toUTC().toString(stampForm) + QStringLiteral(".outrider"))));
        rotate(campaign);
    });
}

Outcome<QString> restore(const QString& campaign, const Backup& backup) {
    const QString aside =
        campaign + QStringLiteral(".damaged-") + QDateTime::currentDateTime().toString(stampForm);
    const QString incoming = campaign + QStringLiteral(".restoring");
    QFile::remove(incoming);
    bool done = QFile::copy(backup.path, incoming);
    for (const auto* suffix : {"-wal", "-shm", "-journal", ""})
        if (done && QFile::exists(campaign + QLatin1String(suffix)))
            done = QFile::rename(campaign + QLatin1String(suffix), aside + QLatin1String(suffix));
    if (done && QFile::rename(incoming, campaign))
        return aside;
    QFile::remove(incoming);
    return failure(Core::tr("the backup could not be put in its place"),
                   Core::tr("free some space, or open the backup itself, at %1").arg(backup.path),
                   {campaign});
}

} // namespace outrider
