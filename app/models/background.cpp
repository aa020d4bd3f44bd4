#include "app/models/background.h"

#include <QCursor>
#include <QEventLoop>
#include <QGuiApplication>
#include <QScopeGuard>

#include <future>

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

void releaseInBackground(std::shared_ptr<const void> held) {
    if (held.use_count() == 1)
        backgroundPool().start(
            [last = std::make_shared<std::shared_ptr<const void>>(std::move(held))] { last->reset(); });
}

void awaitInBackground(const std::function<void()>& work) {
    constexpr std::chrono::milliseconds unnoticed(30);
    QEventLoop waiting;
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        const auto wake = qScopeGuard([&] { QMetaObject::invokeMethod(&waiting, &QEventLoop::quit); });
        work();
    });
    auto done = task->get_future();
    backgroundPool().start([task] { (*task)(); });
    if (done.wait_for(unnoticed) == std::future_status::timeout) {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        waiting.exec(QEventLoop::ExcludeUserInputEvents);
        QGuiApplication::restoreOverrideCursor();
    }
    done.get();
}

} // namespace outrider
