// The library in force. It follows the referee's folder, and loads it again whenever a file there changes.
#pragma once

#include "core/library/library.h"

#include <QFileSystemWatcher>
#include <QTimer>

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
    // If a change has been noticed but not yet loaded, loads it now: the next roll must see it.
    void settle();

Q_SIGNALS:
    void changed();
    // Something in the folder was written, whether or not the library is any different.
    void folderTouched();

private:
    void watch();
    void take(std::shared_ptr<const Library> library);

    std::shared_ptr<const Library> library_;
    QStringList switchedOff_;
    QFileSystemWatcher watcher_;
    QTimer debounce_;
    int wanted_ = 0; // Counts the reasons to load,
    int loaded_ = 0; // and the last that has been met.
};

} // namespace outrider
