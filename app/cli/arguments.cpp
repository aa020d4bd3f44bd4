#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/campaign/switched_off.h"
#include "core/library/last_good.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace outrider::cli {
namespace {

QList<QCommandLineOption> allOptions(const Command& command) {
    const auto option = [](const char* name, const char* value, const QString& help) {
        return QCommandLineOption(QLatin1String(name), help, QLatin1String(value));
    };
    return {option("seed", "N", Cli::tr("The same seed gives the same result.")),
            option("count", "N", Cli::tr("How many times to roll.")),
            option("days", "N", Cli::tr("How many days to travel.")),
            option("set", "INPUT=VALUE", Cli::tr("Sets one of the recipe's inputs. Repeatable.")),
            option("rolled", "PATH=NUMBER", Cli::tr("The number that came up on real dice. Repeatable.")),
            option("pick", "PATH=VALUE", Cli::tr("Forces a row by name, or any value. Repeatable.")),
            option("reroll", "PATH", Cli::tr("Rolls one field again. Repeatable.")),
            option("view", "referee|player", Cli::tr("The players get only what they saw.")),
            option("format", "FORMAT", command.formats.join(QStringLiteral(", ")) + u'.'),
            option("campaign", "FILE", Cli::tr("Stores each result there before it is printed.")),
            option("output", "FILE", Cli::tr("Writes there instead of printing.")),
            option("encoding", "NAME", Cli::tr("The file's text encoding, if it is not UTF-8.")),
            option("replace", "", Cli::tr("Lets --output write over a file that exists.")),
            option("library", "FILE|DIR",
                   Cli::tr("More tables, loaded after the built-in and personal ones. Repeatable."))};
}

} // namespace

Arguments::Arguments(const Command& command, const QStringList& words) : command_(command) {
    for (const QCommandLineOption& option : allOptions(command)) {
        const QString name = option.names().front();
        if (command.options.contains(name) || name == u"library" ||
            (name == u"format" && !command.formats.isEmpty()))
            parser_.addOption(option);
    }
    parser_.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Cli::tr("Shows this help.")});
    if (!parser_.parse(words))
        throw Misuse{parser_.errorText().chopped(1)};

    const QStringList wanted = command.operands.split(u' ', Qt::SkipEmptyParts);
    const auto needed =
        std::ranges::count_if(wanted, [](const QString& name) { return !name.startsWith(u'['); });
    if (operands().size() < needed && !wantsHelp())
        throw Misuse{Cli::tr("%1 is missing").arg(wanted[operands().size()])};
    if (operands().size() > wanted.size() && !command.operands.endsWith(QStringLiteral("...")))
        throw Misuse{Cli::tr("\"%1\" is one argument too many; put dice that hold spaces in quotes")
                         .arg(operands()[wanted.size()])};
}

QString Arguments::help() const {
    const QString options = parser_.helpText().section(u'\n', 1);
    return Cli::tr("Usage: outrider-cli %1 %2 [options]").arg(command_.name, command_.operands) + u'\n' +
           command_.summary + u'\n' + options;
}

QStringList Arguments::all(const char* option) const {
    return command_.options.contains(QLatin1String(option)) ? parser_.values(QLatin1String(option))
                                                            : QStringList();
}

QString Arguments::required(const char* option) const {
    if (text(option).isEmpty())
        throw Misuse{Cli::tr("%1 is missing").arg(QStringLiteral("--") + QLatin1String(option))};
    return text(option);
}

std::int64_t Arguments::count(const char* option) const {
    const auto number = toNumber(required(option).toStdString());
    if (!number || *number < 1)
        throw Misuse{Cli::tr("--%1 takes a whole number of 1 or more, not \"%2\"")
                         .arg(QLatin1String(option), text(option))};
    return *number;
}

QString Arguments::oneOf(const char* option, const QStringList& choices) const {
    const QString choice = parser_.isSet(QLatin1String(option)) ? text(option).toLower() : choices.front();
    if (!choices.contains(choice))
        throw Misuse{Cli::tr("--%1 takes one of %2, not \"%3\"")
                         .arg(QLatin1String(option), choices.join(QStringLiteral(", ")), text(option))};
    return choice;
}

QString Arguments::format() const {
    return oneOf("format", command_.formats);
}

View Arguments::view() const {
    return oneOf("view", {QStringLiteral("referee"), QStringLiteral("player")}) == u"player" ? View::Player
                                                                                             : View::Referee;
}

Key Arguments::seed() const {
    if (all("seed").isEmpty())
        return freshSeed();
    bool isNumber = false;
    const Key seed = text("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw Misuse{Cli::tr("--seed takes a whole number from 0 to 18446744073709551615, not \"%1\"")
                         .arg(text("seed"))};
    return seed;
}

std::map<std::string, std::string> Arguments::pairs(const char* option) const {
    std::map<std::string, std::string> pairs;
    for (const QString& pair : all(option)) {
        if (pair.indexOf(u'=') < 1)
            throw Misuse{Cli::tr("--%1 takes NAME=VALUE, not \"%2\"").arg(QLatin1String(option), pair)};
        pairs[pair.section(u'=', 0, 0).trimmed().toLower().toStdString()] =
            pair.section(u'=', 1).toStdString();
    }
    return pairs;
}

Request Arguments::request() const {
    Request request{operand(0).trimmed().toStdString(), seed(), inputs()};
    for (const auto& [path, number] : pairs("rolled"))
        request.pins[path].rolled = number;
    for (const auto& [path, value] : pairs("pick"))
        if (!request.pins.emplace(path, Pin{.picked = value}).second)
            throw Misuse{Cli::tr("\"%1\" is given to both --rolled and --pick").arg(qs(path))};
    for (const QString& path : all("reroll"))
        ++request.rerolls[path.toLower().toStdString()];
    return request;
}

Sources Arguments::sources() const {
    Sources sources = Sources::standard();
    for (const QString& path : parser_.values(QStringLiteral("library"))) {
        if (!QFileInfo::exists(path))
            refuse(Cli::tr("there is no such file or folder"), Cli::tr("check the name given to --library"),
                   {path});
        sources.add(path);
    }
    return sources;
}

std::shared_ptr<const Library> Arguments::library() const {
    Sources all = sources();
    // A campaign does without the personal files that the referee has switched off for it.
    if (const QString path = this->all("campaign").value(0); QFileInfo(path).size() > 0)
        all.switchOff(switchedOffIn(
            orRefuse(orRefuse(Campaign::open(path, Campaign::Open::Existing))->state(switchedOffKey))));
    auto library = loadForPlay(std::move(all));
    for (const Problem& problem : library->problems())
        complain(problem);
    return library;
}

} // namespace outrider::cli
