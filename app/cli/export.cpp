// outrider-cli export
#include "app/cli/commands.h"

#include "core/exporters/log_writer.h"

#include <QFileInfo>

namespace outrider::cli {

int exportLog(const Arguments& arguments) {
    const QString name = arguments.format();
    const Format format = name == u"html"      ? Format::Html
                          : name == u"csv"     ? Format::Csv
                          : name == u"json"    ? Format::Json
                          : name == u"discord" ? Format::Discord
                                               : Format::Markdown;
    const ExportOptions options{format, arguments.view(),
                                QFileInfo(arguments.operand(0)).completeBaseName().toStdString()};
    const auto campaign = orRefuse(Campaign::open(arguments.operand(0), Campaign::Open::Existing));
    writeTo(arguments.text("output"),
            [&](const Sink& sink) { return outrider::exportLog(*campaign, {}, options, sink); });
    return Success;
}

} // namespace outrider::cli
