#include "core/campaign/log_filter.h"

#include "core/support/text.h"

namespace outrider {

QString kindOf(const Result& result) {
    const ResultField* kind = result.field("kind");
    const bool sortsItself = kind != nullptr && result.request.what == "encounter";
    return qs(sortsItself ? scalarText(kind->value) : result.title);
}

LogLine lineOf(const Entry& entry) {
    const Remarks& remarks = entry.remarks;
    return {entry.id,
            entry.position,
            entry.status,
            entry.evening,
            entry.moment,
            qs(entry.headline()),
            qs(entry.result->card.summaryLine()),
            qs(remarks.privateNote.empty() ? remarks.sharedNote : remarks.privateNote),
            remarks.starred};
}

} // namespace outrider
