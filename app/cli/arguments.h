// One command's arguments, read into the types that core takes.
#pragma once

#include "core/campaign/entry.h"
#include "core/library/library.h"

#include <QCommandLineParser>

namespace outrider::cli {

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(outrider::cli::Cli)
};

// The command line itself is wrong, as opposed to the data that it names.
struct Misuse {
    QString cause;
};

struct Command {
    QString name;
    QString summary;
    QString operands; // As the help shows them. Those in brackets are optional.
    QStringList options;
    QStringList formats; // The first is the default.
    int (*run)(const class Arguments&);
};

// Every reader here throws Misuse.
class Arguments {
public:
    Arguments(const Command& command, const QStringList& words);

    [[nodiscard]] bool wantsHelp() const { return parser_.isSet(QStringLiteral("help")); }
    [[nodiscard]] QString help() const;

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] QString operand(int index) const { return operands().value(index); }
    [[nodiscard]] QString text(const char* option) const { return parser_.value(QLatin1String(option)); }
    [[nodiscard]] bool isSet(const char* option) const { return parser_.isSet(QLatin1String(option)); }
    [[nodiscard]] QString required(const char* option) const;
    [[nodiscard]] std::int64_t count(const char* option) const;
    [[nodiscard]] QString format() const;
    [[nodiscard]] View view() const;
    [[nodiscard]] Key seed() const;
    [[nodiscard]] Inputs inputs() const { return pairs("set"); }
    // WHAT, with its seed and inputs and any overruling.
    [[nodiscard]] Request request() const;

    // The built-in packs, the personal folder, and then each --library.
    [[nodiscard]] Sources sources() const;
    // Loads them, and prints whatever is wrong in them: play goes on with what is sound.
    [[nodiscard]] std::shared_ptr<const Library> library() const;

private:
    [[nodiscard]] QStringList all(const char* option) const;
    [[nodiscard]] std::map<std::string, std::string> pairs(const char* option) const;
    [[nodiscard]] QString oneOf(const char* option, const QStringList& choices) const;

    const Command& command_;
    QCommandLineParser parser_;
};

} // namespace outrider::cli
