// For timing the launch. With OUTRIDER_TIME_LAUNCH set, the program prints a line once its window has
// painted, and waits to be stopped.
#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <cstdio>

namespace outrider {

class FirstPaint : public QObject {
public:
    explicit FirstPaint(QWidget& window) {
        if (qEnvironmentVariableIsSet("OUTRIDER_TIME_LAUNCH"))
            window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* window, QEvent* event) override {
        // The timer fires once the children have painted too, and the picture has gone to the screen.
        if (event->type() == QEvent::Paint) {
            window->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

} // namespace outrider
