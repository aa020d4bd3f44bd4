// A seeded random walk through the real window: any menu entry, button, choice, cell, click or key.

#include "tests/app/driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QRandomGenerator>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace outrider::testing {
namespace {

QStringList warnings;

class Walker {
public:
    Walker(Driver& ui, unsigned seed) : ui_(ui), random_(seed) {}

    void step() {
        // A dialog is worked in for a while, and then closed.
        const auto dialogs = shown<QDialog>(ui_.window());
        QWidget& within = !dialogs.isEmpty() && random_.bounded(4) > 0 ? *dialogs.last()
                                                                       : static_cast<QWidget&>(ui_.window());
        if (!dialogs.isEmpty() && random_.bounded(8) == 0)
            return void(dialogs.last()->close());
        switch (random_.bounded(12)) {
        case 0: return ui_.find<QAction>(random_.bounded(3) > 0 ? "undo" : "redo").trigger();
        case 1:
        case 2:
        case 3: return trigger();
        case 4:
        case 5: return with(shown<QAbstractButton>(within), [](QAbstractButton& button) { button.click(); });
        case 6:
            return with(shown<QComboBox>(within), [&](QComboBox& box) {
                box.setCurrentIndex(random_.bounded(std::max(1, box.count())));
            });
        case 7:
            return with(shown<QTabBar>(within),
                        [&](QTabBar& tabs) { tabs.setCurrentIndex(random_.bounded(tabs.count())); });
        case 8:
        case 9:
            return with(shown<QAbstractItemView>(within),
                        [&](QAbstractItemView& view) { clickIn(*view.viewport()), type(); });
        case 10: return clickIn(ui_.find<QWidget>("map"));
        default: return with(shown<QWidget>(within), [&](QWidget& widget) { widget.setFocus(), type(); });
        }
    }

private:
    template <class T>
    static QList<T*> shown(QWidget& within) {
        auto all = within.findChildren<T*>();
        all.removeIf([](const T* each) { return !each->isVisible() || !each->isEnabled(); });
        return all;
    }

    template <class T, class Act>
    void with(const QList<T*>& all, const Act& act) {
        if (!all.isEmpty())
            act(*all[random_.bounded(all.size())]);
    }

    void trigger() {
        auto actions = ui_.window().findChildren<QAction*>();
        // These two leave the window.
        actions.removeIf([](const QAction* each) {
            return !each->isEnabled() || each->isSeparator() || each->objectName() == "quit" ||
                   each->objectName() == "openFolder";
        });
        with(actions, [](QAction& action) {
            action.menu() != nullptr ? Q_EMIT action.menu()->aboutToShow() : action.trigger();
        });
    }

    void clickIn(QWidget& widget) {
        if (!widget.isVisible())
            return;
        const int x = random_.bounded(std::max(1, widget.width()));
        const QPoint at(x, random_.bounded(std::max(1, std::min(widget.height(), 250))));
        widget.setFocus();
        const QPointer<QWidget> alive(&widget);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, at);
        if (alive && random_.bounded(3) == 0)
            QTest::mouseDClick(&widget, Qt::LeftButton, {}, at);
    }

    void type() {
        static const QStringList texts{"1",    "7",   "00",     "-3",  "2d4 orcs", "r",        "p", "l",
                                       "Wolf", "{x}", "<b>&%2", "1-3", "d6",       "99999999", " ", ": ["};
        QCoreApplication::processEvents();
        for (const QChar each : texts[random_.bounded(texts.size())])
            if (QWidget* focus = QApplication::focusWidget())
                QTest::keyClick(focus, each.toLatin1());
        if (QWidget* focus = QApplication::focusWidget())
            QTest::keyClick(focus, std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Down,
                                              Qt::Key_Escape}[random_.bounded(5)]);
    }

    Driver& ui_;
    QRandomGenerator random_;
};

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRandomWalkEndsWithNoCrashWarningOrModelFault() {
        const auto seed = static_cast<unsigned>(qEnvironmentVariableIntValue("OUTRIDER_SEED"));
        replaySeedsFrom(seed);
        Driver ui;
        // Whatever name is typed for an export, it lands in the profile.
        QSettings().setValue("export/folder", ui.path(""));
        const QString workingFolder = QDir::currentPath();
        QDir::setCurrent(ui.path(""));
        QApplication::clipboard()->setText("Beast,Forest,Marsh\nWolf,01-70,—\nToad,71-00,01-00");
        QTimer closer;
        connect(&closer, &QTimer::timeout, [] {
            for (QWidget* blocking : {QApplication::activeModalWidget(), QApplication::activePopupWidget()})
                if (blocking != nullptr && QThread::currentThread()->loopLevel() > 0)
                    blocking->close();
        });
        closer.start(5);
        const auto usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
                // The screen that the tests use cannot raise or size a window, and says so.
                if (type != QtDebugMsg && !message.startsWith("This plugin does not support"))
                    warnings << message;
            });
        Walker walker(ui, seed);
        for (int step = 0;
             step < (isLongRun() ? 10'000 : 400) && warnings.isEmpty() && !QTest::currentTestFailed();
             ++step) {
            walker.step();
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            ui.settle();
        }
        qInstallMessageHandler(usual);
        QDir::setCurrent(workingFolder);
        QCOMPARE(warnings.join('\n'), "");
        QVERIFY(!ui.play().campaign().trouble());
        QVERIFY(ui.play().campaign().file()->verify());
    }
};

const int walkTests = registerTests<WalkTest>();

} // namespace outrider::testing

#include "walk_test.moc"
