// Runs slow work off the window's thread.
#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace outrider {

// Not Qt's global pool: Qt 6.4 paints with that, and a paint waits for as long as it is full.
QThreadPool& backgroundPool();

// For what is slow to free, such as a large library.
void releaseInBackground(std::shared_ptr<const void> held);

// `work` runs in that pool, so it must own all that it uses. `done` gets its result on the thread of
// `context`, unless that has been destroyed by then.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done) {
    using Made = std::invoke_result_t<Work>;
    auto promise = std::make_shared<QPromise<void>>();
    auto made = std::make_shared<std::optional<Made>>();
    auto* watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, made, done = std::move(done)] {
                         watcher->deleteLater();
                         if (*made)
                             done(std::move(**made));
                     });
    promise->start();
    watcher->setFuture(promise->future());
    backgroundPool().start([promise, made, work = std::move(work)] {
        made->emplace(work());
        promise->finish();
    });
}

// For a command that cannot go on without its result. If `work` takes long, the window keeps painting and its
// timers run, while keys and clicks wait their turn. What `work` throws is thrown here.
void awaitInBackground(const std::function<void()>& work);

} // namespace outrider
