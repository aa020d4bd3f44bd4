// outrider-cli: a thin shell over core, for scripts and preparation.
#include "app/cli/commands.h"
#include "core/support/language.h"

using namespace outrider;
using namespace outrider::cli;

namespace {

std::vector<Command> allCommands() {
    const auto command = [](const char* name, const QString& summary, const char* operands,
                            const char* options, const char* formats, int (*run)(const Arguments&)) {
        const auto words = [](const char* text) {
            return QString::fromLatin1(text).split(u' ', Qt::SkipEmptyParts);
        };
        return Command{QLatin1String(name), summary,        QLatin1String(operands),
                       words(options),      words(formats), run};
    };
    return {
        command("roll", Cli::tr("Rolls a recipe, a table or dice."), "WHAT",
                "seed count set rolled pick reroll view campaign", "text markdown json", cli::roll),
        command("odds", Cli::tr("Calculates the odds of dice, a table or a recipe's field."), "WHAT [PATH]",
                "set", "text json", cli::odds),
        command("simulate", Cli::tr("Samples the same odds, by rolling."), "WHAT [PATH]", "count seed set",
                "text json", cli::simulate),
        command("list", Cli::tr("Lists the recipes with their inputs, and the tables."), "", "", "",
                cli::list),
        command("check", Cli::tr("Reports every fault in table files, or in the whole library."),
                "[FILE|DIR]...", "", "", cli::check),
        command("import", Cli::tr("Reads the tables in a text, CSV, Markdown, HTML or Foundry file."), "FILE",
                "output encoding replace", "yaml json", cli::importTables),
        command("travel", Cli::tr("Travels for some days, and stores them in a campaign."), "",
                "campaign days seed set view", "text markdown json", cli::travel),
        command("export", Cli::tr("Writes out a campaign's log, oldest first."), "CAMPAIGN", "view output",
                "markdown html csv json discord", cli::exportLog),
        command("export-map", Cli::tr("Writes out a campaign's hex map, as SVG."), "CAMPAIGN", "view output",
                "", cli::exportMap),
        command("export-table", Cli::tr("Writes out a table, with the tables that it rolls on."), "ID",
                "output", "csv markdown foundry", cli::exportTable),
    };
}

QString overview(const std::vector<Command>& commands) {
    QString text = Cli::tr("Usage: outrider-cli COMMAND [options]") + QStringLiteral("\n\n");
    for (const Command& command : commands)
        text += QStringLiteral("  %1%2\n")
                    .arg(QString(command.name + u' ' + command.operands).leftJustified(26), command.summary);
    return text + u'\n' + Cli::tr("outrider-cli COMMAND --help lists a command's options.") + u'\n';
}

int run(const QStringList& words) {
    const auto commands = allCommands();
    const QString name = words.value(0);
    if (name == u"--version" || name == u"--help" || name == u"-h" || name == u"help") {
        print(name == u"--version" ? "outrider-cli " OUTRIDER_VERSION "\n"
                                   : overview(commands).toStdString());
        return Success;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    try {
        if (command == commands.end())
            throw Misuse{name.isEmpty() ? Cli::tr("no command was given")
                                        : Cli::tr("there is no command \"%1\"").arg(name)};
        const Arguments arguments(*command, words);
        if (!arguments.wantsHelp())
            return command->run(arguments);
        print(arguments.help().toStdString());
        return Success;
    } catch (const Misuse& misuse) {
        complain(
            {misuse.cause,
             Cli::tr("see outrider-cli %1--help").arg(command == commands.end() ? QString() : name + u' ')});
        return BadUsage;
    } catch (const Refusal& refusal) {
        complain(refusal.problem);
        return BadData;
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    speak();
    const int code = run(QCoreApplication::arguments().mid(1));
    if (flush())
        return code;
    complain({Cli::tr("the output could not be written"), Cli::tr("free some space, or send it elsewhere")});
    return BadData;
}
