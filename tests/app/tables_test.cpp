#include "tests/app/editor.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTextBrowser>

namespace outrider::testing {

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBlackFenIsMadeAndRolledOnWithoutAnyYaml() {
        Editor ui("");
        ui.trigger("newTerrain");
        ui.type("The Black Fen");
        ui.choose("like", "Marsh");
        ui.press(Qt::Key_Return);
        ui.enter("2d4 bog imps");
        ui.enter("Crocodile");
        ui.selectCell("grid", 0, 0);
        ui.click("removeRowsButton");
        ui.setCell(0, RowGridModel::Weight, "3");
        QCOMPARE(ui.column("grid"), (QStringList{"1-3", "4", ""}));
        QCOMPARE(ui.column("grid", RowGridModel::ChanceColumn), (QStringList{"75%", "25%", ""}));
        QCOMPARE(ui.column("odds"), (QStringList{"bog imps", "Crocodile"}));
        QCOMPARE(ui.column("samples").size(), 12);
        ui.click("rollOnItButton");
        ui.typeDice("kind", "20");
        ui.typeDice("habitation", "50");
        ui.typeDice("found", "1");
        VERIFY_HAS(ui.card(), "bog imps");
        VERIFY_HAS(ui.card(), "The Black Fen");

        Q_EMIT ui.find<QTextBrowser>("card").anchorClicked(QUrl("stats:0"));
        ui.settle();
        ui.fill("figure_hd", "1-1");
        ui.press(QKeySequence::Save);
        QCOMPARE(contentsOf(Profile::personal("bestiary.yaml")),
                 "format: 1\nbestiary:\n  bog imp:\n    plural: bog imps\n    hd: 1-1\n");
    }

    void aNewTerrainsFormGetsTheFiguresOfTheOneThatItIsLike() {
        Editor ui("");
        ui.trigger("newTerrain");
        ui.type("Heath");
        ui.choose("like", "Marsh");
        ui.click("ownTable");
        ui.press(Qt::Key_Return);
        VERIFY_HAS(ui.find<QLineEdit>("figure_lost").placeholderText(), "as Marsh");
    }

    void aGapShowsAtItsCellAndIsMendedWithOneClick() {
        Editor ui("tables:\n  t:\n    dice: d6\n    rows:\n      1-2: Elk\n      4-6: Bear\n");
        VERIFY_HAS(ui.problems(), "leaves 3 uncovered");
        VERIFY_HAS(ui.problemAt(0, RowGridModel::RangeColumn), "leaves 3 uncovered");
        ui.clickText("problems", "Make it 1-3");
        QCOMPARE(ui.problems(), "");
        QCOMPARE(ui.column("grid")[0], "1-3");
    }

    void aDeadLinkAGapAndALoopAreAllListedWithTheirLines() {
        Editor ui("tables:\n  t:\n    dice: d8\n    rows:\n      1-3: {fen}\n      4-6: Crows\n  ruin: "
                  "[\"{lair}\"]\n  lair: [\"{ruin}\"]\n");
        VERIFY_HAS(ui.problems(), "mine.yaml, line 5: There is no table \"fen\"");
        VERIFY_HAS(ui.problems(), "mine.yaml, line 6: Table \"t\" leaves 7-8 uncovered");
        VERIFY_HAS(ui.problems(), "ruin → lair → ruin");
        VERIFY_HAS(ui.problemAt(0, resultColumn), "fen");
        VERIFY_HAS(ui.rolled("lair"), "without end");
    }

    void savingTakesTheCellThatIsStillBeingTypedAndTouchesNothingElse() {
        const QByteArray before = "\xEF\xBB\xBF# house rule\r\ntables:\r\n  beast: [é]\r\n  t:\r\n    "
                                  "rows:\r\n      1-3: 2d4 {beast}\r\n      4-6: Crows   # caw";
        Editor ui(before);
        ui.selectCell("grid", 1, resultColumn);
        ui.type("Zombie rooks");
        ui.press(QKeySequence::Save);
        QCOMPARE(contentsOf(mine()), QByteArray(before).replace("Crows", "Zombie rooks"));
    }

