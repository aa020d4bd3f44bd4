#include "app/tabs/tables/tables_tab.h"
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
#include <QRegularExpression>
#include <QTest>
#include <QTextBrowser>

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
