#include "app/models/background.h"

#include <QCoreApplication>

namespace outrider {

QThreadPool& backgroundPool() {
    static QThreadPool* const pool = [] {
        // A roll waits for tables to load, so that must not queue behind a backup and an export.
        constexpr int fewestThreads = 8;
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::max(fewestThreads, QThread::idealThreadCount()));
        return made;
    }();
    return *pool;
}

} // namespace outrider
