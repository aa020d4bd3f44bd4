#include "app/tabs/travel/map_pane.h"
#include "app/tabs/travel/travel_tab.h"
#include "app/widgets/map_view.h"
#include "core/generators/overrule.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QImage>
#include <QMenu>
#include <QScreen>
#include <QTabWidget>
#include <QTest>

namespace outrider::testing {

class JourneyTest : public QObject {
    Q_OBJECT

    // Checks meet nothing unless a 1 is typed for them.
    static void quietCountry() {
        writeFile(Profile::personal("quiet.yaml"), "regions: {wilderness: {encounter_one_in: 1000000}, "
                                                   "patrolled: {encounter_one_in: 1000000}}\ntables: "
                                                   "{travel/after-marsh: [Marsh]}");
    }
    static const WorldMap& map(Driver& ui) { return ui.find<TravelTab>("travelTab").trek().map(); }
    static void going(Driver& ui, const std::function<void()>& set) {
        ui.trigger("showGoing");
        set();
        ui.trigger("findParty");
    }
    static void goSafely(Driver& ui) {
        going(ui, [&] {
            ui.choose("following", "A guide");
            ui.click("random_habitation");
        });
    }
    static void clickHex(Driver& ui, Hex hex) {
        auto& view = ui.find<MapView>("map");
        view.centreOn(hex);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.positionOf(hex));
        ui.focus("map");
    }
    static void paint(Driver& ui, const char* brush, Hex from, Hex to) {
        auto& view = ui.find<MapView>("map");
        ui.choose("brush", brush);
        QTest::mousePress(&view, Qt::LeftButton, {}, view.positionOf(from));
        QTest::mouseMove(&view, view.positionOf(to));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, view.positionOf(to));
        ui.choose("brush", "Select");
    }
    static void finishTheDay(Driver& ui) {
        for (const int day = ui.play().moment().day; ui.play().moment().day == day;)
            ui.press(Qt::SHIFT | Qt::Key_F7);
    }

