// outrider-cli roll
#include "app/cli/commands.h"

#include "core/campaign/clock.h"
#include "core/campaign/standing.h"
#include "core/exporters/card_text.h"
#include "core/exporters/log_writer.h"
#include "core/generators/generate.h"
#include "core/support/text.h"

#include <QElapsedTimer>

namespace outrider::cli {
namespace {

class Printer {
public:
    Printer(const Arguments& arguments, bool isRecipe)
        : isJson_(arguments.format() == u"json"), isMarkdown_(arguments.format() == u"markdown"),
          view_(arguments.view()), isRecipe_(isRecipe) {}

    [[nodiscard]] bool needsValues() const { return isJson_; }

    void add(const Result& result) {
        if (isOneLine(result) && !isJson_ && !isMarkdown_ && result.notices.empty())
            out_.append(result.card.headline).append("\n");
        else // Not owned: the entry does not outlive this call.
            add(Entry{.result = std::shared_ptr<const Result>(std::shared_ptr<void>(), &result)});
    }

    void add(const Entry& entry) {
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

    // False once nothing more can be printed.
    bool printIfFull() { return out_.size() < partSize || printAll(); }
    bool printAll() {
        const bool printed = print(out_);
        out_.clear();
        return printed && flush();
    }

private:
    static constexpr std::size_t partSize = 1U << 16U;

    // A table's row or a total. It has no secret part, so whoever asks for it gets all of it.
    [[nodiscard]] bool isOneLine(const Result& result) const {
        return !isRecipe_ && result.card.roster.empty() && result.card.facts.empty() &&
               result.card.sections.empty() && result.card.summary.empty() && result.seen.headline.empty();
    }

    bool isJson_;
    bool isMarkdown_;
    View view_;
    bool isRecipe_;
    bool isFirst_ = true;
    std::string out_;
};

// Each sync to the disk is slow, so results are stored a few at a time, and printed only then.
Outcome<void> rollIntoCampaign(const QString& path, const std::shared_ptr<const Library>& library,
                               const Request& request, std::int64_t count, Printer& printer) {
    constexpr int batchMilliseconds = 50;
    std::unique_ptr<Campaign> campaign;
    Moment now;
    Change batch{.library = library};
    QElapsedTimer sinceStored;
    const auto storeAndPrint = [&] {
        const Change stored = std::exchange(batch, {.library = library});
        if (stored.entries.empty())
            return true;
        orRefuse(campaign->store(stored));
        sinceStored.start();
        for (const auto& edit : stored.entries)
            printer.add(*edit.after);
        return printer.printAll();
    };
    auto rolled = generateMany(*library, request, count, Detail::Full, [&](const Result& result) {
        // Not before the first result: a request that is refused leaves no new file behind.
        if (!campaign) {
            campaign = orRefuse(Campaign::open(path, Campaign::Open::OrCreate));
            now = currentMoment(*campaign);
        }
        Entry entry = campaign->ticker().newEntry(result, *library, Status::Played, now);
        bringInStanding(*campaign, *library, entry);
        batch.entries.push_back({{}, std::move(entry)});
        return (sinceStored.isValid() && !sinceStored.hasExpired(batchMilliseconds)) || storeAndPrint();
    });
    storeAndPrint();
    return rolled;
}

} // namespace

int roll(const Arguments& arguments) {
    const Request request = arguments.request();
    const std::int64_t count = arguments.text("count").isEmpty() ? 1 : arguments.count("count");
    const auto library = arguments.library();
    Printer printer(arguments, library->recipe(request.what) != nullptr);
    const QString campaign = arguments.text("campaign");
    const auto rolled =
        !campaign.isEmpty()
            ? rollIntoCampaign(campaign, library, request, count, printer)
            : generateMany(*library, request, count, printer.needsValues() ? Detail::Full : Detail::Cards,
                           [&](const Result& result) {
                               printer.add(result);
                               return printer.printIfFull();
                           });
    printer.printAll();
    orRefuse(rolled);
    return Success;
}

} // namespace outrider::cli
