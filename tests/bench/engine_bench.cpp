// The engine, timed through the command line wherever a script could do the same.
#include "tests/bench/measure.h"

#include "core/generators/generate.h"
#include "core/generators/odds.h"
#include "tests/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace outrider::testing {
namespace {

// Whole runs of the program, its start included.
void rate(benchmark::State& state, QStringList arguments, qint64 count, const QString& peerCase = {}) {
    arguments << "--count" << QString::number(count);
    for ([[maybe_unused]] auto pass : state)
        state.counters["per_second"] =
            static_cast<double>(count) * 1000 / medianMilliseconds(3, [&] { runCli(arguments); });
    if (peerCase.isEmpty() || !qEnvironmentVariableIsSet("PEERS"))
        return;
    QProcess peer;
    peer.setWorkingDirectory(qEnvironmentVariable("PEERS"));
    peer.start("node", {"peers.mjs", peerCase});
    peer.waitForFinished(-1);
    const QJsonArray rates = QJsonDocument::fromJson(peer.readAllStandardOutput()).array();
    state.counters["peer"] = rates[rates.size() / 2].toDouble();
    state.counters["times_peer"] = state.counters["per_second"] / state.counters["peer"];
}

void simulate3d6(benchmark::State& state) {
    rate(state, {"simulate", "3d6"}, 100'000'000, "roll-parser/once 3d6");
}
MEASURE(simulate3d6);

void simulate4d6kh3(benchmark::State& state) {
    rate(state, {"simulate", "4d6kh3"}, 20'000'000, "rpg-dice-roller/once 4d6kh3");
}
MEASURE(simulate4d6kh3);

void simulateCaravans(benchmark::State& state) {
    rate(state, {"simulate", "frontier/caravan", "value"}, 1'000'000);
}
MEASURE(simulateCaravans);

// Seven look-ups a result: a root of 20 rows, three tables of 20, and under each a table of 100.
void nestedTables(benchmark::State& state) {
    const Profile profile;
    QString yaml = "tables:\n";
    const auto table = [&](const QString& id, int rows, const QString& row) {
        yaml += "  " + id + ":\n    rows:\n";
        for (int n = 0; n < rows; ++n)
            yaml += "      - \"" + row.arg(n) + "\"\n";
    };
    table("root", 20, "Encounter %1: {suba}, {subb} and {subc}.");
    for (const QString letter : {"a", "b", "c"}) {
        table("sub" + letter, 20, "group " + letter + "%1 with {leaf" + letter + "}");
        table("leaf" + letter, 100, "creature " + letter + "%1");
    }
    rate(state, {"roll", "root", "--library", writeFile(profile.path("nested.yaml"), yaml.toUtf8())},
         3'000'000, "tracery-grammar nested7");
}
MEASURE(nestedTables);

void odds(benchmark::State& state) {
    const auto library = Library::load(Sources::builtIn());
    const auto timeOf = [&](const std::string& what, const std::string& path, int runs) {
        return medianMilliseconds(runs,
                                  [&] { benchmark::DoNotOptimize(calculateOdds(*library, {what}, path)); });
    };
    for ([[maybe_unused]] auto pass : state) {
        state.counters["100d6_ms"] = timeOf("100d6", "", 9);
        state.counters["100d20kh10_ms"] = timeOf("100d20kh10", "", 9);
        std::vector<double> times;
        for (const Recipe* recipe : library->recipes()) {
            for (const Field& field : recipe->fields) {
                if (field.hidden)
                    continue;
                times.push_back(timeOf(recipe->id, field.name, 1));
                if (times.back() == percentile(times, 1))
                    state.SetLabel("slowest: " + recipe->id + " " + field.name);
            }
        }
        state.counters["field_median_ms"] = percentile(times, 0.5);
        state.counters["field_slowest_ms"] = percentile(times, 1);
    }
}
MEASURE(odds);

class NoEvents final : public YAML::EventHandler {
    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
    void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& /*text*/) override {}
    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {}
    void OnMapEnd() override {}
};

void loadLibrary(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        for (const std::size_t megabytes : {1U, 10U}) {
            const std::string yaml = largeLibrary(megabytes);
            const double ours = medianMilliseconds(3, [&] {
                benchmark::DoNotOptimize(Library::load({{{"big.yaml", yaml}}, {}}));
            });
            const double bare = medianMilliseconds(3, [&] {
                std::istringstream stream(yaml);
                NoEvents events;
                YAML::Parser(stream).HandleNextDocument(events);
            });
            state.counters[std::to_string(megabytes) + "MB_ms"] = ours;
            state.counters[std::to_string(megabytes) + "MB_times_parser"] = ours / bare;
        }
    }
}
MEASURE(loadLibrary);

// Each limit within 1 GiB: refusing what is past it, and working just below it. Files are also timed at a
// tenth.
void limits(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        for (const double share : {0.1, 1.0}) {
            const Profile profile;
            for (const Limit& limit : limitCases(profile, share)) {
                if (share < 1 && !limit.name.ends_with("file"))
                    continue;
                state.counters[limit.name + (share < 1 ? "_tenth_ms" : "_below_ms")] =
                    millisecondsOf([&] { runCapped(limit.below); });
                state.counters[limit.name + "_refused_ms"] = millisecondsOf([&] { runCapped(limit.above); });
            }
        }
    }
}
MEASURE(limits);

void exportLargeLog(benchmark::State& state) {
    const Profile profile;
    const QString campaign = largeCampaign(profile.path("large.outrider"));
    for ([[maybe_unused]] auto pass : state)
        for (const char* format : {"markdown", "html", "csv", "json", "discord"})
            state.counters[std::string(format) + "_per_second"] =
                100'000 * 1000 / millisecondsOf([&] {
                    runCli({"export", campaign, "--format", format});
                });
}
MEASURE(exportLargeLog);

} // namespace
} // namespace outrider::testing
