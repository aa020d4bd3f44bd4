#include "app/models/library_store.h"

#include "app/models/background.h"
#include "core/library/last_good.h"

#include <QDirIterator>

namespace outrider {

LibraryStore::LibraryStore(std::shared_ptr<const Library> library, QObject* parent)
    : QObject(parent), library_(std::move(library)) {
    // An editor's save is several events, and the file is not whole until the last.
    debounce_.setSingleShot(true);
    debounce_.setInterval(60);
    const auto noticed = [this] {
        ++wanted_;
        debounce_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, noticed);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this, noticed](const QString& folder) {
        // The folder above is watched only for the tables' folder coming back: campaigns are written there
        // too.
        if (folder != dataFolder() ||
            QFileInfo::exists(personalFolder()) != watcher_.directories().contains(personalFolder()))
            noticed();
    });
    connect(&debounce_, &QTimer::timeout, this, &LibraryStore::takeNotice);
    if (!hasPersonalFolderVanished())
        QDir().mkpath(personalFolder());
    watch();
}

std::shared_ptr<const Library> LibraryStore::load(const QStringList& switchedOff) {
    Sources sources = Sources::standard();
    sources.switchOff(switchedOff);
    return loadForPlay(std::move(sources));
}

// A watch on a file dies when an editor saves by renaming, and one on a folder misses writes in place.
void LibraryStore::watch() {
    QStringList paths{dataFolder(), personalFolder()};
    for (QDirIterator each(personalFolder(), QDir::AllEntries | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        paths << each.next();
    const QStringList watched = watcher_.files() + watcher_.directories();
    paths.removeIf([&](const QString& path) { return watched.contains(path) || !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        watcher_.addPaths(paths);
}

void LibraryStore::setSwitchedOff(const QStringList& files) {
    if (std::exchange(switchedOff_, files) != files)
        refresh();
}

void LibraryStore::refresh() {
    watch();
    inBackground(
        this, [off = switchedOff_] { return load(off); },
        [this, reason = ++wanted_](std::shared_ptr<const Library> library) {
            if (reason > loaded_) {
                loaded_ = reason;
                take(std::move(library));
            }
            while (!waiting_.empty() && waiting_.front().first <= loaded_) {
                const auto action = std::move(waiting_.front().second);
                waiting_.pop_front();
                action();
                Q_EMIT waitingChanged(!waiting_.empty());
            }
        });
}

void LibraryStore::whenLoaded(std::function<void()> action) {
    if (loaded_ == wanted_)
        return action();
    // Or a folder that is written to without a pause would keep it waiting.
    if (debounce_.isActive()) {
        debounce_.stop();
        takeNotice();
    }
    waiting_.emplace_back(wanted_, std::move(action));
    Q_EMIT waitingChanged(true);
}

void LibraryStore::takeNotice() {
    refresh();
    Q_EMIT folderTouched();
}

void LibraryStore::take(std::shared_ptr<const Library> library) {
    if (library->fingerprint() == library_->fingerprint() && library->problems() == library_->problems())
        return;
    Q_EMIT aboutToChange();
    // Listeners may hold pointers into the old library until they have heard.
    const auto old = std::exchange(library_, std::move(library));
    Q_EMIT changed();
}

} // namespace outrider
