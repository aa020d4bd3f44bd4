#include "app/cli/printer.h"

#include "app/cli/console.h"
#include "core/exporters/card_text.h"
#include "core/exporters/log_writer.h"
#include "core/support/text.h"

namespace outrider::cli {

Printer::Printer(const Arguments& arguments, bool isRecipe)
    : isJson_(arguments.format() == u"json"), isMarkdown_(arguments.format() == u"markdown"),
      view_(arguments.view()), isRecipe_(isRecipe) {}

void Printer::add(const Result& result) {
    if (isOneLine(result) && !isJson_ && !isMarkdown_ && result.notices.empty())
        out_.append(result.card.headline).append("\n");
    else // Not owned: the entry does not outlive this call.
        add(Entry{.result = std::shared_ptr<const Result>(std::shared_ptr<void>(), &result)});
}

void Printer::add(const Entry& entry) {
    for (const std::string& notice : entry.result->notices)
        complain({qs(notice), {}, {}, Severity::Warning});
    const bool isOneLine = this->isOneLine(*entry.result);
    EntryView view(entry, isOneLine ? View::Referee : view_);
    if (view_ == View::Player)
        view.seed.reset();
    if (view.card.isBlank())
        view.card.headline = Cli::tr("The party saw nothing.").toStdString();
    if (isJson_) {
        writeJsonLine(out_, view);
    } else if (isMarkdown_ && isOneLine) {
        out_ += "- " + markdownText(view.card.headline) + "\n";
    } else if (isMarkdown_) {
        writeMarkdownCard(out_, view.card, {}, 2);
    } else {
        out_ += std::exchange(isFirst_, false) || isOneLine ? "" : "\n";
        writePlainCard(out_, view.card, {});
        if (view.seed && !isOneLine)
            out_ += "\n" + Cli::tr("Seed: %1").arg(*view.seed).toStdString();
        out_ += '\n';
    }
}

void Printer::addDated(const Entry& entry) {
    const EntryView view(entry, view_);
    if (view.isEmpty())
        return;
    if (isJson_)
        return LogWriter::make({Format::Json, view_})->add(out_, view);
    Card card = view.datedCard();
    card.headline = Cli::tr("%1: %2").arg(dayHeading(entry.moment.day), qs(card.headline)).toStdString();
    if (isMarkdown_)
        return writeMarkdownCard(out_, card, {}, 2);
    out_ += std::exchange(isFirst_, false) ? "" : "\n";
    writePlainCard(out_, card, {});
    out_ += '\n';
}

bool Printer::printAll() {
    const bool printed = print(out_);
    out_.clear();
    return printed && flush();
}

// A table's row or a total. It has no secret part, so whoever asks for it gets all of it.
bool Printer::isOneLine(const Result& result) const {
    return !isRecipe_ && result.card.roster.empty() && result.card.facts.empty() &&
           result.card.sections.empty() && result.card.summary.empty() && result.seen.headline.empty();
}

} // namespace outrider::cli
