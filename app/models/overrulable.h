// A result that the referee can overrule: the card on show, or a battle's conditions or round.
#pragma once

#include "core/generators/result.h"
#include "core/library/library.h"

namespace outrider {

struct Overrulable {
    using Change = std::function<Request(const Result&)>;

    std::shared_ptr<const Result> result;
    qint64 identity = 0; // The same for as long as the result has only been overruled.
    // The tables that made it. Null if they cannot be had.
    std::function<std::shared_ptr<const Library>()> library = {};
    // Reports its own failure, and then returns false.
    std::function<bool(const Change&, const QString& words)> overrule = {};
};

} // namespace outrider
