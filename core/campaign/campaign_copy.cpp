// Copying a campaign while it is being played.
#include "core/campaign/campaign.h"

#include "core/campaign/schema.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <filesystem>
#include <thread>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace outrider {
namespace {

// A roll's sync waits for whatever else is on its way to the disk, so a large copy goes there a little at a
// time.
std::error_code writeOutGently([[maybe_unused]] const QFile& file) {
#ifdef Q_OS_LINUX
    constexpr qint64 piece = qint64{128} * 1024;
    constexpr auto pause = std::chrono::milliseconds(1);
    constexpr unsigned andWait =
        SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER;
    for (qint64 at = 0, size = file.size(); at + piece < size; at += piece) {
        // A write error is told only once, so the last sync would not hear of it.
        if (sync_file_range(file.handle(), at, piece, andWait) != 0)
            return {errno == ENOSYS ? 0 : errno, std::generic_category()};
        std::this_thread::sleep_for(pause);
    }
#endif
    return {};
}

} // namespace

Outcome<void> Campaign::copyTo(const QString& path) {
    const auto refuseFor = [&](const QString& cause) {
        refuse(Core::tr("the copy could not be saved (%1)").arg(cause), Core::tr("choose another folder"),
               {path});
    };
    return attempt([&] {
        if (QFileInfo(path) == QFileInfo(path_) && QFileInfo::exists(path))
            refuse(Core::tr("this is the open campaign itself"), Core::tr("choose another name"), {path});
        // A leftover log would be replayed over the copy, and is a sign that some program has that file open.
        if (QFileInfo::exists(path + QStringLiteral("-wal")))
            refuse(Core::tr("a campaign of this name is open, or was not closed"),
                   Core::tr("choose another name"), {path});
        QTemporaryFile partial(path + QStringLiteral(".XXXXXX"));
        if (!partial.open())
            refuseFor(partial.errorString());
        // SQLite would sync the copy all at once.
        database_->run(QStringLiteral("PRAGMA synchronous = OFF"));
        const auto copied = attempt([&] {
            database_->run(QStringLiteral("VACUUM INTO ?"),
                           {QFileInfo(partial.fileName()).absoluteFilePath()});
        });
        database_->run(QStringLiteral("PRAGMA synchronous = FULL"));
        orRefuse(copied);
        if (const std::error_code error = writeOutGently(partial))
            refuseFor(QString::fromStdString(error.message()));
        partial.close();
        // Any write syncs, and takes the rest of the file with it.
        {
            Database copy(partial.fileName());
            copy.run(QStringLiteral("PRAGMA user_version = %1").arg(campaignFormat));
        }
        std::error_code error;
        std::filesystem::rename(partial.filesystemFileName(), QFileInfo(path).filesystemAbsoluteFilePath(),
                                error);
        if (error)
            refuseFor(QString::fromStdString(error.message()));
    });
}

} // namespace outrider
