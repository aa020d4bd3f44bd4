#include "tests/app/driver.h"

#include "app/models/combatant_model.h"
#include "app/tabs/battle/battle_tab.h"

#include <QMenu>

namespace outrider::testing {
namespace {

void enterParty(Driver& ui) {
    Party party;
    for (const char* name : {"Ash", "Bran", "Cole", "Dara"})
        party.members.push_back({.name = name, .className = "Fighter", .level = 4, .hitPoints = 200});
    party.members.push_back(
        {.name = "Esme", .className = "Ranger", .level = 4, .hitPoints = 200, .save = 16});
    ui.play().setParty(party, {});
}

const Battle& battleOf(const Driver& ui) {
    return ui.find<BattleTab>("battleTab").fight().battle();
}

void fromConditionsMenu(Driver& ui, const char* action) {
    Q_EMIT ui.find<QMenu>("conditionsMenu").aboutToShow();
    ui.trigger(action);
}

} // namespace

class BattleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoTakesBackARoundWhileTheDiesBoxHasTheFocus() {
        Driver ui;
        ui.play().rollRequest({"encounter", 1, {{"monster", "orc"}}});
        ui.click("startBattleButton");
        ui.enter("5");
        ui.press(Qt::Key_F8);
        QVERIFY(ui.find<QWidget>("saveDie").hasFocus());
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(battleOf(ui).round.number, 0);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        ui.type("2");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.text("saveDie"), "5");
        QCOMPARE(battleOf(ui).round.number, 1);
    }

    void aStormIsRunToRoundThreeAndOutlastsAKill() {
        Driver ui;
        enterParty(ui);
        ui.choose("terrain", "Marsh");
        ui.click("moreOptions");
        ui.click("match_party");
        ui.fill("monster", "Lizard man");
        ui.click("rollButton");
        const QString distance = QString::number(ui.result().values["distance"].toInt());
        ui.click("startBattleButton");
        QCOMPARE(ui.text("battleTitle"), "10 lizard men · " + distance + " yards off");
        QCOMPARE(ui.column("combatants").size(), 15);
        QCOMPARE(ui.find<QWidget>("saver").property("currentText"), "Esme");
        ui.enter("5");
        VERIFY_HAS(ui.text("report"), "Storm\nSave of 5 against 16, missed by 11");
        VERIFY_HAS(ui.text("report"), "Missiles: -10 beyond 10 ft.\nMovement: Half movement.");

        ui.press(Qt::Key_F8);
        ui.typeDice("lightning.1.strikes", "1");
        ui.typeDice("lightning.1.target", "1");
        ui.typeDice("lightning.1.stun", "4");
        VERIFY_HAS(ui.text("report"), "Lightning strikes Ash");
        ui.selectLine("lightning.1.target");
        VERIFY_HAS(ui.text("why"), "d15");
        for (int round = 2; round <= 3; ++round) {
            ui.click("nextRoundButton");
            ui.typeDice("lightning.1.strikes", "6");
        }
        QCOMPARE(ui.column("combatants", CombatantModel::States)[0], "Stunned for 2");
        ui.selectCell("combatants", 5, 0);
        ui.enter("99");
        ui.selectCell("combatants", 1, 0);
        ui.enter("9");
        ui.enter("+2");
        const QStringList hitPoints = ui.column("combatants", CombatantModel::HitPoints);
        QCOMPARE(hitPoints[1], "193 of 200");
        QCOMPARE(ui.column("combatants", CombatantModel::States)[5], "Dead");

        const QString report = ui.text("report");
        ui.crashAndRestart();
        VERIFY_HAS(report, "Round 3");
        QCOMPARE(ui.text("report"), report);
        QCOMPARE(ui.column("combatants", CombatantModel::HitPoints), hitPoints);
        ui.click("endBattleButton");
        VERIFY_HAS(ui.card(), "Battle: 10 lizard men\n3 rounds · storm");
        VERIFY_HAS(ui.card(), "1 of 10 killed");
        QCOMPARE(ui.play().party().members[1].wounds, 7);
    }

    void aBattleFromNothingTakesPlayersSavesAndUndoesAcrossRounds() {
        Driver ui;
        enterParty(ui);
        ui.tab("battle");
        ui.click("battleFromNothing");
        ui.fill("saveDie", "20");
        ui.press(Qt::Key_Return);
        fromConditionsMenu(ui, "pick Earthquake");
        ui.fill("addCombatants", "3 orcs");
        ui.press(Qt::Key_Return);
        const auto atFirst = battleOf(ui).combatants;
        QVERIFY(atFirst.back().name.starts_with("Orc ") && atFirst.back().mostHitPoints > 0);

        ui.press(Qt::Key_F8);
        ui.typeDice("the_first_shock_party.1", "1");
        ui.enter("20");
        VERIFY_HAS(ui.text("report"),
                   "Ash is thrown down, with 1 against 14. Bran stays upright, with 20 against 14.");
        VERIFY_HAS(ui.text("report"), "Initiative: ");
        ui.press(Qt::Key_F4);
        VERIFY_HAS(ui.text("report"), "Morale: It ");
        ui.selectCell("combatants", 1, 0);
        ui.trigger("battle/casting");
        VERIFY_HAS(ui.text("report"), "Casts a spell, the party: Bran");
        ui.type("n");
        ui.enter("Has the torch");
        ui.press(Qt::Key_F8);
        const auto atLast = battleOf(ui).combatants;
        for (int step = 0; step < 7; ++step)
            ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(battleOf(ui).round.number == 0 && battleOf(ui).combatants == atFirst);
        for (int step = 0; step < 7; ++step)
            ui.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(battleOf(ui).round.number == 2 && battleOf(ui).combatants == atLast);
    }

    void aConditionIsStruckAndAStandingPatrolKeepsItsLosses() {
        Driver ui;
        ui.play().prepare("classic/patrol", 1);
        ui.choose("region", "Settled");
        ui.click("rollButton");
        ui.typeDice("kind", "1");
        ui.click("startBattleButton");
        ui.enter("3");
        fromConditionsMenu(ui, "strike Storm");
        VERIFY_HAS(ui.text("report"), "Storm gives way to surrounded: the referee struck it.");
        const auto strength = ui.column("combatants").size();
        ui.selectCell("combatants", 0, 0);
        ui.type("x");
        ui.click("endBattleButton");

        ui.click("rollButton");
        ui.typeDice("kind", "1");
        VERIFY_HAS(ui.card(), "Fallen: 1");
        ui.click("startBattleButton");
        QCOMPARE(ui.column("combatants").size(), strength - 1);
    }

    void aCardThatJoinsLaterKeepsItsOwnLosses() {
        Driver ui;
        const auto meet = [&](const char* monster) {
            ui.tab("travel");
            ui.play().rollRequest(
                {"encounter", 1, {{"monster", monster}}, {}, {{"number", {.picked = "2"}}}});
            const EntryId id = ui.play().current()->id;
            ui.click("startBattleButton");
            return id;
        };
        const EntryId wolves = meet("wolf");
        const EntryId boars = meet("wild boar");
        ui.clickText("battleTab", "They join it");
        ui.selectCell("combatants", 3, 0);
        ui.type("x");
        ui.click("endBattleButton");
        QVERIFY(ui.play().campaign().entry(wolves)->remarks.wounds.empty());
        QCOMPARE(ui.play().campaign().entry(boars)->remarks.wounds.size(), 1);
    }
};

const int battleTests = registerTests<BattleTest>();

} // namespace outrider::testing

#include "battle_test.moc"