private Q_SLOTS:
    void daysTwoToFiveOfAnEvening() {
        Driver ui(quietCountry);
        ui.play().setParty(
            {std::vector<PartyMember>(5, {.className = "Ranger", .level = 4, .hitPoints = 200, .save = 16})},
            {});
        ui.tab("patrols");
        ui.click("dozenButton");
        const QStringList dozen = ui.column("prepared");
        ui.tab("travel");
        goSafely(ui);
        going(ui, [&] { ui.click("random_terrain"); });
        ui.choose("heading", "North");
        ui.fill("day", "2");
        ui.press(Qt::Key_Return);

        // Day 2, patrolled forest. Each unknown hex is one key.
        ui.choose("terrain", "Forest");
        ui.choose("region", "Patrolled");
        ui.press(Qt::Key_F6);
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_F6);
        VERIFY_HAS(ui.text("terrainAsked"), "hex 5049");
        ui.type("3");
        ui.type("3");
        QCOMPARE(ui.text("terrainAsked"), "");
        ui.typeDice("morning", "1");
        ui.typeDice("kind", "1");
        const QString patrol = qs(ui.result().card.headline);
        QVERIFY(dozen.contains(patrol));
        VERIFY_HAS(ui.text("cardHeading"), "Day 2, morning · Hex 5049");
        for (const char* value : {"distance", "surprise.party_die", "reaction"})
            QVERIFY(ui.result().values.contains(value));
        ui.fill("privateNote", "The thief insulted him");
        finishTheDay(ui);

        // Day 3, nothing: one key and one line. The change of course leaves the past alone.
        const QStringList past = ui.column("log");
        paint(ui, "Paint: Hills", {50, 50}, {50, 56});
        paint(ui, "Paint: Wilderness", {50, 50}, {50, 56});
        ui.choose("heading", "South");
        ui.press(Qt::Key_F7);
        QCOMPARE(ui.column("log"), QStringList{"20 miles south"} + past);
        VERIFY_HAS(ui.card(), "quiet day");
        QCOMPARE(map(ui).journey.at, (Hex{50, 52}));
        QCOMPARE(ui.text("where"), "Morning · Temperate · Hills");

        // Day 4, wild hills, and a keep with something in it.
        ui.press(Qt::Key_F6);
        ui.press(Qt::Key_F6);
        ui.typeDice("noon", "1");
        for (const auto& [path, face] :
             {std::pair("kind", "1"), {"stronghold.type", "5"}, {"stronghold.inhabitants", "50"}})
            ui.typeDice(path, face);
        ui.selectLine("stronghold.found");
        ui.type("p");
        ui.enter("Wight");
        const Card keep = ui.result().card;
        VERIFY_HAS(ui.card(), "Two miles off");
        VERIFY_HAS(qs(keep.headline), "wight");
        QVERIFY(!qs(keep.aloud).contains("wight"));
        ui.fill("privateNote", "They did not go in");
        ui.trigger("startBattle");
        ui.selectCell("combatants", 5, 2);
        ui.enter("-1");
        ui.trigger("endBattle");
        ui.press(Qt::Key_F6);
        QCOMPARE(map(ui).journey.at, (Hex{50, 55}));
        ui.choose("heading", "North");
        finishTheDay(ui);

        // Day 5. They pass the keep again, and get lost in a marsh.
        ui.restart();
        ui.press(Qt::Key_F7);
        QCOMPARE(ui.result().card, keep);
        VERIFY_HAS(ui.card(), "Your note (Day 4): They did not go in");
        QCOMPARE(cardFor(*ui.play().current(), View::Referee).roster[0].hitPoints[0],
                 keep.roster[0].hitPoints[0] - 1);
        ui.press(Qt::CTRL | Qt::Key_Z);
        clickHex(ui, {60, 60});
        ui.type("p");
        ui.choose("terrain", "Marsh");
        ui.clickText("elsewhere", "Repaint");
        going(ui, [&] {
            ui.choose("following", "Nothing");
            ui.click("random_terrain");
        });
        ui.click("moreOptions");
        ui.fill("monster", "Lizard man");
        ui.click("match_party");
        ui.press(Qt::Key_F6);
        ui.typeDice("dawn.weather", "20");
        ui.typeDice("dawn.lost", "1");
        ui.typeDice("dawn.veer", "3");
        VERIFY_HAS(ui.text("journeyStatus"), "Lost: straight back");
        ui.press(Qt::Key_F6);
        ui.typeDice("dawn.lost", "10");
        VERIFY_HAS(ui.text("refusal"), "journey has gone on");
        ui.typeDice("noon", "1");
        VERIFY_HAS(ui.card(), "10 lizard men");
        QCOMPARE(map(ui).journey.at, (Hex{60, 61}));
        ui.click("startBattleButton");
        VERIFY_HAS(ui.text("battleTitle"), "Weather: thunderstorm");
        ui.enter("5");
        VERIFY_HAS(ui.text("report"), "Storm");
        VERIFY_HAS(ui.text("report"), "-10 beyond 10 ft");
        VERIFY_HAS(ui.text("report"), "Lizard men: HD 2");
        QCOMPARE(ui.column("combatants").size(), 15);
        for (int round = 0; round < 3; ++round)
            ui.press(Qt::Key_F8);
        ui.selectCell("combatants", 0, 2);
        ui.enter("-7");
        const QStringList wounds = ui.column("combatants", 2);
        ui.crashAndRestart();
        VERIFY_HAS(ui.text("report"), "Round 3");
        QCOMPARE(ui.column("combatants", 2), wounds);

        // Afterwards.
        ui.trigger("exportLog");
        ui.choose("exportFormat", "HTML");
        ui.click("forPlayers");
        ui.fill("exportPath", ui.path("recap.html"));
        ui.click("exportSave");
        const QString recap = contentsOf(ui.path("recap.html"));
        VERIFY_HAS(recap, "<svg");
        VERIFY_HAS(recap, "A small shell keep");
        for (const char* secret : {"wight", "Lost", "stray", "straight back", "6061", "insulted"})
            QVERIFY2(!recap.contains(secret), secret);
        ui.choose("exportFormat", "PDF");
        ui.click("exportSave");
        QVERIFY(contentsOf(ui.path("recap.pdf")).contains("/Subtype /Image"));
    }

    void aNotedHexStopsTheDayAndTheDestinationIsReached() {
        Driver ui(quietCountry);
        goSafely(ui);
        paint(ui, "Paint: Plain", {50, 50}, {50, 54});
        clickHex(ui, {50, 52});
        ui.type("e");
        ui.fill("hexName", "<b>Ford");
        ui.fill("hexNote", "A troll takes tolls");
        ui.press(Qt::Key_Escape);
        clickHex(ui, {50, 54});
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.find<QComboBox>("heading").currentText(), "To hex 5054");
        ui.click("travelADayButton");
        VERIFY_HAS(ui.card(), "<b>Ford: A troll takes tolls");
        QCOMPARE(ui.text("aboutHex"), "Hex 5052 · Plain · Wilderness · <b>Ford · A troll takes tolls");
        ui.click("travelADayButton");
        VERIFY_HAS(ui.card(), "reaches hex 5054");
        ui.click("travelADayButton");
        QCOMPARE(ui.column("log"), QStringList{"24 miles south"});
        for (int step = 0; step < 3; ++step)
            ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.column("log").size(), 0);
        QCOMPARE(map(ui).journey.at, (Hex{50, 50}));
    }

    void thePlayersWindowFollowsThePartyToWhereItThinksItIs() {
        Driver ui(quietCountry);
        going(ui, [&] { ui.click("random_habitation"); });
        paint(ui, "Paint: Marsh", {50, 48}, {50, 52});
        ui.choose("heading", "North");
        ui.click("playersMapButton");
        VERIFY_HAS(ui.text("aboutPlayersHex"), "fills in as the party travels");
        ui.window().activateWindow();
        ui.click("travelADayButton");
        ui.typeDice("dawn.lost", "1");
        ui.typeDice("dawn.veer", "3");
        QCOMPARE(map(ui).journey.at, (Hex{50, 51}));
        QTRY_COMPARE(ui.text("aboutPlayersHex"), "Hex 5049 · Marsh");
        const MapScene& shown = ui.find<MapView>("playersView").scene();
        QVERIFY(shown.find({50, 51}) == nullptr && shown.find({50, 48}) == nullptr);
        VERIFY_HAS(ui.text("aboutHex"), "Hex 5051");
    }

    void aPanLeavesWhatAFreshPaintWould() {
        Driver ui(quietCountry);
        for (int day = 0; day < 6; ++day)
            ui.press(Qt::Key_F7);
        auto& view = ui.find<MapView>("map");
        const QPoint before = view.positionOf({50, 50});
        QTest::mousePress(&view, Qt::LeftButton, {}, {100, 100});
        for (const QPoint to : {QPoint(300, 250), QPoint(20, 30), QPoint(113, 77)}) {
            QTest::mouseMove(&view, to);
            ui.settle();
        }
        QCOMPARE(view.positionOf({50, 50}), before + QPoint(13, -23));
        const QImage shown = view.screen()
                                 ->grabWindow(ui.window().winId())
                                 .toImage()
                                 .copy({view.mapTo(&ui.window(), QPoint()), view.size()});
        const QImage fresh = view.grab().toImage().convertToFormat(shown.format());
        // The edges of smooth lines differ by a shade where they were cut.
        int unlike = 0;
        for (int y = 0; y < fresh.height(); ++y)
            for (int x = 0; x < fresh.width(); ++x)
                unlike += std::abs(qGray(shown.pixel(x, y)) - qGray(fresh.pixel(x, y))) > 40 ? 1 : 0;
        QCOMPARE(unlike, 0);
    }

    void aPreparedStrongholdWaitsInItsHex() {
        Driver ui(quietCountry);
        goSafely(ui);
        ui.tab("strongholds");
        ui.click("rollButton");
        ui.click("keepButton");
        const EntryId castle = ui.play().current()->id;
        ui.tab("travel");
        clickHex(ui, {51, 50});
        ui.trigger("placeCard");
        ui.press(Qt::Key_F7);
        QCOMPARE(ui.play().current()->id, castle);
        QCOMPARE(ui.play().current()->status, Status::Played);
        ui.press(Qt::Key_F5);
        QCOMPARE(map(ui).landAt({51, 50}).sites.at(0).label, ui.result().card.headline);
        ui.trigger("discard");
        QVERIFY(map(ui).landAt({51, 50}).sites.empty());
    }

    void aSitesVisitsKeepTheirNotesWhenOneIsOverruledOrDiscarded() {
        Driver ui(quietCountry);
        ui.tab("strongholds");
        ui.click("rollButton");
        ui.fill("privateNote", "A postern");
        ui.tab("travel");
        clickHex(ui, {51, 50});
        ui.trigger("placeCard");
        const auto visit = [&] {
            ui.find<TravelTab>("travelTab").trek().visit(map(ui).landAt({51, 50}).sites.at(0));
            ui.settle();
            return ui.play().current()->id;
        };
        const EntryId second = visit();
        visit();
        ui.play().overrule([](const Result& result) { return rerolled(result, result.fields.back().name); },
                           {});
        VERIFY_HAS(ui.card(), "A postern");
        ui.trigger("discard");
        QCOMPARE(map(ui).landAt({51, 50}).sites.at(0).latest, second);
    }

    void undoingAStepLeavesLaterSettingsAlone() {
        Driver ui(quietCountry);
        goSafely(ui);
        ui.press(Qt::Key_F7);
        ui.choose("following", "A river");
        ui.trigger("undo");
        QCOMPARE(ui.column("log").size(), 0);
        QCOMPARE(ui.find<QComboBox>("following").currentText(), "A river");
    }

    void playBeforeTheCampaignOpensLeavesItsMapAlone() {
        Driver ui(quietCountry);
        goSafely(ui);
        ui.press(Qt::Key_F7);
        const auto before = ui.play().campaign().states();
        const QString aside = defaultCampaignPath() + ".aside";
        ui.restart([&] {
            QFile::rename(defaultCampaignPath(), aside);
            writeFile(defaultCampaignPath(), "Something else, for now");
        });
        ui.choose("heading", "South");
        for (int day = 0; day < 3; ++day)
            ui.press(Qt::Key_F7);
        QFile::remove(defaultCampaignPath());
        QFile::rename(aside, defaultCampaignPath());
        QTRY_COMPARE(ui.text("trouble"), "");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.play().campaign().states() == before);
    }

    void aPictureIsKeptInTheCampaignAndOnlyOnTheRefereesMap() {
        Driver ui(quietCountry);
        auto* pane = &ui.find<MapPane>("mapPane");
        pane->loadPicture(writeFile(ui.path("notes.png"), "My notes"));
        ui.settle();
        VERIFY_HAS(ui.text("mapNews"), "no picture");
        QImage picture(400, 300, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        picture.save(ui.path("mine.bmp"));
        pane->loadPicture(ui.path("mine.bmp"));
        ui.settle();
        ui.find<QDoubleSpinBox>("fit0").setValue(9);
        QCOMPARE(map(ui).fit.width, 14.0);
        QCOMPARE(map(ui).fit.height, 10.5);
        QFile::remove(ui.path("mine.bmp"));
        ui.restart();
        clickHex(ui, {3, 3});
        ui.type("p");

        const auto hasPicture = [](const QImage& image) {
            for (int y = 0; y < image.height(); y += 3)
                for (int x = 0; x < image.width(); x += 3)
                    if (image.pixelColor(x, y) == Qt::magenta)
                        return true;
            return false;
        };
        QVERIFY(hasPicture(ui.find<MapView>("map").grab().toImage()));
        ui.type("v");
        QVERIFY(!hasPicture(ui.find<MapView>("playersView").grab().toImage()));
        pane = &ui.find<MapPane>("mapPane");
        pane->exportMap(ui.path("referee.png"), View::Referee);
        pane->exportMap(ui.path("players.png"), View::Player);
        pane->exportMap(ui.path("players.svg"), View::Player);
        ui.settle();
        QVERIFY(hasPicture(QImage(ui.path("referee.png"))));
        QVERIFY(!QImage(ui.path("players.png")).isNull() && !hasPicture(QImage(ui.path("players.png"))));
        VERIFY_HAS(contentsOf(ui.path("players.svg")), ">0303</text>");
    }
};

const int journeyTests = registerTests<JourneyTest>();

} // namespace outrider::testing

#include "journey_test.moc"