    void theSourceAndTheGridShareOneDocumentAndOneUndo() {
        const QByteArray before = "tables:\r\n  t:\r\n    rows:\r\n      1: Elk\xC2\xA0 calf\n      2: Bear";
        Editor ui(before);
        ui.setCell(1, resultColumn, "Zebu");
        ui.showSource();
        ui.press(Qt::CTRL | Qt::Key_End);
        ui.press(Qt::Key_Return);
        ui.type("3: Roc");
        QCOMPARE(ui.column("grid", resultColumn).mid(1, 2), (QStringList{"Zebu", "Roc"}));
        ui.press(QKeySequence::Save);
        QCOMPARE(contentsOf(mine()), QByteArray(before).replace("Bear", "Zebu\r\n      3: Roc"));
        while (ui.find<QAction>("undo").isEnabled())
            ui.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_HAS(ui.text("source"), "2: Bear");
        ui.press(QKeySequence::Save);
        QCOMPARE(contentsOf(mine()), before);
    }

    void undoingRandomGridEditsRestoresTheBytes() {
        const QByteArray before =
            "# é\r\ntables:\r\n  t:\r\n    rows:\r\n      # first\r\n      1-2: 'Elk'  # x\r\n      3: "
            "{name: Bat, flier: true}\r\n      4-6: Œuf\r\n  u: [a,   b]";
        Editor ui(before);
        QRandomGenerator random(1);
        for (int step = 0; step < 25; ++step) {
            const int row = random.bounded(static_cast<int>(ui.column("grid").size()));
            const int kind = random.bounded(6);
            ui.selectCell("grid", row,
                          std::array{resultColumn, 1, 4, 5, 0, 0}[static_cast<std::size_t>(kind)]);
            if (kind < 3)
                ui.enter(std::array{"Zq: ½", "2", "1d4"}[static_cast<std::size_t>(kind)]);
            else
                ui.press(std::array<QKeySequence, 3>{Qt::Key_Space, Qt::ALT | Qt::Key_Up,
                                                     Qt::CTRL |
                                                         Qt::Key_Delete}[static_cast<std::size_t>(kind - 3)]);
        }
        QVERIFY(ui.tables().save() && contentsOf(mine()) != before);
        while (ui.find<QAction>("undo").isEnabled())
            ui.trigger("undo");
        QVERIFY(ui.tables().save());
        QCOMPARE(contentsOf(mine()), before);
    }

    void anotherEditorsChangeIsRolledAndNeverOverwrittenUnasked() {
        Editor ui("tables:\n  t: [1 wolf]\n");
        QCOMPARE(ui.rolled("t"), "1 wolf");
        writeFile(mine(), "tables:\n  t: [1 boar]\n");
        QTRY_COMPARE(ui.column("grid", resultColumn)[0], "boar");
        QCOMPARE(ui.rolled("t"), "1 boar");
        QCOMPARE(ui.column("log"), (QStringList{"1 boar", "1 wolf"}));

        ui.tab("tables");
        ui.setCell(0, resultColumn, "zebu");
        writeFile(mine(), "tables:\n  t: [1 hart]\n");
        ui.press(QKeySequence::Save);
        VERIFY_HAS(ui.text("conflict"), "Another editor has changed mine.yaml");
        VERIFY_HAS(contentsOf(mine()), "hart");
        ui.clickText("conflict", "Keep mine");
        VERIFY_HAS(contentsOf(mine()), "zebu");
    }

    void aFileThatCannotBeReadIsNeverSavedOver() {
        Editor ui("tables: {t: [Wolf]}");
        ui.setCell(0, resultColumn, "Bear");
        const QByteArray latin = "tables: {t: [Cur\xe9]}";
        writeFile(mine(), latin);
        QTRY_VERIFY(ui.problems().contains("UTF-8"));
        ui.press(QKeySequence::Save);
        QCOMPARE(contentsOf(mine()), latin);
    }

    void unsavedWorkOutlastsACrashAndAFailedSave() {
        Editor ui("tables:\n  t: [Wolf]\n");
        ui.setCell(0, resultColumn, "Zebu");
        QTRY_VERIFY(Workspace::hasDrafts());
        ui.crashAndRestart();
        VERIFY_HAS(ui.text("news"), "not saved yet");
        ui.openMine();
        QCOMPARE(ui.column("grid", resultColumn)[0], "Zebu");
        QVERIFY(QFile::remove(mine()) && QDir().mkdir(mine()));
        QVERIFY(!ui.tables().save());
        VERIFY_HAS(ui.text("tableNews"), "not saved");
        QCOMPARE(ui.column("grid", resultColumn)[0], "Zebu");
    }

