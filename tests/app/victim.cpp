#include "tests/app/victim.h"

#include "app/tabs/battle/battle_tab.h"
#include "app/tabs/tables/tables_tab.h"
#include "core/support/text.h"
#include "tests/app/driver.h"

#include <QRandomGenerator>

#include <cstdio>

namespace outrider::testing {

void playUntilKilled(unsigned seed) {
    const QByteArray inherited = qgetenv("OUTRIDER_DATA");
    Driver ui([&] { qputenv("OUTRIDER_DATA", inherited); });
    const auto tell = [](const QStringList& parts) {
        std::puts(qUtf8Printable(parts.join('\t')));
        std::fflush(stdout);
    };
    QRandomGenerator random(seed);
    for (int step = 0;; ++step) {
        const QString mark = QString("k%1s%2.").arg(seed).arg(step);
        const int choice = random.bounded(6);
        ui.tab("travel");
        if (choice < 2) {
            ui.trigger(choice == 0 ? "roll" : "travelADay");
            tell({"entry", QString::number(ui.play().current()->id), qs(ui.play().current()->headline())});
        } else if (choice < 4) {
            ui.tab("battle");
            if (!ui.find<QAction>("nextRound").isEnabled())
                ui.click("battleFromNothing");
            const bool ends = random.bounded(8) == 0;
            if (ends)
                tell({"ended"});
            ui.trigger(ends ? "endBattle" : "nextRound");
            if (!ends)
                tell({"round",
                      QString::number(ui.find<BattleTab>("battleTab").fight().battle().round.number)});
        } else if (choice == 4) {
            ui.tab("tables");
            ui.find<TablesTab>("tablesTab").open({Profile::personal("mine.yaml"), "tables", "mine"});
            ui.selectCell("grid", static_cast<int>(ui.column("grid").size()) - 1, 3);
            ui.enter(mark);
            ui.trigger("saveTables");
            tell({"row", mark});
        } else {
            const QString path = dataFolder() + "/log" + QString::number(step % 3) + ".html";
            ui.trigger("exportLog");
            ui.choose("exportFormat", "HTML");
            ui.find<QWidget>("exportPath").setProperty("text", path);
            ui.click("exportSave");
            if (ui.text("exportMessage").contains("already exists"))
                ui.clickText("exportMessage", "Replace");
            tell({"export", path});
            ui.click("exportClose");
        }
    }
}

} // namespace outrider::testing
