#include "tests/bench/window_measure.h"

#include "app/models/background.h"
#include "core/campaign/backups.h"
#include "core/campaign/draft.h"
#include "core/travel/world_map.h"

#include <QAbstractButton>
#include <QApplication>

namespace outrider::testing {

double toPaint(const std::function<void()>& input) {
    return millisecondsOf([&] {
        input();
        // Layouts are posted, and post the paint in their turn.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
}

void report(benchmark::State& state, const std::string& name, int runs, const std::function<void()>& input,
            const std::function<void()>& before) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        if (before)
            before();
        QTest::qWait(33); // As quickly as a held key repeats.
        times.push_back(toPaint(input));
    }
    state.counters[name + "_p50"] = percentile(times, 0.5);
    state.counters[name + "_p99"] = percentile(times, 0.99);
}

std::function<void()> clicking(Driver& ui, const char* name) {
    return [button = &ui.find<QAbstractButton>(name)] { QTest::mouseClick(button, Qt::LeftButton); };
}

std::function<void()> pressing(const QKeySequence& keys) {
    return [keys] { QTest::keySequence(QApplication::focusWidget(), keys); };
}

void openLarge() {
    largeCampaign(defaultCampaignPath());
}

void untilBackedUp(Driver& ui, const std::function<void()>& meanwhile) {
    while (backgroundPool().activeThreadCount() == 0 && backupsOf(defaultCampaignPath()).empty())
        QTest::qWait(20);
    while (backgroundPool().activeThreadCount() > 0)
        meanwhile();
    ui.settle();
}

void openLargeWithMap() {
    const auto campaign =
        orRefuse(Campaign::open(largeCampaign(defaultCampaignPath()), Campaign::Open::Existing));
    const auto terrains = Library::load(Sources::builtIn())->recordIds(RecordKind::Terrain);
    Draft draft(*campaign);
    for (int column = 0; column < 100; ++column) {
        std::vector<Hex> trail;
        for (int row = 0; row < 100; ++row) {
            const Key key = mix(column, row);
            Land land{terrains[key % terrains.size()], "temperate", "wilderness", {}, row % 10 == 0};
            land.wasEntered = land.isSeen = true;
            if (key % 100 < 16)
                land.sites.push_back(
                    {static_cast<Site::Sort>(key % 3), 1, 1, "The thorp of " + std::to_string(key % 9999)});
            draft.put(landKey(trail.emplace_back(Hex{column, row})), land);
        }
        draft.put(trailKey(column), trail);
    }
    draft.put(journeyKey, Journey{.days = 100});
    orRefuse(campaign->store(draft.take()));
}

} // namespace outrider::testing