    void aHalfFinishedTableIsSavedAndPlayUsesItsLastGoodVersion() {
        Editor ui("tables:\n  t: [Pool]\n");
        ui.setCell(0, resultColumn, "A {zzz}");
        ui.press(QKeySequence::Save);
        VERIFY_HAS(contentsOf(mine()), "zzz");
        QCOMPARE(ui.rolled("t"), "Pool");
        VERIFY_HAS(ui.text("notices"), "last good version");
    }

    void anOldCaravanIsOverruledWithTheTablesThatMadeIt() {
        Editor ui("");
        const QString master = ui.rolled("frontier/caravan");
        const Result before = ui.result();
        ui.tab("tables");
        for (const char* table : {"frontier/cargo", "names/human"}) {
            ui.openBuiltIn(table);
            ui.setCell(0, resultColumn, "Zzz");
            ui.setCell(0, RowGridModel::Weight, "100000");
        }
        ui.press(QKeySequence::Save);
        VERIFY_HAS(contentsOf(Profile::personal("frontier-cargo.yaml")), "replaces: frontier/cargo");
        ui.restart();
        ui.tab("caravans");
        ui.selectLine("teams.2");
        ui.type("r");
        QCOMPARE(qs(ui.result().card.headline), master);
        QCOMPARE(*ui.result().field("teams.1"), *before.field("teams.1"));
        QVERIFY(*ui.result().field("teams.2") != *before.field("teams.2") && !ui.card().contains("zzz"));
        ui.clickText("notices", "Roll afresh");
        VERIFY_HAS(ui.card(), "zzz");
    }

    void aBuiltInIsCopiedComparedAndReverted() {
        Editor ui("");
        ui.openBuiltIn("frontier/alignment");
        QVERIFY(!ui.tables().workspace().isDirty());
        ui.setCell(0, resultColumn, "Zealous");
        ui.press(QKeySequence::Save);
        ui.trigger("compareItem");
        VERIFY_HAS(ui.find<QWidget>("comparison").findChildren<QPlainTextEdit*>().last()->toPlainText(),
                   "+       1-2: Zealous");
        ui.find<QWidget>("comparison").close();
        ui.trigger("revertItem");
        QCOMPARE(ui.column("grid", resultColumn)[0], "Lawful");
        QVERIFY(!QFile::exists(Profile::personal("frontier-alignment.yaml")));
    }

    void renamingTakesLinksAlongAndDeletingSaysWhatUsesIt() {
        Editor ui("tables:\n  t: [Pool]\n  u: [x]\n");
        const QString other =
            writeFile(Profile::personal("other.yaml"), "tables:\n  walk: ['By {a t}'] # mine\n");
        ui.tables().workspace().rescan();
        ui.trigger("renameItem");
        ui.enter("Fen sights");
        QCOMPARE(contentsOf(other), "tables:\n  walk: ['By {a fen-sights}'] # mine\n");
        ui.trigger("duplicateItem");
        ui.enter("More sights");
        QCOMPARE(ui.rolled("more-sights"), "Pool");
        ui.tab("tables");
        ui.tables().open({mine(), "tables", "fen-sights"});
        ui.trigger("deleteItem");
        VERIFY_HAS(ui.text("tableNews"), "is used by Walk");
        ui.clickText("tableNews", "Delete it anyway");
        QCOMPARE(contentsOf(mine()), "tables:\n  u: [x]\n");
        ui.clickText("tableNews", "Undo");
        QCOMPARE(ui.rolled("walk"), "By a Pool");
    }

    void oneActionMakesATableATerrainsAndACampaignCanDoWithoutIt() {
        Editor ui("tables:\n  t:\n    rows: [2 zebus]\n");
        Q_EMIT ui.find<QMenu>("useFor").aboutToShow();
        ui.trigger("temperate/marsh");
        QCOMPARE(ui.rolled("temperate/marsh"), "2 zebus");
        ui.tab("tables");
        QAbstractItemModel& tree = *ui.find<QAbstractItemView>("library").model();
        tree.setData(tree.index(0, 0, tree.index(0, 0)), Qt::Unchecked, Qt::CheckStateRole);
        ui.restart();
        QVERIFY(ui.rolled("temperate/marsh") != "2 zebus");
    }
};

const int tablesTests = registerTests<TablesTest>();

} // namespace outrider::testing

#include "tables_test.moc"
