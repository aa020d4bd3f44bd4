#include "app/tabs/tables/tables_tab.h"
#include "core/generators/generate.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTextBrowser>
#include <QTranslator>

namespace outrider::testing {

class ComfortTest : public QObject {
    Q_OBJECT

    // Visits every tab, with a battle on and each dialog open.
    static void tour(Driver& ui, const std::function<void()>& look) {
        ui.play().rollRequest({"encounter", 1, {{"monster", "orc"}}});
        ui.trigger("showTrace");
        ui.trigger("startBattle");
        ui.tab("tables");
        ui.find<TablesTab>("tablesTab").open({":/packs/rules/encounter.yaml", "tables", "classic/ruins"});
        for (const char* tab : {"travel", "battle", "caravans", "patrols", "strongholds", "tables"}) {
            ui.tab(tab);
            look();
        }
        for (const char* action :
             {"showGoing", "editHex", "editParty", "exportLog", "findAnything", "showManual"})
            ui.trigger(action);
        look();
    }

    static void gather(const QWidget& menu, QSet<const QAction*>& actions) {
        for (const QAction* action : menu.actions())
            if (actions << action; action->menu() != nullptr)
                gather(*action->menu(), actions);
    }

private Q_SLOTS:
    void everyControlHasANameAndEveryTabFitsASmallScreen() {
        Driver ui;
        QStringList nameless;
        tour(ui, [&] {
            QVERIFY(QSize(1280, 720).expandedTo(ui.window().minimumSizeHint()) == QSize(1280, 720));
            for (QWidget* widget : ui.window().findChildren<QWidget*>()) {
                const bool isPart = qobject_cast<QComboBox*>(widget->parent()) != nullptr ||
                                    qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr;
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                    widget->focusProxy() == nullptr && !isPart &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
                    widget->accessibleName().isEmpty())
                    nameless << widget->metaObject()->className() + (' ' + widget->objectName());
            }
        });
        nameless.removeDuplicates();
        QCOMPARE(nameless.join(", "), "");
    }

