// outrider-cli, run as a script would run it.
#include "tests/core/support.h"

#include <QJsonDocument>
#include <QProcess>
#include <QThread>

namespace outrider::testing {
namespace {

struct Ran {
    int code = 0;
    QByteArray out;
    std::string errors;

    [[nodiscard]] QJsonDocument json(int line = 0) const {
        return QJsonDocument::fromJson(out.split('\n').value(line));
    }
};

class CommandLine : public ::testing::Test {
protected:
    void start(QProcess& process, const QString& line) const {
        process.setWorkingDirectory(profile_.path(""));
        process.start(CLI_PROGRAM, QProcess::splitCommand(line));
    }

    [[nodiscard]] Ran run(const QString& line) const {
        QProcess process;
        start(process, line);
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError().toStdString()};
    }

    Profile profile_;
};

TEST_F(CommandLine, TravelPrintsWhatItStoresAndGoesOnFromThere) {
    const QString options =
        " --seed 9 --set terrain=hills --set Pace=\"light mount\" --set heading=sw --format json";
    QByteArray inTwo = run("travel --campaign a --days 7" + options).out;
    inTwo += run("travel --campaign a --days 5" + options).out;
    EXPECT_EQ(inTwo, run("export a --format json").out);
    EXPECT_EQ(inTwo, run("travel --campaign b --days 12" + options).out);
    EXPECT_EQ(inTwo.count("\"lost\":"), 12);
    EXPECT_EQ(run("export a --format json").json()["values"]["terrain"], "hills");
    EXPECT_FALSE(run("export a --format json --view player").out.contains("\"lost\":"));
    EXPECT_TRUE(run("export a --format html").out.contains(run("export-map a").out));

    EXPECT_THAT(run("travel --campaign c --days 1 --set heading=up").errors, HasSubstr("north-east"));
    EXPECT_EQ(run("travel --campaign c --days 1 --set terain=hills").code, 1);
    EXPECT_FALSE(QFile::exists(profile_.path("c")));
}

TEST_F(CommandLine, AnyResultsSeedReplaysIt) {
    const QJsonDocument third = run("roll encounter --count 3 --set terrain=marsh --format json").json(2);
    EXPECT_EQ(third["what"], "encounter");
    EXPECT_EQ(
        run("roll encounter --set terrain=marsh --format json --seed " + third["seed"].toString()).json(),
        third);
}

TEST_F(CommandLine, ExitCodesTellBadDataFromBadUsage) {
    writeFile(profile_.path("gap.yaml"), QByteArray::fromStdString(tableOf("d6", {"1-2: Elk", "4-6: Bear"})));
    EXPECT_EQ(run("check").code, 0);
    EXPECT_THAT(run("check gap.yaml").errors, ::testing::StartsWith("gap.yaml:5:7: "));
    for (const char* line : {"check gap.yaml", "roll 1d0", "roll encounter --set terrain=moon",
                             "export none.outrider", "odds encounter"})
        EXPECT_EQ(run(line).code, 1) << line;
    for (const char* line :
         {"", "fly", "roll", "roll d6 --format xml", "roll d6 --count 0", "simulate d6", "list --seed 1"})
        EXPECT_EQ(run(line).code, 2) << line;
}

TEST_F(CommandLine, OddsAndSimulationShareOneShape) {
    const QJsonDocument odds = run("odds frontier/caravan caster --format json").json();
    EXPECT_NEAR(odds["exists"].toDouble(), 1.0 / 3, 1e-12);
    EXPECT_TRUE(odds["mean"].isUndefined());
    const QJsonDocument sample = run("simulate 2d6 --count 20000 --seed 1 --format json").json();
    EXPECT_EQ(sample["outcomes"][10]["value"], 12);
    EXPECT_NEAR(sample["mean"].toDouble(), 7, 0.1);
}

TEST_F(CommandLine, ThePlayersViewHasNoSeedAndNoSecretValues) {
    const QJsonDocument seen =
        run("roll classic/fortress --view player --format json --campaign c.outrider").json();
    EXPECT_EQ(seen.object().keys(), (QStringList{"text", "values", "what"}));
    EXPECT_EQ(seen["values"].toObject().keys(), QStringList{"type"});
    EXPECT_EQ(run("export c.outrider --view player --format json").json()["text"], seen["text"]);
}

TEST_F(CommandLine, PersonalTablesAreListedRolledAndExported) {
    writeFile(Profile::personal("fen.yaml"), "terrains: {fen: {like: marsh}}\ntables: {sights: [Pool]}");
    EXPECT_THAT(run("list").out.toStdString(),
                ::testing::AllOf(HasSubstr("marsh, fen"), HasSubstr("  sights  Sights (d1)")));
    EXPECT_EQ(run("roll sights").out, "Pool\n");
    EXPECT_EQ(run("export-table sights --format foundry --output t.json").code, 0);
    EXPECT_EQ(QJsonDocument::fromJson(contentsOf(profile_.path("t.json")))["name"], "Sights");
}

TEST_F(CommandLine, WhatWasPrintedOutlastsAKillAndARival) {
    std::set<QString> shown;
    for (unsigned long attempt = 0; attempt < 4; ++attempt) {
        std::array<QProcess, 2> rivals;
        for (QProcess& process : rivals)
            start(process, "roll encounter --count 100000 --format json --campaign c.outrider");
        for (QProcess& process : rivals) {
            ASSERT_TRUE(process.waitForReadyRead()) << process.readAllStandardError().toStdString();
            QThread::msleep(13 * attempt);
            process.kill();
            process.waitForFinished();
            while (process.canReadLine())
                shown.insert(QJsonDocument::fromJson(process.readLine())["seed"].toString());
        }
    }
    ASSERT_GE(shown.size(), 8U);
    for (const QByteArray& line : run("export c.outrider --format json").out.split('\n'))
        shown.erase(QJsonDocument::fromJson(line)["seed"].toString());
    EXPECT_THAT(shown, IsEmpty());
}

} // namespace
} // namespace outrider::testing
