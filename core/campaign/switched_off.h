// The personal table files that a campaign does without. It uses all the others.
#pragma once

#include "core/campaign/campaign.h"

namespace outrider {

// The state under this key is the files' paths within the personal folder, one a line.
constexpr const char* switchedOffKey = "switched-off";

inline QStringList switchedOffIn(const QByteArray& state) {
    return QString::fromUtf8(state).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace outrider
