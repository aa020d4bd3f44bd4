#include "app/tabs/tables/tables_tab.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>

namespace outrider::testing {

class ImportTest : public QObject {
    Q_OBJECT

    static void paste(Driver& ui, const QString& text, const QString& html = {}) {
        auto* data = new QMimeData;
        data->setText(text);
        if (!html.isEmpty())
            data->setHtml(html);
        QApplication::clipboard()->setMimeData(data);
        ui.focus("rollButton");
        ui.press(QKeySequence::Paste);
    }

private Q_SLOTS:
    void theEveningIsPrepared() {
        Driver ui;
        paste(ui, "Marsh encounters\nd100 Result\n01-46 2d4 giant\ntoads\n48-90 Lizard man\n91-00 Bog "
                  "imp\n\nRoll twice a day.");
        VERIFY_HAS(ui.text("importProblems"), "47 is uncovered");
        VERIFY_HAS(ui.text("importProblems"), "Bog imp");
        QCOMPARE(ui.column("importRows", 1).first(), "2d4 giant toads");
        QVERIFY(yamlFilesUnder(personalFolder()).isEmpty());
        ui.selectCell("importRows", 1, 0);
        ui.enter("47-90");
        QVERIFY(!ui.text("importProblems").contains("uncovered"));
        QCOMPARE(ui.column("importTables", 1), QStringList{"Marsh"});
        ui.choose("importClimate", "Make them the encounter tables for: Temperate");
        ui.click("importSave");
        QCOMPARE(ui.text("itemTitle"), "Marsh encounters");

        ui.tab("patrols");
        ui.click("dozenButton");
        ui.selectLine("name");
        ui.type("p");
        ui.enter("Old Tom");
        VERIFY_HAS(ui.column("prepared")[0], "Old Tom");
        QCOMPARE(ui.column("log").size(), 0);

        ui.restart();
        ui.tab("travel");
        ui.choose("terrain", "Marsh");
        ui.click("rollButton");
        ui.typeDice("kind", "20");
        ui.typeDice("habitation", "50");
        ui.typeDice("found", "47");
        VERIFY_HAS(ui.card(), "lizard m");
    }

    void aMatrixBecomesAClimatesTablesInOneStepThatCanBeUndone() {
        Driver ui;
        paste(ui, "Beast Forest Marsh",
              "<table><tr><td>Beast<td>Woods<td>Swamp<tr><td>Wolf<td>01-70<td>&mdash;<tr><td>&lt;b&gt;Toad<"
              "td>71-00<td>01-00</table>");
        QCOMPARE(ui.column("importTables", 1), (QStringList{"Forest", "Marsh"}));
        QCOMPARE(ui.column("importRows", 1)[1], "<b>Toad");
        ui.choose("importClimate", "Make them the encounter tables for: Arctic");
        ui.click("importSave");
        QCOMPARE(ui.play().library().table("arctic/forest")->id, "woods");
        QCOMPARE(ui.play().library().table("arctic/marsh")->id, "swamp");
        ui.clickText("tableNews", "Undo");
        QVERIFY(yamlFilesUnder(personalFolder()).isEmpty());
        QCOMPARE(ui.play().library().table("arctic/marsh")->id, "arctic/marsh");
    }

    void aDroppedFileOffersEncodingsAndItsHeaderAndDieAreMended() {
        Driver ui([] { writeFile(Profile::personal("inn.yaml"), "tables: {inn: [Mine]}"); });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeFile(
            ui.path("inn.csv"), "Hag\x92s caf\xE9,\xBD mile\nThe Boar,2 miles\nThe Sun,3 miles\n"))});
        // Qt 6.4 takes only a QPoint, and newer ones want a QPointF.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&ui.window(), &enter);
        QApplication::sendEvent(&ui.window(), &drop);
        ui.settle();
        VERIFY_HAS(ui.text("importMessage"), "Windows-1252");
        QVERIFY(!ui.find<QWidget>("importSave").isEnabled());
        ui.choose("importEncoding", "Western");
        VERIFY_HAS(ui.text("importProblems"), "is read as a heading");
        ui.choose("importHeader", "None");
        if (ui.column("importTables").size() > 1)
            ui.click("importSplits");
        QCOMPARE(ui.column("importRows", 1).first(), "Hag’s café: ½ mile");
        ui.fill("importDice", "d4");
        VERIFY_HAS(ui.text("importProblems"), "4 is uncovered");
        ui.selectCell("importRows", 3, 0);
        ui.enter("4");
        ui.selectCell("importRows", 3, 1);
        ui.type("The Moon");
        ui.click("importSave");
        QCOMPARE(contentsOf(Profile::personal("inn.yaml")), "tables: {inn: [Mine]}");
        QCOMPARE(ui.play().library().table("inn-2")->rows.at(3).name, "The Moon");
    }
};

const int importTests = registerTests<ImportTest>();

} // namespace outrider::testing

#include "import_test.moc"
