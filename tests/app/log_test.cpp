#include "tests/app/driver.h"

#include "core/campaign/backups.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>

namespace outrider::testing {
namespace {

// Answers the next file dialog.
void willChoose(const QString& path) {
    QTimer::singleShot(50, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entriesAreGroupedStarredFilteredAndDeletedWithUndo() {
        Driver ui;
        ui.play().roll("101");
        ui.fill("day", "2");
        ui.press(Qt::Key_Return);
        ui.play().roll("202");
        ui.play().roll("303");
        ui.click("starButton");
        const QAbstractItemModel& log = *ui.find<QAbstractItemView>("log").model();
        const auto dayOf = [&](int row) { return log.index(row, 0).data(Qt::UserRole + 3).toString(); };
        QCOMPARE((QStringList{dayOf(0), dayOf(1), dayOf(2)}), (QStringList{"Day 2", "", "Day 1"}));
        ui.click("filters");
        ui.click("starredFilter");
        QCOMPARE(ui.column("log"), QStringList{"303"});
        ui.click("starredFilter");
        ui.selectCell("log", 1, 0);
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.column("log"), (QStringList{"303", "101"}));
        ui.press(Qt::CTRL | Qt::Key_Z);
        ui.restart();
        QCOMPARE(ui.column("log"), (QStringList{"303", "202", "101"}));
    }

    void thePlayersAreNotSentACardThatIsOnlyPrepared() {
        Driver ui;
        ui.play().prepare("classic/patrol", 1);
        ui.play().show(
            ui.play().campaign().file()->lines({Status::Prepared}, INT64_MAX, 1).value().front().id);
        ui.trigger("exportLog");
        ui.choose("exportScope", "The card on show");
        VERIFY_HAS(ui.text("exportPreview"), "Day 1");
        ui.click("forPlayers");
        QVERIFY(!ui.text("exportPreview").contains("Day 1"));
    }

    void theExportDialogSaysWhoseViewItIsAndPreviewsIt() {
        Driver ui([] { writeFile(Profile::personal("t.yaml"), "tables: {temperate/plain: [2 wights]}"); });
        ui.tab("strongholds");
        ui.click("rollButton");
        ui.typeDice("type", "5");
        ui.typeDice("inhabitants", "50");
        ui.trigger("exportLog");
        VERIFY_HAS(ui.text("exportView"), "every secret");
        VERIFY_HAS(ui.text("exportPreview"), "wights");
        ui.click("forPlayers");
        VERIFY_HAS(ui.text("exportView"), "The players' view");
        VERIFY_HAS(ui.text("exportPath"), "for the players.md");
        QVERIFY(ui.text("exportPreview").contains("keep") && !ui.text("exportPreview").contains("wight"));
        ui.click("exportClose");

        auto& reveal = ui.find<QMenu>("reveal");
        Q_EMIT reveal.aboutToShow();
        reveal.actions().front()->trigger();
        ui.trigger("exportLog");
        ui.click("forPlayers");
        ui.choose("exportFormat", "Discord");
        ui.click("exportCopy");
        VERIFY_HAS(QApplication::clipboard()->text(), "**Inside:** 2 wights.");

        ui.choose("exportFormat", "PDF");
        const QString pdf = writeFile(ui.path("log.pdf"), "earlier");
        ui.fill("exportPath", pdf);
        ui.click("exportSave");
        QCOMPARE(contentsOf(pdf), "earlier");
        ui.clickText("exportMessage", "Replace");
        QVERIFY(contentsOf(pdf).startsWith("%PDF") && contentsOf(pdf).trimmed().endsWith("%%EOF"));
    }

    void campaignsAreMadeCopiedAndReopened() {
        Driver ui;
        ui.play().roll("101");
        willChoose(ui.path("copy.outrider"));
        ui.trigger("saveCopy");
        willChoose(ui.path("second.outrider"));
        ui.trigger("newCampaign");
        ui.play().roll("202");
        ui.restart();
        QCOMPARE(ui.column("log"), QStringList{"202"});
        willChoose(ui.path("copy.outrider"));
        ui.trigger("openCampaign");
        QCOMPARE(ui.column("log"), QStringList{"101"});
        auto& recent = ui.find<QMenu>("recentCampaigns");
        Q_EMIT recent.aboutToShow();
        recent.actions().at(1)->trigger();
        QCOMPARE(ui.column("log"), QStringList{"202"});

        willChoose(writeFile(ui.path("notes.outrider"), "My notes"));
        ui.trigger("openCampaign");
        VERIFY_HAS(ui.text("news"), "not an Outrider campaign");
        QCOMPARE(ui.column("log"), QStringList{"202"});
    }

    void aDamagedCampaignOffersItsBackupAndPlayGoesOnMeanwhile() {
        Driver ui;
        ui.play().roll("101");
        willChoose(ui.path("other.outrider"));
        ui.trigger("newCampaign");
        writeFile(defaultCampaignPath(), contentsOf(defaultCampaignPath()).left(6000));
        willChoose(defaultCampaignPath());
        ui.trigger("openCampaign");
        VERIFY_HAS(ui.text("trouble"), "damaged");
        ui.play().roll("202");
        VERIFY_HAS(ui.text("notices"), "not stored yet");
        ui.clickText("trouble", "Restore");
        QCOMPARE(ui.text("trouble"), "");
        ui.restart();
        QCOMPARE(ui.column("log"), (QStringList{"202", "101"}));
    }

    void anotherProgramsEntriesAppear() {
        Driver ui;
        ui.play().roll("101");
        QCOMPARE(QProcess::execute(CLI_PROGRAM, {"roll", "202", "--campaign", defaultCampaignPath()}), 0);
        QTRY_COMPARE(ui.column("log"), (QStringList{"202", "101"}));
    }
};

const int logTests = registerTests<LogTest>();

} // namespace outrider::testing

#include "log_test.moc"
