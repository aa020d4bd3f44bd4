// The language of the interface. The built-in tables are in English whatever it is.
#pragma once

#include <QStringList>

namespace outrider {

// Those that there are translations for, as "de".
QStringList languages();

// Once, after the application is made. With no language named it follows the system.
void speak(const QString& language = {});

} // namespace outrider
