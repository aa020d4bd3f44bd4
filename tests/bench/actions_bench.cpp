// The rest of what a referee does in play, each from its input to its paint.
#include "tests/bench/window_measure.h"

#include <QApplication>
#include <QComboBox>

namespace outrider::testing {
namespace {

constexpr int runs = 200;

void onACard(benchmark::State& state) {
    Driver ui(openLargeWithMap);
    untilBackedUp(ui);
    const auto roll = [&] { ui.click("rollButton"); };
    for ([[maybe_unused]] auto pass : state) {
        roll();
        report(state, "star", runs, clicking(ui, "starButton"));
        report(state, "keep", runs, clicking(ui, "keepButton"), roll);
        report(state, "use_now", runs, clicking(ui, "useNowButton"), [&] { roll(), ui.trigger("keep"); });
        report(state, "copy", runs, clicking(ui, "copyCardButton"), roll);
        Key seed = 0;
        report(
            state, "treasure", runs, [&] { clicking(ui, "treasureOffer")(); },
            [&] {
                ui.play().rollRequest({"encounter", ++seed, {{"monster", "orc"}}});
            });
        int turn = 0;
        report(state, "terrain", runs, [&] { ui.find<QComboBox>("terrain").setCurrentIndex(++turn % 6); });
        report(state, "switch_tab", runs,
               [&] { pressing(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + ++turn % 5))(); });
        for (const char* tab : {"patrols", "strongholds", "caravans"}) {
            ui.tab(tab);
            report(state, std::string("roll_") + tab, runs, clicking(ui, "rollButton"));
        }
        report(state, "show_trace", runs, clicking(ui, "traceButton"));
        ui.selectLine("traders");
        report(state, "lock", runs, pressing(Qt::Key_L));
        report(state, "real_dice", runs, pressing(Qt::Key_Return), [&] {
            ui.selectLine("traders");
            ui.type(QString::number(3 + ++turn % 16));
        });
        report(state, "find", runs, pressing(Qt::CTRL | Qt::Key_K), [&] {
            if (ui.window().findChild<QWidget*>("finder") != nullptr)
                ui.find<QWidget>("finder").close();
            ui.settle();
        });
    }
}
MEASURE(onACard);

void aroundABattle(benchmark::State& state) {
    Driver ui(openLarge);
    untilBackedUp(ui);
    const auto meet = [&] {
        if (ui.play().campaign().states().contains("battle"))
            ui.trigger("endBattle");
        do
            ui.click("rollButton");
        while (ui.result().card.roster.empty());
    };
    const auto start = [&] { meet(), ui.click("startBattleButton"); };
    for ([[maybe_unused]] auto pass : state) {
        report(state, "start_battle", runs, clicking(ui, "startBattleButton"), meet);
        report(state, "end_battle", runs, clicking(ui, "endBattleButton"), start);
        report(state, "morale", runs, pressing(Qt::Key_F4), start);
        report(state, "damage", runs, pressing(Qt::Key_Return), [&] {
            start();
            ui.selectCell("combatants", 0, 0);
            ui.type("3");
        });
    }
}
MEASURE(aroundABattle);

} // namespace
} // namespace outrider::testing
