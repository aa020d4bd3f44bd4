#include "tests/bench/measure.h"

#include "app/appearance.h"
#include "core/campaign/campaign.h"
#include "core/generators/generate.h"

#include <QApplication>
#include <QProcess>

namespace outrider::testing {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples[std::min(samples.size() - 1,
                            static_cast<std::size_t>(share * static_cast<double>(samples.size())))];
}

double medianMilliseconds(int runs, const std::function<void()>& work) {
    std::vector<double> samples(static_cast<std::size_t>(runs));
    std::ranges::generate(samples, [&] { return millisecondsOf(work); });
    return percentile(samples, 0.5);
}

void runCli(const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(CLI_PROGRAM, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("outrider-cli failed: %s", process.readAllStandardError().constData());
}

double peakMebibytes(qint64 process) {
    return QString(contentsOf(QString("/proc/%1/status").arg(process)))
               .section("VmHWM:", 1)
               .section("kB", 0, 0)
               .toDouble() /
           1024;
}

std::string largeLibrary(std::size_t megabytes) {
    std::string yaml = "tables:\n";
    for (int table = 0; yaml.size() < megabytes * 1'000'000; ++table) {
        yaml += "  t" + std::to_string(table) + ":\n    dice: d100\n    rows:\n";
        for (int row = 0; row < 50; ++row)
            yaml += "      " + std::to_string(2 * row + 1) + "-" + std::to_string(2 * row + 2) + ": " +
                    (row % 10 == 0   ? "2d4 marsh wolves"
                     : row % 10 == 1 ? "Tracks that lead to {t0}"
                                     : "A leaning stone with worn letters") +
                    "\n";
    }
    return yaml;
}

QString largeCampaign(const QString& path) {
    // Beside the program, so that later runs need not make it again.
    const QString made = QCoreApplication::applicationDirPath() + "/../large.outrider";
    const auto library = Library::load(Sources::builtIn());
    const auto campaign = Campaign::open(made, Campaign::Open::OrCreate).value();
    const std::vector<std::string> kinds = {
        "encounter", "encounter", "encounter",        "encounter",      "encounter",
        "encounter", "encounter", "frontier/caravan", "classic/patrol", "classic/fortress"};
    const auto terrains = library->recordIds(RecordKind::Terrain);
    for (qint64 count = campaign->count({}).value(); count < 100'000;) {
        Change change{.library = library};
        for (int each = 0; each < 1000; ++each, ++count) {
            const auto n = static_cast<std::size_t>(count);
            Entry entry = campaign->ticker().newEntry(
                generate(*library,
                         {kinds[n % kinds.size()], n, {{"terrain", terrains[n / 50 % terrains.size()]}}})
                    .value(),
                *library, Status::Played, {static_cast<int>(count / 5) + 1});
            entry.evening = QDate(2020, 1, 1).addDays(count / 100);
            change.entries.push_back({{}, std::move(entry)});
        }
        orRefuse(campaign->store(change));
    }
    QDir().mkpath(QFileInfo(path).path());
    orRefuse(campaign->copyTo(path));
    return path;
}

} // namespace outrider::testing

int main(int argc, char** argv) {
    qputenv("OUTRIDER_BENCHMARK", "1");
    const outrider::testing::Profile profile;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("outrider");
    QApplication::setApplicationName("outrider");
    outrider::applyChosenTheme();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
