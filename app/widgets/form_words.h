// The forms are made from the built-in recipes, which are in English. This translates their labels and
// choices.
#pragma once

#include <QString>

#include <string>

namespace outrider {

// Any other words, such as the referee's own, come back as they are.
QString formWords(const std::string& words);

} // namespace outrider
