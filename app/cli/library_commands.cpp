// outrider-cli list, and check
#include "app/cli/commands.h"

#include "core/generators/generate.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace outrider::cli {
namespace {

QString takes(const Library& library, const Input& input) {
    switch (input.sort) {
    case Input::Sort::Number: return Cli::tr("a number");
    case Input::Sort::Flag: return QStringLiteral("yes, no");
    case Input::Sort::Text: return Cli::tr("text");
    case Input::Sort::Choice: return qs(joined(input.choices, ", "));
    case Input::Sort::Record: return qs(joined(library.recordIds(input.record), ", "));
    case Input::Sort::Row: break;
    }
    return input.table.fixed != nullptr ? Cli::tr("a row of %1").arg(qs(input.table.fixed->id))
                                        : Cli::tr("a creature");
}

} // namespace

int list(const Arguments& arguments) {
    const auto library = arguments.library();
    QString text = Cli::tr("Recipes") + u'\n';
    for (const Recipe* recipe : library->recipes()) {
        text += QStringLiteral("  %1  %2\n").arg(qs(recipe->id), qs(recipe->title));
        Inputs defaults = effectiveInputs(*library, {recipe->id}).value_or(Inputs());
        for (const Input& input : recipe->inputs) {
            const std::string usual = input.blank.empty() ? defaults[input.name] : lowered(input.blank);
            text += QStringLiteral("      %1: %2").arg(qs(input.name), takes(*library, input));
            text +=
                usual.empty() ? QStringLiteral("\n") : u' ' + Cli::tr("(default: %1)").arg(qs(usual)) + u'\n';
        }
    }
    text += Cli::tr("Tables") + u'\n';
    for (const std::string& id : library->tableIds()) {
        const Table& table = *library->table(id);
        text +=
            QStringLiteral("  %1  %2 (%3)\n").arg(qs(id), qs(table.title), qs(table.dice.expression.text));
    }
    print(text.toStdString());
    return Success;
}

int check(const Arguments& arguments) {
    // Named files are checked among all the others, since they can refer to them. Only the faults that
    // they have, or that they cause, are reported.
    Sources sources = arguments.sources();
    const auto others =
        arguments.operands().isEmpty() ? std::deque<Problem>() : Library::load(sources)->problems();
    Sources named;
    for (const QString& path : arguments.operands()) {
        sources.add(path);
        named.add(path);
        if (QFileInfo(path).isDir() && named.files.empty() && named.problems.empty())
            refuse(Cli::tr("the folder holds no YAML files"), Cli::tr("check its name"), {path});
    }
    const auto library = Library::load(std::move(sources));
    bool isSound = true;
    for (const Problem& problem : library->problems()) {
        const bool isInNamed = std::ranges::count(named.files, problem.place.file, &SourceFile::path) > 0 ||
                               std::ranges::count(named.problems, problem) > 0;
        if (isInNamed || std::ranges::count(others, problem) == 0) {
            complain(problem);
            isSound = isSound && problem.severity == Severity::Warning;
        }
    }
    if (isSound)
        print(Cli::tr("No faults found.").toStdString() + "\n");
    return isSound ? Success : BadData;
}

} // namespace outrider::cli
