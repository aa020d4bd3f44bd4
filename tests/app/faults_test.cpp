// Whatever befalls the campaign or the folder of tables, the referee is told, can roll, and loses nothing.

#include "core/campaign/database.h"
#include "core/campaign/stored_battle.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QDirIterator>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace outrider::testing {

class FaultsTest : public QObject {
    Q_OBJECT

    // `mend` ends the fault, which must already have begun.
    static void rollsThrough(Driver& ui, const char* message, const std::function<void()>& mend) {
        const qsizetype before = ui.column("log").size();
        ui.click("rollButton");
        ui.fill("privateNote", "Kept");
        ui.click("rollButton");
        const QString trouble = ui.text("trouble");
        const QString notice = ui.text("notices");
        const QStringList shown = ui.column("log");
        mend();
        VERIFY_HAS(trouble, message);
        VERIFY_HAS(notice, "not stored yet");
        QCOMPARE(shown.size(), before + 2);
        QTRY_COMPARE(ui.text("trouble"), "");
        ui.settle();
        QCOMPARE(ui.text("notices"), "");
        ui.crashAndRestart();
        QCOMPARE(ui.column("log"), shown);
        ui.selectCell("log", 1, 0);
        QCOMPARE(ui.text("privateNote"), "Kept");
    }

    // Every line was printed once what it tells of had been painted.
    static void verifyShown(const QList<QByteArray>& lines) {
        const auto campaign = Campaign::open(defaultCampaignPath(), Campaign::Open::Existing);
        QVERIFY(campaign && (*campaign)->verify());
        QByteArray battle;
        for (const QByteArray& line : lines) {
            const QList<QByteArray> parts = line.split('\t');
            if (parts[0] == "entry") {
                const auto entry = (*campaign)->entry(parts[1].toLongLong()).value();
                QVERIFY2(entry && (entry->result->isRecord || qs(entry->headline()) == parts[2]), line);
            } else if (parts[0] == "round") {
                battle = line;
            } else if (parts[0] == "ended") {
                battle.clear();
            } else if (parts[0] == "row") {
                QVERIFY2(contentsOf(Profile::personal("mine.yaml")).contains(parts[1]), line);
            } else if (parts[0] == "export") {
                QVERIFY2(QFile::exists(parts[1]), line);
            }
        }
        // The kill may have come between storing the next step and printing it.
        if (const Battle stored = battleIn((*campaign)->statesUnder("battle").value());
            !battle.isEmpty() && stored.isOn())
            QVERIFY(stored.round.number >= battle.split('\t')[1].toInt());
        QVERIFY(Library::load(Sources::standard())->problems().empty());
        for (QDirIterator page(dataFolder(), {"*.html"}); page.hasNext();)
            QVERIFY(contentsOf(page.next()).endsWith("</html>\n"));
    }

private Q_SLOTS:
    void aLockedCampaign() {
        Driver ui;
        auto rival = std::make_unique<Database>(defaultCampaignPath());
        rival->run("BEGIN IMMEDIATE");
        rollsThrough(ui, "locked", [&] { rival.reset(); });
    }

    void aFullDisk() {
#ifdef Q_OS_UNIX
        Driver ui;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit full{0, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        rollsThrough(ui, "disk is full", [&] { setrlimit(RLIMIT_FSIZE, &usual); });
#endif
    }

    void aReadOnlyFolder() {
#ifdef Q_OS_UNIX
        // The administrator can write anywhere.
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0;
        Driver ui([&] {
            QDir().mkpath(personalFolder());
            QFile::setPermissions(dataFolder() + "/..", QFile::Permissions(0x7777));
            QFile::setPermissions(dataFolder(), QFile::Permissions(0x5555));
            QVERIFY(!isRoot || seteuid(nobody) == 0);
        });
        rollsThrough(ui, "read-only", [&] {
            QVERIFY(!isRoot || seteuid(0) == 0);
            QFile::setPermissions(dataFolder(), QFile::Permissions(0x7755));
        });
#endif
    }

    void aCampaignThatIsCutShortIsLeftAsItIsAndItsBackupOffered() {
        for (const int percent : {1, 50, 99}) {
            Driver ui;
            ui.click("rollButton");
            const QStringList earlier = ui.column("log");
            QByteArray cut;
            ui.restart([&] {
                cut = contentsOf(defaultCampaignPath());
                cut.truncate(cut.size() * percent / 100);
                writeFile(defaultCampaignPath(), cut);
            });
            ui.click("rollButton");
            const QString rolled = qs(ui.result().card.headline);
            VERIFY_HAS(ui.text("trouble"), "damaged");
            QCOMPARE(contentsOf(defaultCampaignPath()), cut);
            ui.clickText("trouble", "Restore");
            QCOMPARE(ui.column("log"), QStringList{rolled} + earlier);
        }
    }

    void aFolderOfTablesThatVanishes() {
        const QByteArray mine = "# Mine\ntables: {fen: {replaces: temperate/plain, rows: [Bog imp]}}";
        Driver ui([&] { writeFile(Profile::personal("sub/fen.yaml"), mine); });
        QDir(personalFolder()).removeRecursively();
        QTRY_VERIFY(ui.text("libraryFaults").contains("is missing"));
        ui.restart();
        VERIFY_HAS(ui.text("libraryFaults"), "is missing");
        ui.play().roll("temperate/plain");
        QCOMPARE(ui.card(), "Bog imp");
        ui.clickText("libraryFaults", "Put them back");
        QTRY_COMPARE(ui.text("libraryFaults"), "");
        QCOMPARE(contentsOf(Profile::personal("sub/fen.yaml")), mine);
    }

    void killsAtRandomMomentsLoseNothingThatWasShown() {
        QRandomGenerator random(1);
        std::optional<Profile> profile;
        for (int kill = 0; kill < (isLongRun() ? 200 : 5); ++kill) {
            // Most runs start from what the last kill left.
            if (kill % 20 == 0) {
                profile.reset();
                profile.emplace();
                writeFile(Profile::personal("mine.yaml"), "tables:\n  mine:\n    rows:\n      - first\n");
            }
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {"--play-until-killed", QString::number(kill)});
            QVERIFY(child.waitForReadyRead(60'000));
            QTest::qSleep(random.bounded(700));
            QVERIFY2(!child.waitForFinished(0), child.readAllStandardError());
            child.kill();
            child.waitForFinished();
            const QByteArray told = child.readAllStandardOutput();
            verifyShown(told.left(told.lastIndexOf('\n')).split('\n'));
            if (QTest::currentTestFailed())
                return;
        }
    }
};

const int faultsTests = registerTests<FaultsTest>();

} // namespace outrider::testing

#include "faults_test.moc"
