// The library is checked, and changed as a whole, on other threads. What the referee does meanwhile comes out
// right.

#include "app/tabs/tables/import_dialog.h"
#include "tests/app/editor.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QSemaphore>

namespace outrider::testing {

class TablesWaitingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreAddedWithoutWaitingForTheLibraryToBeChecked() {
        Editor ui("tables:\n  t:\n    dice: d2\n    rows:\n      1: Elk\n      2: '{name}'\n");
        QAbstractItemModel& grid = *ui.find<QAbstractItemView>("grid").model();
        const auto checked = ui.tables().workspace().draft();
        QVERIFY(grid.setData(grid.index(2, resultColumn), "Bear"));
        QVERIFY(grid.setData(grid.index(3, resultColumn), "Lynx"));
        QVERIFY(grid.setData(grid.index(0, RowGridModel::Weight), "3"));
        QCOMPARE(ui.tables().workspace().draft(), checked);
        QCOMPARE(ui.column("grid"), (QStringList{"1-3", "4", "5", "6", ""}));
    }

    void aCommandJustAfterAnEditWaitsAndGoesByIt() {
        Editor ui("tables:\n  t: [Elk]\n");
        Workspace& workspace = ui.tables().workspace();
        workspace.type(mine(), "tables:\n  t: [Elk]\n  hunt: ['{t}']\n");
        ui.find<QAction>("deleteItem").trigger();
        QCOMPARE(ui.text("tableNews"), "");
        ui.settle();
        VERIFY_HAS(ui.text("tableNews"), "is used by Hunt");

        // It is not done to another table that has been chosen meanwhile.
        workspace.type(mine(), "tables:\n  t: [Elk]\n  hunt: [Boar]\n");
        ui.find<QAction>("deleteItem").trigger();
        ui.tables().open({mine(), "tables", "hunt"});
        ui.settle();
        VERIFY_HAS(workspace.document(mine()).text, "t: [Elk]\n  hunt: [Boar]");
    }

    void anImportTakesNoIdThatWasTypedAMomentBefore() {
        Editor ui("tables:\n  t: [Elk]\n");
        ui.tables().import({.text = "d2 Hunt\n1 Stag\n2 Hare\n"});
        ui.settle();
        ui.tables().workspace().type(mine(), "tables:\n  hunt: [Boar]\n");
        auto& save = ui.find<QAbstractButton>("importSave");
        save.click();
        save.click();
        ui.settle();
        QCOMPARE(yamlFilesUnder(personalFolder()).size(), 2);
        VERIFY_HAS(contentsOf(Profile::personal("hunt.yaml")), "hunt-2:");
    }

    void aLongSourceComesInPiecesAndCannotBeTypedInUntilItIsWhole() {
        const QByteArray yaml =
            "tables:\r\n  first:\r\n" + QByteArray("    - Elk 🦌\r\n").repeated(40'000) + "  t: [Bear]\r\n";
        Editor ui(yaml);
        auto& source = ui.find<QPlainTextEdit>("source");
        ui.find<QTabWidget>("editors").setCurrentIndex(1);
        QVERIFY(source.blockCount() < 40'000);
        QTest::keyClick(&source, 'x');
        QTRY_VERIFY(!source.isReadOnly());
        QCOMPARE(source.toPlainText(), QString::fromUtf8(yaml).remove('\r'));
        QTest::keyClick(&source, 'a');
        QCOMPARE(ui.tables().workspace().document(mine()).text,
                 QString::fromUtf8(yaml).replace("t: [", "at: ["));
    }

    void aSlowChangeLetsTheWindowRunAndLosesNothingThatAnotherEditorWrites() {
        Editor ui("tables:\n  t: [Elk]\n");
        Workspace& workspace = ui.tables().workspace();
        QSemaphore mayEnd;
        QTimer::singleShot(0, [&] {
            writeFile(mine(), "tables:\n  t: [Boar]\n");
            workspace.rescan();
            mayEnd.release();
        });
        const auto changed = workspace.edit("Slow", {{mine(), [&](YamlNode& root) {
                                                          std::ignore = mayEnd.tryAcquire(1, 10'000);
                                                          setKey(root, "format", yamlScalar("1"));
                                                      }}});
        QVERIFY(!changed);
        VERIFY_HAS(changed.error().cause, "another editor");
        QCOMPARE(contentsOf(mine()), "tables:\n  t: [Boar]\n");
    }
};

const int tablesWaitingTests = registerTests<TablesWaitingTest>();

} // namespace outrider::testing

#include "tables_waiting_test.moc"
