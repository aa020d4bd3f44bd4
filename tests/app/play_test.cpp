#include "tests/app/driver.h"

#include "app/models/trace_model.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>
#include <QTextEdit>
#include <QTreeView>

namespace outrider::testing {

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneClickGivesAWholeEncounterThatIsThereAfterARestart() {
        Driver ui;
        ui.click("rollButton");
        const QString headline = qs(ui.result().card.headline);
        VERIFY_HAS(ui.card(), headline);
        VERIFY_HAS(ui.card(), qs(ui.result().seen.aloud));
        ui.fill("privateNote", "They follow us");
        const QString card = ui.card().section("Private note", 0, 0).trimmed();
        ui.click("rollButton");
        ui.restart();

        ui.fill("search", "follow us");
        QCOMPARE(ui.column("log").last(), headline);
        ui.selectCell("log", static_cast<int>(ui.column("log").size()) - 1, 0);
        VERIFY_HAS(ui.card(), card);
        QCOMPARE(ui.text("privateNote"), "They follow us");
        ui.trigger("exportLog");
        ui.fill("exportPath", ui.path("log.md"));
        ui.click("exportSave");
        VERIFY_HAS(contentsOf(ui.path("log.md")), "#### " + headline);
        VERIFY_HAS(contentsOf(ui.path("log.md")), "**Private note:** They follow us");
    }

