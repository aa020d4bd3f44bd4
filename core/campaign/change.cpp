#include "core/campaign/change.h"

#include <QRandomGenerator>

#include <chrono>

namespace outrider {

Ticker::Ticker() : tag_(QRandomGenerator::global()->bounded(1 << tagBits)) {}

qint64 Ticker::next() {
    using namespace std::chrono;
    last_ = std::max<qint64>(last_ + 1,
                             duration_cast<microseconds>(system_clock::now().time_since_epoch()).count());
    return last_ << tagBits | tag_;
}

Entry Ticker::newEntry(Result result, const Library& library, Status status, Moment moment) {
    Entry entry{.status = status,
                .result = std::make_shared<const Result>(std::move(result)),
                .library = library.fingerprint()};
    moveToEnd(entry, std::move(moment));
    entry.id = entry.position;
    return entry;
}

void Ticker::moveToEnd(Entry& entry, Moment moment) {
    entry.position = next();
    entry.time = QDateTime::currentDateTimeUtc();
    entry.evening = eveningOf(entry.time);
    entry.moment = std::move(moment);
}

} // namespace outrider
