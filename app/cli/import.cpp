// outrider-cli import

#include "core/importers/import.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace outrider::cli {

namespace {

QStringList warningsOf(const Import& import, const Prepared& prepared) {
    QStringList warnings;
    for (std::size_t i = 0; i < import.tables.size(); ++i) {
        const PreparedTable& table = prepared.tables[i];
        const auto warn = [&](const QString& words) {
            warnings << Cli::tr("%1: %2").arg(import.tables[i].title, words);
        };
        if (table.id.empty())
            warn(Cli::tr("it is left out, because it does not look like a table to roll"));
        for (const Problem& problem : table.problems)
            warn(Problem{problem.cause, problem.remedy}.text());
        if (!table.strangers.isEmpty())
            warn(Cli::tr("not in the bestiary: %1").arg(table.strangers.join(QStringLiteral("; "))));
    }
    if (!import.leftOut.isEmpty())
        warnings << Cli::tr("lines that are in no table, and are left out: %1, starting with %2")
                        .arg(QString::number(import.leftOut.size()),
                             inQuotes(import.leftOut.front().toStdString()));
    return warnings;
}

std::string jsonOf(const Import& import, const Prepared& prepared, const QStringList& warnings) {
    const auto end = [](Number face) {
        return face == openBelow || face == openAbove ? QJsonValue() : QJsonValue(static_cast<qint64>(face));
    };
    QJsonArray tables;
    for (const PreparedTable& table : prepared.tables) {
        QJsonArray rows;
        for (const PreparedTable::Line& row : table.rows)
            for (const Range& range : row.ranges)
                rows << QJsonObject{{QStringLiteral("from"), end(range.from)},
                                    {QStringLiteral("to"), end(range.to)},
                                    {QStringLiteral("text"), row.text}};
        if (!table.id.empty())
            tables << QJsonObject{
                {QStringLiteral("id"), qs(table.id)},
                {QStringLiteral("title"), import.tables[&table - prepared.tables.data()].title},
                {QStringLiteral("dice"), table.dice},
                {QStringLiteral("rows"), rows}};
    }
    return QJsonDocument(QJsonObject{{QStringLiteral("tables"), tables},
                                     {QStringLiteral("warnings"), QJsonArray::fromStringList(warnings)}})
               .toJson(QJsonDocument::Compact)
               .toStdString() +
           "\n";
}

} // namespace

int importTables(const Arguments& arguments) {
    const bool isJson = arguments.format() == u"json";
    const QString path = arguments.operand(0);
    auto text = readText(path, arguments.text("encoding"));
    if (!text && text.error().fault == Fault::Encoding)
        text.error().remedy = Cli::tr("name its encoding, as in --encoding windows-1252");
    const QString decoded = qs(orRefuse(std::move(text)));
    const auto library = arguments.library();
    const Import import = orRefuse(readImport(decoded, path, *library));
    const Prepared prepared = prepare(import, *library);
    const QStringList warnings = warningsOf(import, prepared);
    const std::string out = isJson ? jsonOf(import, prepared, warnings) : prepared.yaml;

    const QString output = arguments.text("output");
    if (QFileInfo(output).size() > 0 && !arguments.isSet("replace") && readText(output) != out)
        refuse(Cli::tr("the file already exists, and was left untouched"),
               Cli::tr("choose another name, or add --replace"), {output});
    writeTo(output, [&](const Sink& sink) { return sink(out), Outcome<void>(); });
    for (const QString& warning : isJson ? QStringList() : warnings)
        complain({warning, {}, {path}, Severity::Warning});
    return Success;
}

} // namespace outrider::cli
