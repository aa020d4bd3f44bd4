#include "core/travel/day_rolls.h"

#include "core/support/text.h"

namespace outrider {

Inputs inputsTakenBy(const Library& library, const std::string& recipe, const Inputs& inputs) {
    const Recipe* found = library.recipe(recipe);
    Inputs taken = inputs;
    std::erase_if(taken,
                  [&](const auto& each) { return found == nullptr || found->input(each.first) == nullptr; });
    return taken;
}

Result DayRolls::roll(const char* recipe, const std::string& path, const QString& label, Key parent,
                      const Inputs& inputs, std::vector<std::string> asks) {
    Request request = day_.request.part(recipe, path, parent);
    request.inputs = inputsTakenBy(library_, recipe, inputs);
    request.asks = std::move(asks);
    Result result = orRefuse(generate(library_, request));

    std::erase_if(day_.request.pins,
                  [&](const auto& pin) { return pin.first != path && isWithin(pin.first, path); });
    for (const auto& [inner, pin] : result.request.pins)
        day_.request.pins[childPath(path, inner)] = pin;
    day_.notices.insert(day_.notices.end(), result.notices.begin(), result.notices.end());
    if (result.fields.empty())
        return result;

    ResultField line{.name = path,
                     .label = label.toStdString(),
                     .kind = Kind::Group,
                     .shown = scalarText(result.fields.front().value),
                     .rule = result.rule,
                     .key = request.seed,
                     .lead = result.fields.front().name};
    line.children = std::move(result.fields);
    for (ResultField& child : line.children)
        child.origin.clear();
    day_.fields.push_back(std::move(line));
    return result;
}

} // namespace outrider
