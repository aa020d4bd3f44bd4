// outrider-cli roll
#include "app/cli/commands.h"

#include "app/cli/printer.h"
#include "core/campaign/clock.h"
#include "core/campaign/standing.h"
#include "core/generators/generate.h"
#include "core/support/text.h"

#include <QElapsedTimer>

namespace outrider::cli {
namespace {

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
        bringInStanding(campaign.get(), *library, entry);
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
