// The real window, from an input to the end of the paint that it causes.
#include "tests/bench/window_measure.h"

#include "app/models/background.h"
#include "app/tabs/tables/tables_tab.h"
#include "app/widgets/map_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSplitter>
#include <QTabWidget>

namespace outrider::testing {
namespace {

void launch(benchmark::State& state) {
    const Profile profile;
    const auto timeOf = [&](const QString& program, const QStringList& arguments, const std::string& name) {
        std::vector<double> times;
        for (int run = 0; run < 15; ++run) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("OUTRIDER_TIME_LAUNCH", "1");
            process.setProcessEnvironment(environment);
            times.push_back(millisecondsOf([&] {
                process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
                process.waitForReadyRead();
            }));
            state.counters[name + "_MiB"] = peakMebibytes(process.processId());
            process.kill();
            process.waitForFinished();
        }
        return state.counters[name + "_ms"] = percentile(times, 0.5);
    };
    const QString large = largeCampaign(profile.path("large.outrider"));
    for ([[maybe_unused]] auto pass : state) {
        const double empty = timeOf("empty_window", {}, "empty");
        state.counters["times_empty"] = timeOf("outrider", {}, "ours") / empty;
        timeOf("outrider", {large}, "large_campaign");
    }
}
MEASURE(launch);

void play(benchmark::State& state) {
    Driver ui(openLarge);
    for ([[maybe_unused]] auto pass : state) {
        std::vector<double> duringBackup;
        untilBackedUp(ui, [&] {
            duringBackup.push_back(toPaint(clicking(ui, "rollButton")));
            QTest::qWait(33);
        });
        state.counters["roll_during_backup_p50"] = percentile(duringBackup, 0.5);
        state.counters["roll_during_backup_p99"] = percentile(duringBackup, 0.99);
        report(state, "roll", 500, clicking(ui, "rollButton"));
        report(state, "roll_another", 200, clicking(ui, "rollAnotherButton"));
        report(state, "undo", 100, pressing(Qt::CTRL | Qt::Key_Z));
        ui.selectCell("log", 0, 0);
        report(state, "open_entry", 200, pressing(Qt::Key_Down));

        ui.tab("caravans");
        ui.click("rollButton");
        ui.typeDice("traders", "18");
        ui.selectLine("teams");
        report(state, "reroll_18_traders", 200, pressing(Qt::Key_R));
        ui.tab("strongholds");
        ui.click("rollButton");
        for (const auto& [path, face] :
             {std::pair("type", "99"), {"inhabitants", "50"}, {"humans", "00"}, {"tenants.number", "300"}})
            ui.typeDice(path, face);
        ui.selectLine("tenants.band");
        report(state, "reroll_300_dervishes", 200, pressing(Qt::Key_R));

        // The part of each of those that is the disk's: one small change, stored and synced.
        std::vector<double> syncs(200);
        int serial = 0;
        std::ranges::generate(syncs, [&] {
            return millisecondsOf([&] {
                orRefuse(ui.play().campaign().file()->store(
                    {.state = {{"benchmark", {}, QByteArray::number(++serial)}}}));
            });
        });
        state.counters["disk_sync_p50"] = percentile(syncs, 0.5);
        state.counters["disk_sync_p99"] = percentile(syncs, 0.99);
    }
}
MEASURE(play);

// An earthquake, since it rolls for everyone each round. Its first round has a save for each of them too.
void battleOf300(benchmark::State& state) {
    Driver ui(openLarge);
    untilBackedUp(ui);
    ui.play().rollRequest({"encounter", 1, {{"monster", "orc"}}, {}, {{"number", {.picked = "300"}}}});
    ui.click("startBattleButton");
    ui.enter("1");
    for ([[maybe_unused]] auto pass : state) {
        const auto undo = [&] {
            while (ui.play().undoStack().undoText() != "Real dice")
                ui.play().undoStack().undo();
        };
        report(state, "first_round", 300, clicking(ui, "nextRoundButton"), undo);
        int rounds = 0;
        report(state, "later_round", 200, clicking(ui, "nextRoundButton"), [&] {
            if (++rounds % 10 == 0) {
                undo();
                ui.click("nextRoundButton");
            }
        });
        report(state, "undo_round", 100, pressing(Qt::CTRL | Qt::Key_Z), clicking(ui, "nextRoundButton"));
        state.counters["report_characters"] =
            static_cast<double>(ui.text("report").section("Earthquake\n", 0, 0).size());
        ui.selectCell("combatants", 0, 0);
        report(state, "mark_prone", 100, pressing(Qt::Key_P));
    }
}
MEASURE(battleOf300);

void journey(benchmark::State& state) {
    Driver ui(openLargeWithMap);
    untilBackedUp(ui);
    auto& map = ui.find<MapView>("map");
    for ([[maybe_unused]] auto pass : state) {
        report(state, "travel_a_day", 300, clicking(ui, "travelADayButton"));
        report(state, "travel_a_day_by_key", 300, pressing(Qt::Key_F7));
        report(state, "check", 300, clicking(ui, "checkButton"));
        for (const QSize size : {ui.window().size(), QSize(1920, 1080)}) {
            ui.window().resize(size);
            if (size.width() > 1280)
                ui.find<QSplitter>("mainSplitter").setSizes({1200, 400});
            const std::string name = std::to_string(size.height()) + "p_";
            map.centreOn({50, 50});
            int frame = 0;
            // All the way out, where the whole map is in view, and back in.
            report(state, name + "zoom", 200, [&] { map.zoom(frame++ / 20 % 2 == 0 ? 1 / 1.15 : 1.15); });
            for (const auto& [scale, zoom] :
                 {std::pair("pan_near", 0.8), {"pan_middle", 0.5}, {"pan_far", 0.33}}) {
                map.zoom(zoom);
                QTest::mousePress(&map, Qt::LeftButton, {}, {20, 20});
                report(state, name + scale, 100, [&] {
                    QTest::mouseMove(&map, {40 + ++frame % 50 * 3, 60});
                });
                QTest::mouseRelease(&map, Qt::LeftButton);
            }
            map.zoom(1 / (0.8 * 0.5 * 0.33));
        }
    }
}
MEASURE(journey);

void searchLargeLog(benchmark::State& state) {
    Driver ui(openLarge);
    untilBackedUp(ui);
    std::vector<double> times;
    for ([[maybe_unused]] auto pass : state) {
        for (const QString words :
             {"wolves", "hostile orcs", "a t s", "saffron dwarf", "nothing like this", "yards"})
            for (qsizetype typed = 0; typed <= words.size(); ++typed)
                times.push_back(toPaint([&] { ui.find<QLineEdit>("search").setText(words.left(typed)); }));
    }
    state.counters["key_p50"] = percentile(times, 0.5);
    state.counters["key_slowest"] = percentile(times, 1);
}
MEASURE(searchLargeLog);

// From the paste to the preview with its rows and problems in it.
void importPreview(benchmark::State& state) {
    Driver ui;
    ui.tab("tables");
    const std::map<std::string, std::pair<QString, QString>> shapes{
        {"text", {"d%1 Beasts\n", "%1 2d4 beasts of kind %1, which\nwrap\n"}},
        {"csv", {"d%1,Forest,Marsh\n", "%1,2d4 wolves,Toad %1\n"}},
        {"markdown", {"|d%1|Beast|\n|-|-|\n", "|%1|**Beast** `dice: 1d4` %1|\n"}},
        {"html", {"<table><tr><th>d%1<th>Beast", "<tr><td>%1<td><b>Beast</b> %1"}},
        {"foundry",
         {R"({"formula":"d%1","results":[{})", R"(,{"range":[%1,%1],"text":"<p>[[1d4]] beasts</p>"})"}}};
    for ([[maybe_unused]] auto pass : state) {
        for (const auto& [name, shape] : shapes) {
            for (const int rows : {1000, 10'000}) {
                QString text = shape.first.arg(rows);
                for (int row = 1; row <= rows; ++row)
                    text += shape.second.arg(row);
                QApplication::clipboard()->setText(text + (name == "foundry" ? "]}" : ""));
                std::vector<double> times;
                for (int run = 0; run < 5; ++run) {
                    times.push_back(toPaint([&] {
                        ui.find<QAction>("pasteTable").trigger();
                        for (auto& save = ui.find<QWidget>("importSave"); !save.isEnabled();)
                            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                    }));
                    ui.find<QWidget>("importDialog").close();
                    ui.settle();
                }
                state.counters[name + "_" + std::to_string(rows)] = percentile(times, 0.5);
            }
        }
    }
}
MEASURE(importPreview);

void editTables(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        for (const int rows : {100, 10'000}) {
            const std::string size = std::to_string(rows) + "_rows_";
            const QString file = "big.yaml";
            Driver ui([&] {
                QByteArray yaml = "tables:\n  big:\n    rows:\n";
                for (int row = 1; row <= rows; ++row)
                    yaml += "      " + QByteArray::number(row) + ": 2d4 beasts of kind " +
                            QByteArray::number(row) + "\n";
                writeFile(Profile::personal(file), yaml);
            });
            ui.tab("tables");
            auto& tables = ui.find<TablesTab>("tablesTab");
            state.counters[size + "open"] = toPaint([&] {
                tables.open({Profile::personal(file), "tables", "big"});
            });
            state.counters[size + "open_source"] = toPaint([&] {
                ui.find<QTabWidget>("editors").setCurrentIndex(1);
                while (ui.find<QPlainTextEdit>("source").isReadOnly())
                    QCoreApplication::processEvents();
            });
            ui.focus("source");
            ui.press(Qt::CTRL | Qt::Key_End);
            ui.type("# ");
            report(state, size + "key", 100, pressing(Qt::Key_A), [] { QTest::qWait(60); });
            ui.settle();
            state.counters[size + "problems"] = medianMilliseconds(9, [&] {
                pressing(Qt::Key_A)();
                while (!tables.workspace().isAnalysed())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
        }
    }
}
MEASURE(editTables);

} // namespace
} // namespace outrider::testing
