// The small dialogs of the Tables tab. None of them blocks.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace outrider {

// `extra` is any further controls, which live until `take` has been called.
void askForName(QWidget* parent, const QString& title, const QString& initial, QWidget* extra,
                std::function<void(const std::string&)> take);

// Two texts side by side, with the lines that only one of them has marked.
void showComparison(QWidget* parent, const QString& original, const QString& own);

} // namespace outrider