    void rollAnotherDiscardsTheCardAndCanBeUndone() {
        Driver ui;
        ui.choose("terrain", "Marsh");
        ui.press(Qt::CTRL | Qt::Key_R);
        const QString first = ui.card();
        ui.press(Qt::Key_F5);
        QCOMPARE(ui.column("log").size(), 1);
        QCOMPARE(ui.result().values["terrain"], "marsh");
        QVERIFY(ui.card() != first);
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.card(), first);
        ui.click("filters");
        ui.choose("statusFilter", "Everything");
        QCOMPARE(ui.column("log").size(), 1);
    }

    void thePartyIsEnteredOnceAndEncountersMatchIt() {
        Driver ui;
        ui.click("editPartyButton");
        for (int member = 0; member < 5; ++member) {
            ui.click("addAdventurerButton");
            ui.enter("Hero " + QString::number(member));
            ui.selectCell("party", member, 2);
            ui.enter("4");
        }
        ui.click("closePartyButton");
        ui.restart();
        QCOMPARE(ui.text("editPartyButton"), "Party: 5, 20 HD");
        ui.click("moreOptions");
        ui.click("match_party");
        ui.fill("monster", "Lizard man");
        ui.press(Qt::CTRL | Qt::Key_R);
        VERIFY_HAS(ui.card(), "10 lizard men");
        ui.click("treasureOffer");
        VERIFY_HAS(ui.card(), "Hoard:");
        Q_EMIT ui.find<QWidget>("evadeOffer").findChild<QMenu*>()->aboutToShow();
        ui.find<QAbstractButton>("takeOffer").click();
        VERIFY_HAS(ui.card(), "Evasion");
    }

    void aCaravanIsTypedFromRealDiceAndOneTeamChanged() {
        Driver ui;
        ui.tab("caravans");
        ui.click("rollButton");
        const QString master = qs(ui.result().card.headline);
        ui.typeDice("traders", "7");
        ui.selectLine("teams.1");
        for (const char* cargo : {"05", "17", "30", "41", "58", "66", "00"})
            ui.enter(cargo);
        const QString rich = "7,000 lb worth 516,250 gp · 23 men-at-arms · 3 sergeants · 10 fighters of "
                             "level 1 · 10 fighters of level 4";
        VERIFY_HAS(ui.card(), rich);
        ui.typeDice("teams.7", "09");
        const QString poor =
            "7,000 lb worth 16,300 gp · 24 men-at-arms · 4 sergeants · 10 fighters of level 1";
        VERIFY_HAS(ui.card(), master + '\n' + poor + '\n');
        ui.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_HAS(ui.card(), rich);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        VERIFY_HAS(ui.card(), "bound for");
        QCOMPARE(ui.find<QAbstractItemView>("log").model()->index(0, 0).data(Qt::UserRole), poor);
        ui.typeDice("has_caster", "7");
        VERIFY_HAS(ui.text("refusal"), "cannot show 7");
    }

    void aLineIsLockedRerolledAndPickedFromTheKeyboard() {
        Driver ui;
        ui.tab("caravans");
        ui.play().rollRequest({"frontier/caravan", 1});
        ui.typeDice("traders", "18");
        ui.selectLine("teams.16.cargo");
        ui.type("p");
        ui.enter("Saffron");
        ui.type("l");
        VERIFY_HAS(ui.text("why"), "Row 100 of \"Cargo\"");
        VERIFY_HAS(ui.text("why"), "1%. Source: Frontier caravans.");
        ui.selectLine("teams");
        auto& tree = ui.find<QTreeView>("trace");
        const int scrolled = tree.verticalScrollBar()->value();
        const QJsonObject before = ui.result().values;
        ui.type("r");
        QVERIFY(ui.result().values != before);
        QCOMPARE(ui.result().values["teams.16.cargo"], "Saffron");
        const auto& lines = *static_cast<TraceModel*>(tree.model());
        QCOMPARE(lines.pathOf(tree.currentIndex()), "teams");
        QVERIFY(tree.isExpanded(lines.indexOf("teams.16")));
        QCOMPARE(tree.verticalScrollBar()->value(), scrolled);
        ui.selectLine("sergeants");
        VERIFY_HAS(ui.text("why"), "Ruling: Counted over the whole caravan");
    }

    void anEditorIsFinishedOnceHoweverItIsClosed() {
        QTest::failOnWarning(QRegularExpression("edit"));
        Driver ui;
        ui.tab("caravans");
        ui.click("rollButton");
        // The editor takes Enter a moment later, and by then its tree is another card's.
        ui.selectLine("traders");
        ui.type("7");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        ui.play().rollAnother();
        ui.settle();
        QCOMPARE(ui.play().undoStack().undoText(), "Roll another");

        // In a window that is not the active one, no editor loses the focus.
        ui.selectLine("traders");
        ui.click("editPartyButton");
        ui.find<QAction>("realDice").trigger();
        ui.find<QTreeView>("trace").findChild<QLineEdit*>()->setText("17");
        ui.trigger("pick");
        QCOMPARE(ui.result().values["traders"], 17);
    }

    void preparedCardsStayOutOfTheStoryUntilTheyAreUsed() {
        Driver ui;
        ui.tab("strongholds");
        ui.click("prepButton");
        ui.click("rollButton");
        ui.click("prepButton");
        ui.click("rollButton");
        ui.click("keepButton");
        QCOMPARE(ui.column("log").size(), 0);
        QCOMPARE(ui.column("prepared").size(), 2);
        ui.selectCell("prepared", 1, 0);
        const QString chosen = ui.column("prepared")[1];
        ui.click("useNowButton");
        QCOMPARE(ui.column("log"), QStringList{chosen});
        QCOMPARE(ui.column("prepared").size(), 1);
    }

    void aPatrolIsOneOfTheDozenAndItsNoteComesBack() {
        Driver ui;
        ui.tab("patrols");
        ui.click("dozenButton");
        QCOMPARE(ui.column("prepared").size(), 12);
        QCOMPARE(ui.column("log").size(), 0);
        ui.selectLine("name");
        ui.type("p");
        ui.enter("Old Tom");
        VERIFY_HAS(ui.column("prepared")[0], "Old Tom's patrol");
        const QStringList dozen = ui.column("prepared");

        ui.tab("travel");
        ui.choose("region", "Patrolled");
        const auto meetAPatrol = [&] {
            ui.click("rollButton");
            ui.typeDice("kind", "1");
            return qs(ui.result().card.headline);
        };
        const QString first = meetAPatrol();
        QVERIFY(dozen.contains(first));
        VERIFY_HAS(ui.card(), qs(ui.result().card.summary.at(0)));
        ui.fill("privateNote", "The thief insulted them");
        for (int meeting = 0; meeting < 300 && meetAPatrol() != first; ++meeting) {
        }
        VERIFY_HAS(ui.card(), "Your note (Day 1): The thief insulted them");
    }

    void aNewProcedureInYamlAloneHasItsFormCardOverrulingAndOdds() {
        Driver ui([] {
            writeFile(Profile::personal("war.yaml"), R"(
recipes:
  war-band:
    title: War band
    tab: raiders
    inputs: {scouts: {type: number, default: 2}}
    fields:
      warriors: {roll: 2d6}
      total: warriors + scouts + 1
      leader: {roster: fighter, level: 5, role: Chief}
    card: {headline: "A war band of {total}"}
)");
        });
        ui.tab("raiders");
        QCOMPARE(ui.text("rollButton"), "Roll war band");
        ui.fill("scouts", "10");
        ui.press(Qt::CTRL | Qt::Key_R);
        ui.typeDice("warriors", "12");
        VERIFY_HAS(ui.card(), "A war band of 23");
        VERIFY_HAS(ui.card(), "Fighter of level 5 (chief)");
        ui.selectLine("total");
        ui.type("o");
        QCOMPARE(ui.text("oddsHeading"), "From 13 to 23, with a mean of 18.00.");
        QCOMPARE(ui.column("odds", 1)[5], "16.7%");
    }

    void aRefereesTextIsNeverMarkup() {
        const QString awkward = "Salt | <b>pepper</b> *x* %2 @everyone &amp;";
        Driver ui(
            [&] { writeFile(Profile::personal("t.yaml"), ("tables: {t: [\"" + awkward + "\"]}").toUtf8()); });
        ui.play().roll("t");
        ui.fill("sharedNote", awkward);
        ui.trigger("copyCard");
        QCOMPARE(ui.card(), awkward + "\nShared note: " + awkward);
        QCOMPARE(ui.column("log")[0], awkward);
        QCOMPARE(QApplication::clipboard()->text(), awkward);
        VERIFY_HAS(QApplication::clipboard()->mimeData()->html(), "&lt;b&gt;pepper");
    }
};

const int playTests = registerTests<PlayTest>();

} // namespace outrider::testing

#include "play_test.moc"
