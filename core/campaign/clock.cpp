#include "core/campaign/clock.h"

#include "core/support/text.h"

#include <array>

namespace outrider {

QString periodName(const std::string& period) {
    const std::array<std::pair<std::string_view, const char*>, 6> names{{
        {"morning", QT_TRANSLATE_NOOP("Core", "morning")},
        {"noon", QT_TRANSLATE_NOOP("Core", "noon")},
        {"evening", QT_TRANSLATE_NOOP("Core", "evening")},
        {"night", QT_TRANSLATE_NOOP("Core", "night")},
        {"midnight", QT_TRANSLATE_NOOP("Core", "midnight")},
        {"pre-dawn", QT_TRANSLATE_NOOP("Core", "pre-dawn")},
    }};
    for (const auto& [stored, name] : names)
        if (stored == period)
            return Core::tr(name);
    return qs(period);
}

} // namespace outrider
