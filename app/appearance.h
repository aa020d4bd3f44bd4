// The theme and the language, as the referee has chosen them.
#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace outrider {

// Both are for the start of the program.
void applyChosenTheme();
void applyChosenLanguage();

// `tell` is given what the referee has to know of a choice.
void fillAppearanceMenu(QMenu& menu, const std::function<void(const QString&)>& tell);

} // namespace outrider
