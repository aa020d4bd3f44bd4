// Commands just below and just above each limit, for the test that they behave and the benchmark that times
// them.
#pragma once

#include "tests/profile.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace outrider::testing {

struct Limit {
    std::string name;
    std::string words; // What its refusal says.
    QStringList below;
    QStringList above;
};

// The files that are below the limit of size are this share of it.
inline std::vector<Limit> limitCases(const Profile& profile, double share) {
    const auto file = [&](const QString& name, const QByteArray& text) {
        return writeFile(profile.path(name), text);
    };
    const auto filled = [&](QByteArray text, const std::function<QByteArray(const QByteArray&)>& line) {
        for (int row = 1; static_cast<double>(text.size()) < 19'990'000 * share; ++row)
            text += line(QByteArray::number(row));
        return text;
    };
    const auto nested = [&](int levels) {
        QByteArray yaml = "tables:\n";
        for (int level = 1; level <= levels; ++level)
            yaml += "  t" + QByteArray::number(level) +
                    (level < levels ? QByteArray(": [\"a {t" + QByteArray::number(level + 1) + "}\"]\n")
                                    : ": [end]\n");
        return QStringList{"roll", "t1", "--library", file(QString("nested%1.yaml").arg(levels), yaml)};
    };
    const auto repeated = [&](int steps) {
        return QStringList{
            "roll",
            "r",
            "--format",
            "json",
            "--library",
            file(QString("steps%1.yaml").arg(steps),
                 "recipes: {r: {fields: {a: {repeat: " + QByteArray::number(steps) + ", roll: d6}}}}")};
    };
    const QString huge = file("huge.csv", QByteArray(20'000'001, 'x'));
    const QByteArray yaml = filled("tables:\n  t:\n    rows:\n", [](const QByteArray& n) {
        return QByteArray("      " + n + ": 2d4 wolves by stone " + n + "\n");
    });
    const QByteArray csv = filled("Roll,Beast\n", [](const QByteArray& n) {
        return QByteArray(n + ",2d4 wolves that prowl by stone " + n + "\n");
    });
    return {{"table_file", "20 MB", {"roll", "t", "--library", file("large.yaml", yaml)}, {"check", huge}},
            {"import_file", "20 MB", {"import", file("large.csv", csv)}, {"import", huge}},
            {"dice", "10,000 dice", {"roll", "10000d1000000"}, {"odds", "10001d6"}},
            {"sides", "1,000,000 sides", {"odds", "d1000000", "--format", "json"}, {"odds", "d1000001"}},
            {"nesting", "64 levels", nested(64), nested(65)},
            {"steps", "100,000 steps", repeated(99'990), repeated(100'001)}};
}

struct CappedRun {
    int code = 0;
    std::string errors;
};

inline CappedRun runCapped(const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) // The sanitizer reserves terabytes.
    process.setChildProcessModifier([] {
        const rlimit cap{1U << 30U, 1U << 30U};
        setrlimit(RLIMIT_AS, &cap);
    });
#endif
    process.start(CLI_PROGRAM, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardError().toStdString()};
}

} // namespace outrider::testing
