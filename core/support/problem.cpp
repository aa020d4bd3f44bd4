#include "core/support/problem.h"

namespace outrider {

QString Problem::text() const {
    QString text = place.file;
    if (place.line > 0)
        text += QStringLiteral(":%1:%2").arg(place.line).arg(place.column);
    if (!text.isEmpty())
        text += QStringLiteral(": ");
    text += severity == Severity::Warning ? Core::tr("warning: %1").arg(cause) : cause;
    return remedy.isEmpty() ? text : text + QStringLiteral("; ") + remedy;
}

tl::unexpected<Problem> failure(QString cause, QString remedy, Place place) {
    return tl::unexpected(Problem{std::move(cause), std::move(remedy), std::move(place)});
}

void refuse(QString cause, QString remedy, Place place) {
    throw Refusal{{std::move(cause), std::move(remedy), std::move(place)}};
}

} // namespace outrider
