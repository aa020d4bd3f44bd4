// Slow work is done away from the window's thread, and whatever needs its result comes after it.

#include "app/models/background.h"
#include "core/campaign/database.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSemaphore>
#include <QTimer>

namespace outrider::testing {

class WaitingTest : public QObject {
    Q_OBJECT

    static void writeTable(const QByteArray& row) {
        writeFile(Profile::personal("mine.yaml"), "tables: {t: [" + row + "]}");
    }

private Q_SLOTS:
    void playGoesOnWhileEveryCoreHasLongWork() {
        Driver ui;
        QSemaphore mayEnd;
        std::atomic<int> gaveUp = 0;
        const int jobs = QThread::idealThreadCount();
        for (int job = 0; job < jobs; ++job)
            inBackground(
                this, [&] { return gaveUp += mayEnd.tryAcquire(1, 30'000) ? 0 : 1; }, [](int) {});
        ui.play().roll("classic/fortress");
        const bool wasPainted = !ui.window().grab().isNull();
        mayEnd.release(jobs);
        ui.settle();
        QVERIFY(wasPainted);
        QCOMPARE(gaveUp, 0);
    }

    void rollsWaitForChangedTablesInTheirOrderAndTheWindowDoesNot() {
        Driver ui([] { writeTable("Rain"); });
        ui.play().roll("t");
        writeTable("Snow");
        ui.play().tables().refresh();
        ui.play().roll("t");
        ui.play().roll("d1+6");
        ui.play().rollAnother(); // Of the rain, which will no longer be on show.
        QCOMPARE(ui.column("log"), QStringList{"Rain"});
        QCOMPARE(ui.window().cursor().shape(), Qt::BusyCursor);
        ui.settle();
        QCOMPARE(ui.column("log").mid(1), (QStringList{"Snow", "Rain"}));
        VERIFY_HAS(ui.column("log")[0], "7");
        QCOMPARE(ui.window().cursor().shape(), Qt::ArrowCursor);
    }

    void aRollThatWaitsIsNotStoredInAnotherCampaign() {
        Driver ui;
        ui.play().tables().refresh();
        ui.play().roll("encounter");
        QVERIFY(ui.play().campaign().open(ui.path("other.outrider")));
        ui.settle();
        QCOMPARE(ui.column("log"), QStringList());
    }

    void aCardIsOverruledOnlyWithItsOwnTables() {
        const auto again = [](const Result& result) { return result.request; };
        Driver ui([] { writeTable("Rain"); });
        ui.play().roll("t");
        const EntryId rain = ui.play().current()->id;
        writeTable("Snow");
        ui.play().tables().refresh();
        ui.settle();
        QVERIFY(ui.play().overrule(again, "Again")); // They are still in hand.
        ui.play().roll("t");
        ui.settle();
        ui.restart();
        ui.play().show(rain);
        QVERIFY(!ui.play().overrule(again, "Again"));
        VERIFY_HAS(ui.text("refusal"), "still loading");
        ui.settle();
        QVERIFY(ui.play().overrule(again, "Again"));
        QCOMPARE(ui.card(), "Rain");
    }

    void aBattleBegunWithOtherTablesGoesOnOnceTheyAreLoaded() {
        Driver ui;
        ui.tab("battle");
        ui.click("battleFromNothing");
        ui.click("nextRoundButton");
        const QString report = ui.text("report");
        ui.restart([] { writeTable("Snow"); });
        QCOMPARE(ui.text("report"), report);
        ui.click("nextRoundButton");
        VERIFY_HAS(ui.text("report"), "Round 2");
    }

    void quittingWaitsForACopyOfWhatCouldNotBeStored() {
        Driver ui;
        Database rival(defaultCampaignPath());
        rival.run("BEGIN IMMEDIATE");
        ui.click("rollButton");
        QString copy = ui.path("no such folder/copy.outrider");
        QTimer answering;
        connect(&answering, &QTimer::timeout, [&] {
            QWidget* asking = QApplication::activeModalWidget();
            if (auto* box = qobject_cast<QMessageBox*>(asking))
                box->defaultButton()->click();
            if (auto* dialog = qobject_cast<QFileDialog*>(asking)) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(copy);
                static_cast<QDialog*>(dialog)->done(QDialog::Accepted);
            }
        });
        answering.start(5);
        QVERIFY(!ui.window().close());
        VERIFY_HAS(ui.text("news"), "could not be saved");
        copy = ui.path("copy.outrider");
        QVERIFY(ui.window().close());
        const auto lines = Campaign::open(copy, Campaign::Open::Existing).value()->lines({}, openAbove, 9);
        QCOMPARE(lines.value().size(), 1U);
        QCOMPARE(lines->front().headline, qs(ui.result().card.headline));
    }
};

const int waitingTests = registerTests<WaitingTest>();

} // namespace outrider::testing

#include "waiting_test.moc"
