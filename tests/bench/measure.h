// What the benchmarks share.
#pragma once

#include "tests/profile.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

#include <functional>

namespace outrider::testing {

// One pass, which reports its own figures as counters.
#define MEASURE(function) BENCHMARK(function)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime()

double millisecondsOf(const std::function<void()>& work);
double percentile(std::vector<double> samples, double share);
double medianMilliseconds(int runs, const std::function<void()>& work);

// Runs outrider-cli with its output thrown away.
void runCli(const QStringList& arguments);

// The peak resident memory of a running process, or 0 where the system does not say.
double peakMebibytes(qint64 process);

// The text of a file of d100 tables, named t0, t1 and so on.
std::string largeLibrary(std::size_t megabytes);

// A campaign of 100,000 entries of every kind. It is made once, and each caller gets a copy at `path`.
QString largeCampaign(const QString& path);

} // namespace outrider::testing
