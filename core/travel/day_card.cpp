#include "core/travel/day_card.h"

#include "core/campaign/clock.h"
#include "core/support/problem.h"
#include "core/support/text.h"

#include <cmath>

namespace outrider {

namespace {

std::string text(const QString& words) {
    return words.toStdString();
}

QString listOf(const std::vector<std::string>& items) {
    if (items.size() < 2)
        return qs(joined(items, {}));
    return Core::tr("%1 and %2").arg(qs(joined({items.begin(), items.end() - 1}, ", ")), qs(items.back()));
}

QString periodsText(const std::vector<std::string>& periods) {
    std::vector<std::string> names;
    names.reserve(periods.size());
    for (const std::string& period : periods)
        names.push_back(text(periodName(period)));
    return listOf(names);
}

// It is the same for both views, so it says only what the party meant to do.
std::string headlineOf(const Today& today, DayStage stage) {
    if (today.miles == 0)
        return text(today.wasHalted                                  ? Core::tr("A day with no way forward")
                    : stage == DayStage::Marching && !today.isCamped ? Core::tr("Setting out")
                                                                     : Core::tr("A day in camp"));
    std::vector<std::string> ways;
    for (const int heading : today.headings)
        ways.push_back(text(directionName(heading)));
    const QString march =
        Core::tr("%1 %2", "miles, then directions").arg(milesText(today.miles), listOf(ways));
    return text(stage == DayStage::Marching && !today.isCamped ? Core::tr("%1, so far").arg(march) : march);
}

std::string routeOf(const Today& today, Hex Stride::*which) {
    std::vector<std::string> numbers;
    numbers.reserve(today.strides.size());
    for (const Stride& stride : today.strides)
        numbers.push_back((stride.*which).number());
    return joined(numbers, " → ") + ".";
}

std::string checksOf(const Today& today) {
    QStringList sentences;
    if (!today.met.empty())
        sentences << Core::tr("An encounter at %1.").arg(periodsText(today.met));
    if (!today.quiet.empty())
        sentences << Core::tr("Quiet at %1.").arg(periodsText(today.quiet));
    return text(sentences.isEmpty() ? Core::tr("None so far.") : sentences.join(u' '));
}

} // namespace

QString milesText(double miles) {
    const auto halves = std::max<long>(1, std::lround(miles * 2));
    if (halves <= 2)
        return halves == 1 ? Core::tr("half a mile") : Core::tr("1 mile");
    return Core::tr("%1 miles")
        .arg(QString::number(halves / 2) + (halves % 2 == 1 ? QStringLiteral("½") : QString()));
}

void writeDay(Result& result, const Journey& journey, bool usesMap, DayStage stage) {
    const Today& today = journey.today;
    Card shared{.headline = headlineOf(today, stage), .aloud = today.sky.empty() ? "" : today.sky + "."};
    capitalise(shared.headline);
    for (const std::string& phrase : {lowered(today.weather), lowered(text(listOf(today.terrains)))})
        if (!phrase.empty())
            shared.summary.push_back(phrase);
    if (today.foundOut)
        shared.aloud += (shared.aloud.empty() ? "" : " ") +
                        text(Core::tr("You find that you have strayed from your course."));

    Card& card = result.card = shared;
    Card& seen = result.seen = shared;
    for (const auto& [view, events] : {std::pair(&card, &today.events), {&seen, &today.seenEvents}})
        if (stage == DayStage::Over && today.met.empty() && events->empty())
            view->summary.insert(view->summary.begin(), text(Core::tr("a quiet day")));
    // It matters only to a party that moves.
    if (today.isLost && (today.miles > 0 || stage == DayStage::Marching)) {
        card.summary.insert(card.summary.begin(), text(Core::tr("lost")));
        card.facts.push_back(
            {text(Core::tr("Lost")),
             text(Core::tr("The party does not know it. Its course today is off: %1.").arg(qs(today.veer)))});
    }
    if (usesMap && journey.at != journey.believed)
        card.facts.push_back({text(Core::tr("Astray")),
                              text(Core::tr("The party is in hex %1, and thinks that it is in %2.")
                                       .arg(qs(journey.at.number()), qs(journey.believed.number())))});
    card.facts.insert(card.facts.end(), today.events.begin(), today.events.end());
    seen.facts = today.seenEvents;
    if (!today.strides.empty()) {
        card.facts.push_back({text(Core::tr("Hexes entered")), routeOf(today, &Stride::at)});
        seen.facts.push_back({text(Core::tr("Hexes entered")), routeOf(today, &Stride::believed)});
    }
    card.facts.push_back({text(Core::tr("Checks")), checksOf(today)});

    result.values = {{QStringLiteral("lost"), today.isLost},
                     {QStringLiteral("weather"), qs(today.weather)},
                     {QStringLiteral("miles"), std::round(today.miles * 100) / 100},
                     {QStringLiteral("checks"), static_cast<int>(today.quiet.size() + today.met.size())},
                     {QStringLiteral("encounters"), static_cast<int>(today.met.size())}};
    if (usesMap) {
        result.values.insert(u"hex", qs(journey.at.number()));
        result.values.insert(u"believed_hex", qs(journey.believed.number()));
    }
    for (const ResultField& input : result.inputs)
        result.values.insert(qs(input.name), toJson(input.value));
    result.eachField([&](const std::string& path, const ResultField& field) {
        if (!std::holds_alternative<std::monostate>(field.value))
            result.values.insert(qs(path), toJson(field.value));
    });
    result.shows = {"weather", "miles"};
}

} // namespace outrider
