#include "core/campaign/held_inputs.h"

#include "core/campaign/cbor_form.h"
#include "core/generators/subject.h"

namespace outrider {

std::string heldName(const Recipe& recipe, const Input& input) {
    const bool isShared = input.sort == Input::Sort::Record || input.sort == Input::Sort::Choice;
    return isShared ? input.name : recipe.id + "/" + input.name;
}

Inputs inputsHeldFor(const Library& library, const Recipe& recipe, const Party& party, const Inputs& held) {
    Inputs inputs = inputsFromParty(library, recipe, party);
    // A held value can be one that no longer exists, such as a terrain that was deleted.
    for (const Input& input : recipe.inputs)
        if (const auto value = held.find(heldName(recipe, input));
            value != held.end() && attempt([&] { return readInput(library, input, value->second); }))
            inputs.emplace(input.name, value->second);
    return inputs;
}

Change keepingLaterInputs(Change change, const QByteArray& held) {
    const auto edit = std::ranges::find(change.state, inputsKey, &Change::StateEdit::key);
    if (edit == change.state.end() || edit->before == held)
        return change;
    const auto read = [](const QByteArray& bytes) {
        return attempt([&] { return cbor::parsed<Inputs>(bytes); }).value_or(Inputs());
    };
    auto before = read(edit->before);
    const auto after = read(edit->after);
    auto now = read(held);
    std::erase_if(
        now, [&](const auto& input) { return before.contains(input.first) && !after.contains(input.first); });
    for (const auto& [name, value] : after)
        if (before[name] != value)
            now[name] = value;
    *edit = {inputsKey, held, cbor::bytes(now)};
    return change;
}

} // namespace outrider