    void everyActionHasAMenuEntryAndNoKeyIsClaimedTwice() {
        Driver ui;
        tour(ui, [] {});
        QSet<const QAction*> listed;
        gather(*ui.window().menuBar(), listed);
        QSet<QString> names;
        QSet<QKeySequence> keys;
        for (const QAction* action : listed) {
            names << action->objectName();
            for (const QKeySequence& key : action->shortcutContext() == Qt::WindowShortcut
                                               ? action->shortcuts()
                                               : QList<QKeySequence>()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        QStringList missing;
        for (const QAction* action : ui.window().findChildren<QAction*>())
            if (auto* owner = qobject_cast<QWidget*>(action->parent());
                owner != nullptr && owner->window() == &ui.window() &&
                !names.contains(action->objectName()) && !action->objectName().startsWith("_q_"))
                missing << action->objectName();
        QCOMPARE(missing.join(", "), "");
    }

    void ctrlKRollsDiceTablesAndRecipesAndRunsActionsEvenFromABox() {
        Driver ui;
        const auto find = [&](const char* words) {
            ui.focus("search");
            ui.press(Qt::CTRL | Qt::Key_K);
            ui.focus("finderWords");
            ui.type(words);
        };
        for (const auto& [words, what] : {std::pair("4d6kh3", "4d6kh3"),
                                          {"extraplanar mon", "frontier/extraplanar"},
                                          {"caravan", "frontier/caravan"}}) {
            find(words);
            ui.press(Qt::Key_Return);
            QCOMPARE(qs(ui.result().request.what), what);
            VERIFY_HAS(ui.card(), qs(ui.result().card.headline));
        }
        find("start batt");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.find<QWidget>("combatants").isVisible());
        find("classic/ruins");
        ui.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(ui.text("itemTitle"), "Ruins");
    }

    void theBuiltInFormsAreTranslated() {
        const Profile profile;
        const auto library = Library::load(Sources::standard());
        QStringList words;
        for (const Recipe* recipe : library->recipes()) {
            if (recipe->tab.empty() && recipe->id != "travel/dawn")
                continue;
            if (!recipe->tab.empty())
                words << qs(recipe->title) << qs(recipe->action);
            for (const OfferPlan& plan : recipe->offers)
                words << qs(plan.offer.label);
            for (const Input& input : recipe->inputs) {
                if (input.isFromMap() ||
                    std::ranges::count(recipe->offers, input.name,
                                       [](const OfferPlan& plan) { return plan.offer.sets; }) > 0)
                    continue;
                words << qs(input.label) << qs(input.blank);
                for (const std::string& choice :
                     input.sort == Input::Sort::Choice ? input.choices : std::vector<std::string>())
                    words << qs(labelFor(choice));
            }
        }
        QTranslator german;
        QVERIFY(german.load(":/translations/outrider_de"));
        words.removeIf([&](const QString& each) {
            return each.isEmpty() || !german.translate("Forms", qUtf8Printable(each)).isEmpty();
        });
        words.removeDuplicates();
        QVERIFY2(words.isEmpty(), qPrintable(words.join('|')));
    }

    void everyMessageOfCoreIsFiledWhereItIsLookedUp() {
        const QString german = contentsOf(SOURCE_DIR "/translations/outrider_de.ts");
        QCOMPARE(german.count("Core</name>"), 1);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/outrider_de"));
        QApplication::installTranslator(&translator);
        VERIFY_HAS(generate(*Library::load(Sources::builtIn()), {"10001d6"}).error().cause, "Würfel");
    }

    void tabReachesEveryControl() {
        Driver ui;
        QStringList missed;
        tour(ui, [&] {
            if (QApplication::activeWindow() != &ui.window())
                return;
            QSet<QWidget*> reached;
            for (int step = 0; step < 80; ++step) {
                reached << QApplication::focusWidget();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
            for (QWidget* widget : ui.window().centralWidget()->findChildren<QWidget*>())
                if (widget->isVisible() && widget->isEnabled() &&
                    (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                    !reached.contains(widget))
                    missed << widget->metaObject()->className() + (' ' + widget->objectName());
        });
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(", ")));
    }

    void aLetterInAnOpenMenuIsNotTheKeyOfTheListBehindIt() {
        Driver ui;
        ui.play().rollRequest({"frontier/caravan", 1});
        ui.selectLine("traders");
        ui.press(Qt::ALT | Qt::Key_V);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(ui.window().windowHandle(), Qt::Key_L);
        ui.settle();
        QVERIFY(ui.result().request.pins.empty());
    }

    void aLetterTypedAtTheMenuBarOpensItsMenuAndOverrulesNothing() {
        Driver ui;
        ui.play().rollRequest({"encounter", 1, {{"monster", "wolf"}}});
        ui.selectLine("number");
        ui.window().menuBar()->setFocus();
        QTest::failOnWarning(QRegularExpression("Ambiguous"));
        ui.press(Qt::Key_P);
        ui.press(Qt::Key_R);
        QCOMPARE(ui.play().undoStack().undoText(), "Roll");
        QMenu* open = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(open != nullptr && open->title() == "&Roll");
        open->close();
    }

    void aMonsterIsChosenAndACommanderRenamedFromTheKeyboard() {
        Driver ui;
        ui.click("moreOptions");
        ui.focus("monster");
        ui.press(QKeySequence::SelectAll);
        ui.type("lizard m");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        ui.settle();
        QCOMPARE(ui.find<QComboBox>("monster").currentText(), "Lizard man");
        ui.tab("patrols");
        ui.click("dozenButton");
        ui.click("changeNameButton");
        ui.enter("Old Tom");
        VERIFY_HAS(ui.card(), "Commander: Old Tom");
    }

    void theProgramStartsWithoutAWarning() {
        const Profile profile;
        for (int launch = 0; launch < 8; ++launch) {
            QProcess program;
            program.setEnvironment(QProcess::systemEnvironment() << "OUTRIDER_TIME_LAUNCH=1"
                                                                 << "XDG_RUNTIME_DIR=" + profile.path("")
                                                                 << "XDG_CONFIG_HOME=" + profile.path(""));
            program.start(WINDOW_PROGRAM, QStringList());
            const bool hasPainted = program.waitForReadyRead(60'000);
            program.kill();
            program.waitForFinished();
            QVERIFY(hasPainted);
            QVERIFY(!program.readAllStandardError().contains("thread"));
        }
    }

    void theThemeAndTheTabAreRemembered() {
        Driver ui;
        ui.trigger("view/theme/dark");
        QVERIFY(ui.find<QWidget>("card").palette().base().color().lightness() < 60);
        ui.tab("patrols");
        ui.restart();
        QVERIFY(ui.find<QAction>("view/theme/dark").isChecked());
        QVERIFY(ui.find<QWidget>("dozenButton").isVisible());
        ui.trigger("view/theme/");
        QVERIFY(ui.find<QWidget>("card").palette().base().color().lightness() > 200);
    }

    void f1OpensTheTabsPageAndEveryLinkInTheManualLeadsSomewhere() {
        Driver ui;
        ui.tab("caravans");
        ui.focus("rollButton");
        ui.press(Qt::Key_F1);
        QVERIFY(ui.text("manualPage").startsWith("Caravans"));
        for (const QFileInfo& page : QDir(":/docs").entryInfoList({"*.md"}))
            for (const auto& link : QRegularExpression(R"(\]\((?!https?:)([^)#]+)[^)]*\))")
                                        .globalMatch(QString(contentsOf(page.filePath()))))
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)),
                         qPrintable(page.fileName() + ": " + link.captured(1)));
    }
};

const int comfortTests = registerTests<ComfortTest>();

} // namespace outrider::testing

#include "comfort_test.moc"
