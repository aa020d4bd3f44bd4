// What the benchmarks of the window share.
#pragma once

#include "tests/app/driver.h"
#include "tests/bench/measure.h"

namespace outrider::testing {

// Milliseconds from an input to the end of the paint that it causes.
double toPaint(const std::function<void()>& input);
// Sets the counters `name`_p50 and `name`_p99. `before` is not timed.
void report(benchmark::State& state, const std::string& name, int runs, const std::function<void()>& input,
            const std::function<void()>& before = {});

std::function<void()> clicking(Driver& ui, const char* name);
std::function<void()> pressing(const QKeySequence& keys);

// These put the large campaign where the window will find it.
void openLarge();
// With 100 by 100 known hexes that have sites and roads, and a trail that has been through every one.
void openLargeWithMap();

// A campaign is backed up a few seconds after it opens. This calls `meanwhile` until that is over.
void untilBackedUp(
    Driver& ui, const std::function<void()>& meanwhile = [] { QTest::qWait(50); });

} // namespace outrider::testing
