// The floor for launch time: a Qt window with six empty tabs.
#include "app/first_paint.h"

#include <QMainWindow>
#include <QTabWidget>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    auto* tabs = new QTabWidget;
    for (int tab = 1; tab <= 6; ++tab)
        tabs->addTab(new QWidget, QString::number(tab));
    window.setCentralWidget(tabs);
    window.resize(1280, 720);
    const outrider::FirstPaint firstPaint(window);
    window.show();
    return QApplication::exec();
}
