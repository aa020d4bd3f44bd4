// outrider-cli travel

#include "core/travel/travel.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/printer.h"
#include "core/campaign/held_inputs.h"
#include "core/generators/generate.h"
#include "core/library/yaml_tree.h"
#include "core/support/text.h"
#include "core/travel/day_rolls.h"

#include <QElapsedTimer>

namespace outrider::cli {

namespace {

// Takes the course out of the inputs. It is the journey's own, and no recipe's.
void steer(Journey& journey, Inputs& inputs) {
    if (const auto heading = inputs.extract("heading")) {
        const auto direction = directionFrom(heading.mapped());
        if (!direction)
            refuse(Cli::tr("heading cannot be %1").arg(inQuotes(heading.mapped())),
                   Cli::tr("use one of: %1")
                       .arg(QStringLiteral("north, north-east, south-east, south, south-west, north-west")));
        journey.heading = *direction;
        journey.destination.reset();
    }
    if (const auto destination = inputs.extract("destination")) {
        journey.destination = Hex::fromNumber(destination.mapped());
        if (!journey.destination)
            refuse(Cli::tr("destination cannot be %1").arg(inQuotes(destination.mapped())),
                   Cli::tr("give a hex's number, such as 5247"));
    }
}

// In their standard forms. Whatever neither recipe takes is refused, in the encounter's words.
Inputs checked(const Library& library, const Inputs& written) {
    Inputs inputs;
    for (const auto& [name, value] : written)
        inputs[keyName(name)] = value;
    const Inputs dawn = inputsTakenBy(library, dawnRecipe, inputs);
    Inputs encounter = inputs;
    std::erase_if(encounter, [&](const auto& each) { return dawn.contains(each.first); });
    for (const Request& request : {Request{encounterRecipe, 0, encounter}, Request{dawnRecipe, 0, dawn}})
        for (const auto& [name, value] : orRefuse(effectiveInputs(library, request)))
            if (inputs.contains(name))
                inputs[name] = value;
    return inputs;
}

} // namespace

int travel(const Arguments& arguments) {
    // Each sync to the disk is slow, so days are stored a few at a time, and printed only then.
    constexpr int batchMilliseconds = 50;
    const QString path = arguments.required("campaign");
    const std::int64_t days = arguments.count("days");
    const Key seed = arguments.seed();
    Printer printer(arguments, true);
    const auto library = arguments.library();

    // Before the campaign is opened: a request that is refused leaves no new file behind.
    Inputs inputs = arguments.inputs();
    Journey course;
    steer(course, inputs);
    Orders orders{.inputs = checked(*library, inputs)};
    for (const char* name : {"climate", "region"})
        if (orders.inputs.contains(name))
            orders.newLand[name] = orders.inputs[name];

    const auto campaign = orRefuse(Campaign::open(path, Campaign::Open::OrCreate));
    Draft draft(*campaign);
    for (const char* recipe : {encounterRecipe, dawnRecipe})
        orders.inputs.merge(inputsHeldFor(*library, *library->recipe(recipe), draft.get<Party>(partyKey),
                                          draft.get<Inputs>(inputsKey)));
    auto journey = draft.get<Journey>(journeyKey);
    steer(journey, inputs = arguments.inputs());
    if (!arguments.text("seed").isEmpty())
        orders.seed = seed;
    if (journey.isPlaced && orders.inputs.contains("terrain") &&
        draft.get<Land>(landKey(journey.at)).terrain != orders.inputs["terrain"])
        complain({Cli::tr("the journey has begun, so it goes on from hex %1, whatever terrain is set")
                      .arg(qs(journey.at.number())),
                  {},
                  {},
                  Severity::Warning});
    draft.put(journeyKey, journey);

    QElapsedTimer sinceStored;
    for (const std::int64_t last = journey.days + days; journey.days < last;
         journey = draft.get<Journey>(journeyKey)) {
        for (Halt halt; !halt.endsDay;) {
            halt = outrider::travel(draft, *library, orders);
            if (halt.unknown)
                refuse(Cli::tr("the terrain of hex %1 is not known").arg(qs(halt.unknown->number())),
                       Cli::tr("paint it in the window, or add --set random_terrain=yes"), {path});
        }
        if (sinceStored.isValid() && !sinceStored.hasExpired(batchMilliseconds) &&
            draft.get<Journey>(journeyKey).days < last)
            continue;
        Change change = draft.take();
        change.library = library;
        orRefuse(campaign->store(change));
        sinceStored.start();
        std::ranges::sort(change.entries, {},
                          [](const Change::EntryEdit& edit) { return edit.after->position; });
        for (const Change::EntryEdit& edit : change.entries)
            if (edit.after->status == Status::Played)
                printer.addDated(*edit.after);
        if (!printer.printAll())
            break;
    }
    return Success;
}

} // namespace outrider::cli
