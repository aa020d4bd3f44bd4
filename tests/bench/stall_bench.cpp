// How long the window's thread goes without a turn of its event loop, around work that is slow as a whole.
#include "tests/bench/window_measure.h"

#include "app/models/background.h"
#include "app/tabs/tables/tables_tab.h"
#include "core/campaign/database.h"

#include <QTimer>

namespace outrider::testing {
namespace {

// From the input until the background has been idle for a while.
double longestStall(const std::function<void()>& input) {
    constexpr int quiet = 150;
    QEventLoop loop;
    QElapsedTimer turn;
    QElapsedTimer idle;
    double longest = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(turn.nsecsElapsed()) / 1e6);
        if (backgroundPool().activeThreadCount() > 0 || turn.hasExpired(5))
            idle.start();
        turn.start();
        if (idle.hasExpired(quiet))
            loop.quit();
    });
    turn.start();
    idle.start();
    ticks.start(1);
    input();
    loop.exec();
    return longest;
}

void stallsOfALargeCampaign(benchmark::State& state) {
    Driver ui(openLargeWithMap);
    const auto measure = [&](const char* name, const std::function<void()>& input) {
        state.counters[name] = longestStall(input);
    };
    const auto triggering = [&](const char* name) {
        return [&ui, name] { ui.find<QAction>(name).trigger(); };
    };
    for ([[maybe_unused]] auto pass : state) {
        untilBackedUp(ui);
        // What a step leaves for after its paint: the rest of a roster, the search index, the players' map.
        ui.trigger("playersMap");
        std::vector<double> times;
        for (int day = 0; day < 200; ++day) {
            ui.find<QAction>("travelADay").trigger();
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            times.push_back(longestStall([] {}));
        }
        state.counters["after_a_step_p50"] = percentile(times, 0.5);
        state.counters["after_a_step_p99"] = percentile(times, 0.99);
        ui.find<QWidget>("playersWindow").close();
        ui.settle();
        measure("filters", clicking(ui, "filters"));
        measure("export_dialog", triggering("exportLog"));
        ui.fill("exportPath", ui.path("log.md"));
        measure("export", clicking(ui, "exportSave"));
        ui.find<QWidget>("exportDialog").close();
        measure("first_battle", [&] { ui.window().showTab("battle"); });
        {
            Database rival(defaultCampaignPath());
            rival.run("BEGIN IMMEDIATE");
            measure("lock_met", [&] { ui.play().roll("encounter"); });
            measure("lock_retried", [&] { ui.play().campaign().catchUp(); });
        }
        measure("leave", [&] { orRefuse(ui.play().campaign().open(ui.path("other.outrider"))); });
        measure("open", [&] { orRefuse(ui.play().campaign().open(defaultCampaignPath())); });
    }
}
MEASURE(stallsOfALargeCampaign);

void stallsOfALargeLibrary(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        for (const std::size_t megabytes : {1U, 10U}) {
            const auto measure = [&](const char* name, const std::function<void()>& input) {
                state.counters[std::to_string(megabytes) + "MB_" + name] = longestStall(input);
            };
            const QByteArray yaml = QByteArray::fromStdString(largeLibrary(megabytes));
            Driver ui([&] { writeFile(Profile::personal("big.yaml"), yaml); });
            const auto change = [&](const char* mark) {
                writeFile(Profile::personal("big.yaml"), yaml + mark);
            };
            ui.play().roll("t1");
            const EntryId old = ui.play().current()->id;
            change("# 1");
            measure("change", [] {});
            measure("first_roll", clicking(ui, "rollButton"));
            change("# 2");
            QTest::qWait(10);
            measure("roll_while_loading", clicking(ui, "rollButton"));
            ui.restart();
            measure("old_card", [&] { ui.play().show(old); });
            measure("tables_tab", [&] { ui.window().showTab("tables"); });
            measure("find", pressing(Qt::CTRL | Qt::Key_K));
            measure("find_key", pressing(Qt::Key_T));
            ui.press(Qt::Key_Escape);
            auto& tables = ui.find<TablesTab>("tablesTab");
            measure("open_table", [&] { tables.open({Profile::personal("big.yaml"), "tables", "t1"}); });
            ui.selectCell("grid", 3, 3);
            ui.type("Wolf");
            measure("edit_row", pressing(Qt::Key_Return));
            measure("undo", pressing(QKeySequence::Undo));
            // Each of these comes while the library is still being checked after an edit.
            QAbstractItemModel& grid = *ui.find<QAbstractItemView>("grid").model();
            grid.setData(grid.index(3, 3), "Bear");
            measure("add_row", [&] { grid.setData(grid.index(grid.rowCount() - 1, 3), "Lynx"); });
            grid.setData(grid.index(3, 3), "Boar");
            measure("command", [&] { ui.find<QAction>("duplicateItem").trigger(); });
            measure("duplicate", pressing(Qt::Key_Return));
            ui.settle();
            measure("save", pressing(QKeySequence::Save));
            tables.open({Profile::personal("big.yaml"), "tables", "t2"});
            ui.trigger("renameItem");
            ui.type("Other");
            measure("rename", pressing(Qt::Key_Return));
            measure("delete", [&] { ui.find<QAction>("deleteItem").trigger(); });
            tables.open({Profile::personal("big.yaml"), "tables", "t0"}); // Every table links to it.
            ui.trigger("renameItem");
            ui.type("Linked");
            measure("relink", pressing(Qt::Key_Return));
            measure("undo_relink", [&] { tables.workspace().undoStack().undo(); });
            measure("source", [&] { ui.find<QTabWidget>("editors").setCurrentIndex(1); });
            ui.focus("source");
            measure("source_key", pressing(Qt::Key_X));
            measure("leave_source", [&] { tables.open({}); });
        }
    }
}
MEASURE(stallsOfALargeLibrary);

} // namespace
} // namespace outrider::testing
