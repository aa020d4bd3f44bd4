// The library in force. It follows the referee's folder, and loads it again whenever a file there changes.
#pragma once

#include "core/library/library.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <deque>

namespace outrider {

class LibraryStore : public QObject {
    Q_OBJECT

public:
    // Starts from a library that is already loaded, so that loading can overlap the program's start.
    explicit LibraryStore(std::shared_ptr<const Library> library, QObject* parent = nullptr);

    // Loads the built-in packs and the personal folder, less the files named. Safe on any thread.
    static std::shared_ptr<const Library> load(const QStringList& switchedOff);

    [[nodiscard]] const std::shared_ptr<const Library>& library() const { return library_; }

    // Personal files, by their paths within the folder, that this campaign does without.
    [[nodiscard]] const QStringList& switchedOff() const { return switchedOff_; }
    void setSwitchedOff(const QStringList& files);

    // Loads in the background.
    void refresh();
    // Calls `action` once every change noticed so far is loaded, which is at once if there is none.
    void whenLoaded(std::function<void()> action);

Q_SIGNALS:
    void aboutToChange();
    void changed();
    void waitingChanged(bool isAnyActionWaiting);
    // Something in the folder was written, whether or not the library is any different.
    void folderTouched();

private:
    void watch();
    void takeNotice();
    void take(std::shared_ptr<const Library> library);

    std::shared_ptr<const Library> library_;
    QStringList switchedOff_;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
    int wanted_ = 0;                                            // Counts the reasons to load,
    int loaded_ = 0;                                            // and the last that has been met.
    std::deque<std::pair<int, std::function<void()>>> waiting_; // Each with the reason that it waits for.
};

} // namespace outrider
