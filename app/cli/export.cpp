// outrider-cli export, export-map and export-table
#include "app/cli/commands.h"

#include "core/exporters/log_writer.h"
#include "core/exporters/map_svg.h"
#include "core/exporters/table_writer.h"
#include "core/library/last_good.h"
#include "core/library/library_edits.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace outrider::cli {

int exportLog(const Arguments& arguments) {
    const QString name = arguments.format();
    const Format format = name == u"html"      ? Format::Html
                          : name == u"csv"     ? Format::Csv
                          : name == u"json"    ? Format::Json
                          : name == u"discord" ? Format::Discord
                                               : Format::Markdown;
    ExportOptions options{format, arguments.view(),
                          QFileInfo(arguments.operand(0)).completeBaseName().toStdString()};
    const auto campaign = orRefuse(Campaign::open(arguments.operand(0), Campaign::Open::Existing));
    if (format == Format::Html)
        options.mapSvg = orRefuse(mapSvg(*campaign, *loadForPlay(arguments.sources()), options.view));
    writeTo(arguments.text("output"),
            [&](const Sink& sink) { return outrider::exportLog(*campaign, {}, options, sink); });
    return Success;
}

int exportMap(const Arguments& arguments) {
    const View view = arguments.view();
    const auto campaign = orRefuse(Campaign::open(arguments.operand(0), Campaign::Open::Existing));
    const std::string svg = orRefuse(mapSvg(*campaign, *arguments.library(), view));
    if (svg.empty())
        refuse(Cli::tr("this view of the map is empty"), Cli::tr("travel with the hex map on first"),
               {campaign->path()});
    writeTo(arguments.text("output"), [&](const Sink& sink) { return sink(svg), Outcome<void>(); });
    return Success;
}

int exportTable(const Arguments& arguments) {
    const QString name = arguments.format();
    const TableFormat format = name == u"markdown"  ? TableFormat::Markdown
                               : name == u"foundry" ? TableFormat::Foundry
                                                    : TableFormat::Csv;
    const auto library = arguments.library();
    const std::string id = arguments.operand(0).toStdString();
    const Table* table = library->table(id);
    if (table == nullptr)
        refuse(Cli::tr("there is no table %1").arg(inQuotes(id)),
               suggestion(id, library->tableIds(), Cli::tr("see outrider-cli list")));
    const QString output = arguments.text("output");
    const std::string note =
        output.isEmpty() ? fileNameFor(table->title) : QFileInfo(output).completeBaseName().toStdString();
    const std::string text = orRefuse(outrider::exportTable(*table, format, note));
    if (format == TableFormat::Markdown && output.isEmpty() && text.find("[[") != std::string::npos)
        complain({Cli::tr("the links work only in a note called %1").arg(inQuotes(note)),
                  Cli::tr("save it under that name, or use --output"),
                  {},
                  Severity::Warning});
    writeTo(output, [&](const Sink& sink) { return sink(text), Outcome<void>(); });
    return Success;
}

} // namespace outrider::cli
